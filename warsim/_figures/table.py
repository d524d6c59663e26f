"""The table of figures: each number that is read from a run, and the games that it counts.

Tiles, tables, the terminal, `sweep` and the CSV files all read it. Keys are released column names.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal, NamedTuple

from warsim._engine.game.seats import SEATS
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import NO_WINNER, Run
from warsim._figures.clock import Clock
from warsim._figures.curve import Curve
from warsim._figures.evidence import (
    cards_laid_estimate,
    mode_estimate,
    quantile_estimate,
    variance_estimate,
    wars_estimate,
)
from warsim._figures.parity import ParityFinding, exception_share
from warsim._figures.tail import half_life_estimate

Unit = Literal["share", "rounds", "number"]


class Counted(NamedTuple):
    """The subset of a run's games that a figure is computed from."""

    games: Callable[[Run], int]
    name: str = "games"  # what a sentence calls them

    def leaves_out(self, run: Run) -> bool:
        """Whether the run has games outside this subset."""
        return self.games(run) < run.games


ALL_GAMES = Counted(lambda run: run.games)
ENDED = Counted(lambda run: run.ended, "games that end")
PLAYED_OUT = Counted(lambda run: run.played_out.games, "games that are played to the end")
WON_IN_PLAY = Counted(lambda run: run.won_in_play, "games that are won before the round limit")
SOMEONE_OUT = Counted(lambda run: run.first_out.games, "games that end with someone out")


@dataclass(frozen=True)
class Figure:
    """A statistic of a run, with its names and the function that estimates it."""

    key: str  # its column in a CSV file
    label: str  # its name in a page's table
    unit: Unit
    estimate: Callable[[Run], Estimate | None]
    counts: Counted = ALL_GAMES
    term: str = ""  # its name in a terminal, if that is not the label
    heading: str = ""  # its column heading in a terminal, if that is not the term
    row_name: str = ""  # its row in `figures.csv`, if that is not the key
    fewest_for_range: int = 0  # with fewer games, only a CSV file gives its interval

    def shown(self, run: Run) -> Estimate | None:
        """The estimate for display. With too few games, it has two digits and no interval."""
        estimate = self.estimate(run)
        is_too_few = self.counts.games(run) < self.fewest_for_range
        if estimate and estimate.margin and is_too_few:  # so vague that two digits are plenty
            return Estimate(float(f"{estimate.value:.2g}"))
        return estimate


MEAN = Figure(
    "mean", "Average rounds", "rounds", lambda run: run.estimate("mean"), ENDED,
    term="Mean rounds", heading="Mean",
)  # fmt: skip
MEDIAN = Figure(
    "median", "Half are over within", "rounds", partial(quantile_estimate, share=0.5), ENDED,
    term="Median",
)  # fmt: skip
USUAL_FROM, USUAL_TO = (
    Figure(key, label, "rounds", partial(quantile_estimate, share=share), ENDED)
    for key, label, share in (("usual_from", "A short game", 0.1), ("usual_to", "A long game", 0.9))
)
MODE = Figure("mode", "Commonest length", "rounds", mode_estimate, ENDED, term="Mode")
# The variance's interval needs many games, as it rests on the fourth moment of a long tail.
VARIANCE = Figure(
    "variance", "Spread of lengths (variance)", "number", variance_estimate, ENDED,
    term="Variance", fewest_for_range=5_000,
)  # fmt: skip
HALF_LIFE = Figure("half_life", "Half-life of long games", "rounds", half_life_estimate, ENDED)
FIRST_OUT_MEAN = Figure(
    "first_out_mean", "First one out, on average", "rounds",
    lambda run: run.mean_of(run.first_out), SOMEONE_OUT, term="First out",
)  # fmt: skip
ODD_SHARE = Figure(
    "odd_share", "Odd lengths", "share", lambda run: run.estimate("odd_share"), ENDED
)
# The odd share that pages show. It leaves out the games decided at the round limit, which all
# have the same length and would swamp the rest.
PLAYED_OUT_ODD = Figure(
    "played_out_odd_share", "Odd lengths", "share",
    lambda run: ParityFinding(run).odd, PLAYED_OUT,
    heading="Odd",
)  # fmt: skip
PLAYED_OUT_EVEN = Figure(
    "even_share", "Even lengths", "share", lambda run: ParityFinding(run).even, PLAYED_OUT
)
LEADING_RATIO = Figure(
    "leading_ratio", "Commoner parity to rarer", "number",
    lambda run: ParityFinding(run).ratio, PLAYED_OUT,
)  # fmt: skip
EXCEPTIONS = Figure(
    "exception_share", "Exceptions to the parity law", "share", exception_share, WON_IN_PLAY
)
PLAYED_OUT_DRAWS = Figure(
    "draw_share", "Draws", "share", lambda run: ParityFinding(run).draw_share, PLAYED_OUT
)
OTHER_COLOUR = Figure(
    "other_colour_share", "Ends on the other colour", "share",
    lambda run: ParityFinding(run).unusual_share, PLAYED_OUT,
)  # fmt: skip
ON_BEAT = Figure(
    "first_out_on_beat_share", "First one out on the beat", "share",
    lambda run: Clock(run).on_beat, SOMEONE_OUT,
)  # fmt: skip
WARS_PER_GAME = Figure("wars_per_game", "Wars per game", "number", wars_estimate, ENDED)
CARDS_LAID_PER_GAME = Figure(
    "cards_laid_per_game", "Average cards laid by each", "number", cards_laid_estimate, ENDED
)


def _share_of_all(key: str, label: str, count: Callable[[Run], int]) -> Figure:
    return Figure(key, label, "share", lambda run: run.share(count(run), run.games))


OTHERS_WIN = _share_of_all("others_rate", "Someone else wins", lambda run: run.won - run.a_wins)
NOBODY_WINS = _share_of_all("no_winner_rate", "No winner", lambda run: run.games - run.won)
NO_END = _share_of_all("no_end_rate", "No end", lambda run: run.games - run.ended)
AT_LIMIT = _share_of_all("at_limit_rate", "Decided at the limit", lambda run: run.at_limit)
_NO_WINNER_LABELS = {"draws": "Draws", "cycles": "Never end", "unfinished": "Unfinished"}


@cache
def rate_of(outcome: str) -> Figure:
    """The figure for the share of games with an outcome, such as `a_wins` or `draws`."""
    seat = outcome[0].upper()
    return Figure(
        f"{outcome.removesuffix('s')}_rate",
        _NO_WINNER_LABELS.get(outcome, f"{seat} wins"),
        "share",
        lambda run: run.estimate(outcome) if outcome in run.outcomes else None,
        row_name=f"{outcome}_share",
    )


A_WINS = rate_of("a_wins")


def chosen_figure(word: str, seat: str = "a") -> Figure:
    """The figure that a link asks for with the word `mean`, `odd` or `wins`."""
    return {"mean": MEAN, "odd": PLAYED_OUT_ODD, "wins": rate_of(f"{seat}_wins")}[word]


def win_rates(players: int) -> list[Figure]:
    return [rate_of(f"{seat}_wins") for seat in SEATS[:players]]


def no_winner_rates(runs: Collection[Run]) -> list[Figure]:
    """The figures for draws, cycles and unfinished games, if any of these runs has them."""
    return [rate_of(name) for name in NO_WINNER if any(run.outcomes[name] for run in runs)]


def crowd_figures(players: int) -> list[Figure]:
    """The extra figures of a game of three or more players. With two, there are none."""
    return [FIRST_OUT_MEAN] if players > 2 else []


def parity_figures(players: int) -> list[Figure]:
    """The odd and even shares, and the parity law's figures or, with more players, the clock's."""
    shares = [PLAYED_OUT_EVEN, ODD_SHARE, PLAYED_OUT_ODD]
    if players == 2:
        return [*shares, LEADING_RATIO, EXCEPTIONS, PLAYED_OUT_DRAWS, OTHER_COLOUR]
    return [*shares, ON_BEAT, *map(_first_out_at, range(1, players + 1))]


def _first_out_at(hour: int) -> Figure:
    """The figure for the share of games whose first player goes out at one hour of the `Clock`."""
    return Figure(
        f"first_out_hour_{hour}_share", f"First one out at hour {hour}", "share",
        lambda run: Clock(run).share_at(hour), SOMEONE_OUT,
    )  # fmt: skip


def predicted_by(curve: Curve) -> dict[Figure, float]:
    """The figures that the theory's curve predicts."""
    return {MEDIAN: curve.median, MODE: curve.peak, VARIANCE: curve.variance}


def run_row(run: Run) -> dict[str, float | None]:
    """A run as a CSV row: its counts, and then each main figure with its interval."""
    rates, of_crowd = map(rate_of, run.outcomes), crowd_figures(run.rules.players)
    figures = [MEDIAN, *rates, MEAN, ODD_SHARE, PLAYED_OUT_ODD, *of_crowd]
    return {"games": run.games, "seed": run.seed, **run.outcomes, **figure_columns(run, figures)}


def figure_columns(run: Run, figures: Iterable[Figure]) -> dict[str, float | None]:
    """CSV columns for these figures of a run: the value and the two bounds of each."""
    columns = (estimate_columns(figure.key, figure.estimate(run)) for figure in figures)
    return {name: value for some in columns for name, value in some.items()}


def estimates_of(run: Run, figures: Iterable[Figure]) -> dict[str, Estimate | None]:
    """These figures' estimates, keyed by the names of their rows in `figures.csv`."""
    return {figure.row_name or figure.key: figure.estimate(run) for figure in figures}


def minutes_of(run: Run, figures: Iterable[Figure], seconds: float) -> dict[str, Estimate | None]:
    """Figures in rounds converted to minutes, keyed by their rows in `figures.csv`."""
    return {f"{f.key}_minutes": in_minutes(f.estimate(run), seconds) for f in figures}


def all_estimates(run: Run, seconds: float) -> dict[str, Estimate | None]:
    """A run's rows in Game length's `figures.csv`, with its lengths in minutes too."""
    lengths = [MEAN, MEDIAN, USUAL_FROM, USUAL_TO]
    others = [MODE, VARIANCE, ODD_SHARE, PLAYED_OUT_ODD, *crowd_figures(run.rules.players)]
    return (
        estimates_of(run, [*map(rate_of, run.outcomes), *lengths])
        | minutes_of(run, lengths, seconds)
        | estimates_of(run, others)
    )


def estimate_columns(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    """An estimate as three CSV columns. `_low` and `_high` bound the 95% interval."""
    value, low, high = estimate or (None, None, None)
    return {name: value, f"{name}_low": low, f"{name}_high": high}


def in_minutes(length: Estimate | None, seconds: float) -> Estimate | None:
    """A number of rounds as playing time, at so many seconds a round."""
    if length is None:
        return None
    low, high = (None if end is None else end * seconds / 60 for end in length[1:])
    return Estimate(length.value * seconds / 60, low, high)


def rounds_within(minutes: float, seconds: float) -> int:
    """The whole rounds that fit into this time."""
    return int(round(60 * minutes / seconds, 6))  # rounded first, or 0.1 s would lose a round
