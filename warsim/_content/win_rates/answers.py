"""Who wins, in sentences."""

from collections.abc import Iterator
from math import ceil, floor

from warsim._analysis.statistics.evidence import has_enough_games
from warsim._analysis.winning.duels import win_rate
from warsim._analysis.winning.seating import extra_card_worth
from warsim._content.win_rates.undecided import no_winner_clause
from warsim._engine.results.estimate import share_estimate
from warsim._engine.results.run import Run
from warsim._errors import either
from warsim._words.answers import is_single
from warsim._words.card_names import spoken, top_cards
from warsim._words.numbers import counted, percent
from warsim._words.points import points

# The Riddler's answer is read as a fact, so it allows for more luck than the table's ranges do.
RIDDLER_ERRORS = 3
WIDEST_ANSWER = 0.25


def own_answer(run: Run, player: str) -> str:
    """From the visitor's own deal."""
    if is_single(run):
        return _single_answer(run)
    if not has_enough_games(run):
        won, games = run.outcomes[f"{player}_wins"], counted(run.games, "game")
        return f"{player.upper()} won {won} of these {games}, too few to say what the chances are."
    wins = f"{player.upper()} wins {percent(win_rate(run, player))} of games"
    return f"From your deal, {wins}{_the_others(run)}{no_winner_clause(run)}."


def top_cards_answer(run: Run, player: str) -> str:
    """From a deal that gives A the deck's top cards."""
    deck, deal = run.rules.deck, run.rules.deal
    held, there = deal.a_fixed.count(deck.highest), deck.counts[deck.highest]
    few = {1: f"the {spoken(deck, deck.highest)}", 2: f"both {top_cards(deck)}"}
    cards = few.get(held, f"all the {top_cards(deck)}")
    if held == deal.a_size == 4:
        four = f"{'the ' * (there == held)}four {top_cards(deck)}"
        cards = f"only {four} against the other {counted(deal.size - held, 'card')}"
    wins = f"{player.upper()} wins {percent(win_rate(run, player))} of games"
    start = "With" if player == "a" else "When A starts with"
    return f"{start} {cards}, {wins}{no_winner_clause(run)}."


def extra_card(run: Run) -> Iterator[str]:
    """Where the deck does not go round evenly, and that is seen to matter."""
    if worth := extra_card_worth(run):
        deal = run.rules.deal
        sizes = zip(run.rules.seats, deal.sizes, strict=True)
        lucky = [seat.upper() for seat, size in sizes if size == deal.a_size]
        yield (
            f"The {deal.size} cards do not go round evenly, so {either(lucky, 'and')} "
            f"{'get' if len(lucky) > 1 else 'gets'} one more. That card is worth about "
            f"**{points(worth)}**. A point is one more win in every 100 games."
        )


def riddler_answer(wins: int, games: int) -> str:
    """How often the 48 cards win, in no more digits than luck allows."""
    share, low, high = share_estimate(wins, games)
    if f"{low:.0%}" == f"{high:.0%}":
        return f"they win about **{share:.0%}** of games"
    _, low, high = share_estimate(wins, games, z=RIDDLER_ERRORS)
    if low is None or high is None or high - low > WIDEST_ANSWER:
        return "it takes more games than these to say how often they do"
    return f"they win **between {floor(100 * low)}% and {ceil(100 * high)}%** of games"


def _single_answer(run: Run) -> str:
    if run.won:
        return f"{max(run.wins, key=run.wins.__getitem__).upper()} wins this game."
    if run.draws:
        return "This game is a draw."
    if run.cycles:
        return "Nobody wins this game: it never ends."
    return f"Nobody has won this game after {counted(run.rules.max_rounds, 'round')}."


def _the_others(run: Run) -> str:
    """With two players, the other's share goes without saying."""
    _, *others = run.wins.values()
    if len(others) == 1:
        return ""
    ends = dict.fromkeys(percent(run.share(pick(others), run.games)) for pick in (min, max))
    return f", and each of the others {' to '.join(ends)}"
