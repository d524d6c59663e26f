"""Checking that a variant's game comes out the same whenever it is played.

The check is a trial: the first few games are played more than once, on a copy of the class.
"""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from weakref import WeakKeyDictionary

from warsim._engine.game.playing import start_game
from warsim._engine.game.rules import Rules
from warsim._errors import SettingError, join_words, refusal

# A trial stops after this many games, or sooner once it has played this many rounds in all.
TRIAL_GAMES, TRIAL_ROUNDS = 20, 2_000

# For each game, the cards laid, the winner and the outcome of each of its rounds.
Trial = list[list[object]]

_USE_OWN_RANDOM = "Take all chance from self.random, which depends only on the seed and the game."
_USE_INIT = "Set up whatever changes during a game in __init__, so that each game has its own."
_passed_for_replay: WeakKeyDictionary[type, set[Rules]] = WeakKeyDictionary()


def require_repeatable(rules: Rules, seed: int, games: int = TRIAL_GAMES) -> Trial:
    """Play a trial twice, and raise `SettingError` if the two differ. Returns the trial."""
    copied = _on_a_copy(rules)
    attributes, random_state = _class_attributes(copied), random.getstate()
    first = _play(copied, seed, games)
    changed = [name for name, _ in _class_attributes(copied) - attributes]
    if (second := _play(copied, seed, games)) == first:
        return first
    if random.getstate() != random_state:
        cause = f"The variant draws from the global random module. {_USE_OWN_RANDOM}"
    elif changed:
        names = join_words(sorted(changed), "and")
        cause = f"All games share what a class attribute holds, here {names}. {_USE_INIT}"
    else:
        cause = f"{_USE_OWN_RANDOM} {_USE_INIT}"
    raise _not_repeatable(rules, first, second, cause)


def require_repeatable_once(rules: Rules, seed: int) -> None:
    """Run `require_repeatable` only the first time for these rules, to keep replays cheap."""
    assert rules.variant
    passed = _passed_for_replay.setdefault(rules.variant, set())
    if (key := replace(rules, variant=None)) not in passed:
        require_repeatable(rules, seed)
        passed.add(key)


def play_trial(rules: Rules, seed: int, games: int) -> Trial:
    """Play one trial on a fresh copy of the class."""
    return _play(_on_a_copy(rules), seed, games)


def require_same_trial(rules: Rules, before: Trial, after: Trial) -> None:
    """Raise `SettingError` unless a worker's trial after a run equals the trial before it."""
    if after != before:
        cause = (
            f"Something that all games share has changed during the run. {_USE_INIT} "
            "If you passed an executor, its workers may hold an old copy of a module: restart them."
        )
        raise _not_repeatable(rules, before, after, cause)


def _on_a_copy(rules: Rules) -> Rules:
    """Return the rules with their variant replaced by a copy of the class."""
    from warsim._engine.running.class_copies import quiet_copy

    assert rules.variant
    return replace(rules, variant=quiet_copy(rules.variant))


def _play(rules: Rules, seed: int, games: int) -> Trial:
    trial: Trial = []
    rounds_left = TRIAL_ROUNDS
    while rounds_left > 0 and len(trial) < min(games, TRIAL_GAMES):
        rounds: list[object] = []
        with suppress(Exception):  # the run itself raises it, if it comes to this game
            for played in islice(start_game(rules, seed, len(trial)).play(), rounds_left):
                rounds.append((played.laid, played.winner, played.outcome))
        trial.append(rounds)
        rounds_left -= len(rounds)
    return trial


def _class_attributes(rules: Rules) -> set[tuple[str, str]]:
    """The name and `repr` of each attribute of the variant's class and of its bases."""
    assert rules.variant
    bases = rules.variant.__mro__
    return {(name, repr(value)) for base in bases for name, value in vars(base).items()}


def _not_repeatable(rules: Rules, first: Trial, second: Trial, cause: str) -> SettingError:
    assert rules.variant
    game = next(
        n for n, (one, other) in enumerate(zip(first, second, strict=False)) if one != other
    )
    reason = f"game {game} came out differently when it was played again. {cause}"
    return refusal("variant", rules.variant.__name__, reason)
