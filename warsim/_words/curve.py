"""Words about the theory's curve of lengths, which Game length, Compare and `charts` share."""

from warsim._figures.curve import LARGEST_FITTING_GAP, Obstacle

CURVE_NAME = "Theory's curve"
GAP_EXPLAINED = (
    "The gap is the most that the curve and the games differ on the share of games that are over "
    f"by any round. Up to {LARGEST_FITTING_GAP}, or {100 * LARGEST_FITTING_GAP:g} games in 100, "
    "counts as a fit."
)
NO_CURVE = {
    Obstacle.MORE_PLAYERS: "The theory's curve does not apply here: it is only for two players.",
    Obstacle.GIVEN_HAND: (
        "The theory's curve does not apply here: it is for a random deal, "
        "and a player's whole hand is chosen."
    ),
    Obstacle.ENDLESS_GAMES: (
        "The theory's curve does not apply here: it needs the average length of all games, "
        "and there are games that never end."
    ),
    Obstacle.CUT_OFF_GAMES: (
        "The theory's curve does not apply here: it needs the average length of all games, "
        "and the round limit cuts games off."
    ),
}


def gap_text(gap: float) -> str:
    """Format a gap to three decimals, or in words where rounding would mislead."""
    if gap < 0.001:
        return "under 0.001"
    if gap > LARGEST_FITTING_GAP == round(gap, 3):
        return f"just over {LARGEST_FITTING_GAP}"
    return f"{gap:.3f}"
