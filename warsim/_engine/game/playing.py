"""Starting a game in plain Python, by the standard rules or a variant's, and reading its rounds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from warsim._engine.game.checks import CheckingReferee, moment
from warsim._engine.game.misspellings import refuse_misspelt_steps
from warsim._engine.game.plain import Game, Player, Referee, cards_held
from warsim._engine.game.rounds import Round
from warsim._engine.game.rules import Rules
from warsim._engine.game.streams import Streams
from warsim._errors import refusal


def with_variant(rules: Rules, variant: type[Game] | None) -> Rules:
    """Return the rules with the variant in them, once it is known to be a subclass of `Game`."""
    if variant is None:
        return rules
    if isinstance(variant, Game):
        raise refusal("variant", f"{type(variant).__name__}()", "must be the class, without ().")
    if not (isinstance(variant, type) and issubclass(variant, Game)):
        raise refusal("variant", variant, "must be a subclass of warsim.Game.")
    refuse_misspelt_steps(variant)
    return replace(rules, variant=variant)


def start_game(rules: Rules, seed: int, number: int) -> Referee:
    """Deal game `number` of the run with this seed, and return its referee."""
    referee = (CheckingReferee if rules.variant else Referee)(rules, seed, number)
    with noting_game_and_round(referee):
        referee.deal()
    return referee


def resume_game(rules: Rules, players: Sequence[Player], streams: Streams, played: int) -> Referee:
    """Return a referee for a game of which the kernel has played the first `played` rounds."""
    referee = Referee(rules, seed=0, number=0)
    referee.players, referee.streams, referee.round = players, streams, played
    return referee


def rounds(referee: Referee) -> Iterator[Round]:
    """Play the game's remaining rounds, as they are asked for."""
    with noting_game_and_round(referee):
        for played in referee.play():
            yield played.as_round(referee.round, tuple(map(cards_held, referee.players)))


@contextmanager
def noting_game_and_round(referee: Referee) -> Iterator[None]:
    """Add a note to any exception, with the game and round that raised it and how to replay it."""
    try:
        yield
    except Exception as error:
        variant = f", variant={referee.rules.variant.__name__}" if referee.rules.variant else ""
        again = f"replay(scenario, seed={referee.seed}, game={referee.number}{variant})"
        error.add_note(f"This was in {moment(referee)}. To see that game, go through {again}.")
        raise
