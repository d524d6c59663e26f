"""Whether it matters where a player sits."""

from math import sqrt

from warsim._engine.game.deal import hand_size
from warsim._engine.game.rules import Rules
from warsim._engine.results.estimate import Z_95, Estimate
from warsim._engine.results.run import Run
from warsim._figures.evidence import CLEAR_ERRORS, has_enough_games


def treats_all_alike(rules: Rules) -> bool:
    """Whether everyone has the same chance by symmetry."""
    deal = rules.deal
    same_deal = len(set(zip(deal.sizes, deal.fixed, strict=True))) == 1 and not deal.not_for_a
    return same_deal and _pick_up_alike(rules)


def extra_card_worth(run: Run) -> Estimate | None:
    """How much more often a seat wins for the one more card that a plain deal happens to give it.

    None if there is no such card, if something else sets seats apart, or if luck would explain it.
    """
    deal, players = run.rules.deal, run.rules.players
    is_plain = deal.is_random and deal.a_size == hand_size("half", deal.size, players)
    lucky = deal.size % players
    if not (lucky and is_plain and _pick_up_alike(run.rules) and has_enough_games(run)):
        return None
    # Each game scores 1 / lucky if one of the first seats wins it, and -1 / rest if another does.
    wins, rest = list(run.wins.values()), players - lucky
    more, fewer = sum(wins[:lucky]) / run.games, sum(wins[lucky:]) / run.games
    worth = more / lucky - fewer / rest
    error = sqrt(max(more / lucky**2 + fewer / rest**2 - worth**2, 0) / run.games)
    if worth <= CLEAR_ERRORS * error:
        return None
    return Estimate(worth, worth - Z_95 * error, worth + Z_95 * error)


def _pick_up_alike(rules: Rules) -> bool:
    return len(set(rules.pickups)) == 1 and "a-first" not in rules.pickups
