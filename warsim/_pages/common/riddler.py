"""FiveThirtyEight's Riddler puzzle: the four aces against the other 48 cards."""

from dataclasses import replace

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, rules_of

# A's published chance, from hectorpefo.github.io, “Card Wars” (2017), for 1 to 3 cards down.
RIDDLER_CHANCES = {
    replace(PRESETS["aces"], cards_down=down): chance
    for down, chance in {1: 0.809, 2: 0.717, 3: 0.655}.items()
}


def riddler_chance(rules: Rules) -> float | None:
    """A's published chance, if these are the puzzle's rules."""
    return next((p for game, p in RIDDLER_CHANCES.items() if rules_of(game) == rules), None)
