"""Games without a winner, which are mentioned unless they are rare."""

from collections.abc import Iterator

from warsim._analysis.winning.chances import Wins
from warsim._engine.results.estimate import share_estimate
from warsim._engine.results.run import Run
from warsim._words.numbers import percent

# A rarer kind of game would only crowd the page.
WORTH_A_MENTION = 0.005


def share_unless_rare(run: Run, count: int) -> str:
    """`83%` of the run's games, or nothing."""
    return percent(run.share(count, run.games)) if count >= WORTH_A_MENTION * run.games else ""


def not_won(wins: Wins) -> Iterator[str]:
    """For a chart of A's wins, which are a share of all games."""
    if (count := wins.games - wins.a - wins.b) >= WORTH_A_MENTION * wins.games:
        share = percent(share_estimate(count, wins.games))
        yield f"{share} of games had no winner, and count as games that A did not win."


def no_winner_clause(run: Run) -> str:
    """`; 83% have no winner`, or nothing."""
    share = share_unless_rare(run, run.games - run.won)
    return f"; {share} have no winner" if share else ""
