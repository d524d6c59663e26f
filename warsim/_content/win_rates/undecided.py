"""Games without a winner, which are mentioned unless they are rare."""

from warsim._engine.results.run import Run
from warsim._words.numbers import percent

# A rarer kind of game would only crowd the page.
WORTH_A_MENTION = 0.005


def share_unless_rare(run: Run, count: int) -> str:
    """`83%` of the run's games, or nothing."""
    return percent(run.share(count, run.games)) if count >= WORTH_A_MENTION * run.games else ""


def no_winner_clause(run: Run) -> str:
    """`; 83% have no winner`, or nothing."""
    share = share_unless_rare(run, run.games - run.won)
    return f"; {share} have no winner" if share else ""
