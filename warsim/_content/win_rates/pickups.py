"""Sentences on pickup orders, for the strategy question and for the grid of all orders."""

from collections.abc import Iterable, Iterator

from warsim._analysis.winning.duels import OPPONENT, Duels, same_orders, win_rate
from warsim._content.blocks import Fold, Prose
from warsim._content.win_rates.undecided import no_winner_clause
from warsim._engine.game.rules import Rules
from warsim._engine.game.settings import PICKUPS
from warsim._engine.results.run import Run
from warsim._errors import either
from warsim._words.answers import stopping_short
from warsim._words.numbers import counted, percent

WHAT_IT_IS = (
    "A **pickup order** is the order in which you put the cards you win under your hand. "
    "A player who **shuffles** puts them there in random order."
)


def strategy_answer(duels: Duels) -> str:
    player, baseline = duels.player.upper(), percent(duels.baseline)
    if not duels.can_tell:
        games = counted(duels.games, "game")
        return f"It takes more than {games} to tell whether any pickup order beats shuffling."
    if not duels.has_strategy:
        return (
            f"Against a player who shuffles, {player} wins {baseline} of games by shuffling too. "
            f"In {counted(duels.games, 'game')}, no pickup order did clearly better."
        )
    how_good = "is among the best orders" if duels.rivals else "does best"
    return (
        f"Against a player who shuffles, picking up {_quoted([duels.best])} {how_good}: "
        f"{player} wins {percent(duels.rates[duels.best])} of games instead of {baseline}."
    )


def where_it_fails(duels: Duels) -> Iterator[str]:
    """What the opponent can do about the best order, if there is one."""
    if not duels.has_strategy:
        return
    player, opponent = duels.player.upper(), OPPONENT[duels.player].upper()
    best = _quoted([duels.best])
    if duels.rivals:
        yield f"{_quoted(duels.rivals)} may be just as good."
    if duels.untested:
        yield f"Too few games were played to judge it against {_quoted(duels.untested)}."
    if duels.stalled_by or duels.matched_by:
        yield f"**Where {best} fails:**"
    elif not duels.untested:
        yield f"Whatever {opponent} does, {player} wins more with {best} than if both shuffled."
    for order in duels.stalled_by:
        yield f"If {opponent} picks up {_quoted([order])}, {_stalling(duels.best_against[order])}."
    if duels.matched_by:
        replies = [
            f"{_quoted([order])} ({_outcome(duels.best_against[order], duels.player)})"
            for order in duels.matched_by
        ]
        yield f"No clear gain is left if {opponent} picks up {either(replies)}."


def same_by_definition(rules: Rules, players: Iterable[str]) -> Iterator[str]:
    """Why some orders give the very same games."""
    for player in players:
        twin = same_orders(rules, player)["a-first"]
        yield f"For {player.upper()}, {_quoted(['a-first'])} is the same as {_quoted([twin])}."
    yield "That is because only the winner of a round picks up."
    twins: dict[str, list[str]] = {}
    for order, twin in same_orders(rules, "a").items():
        if order != "a-first":
            twins.setdefault(twin, []).append(order)
    if twins:
        groups = [f"{_quoted([twin, *orders])} are the same" for twin, orders in twins.items()]
        yield f"With no ties you only ever pick up two cards, so {'; '.join(groups)}."


def orders_explained() -> Fold:
    lines = [Prose(f"**{option.label}:** {option.help}") for option in PICKUPS.values()]
    return Fold("What each pickup order means", lines)


def _outcome(run: Run, player: str) -> str:
    return f"{player.upper()} wins {percent(win_rate(run, player))}{no_winner_clause(run)}"


def _stalling(run: Run) -> str:
    if not run.rules.is_one_game:
        return stopping_short(run)
    limit = counted(run.rules.max_rounds, "round")
    return "the game never ends" if run.cycles else f"the game is still going after {limit}"


def _quoted(orders: Iterable[str]) -> str:
    return either([f"“{PICKUPS[order].label}”" for order in orders], "and")
