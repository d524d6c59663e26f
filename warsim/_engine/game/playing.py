"""Setting a plain game going, by the standard rules or a variant's, and reading its rounds."""

# ruff: noqa: SLF001 (a game shows its subclasses only its steps, and this module drives the rest)

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from warsim._engine.game.checks import check_own_steps, refuse_misspelt_steps
from warsim._engine.game.plain import Game, Player, cards_held
from warsim._engine.game.rounds import Round, Table
from warsim._engine.game.rules import Rules
from warsim._engine.game.streams import Streams
from warsim._errors import refusal


class _StandardGame(Game):
    can_cycle = True


def with_variant(rules: Rules, variant: type[Game] | None) -> Rules:
    if variant is None:
        return rules
    if isinstance(variant, Game):
        raise refusal("variant", f"{type(variant).__name__}()", "must be the class, without ().")
    if not (isinstance(variant, type) and issubclass(variant, Game)):
        raise refusal("variant", variant, "must be a subclass of warsim.Game.")
    refuse_misspelt_steps(variant)
    return replace(rules, variant=variant)


def dealt(rules: Rules, seed: int, number: int) -> Game:
    """Game `number` of the run with this seed, ready for its first round."""
    game = _blank(rules, seed, number, Streams.of_game(seed, number))
    with noting_where(game):
        type(game).__init__(game)  # only now, so that it can use `self.random`
        check_own_steps(game, rules, lambda: _moment(game))
        game.players = tuple(map(Player, rules.seats, map(deque, game.deal())))
    return game


def resumed(rules: Rules, players: Sequence[Player], streams: Streams, played: int) -> Game:
    """A game without a variant, at a place that the kernel has reached."""
    game = _blank(rules, 0, 0, streams)
    game.players, game._round = players, played
    return game


def tables(game: Game) -> Iterator[Table]:
    """The game's remaining rounds. While one is looked at, the game is as that round left it."""
    return game._play()


def rounds(game: Game) -> Iterator[Round]:
    with noting_where(game):
        for table in tables(game):
            yield table.as_round(game.round, tuple(map(cards_held, game.players)))


@contextmanager
def noting_where(game: Game) -> Iterator[None]:
    """An exception goes on its way, with a note of how to see it again."""
    try:
        yield
    except Exception as error:
        variant = f", variant={game._rules.variant.__name__}" if game._rules.variant else ""
        again = f"replay(scenario, seed={game._seed}, game={game._number}{variant})"
        error.add_note(f"This was in {_moment(game)}. To see that game, go through {again}.")
        raise


def _blank(rules: Rules, seed: int, number: int, streams: Streams) -> Game:
    game = object.__new__(rules.variant or _StandardGame)
    game._rules, game._seed, game._number, game._streams = rules, seed, number, streams
    game._pickups = {seat: rules.pickup_of(seat) for seat in rules.seats}
    game._round, game._ties, game._has_shuffled, game._saved_position = 0, 0, False, None
    return game


def _moment(game: Game) -> str:
    return f"game {game._number}, round {game.round}{' (the deal)' * (not game.round)}"
