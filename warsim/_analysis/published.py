"""Figures that others have published, and whether a run agrees with them."""

from collections.abc import Callable
from dataclasses import replace
from math import sqrt
from typing import Literal, NamedTuple

from warsim._analysis.spread import (
    median_estimate,
    mode_estimate,
    variance_estimate,
    wars_estimate,
)
from warsim._engine.estimate import Z_95, Estimate
from warsim._engine.rules import Rules
from warsim._engine.run import FEWEST_FOR_MEAN_INTERVAL, Run
from warsim._engine.scenario import PRESETS, Scenario, rules_of

# With some twenty figures side by side, a 95% test would fail one by chance on most visits.
STANDARD_ERRORS_ALLOWED = 3
# An interval that reaches further than this share of a figure would “agree” with almost anything.
VAGUEST = 0.25

Verdict = Literal["agrees", "differs", "cannot tell", "too few games"]


class Measure(NamedTuple):
    label: str
    of: Callable[[Run], Estimate | None]
    is_share: bool = False


A_WINS = Measure("A wins", lambda run: run.estimate("a_wins"), is_share=True)
ODD_SHARE = Measure("Odd lengths", lambda run: run.estimate("odd_share"), is_share=True)
MEAN = Measure("Mean length", lambda run: run.estimate("mean"))
MEDIAN = Measure("Median length", median_estimate)
MODE = Measure("Mode", mode_estimate)
VARIANCE = Measure("Variance", variance_estimate)
WARS = Measure("Wars per game", wars_estimate)


class Claim(NamedTuple):
    measure: Measure
    value: float
    printed: str
    rounding: float  # how far the unrounded figure may lie from `value`


class Study(NamedTuple):
    title: str
    source: str
    url: str
    games: int | None  # None where the source does not say
    scenario: Scenario
    claims: tuple[Claim, ...]
    note: str = ""


_RIDDLER = (
    "hectorpefo.github.io, “Card Wars” (2017), on FiveThirtyEight's Riddler puzzle",
    "https://hectorpefo.github.io/",
)
_PATERNAULT = (
    "Louis Paternault, jouets.ababsurdo.fr/fr/latest/bataille/",
    "https://jouets.ababsurdo.fr/fr/latest/bataille/",
)
_COUNTED = "The odd share is counted from his histogram."

RIDDLER = (
    Study(
        "Four aces, one card down", *_RIDDLER, 10**7, PRESETS["aces"],
        (Claim(A_WINS, 0.809, "80.9%", 0.0005), Claim(ODD_SHARE, 1 / 6, "about 1 in 6", 1 / 66)),
        "“About 1 in 6” is read as anything up to 1 in 5.5.",
    ),
    Study(
        "Four aces, two cards down", *_RIDDLER, 10**7, replace(PRESETS["aces"], cards_down=2),
        (Claim(A_WINS, 0.717, "71.7%", 0.0005),),
    ),
    Study(
        "Four aces, three cards down", *_RIDDLER, 10**7, replace(PRESETS["aces"], cards_down=3),
        (Claim(A_WINS, 0.655, "65.5%", 0.0005),),
    ),
)  # fmt: skip
STUDIES = (
    *RIDDLER,
    Study(
        "Drunkard", "habr.com/ru/articles/124881", "https://habr.com/ru/articles/124881",
        None, PRESETS["drunkard"],
        (
            Claim(MEAN, 187, "187", 0.5),
            Claim(MEDIAN, 142, "142", 0.5),
            Claim(VARIANCE, 23_044, "23,044", 0.5),
            Claim(MODE, 62, "62", 0.5),
        ),
        "These are the article's final figures; its author withdrew earlier ones. "
        "The peak is so flat that a sample's mode wanders by several rounds.",
    ),
    Study(
        "Standard War", *_PATERNAULT, 10**6, Scenario(),
        (
            Claim(MEAN, 441.441, "441.441", 0.0005),
            Claim(MEDIAN, 334, "334", 0.5),
            Claim(ODD_SHARE, 0.1841, "18.41%", 0.00005),
        ),
        _COUNTED,
    ),
    Study(
        "War with 36 cards", *_PATERNAULT, 10**6, Scenario(ranks=9),
        (
            Claim(MEAN, 173.181, "173.181", 0.0005),
            Claim(MEDIAN, 131, "131", 0.5),
            Claim(ODD_SHARE, 0.2398, "23.98%", 0.00005),
        ),
        _COUNTED,
    ),
    Study(
        "Three down, last card up", "github.com/kevinabrandon/kbWar, Results.md",
        "https://github.com/kevinabrandon/kbWar", 10**6,
        Scenario(cards_down=3, short="last-up"),
        (Claim(MEAN, 270.62, "270.62", 0.005), Claim(WARS, 15.96, "15.96", 0.005)),
        "Wars per game are the source's single, double and triple wars added up. It does not "
        "count a tie on a player's last card as a war. warsim does, so its figure is higher.",
    ),
)  # fmt: skip


def judge(study: Study, claim: Claim, run: Run) -> Verdict:
    """Whether the gap is within both samples' errors and the source's rounding."""
    ours = claim.measure.of(run)
    if run.ended < FEWEST_FOR_MEAN_INTERVAL or not ours or ours.low is None or ours.high is None:
        return "too few games"
    # The interval need not be symmetric, so measure on the published figure's side.
    reach = ours.high - ours.value if claim.value > ours.value else ours.value - ours.low
    # The source played the same rules, so its error is ours, scaled to its sample.
    error = reach / Z_95 * sqrt(1 + (run.games / study.games if study.games else 0))
    allowed = STANDARD_ERRORS_ALLOWED * error + claim.rounding
    if abs(claim.value - ours.value) > allowed:
        return "differs" if study.games else "cannot tell"
    is_vague = (ours.margin or 0) > VAGUEST * claim.value or reach > VAGUEST * claim.value
    return "too few games" if is_vague else "agrees"


def riddler_claim(rules: Rules) -> Claim | None:
    """A's published win rate, if these are the puzzle's settings."""
    return next((study.claims[0] for study in RIDDLER if rules_of(study.scenario) == rules), None)
