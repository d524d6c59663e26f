"""Confidence intervals for figures, and tests of whether a difference is more than luck."""

from math import hypot, sqrt

from warsim._engine.game.deal import hand_size
from warsim._engine.game.rules import Rules
from warsim._engine.results.estimate import Z_95, Estimate
from warsim._engine.results.run import FEWEST_FOR_MEAN_INTERVAL, Run

# With fewer games than this, a share is mostly luck.
FEWEST_GAMES = 30
# A share whose margin is wider than this cannot show that something makes no difference.
VAGUE_MARGIN = 0.03
# The standard errors by which two seats' wins must differ. Among eight equal seats, luck gives
# such a gap once in 500 runs.
CLEAR_GAP = 4
# The standard errors by which one figure must lead another. The usual two would be too few,
# because the best of several figures looks better than it is.
CLEAR_ERRORS = 3


def has_enough_games(run: Run) -> bool:
    """Whether the run is large enough to draw conclusions from, or involves no chance."""
    return run.games >= FEWEST_GAMES or run.rules.is_one_game


def gap_by_chance(games: int) -> float:
    """How far a sample's cumulative shares may stray from the true ones: Kolmogorov's 95% bound."""
    return 1.36 / sqrt(games)


def favours_a_seat(run: Run) -> bool:
    """Whether the seats' wins differ by more than luck."""
    most, fewest = max(run.wins.values()), min(run.wins.values())
    luck = 0 if run.rules.is_one_game else CLEAR_GAP * (most + fewest) ** 0.5
    return most - fewest > luck


def is_vague(figure: Estimate, *, relative: bool = False) -> bool:
    """Whether a figure's interval is too wide to support a claim of no difference.

    The figure is taken to be a share. With `relative`, it is a length, and may have the same
    relative margin as a share of one half.
    """
    return (figure.margin or 0) > VAGUE_MARGIN * (2 * figure.value if relative else 1)


def clearly_above(one: Estimate, other: Estimate, errors: float = CLEAR_ERRORS) -> bool:
    """Whether `one` exceeds `other` by more than this many standard errors of their difference."""
    reach_down = 0 if one.low is None else one.value - one.low
    reach_up = 0 if other.high is None else other.high - other.value
    return one.value - other.value > errors * hypot(reach_down, reach_up) / Z_95


def treats_all_alike(rules: Rules) -> bool:
    """Whether the deal and the rules are symmetric, so that all seats have the same chance."""
    deal = rules.deal
    same_deal = len(set(zip(deal.sizes, deal.fixed, strict=True))) == 1 and not deal.not_for_a
    return same_deal and _pick_up_alike(rules)


def extra_card_worth(run: Run) -> Estimate | None:
    """How much more often a seat wins if a deck that does not divide evenly gives it a card more.

    It is None if the deck divides evenly, if the seats also differ in another way, or if luck could
    explain the difference.
    """
    deal, players = run.rules.deal, run.rules.players
    is_plain = deal.is_random and deal.a_size == hand_size("half", deal.size, players)
    with_extra = deal.size % players
    if not (with_extra and is_plain and _pick_up_alike(run.rules) and has_enough_games(run)):
        return None
    # Each game scores 1 / with_extra if a seat with the extra card wins, and -1 / rest otherwise.
    wins, rest = list(run.wins.values()), players - with_extra
    more, fewer = sum(wins[:with_extra]) / run.games, sum(wins[with_extra:]) / run.games
    worth = more / with_extra - fewer / rest
    error = sqrt(max(more / with_extra**2 + fewer / rest**2 - worth**2, 0) / run.games)
    if worth <= CLEAR_ERRORS * error:
        return None
    return Estimate(worth, worth - Z_95 * error, worth + Z_95 * error)


def _pick_up_alike(rules: Rules) -> bool:
    return len(set(rules.pickups)) == 1 and "a-first" not in rules.pickups


def variance_estimate(run: Run) -> Estimate | None:
    """The variance of the lengths, with an interval from their fourth central moment."""
    if run.lengths.mean is None or run.lengths.variance is None:
        return None
    fourth_moment = float(run.lengths.counts @ (run.lengths.values - run.lengths.mean) ** 4)
    return _with_interval(
        run, run.lengths.variance, fourth_moment / run.ended - run.lengths.variance**2
    )


def wars_estimate(run: Run) -> Estimate | None:
    """The mean number of wars in a game, with its interval."""
    if (mean := run.wars_per_game) is None:
        return None
    return _with_interval(run, mean, run.tally.wars_squared / run.ended - mean**2)


def cards_laid_estimate(run: Run) -> Estimate | None:
    """The mean number of cards that a player lays in a game, with its interval.

    The interval is scaled from that of the mean length, since the cards laid are nearly
    proportional to the rounds.
    """
    cards, mean, variance = run.cards_laid_per_game, run.lengths.mean, run.lengths.variance
    if cards is None or mean is None or variance is None:
        return None
    return _with_interval(run, cards, variance * (cards / mean) ** 2)


def quantile_estimate(run: Run, share: float) -> Estimate | None:
    """A quantile of the lengths, with a distribution-free interval from the order statistics."""
    if (length := run.lengths.quantile(share)) is None:
        return None
    if not _has_intervals(run):
        return Estimate(length)
    margin = Z_95 * sqrt(share * (1 - share) / run.ended)
    low, high = max(share - margin, 0), min(share + margin, 1)
    return Estimate(length, run.lengths.quantile(low), run.lengths.quantile(high))


def mode_estimate(run: Run) -> Estimate | None:
    """The commonest length. Its interval spans all lengths whose counts are not clearly lower."""
    if run.lengths.mode is None:
        return None
    if not _has_intervals(run):
        return Estimate(run.lengths.mode)
    counts = run.lengths.counts
    rivals = run.lengths.values[counts.max() - counts <= Z_95 * (counts.max() + counts) ** 0.5]
    return Estimate(run.lengths.mode, int(rivals[0]), int(rivals[-1]))


def _has_intervals(run: Run) -> bool:
    return run.ended >= FEWEST_FOR_MEAN_INTERVAL and not run.is_exact


def _with_interval(run: Run, value: float, variance_per_game: float) -> Estimate:
    """A mean over the games that ended, with a normal 95% interval if the run allows one."""
    if not _has_intervals(run):
        return Estimate(value)
    margin = Z_95 * sqrt(max(variance_per_game, 0) / run.ended)
    return Estimate(value, value - margin, value + margin)
