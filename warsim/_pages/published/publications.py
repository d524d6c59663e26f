"""Figures that others have published, how we compute each, and the test of agreement."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from math import hypot, sqrt
from typing import Literal, NamedTuple

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._engine.results.estimate import Z_95, Estimate, share_estimate
from warsim._engine.results.run import Run
from warsim._figures import table
from warsim._figures.curve import Curve
from warsim._figures.wins import Contest, WinCounter, a_totals, contest, deck_total
from warsim._pages.common.named_scenarios import RIDDLER_CHANCES
from warsim._pages.common.studies import LEAST_WORK, MOST_GAMES, CensusStudy, rows_within, work_for

_RIDDLER = (
    "FiveThirtyEight's Riddler puzzle, solved at hectorpefo.github.io",
    "hectorpefo.github.io, “Card Wars” (2017), on FiveThirtyEight's Riddler puzzle",
    "https://hectorpefo.github.io/",
)
_PATERNAULT = (
    "jouets.ababsurdo.fr",
    "Louis Paternault, jouets.ababsurdo.fr/fr/latest/bataille/",
    "https://jouets.ababsurdo.fr/fr/latest/bataille/",
)
_DELAHAYE = (
    "github.com",
    "Jean-Paul Delahaye and Philippe Mathieu, github.com/cristal-smac/bataille",
    "https://github.com/cristal-smac/bataille",
)
_CARDS_LAID = "The source measures a game in cards laid, so each card of a war counts too."
_ODD_SHARE_FROM_CHART = "The share of odd lengths is counted from the source's chart."

# With some twenty figures side by side, a 95% test would fail one by chance on most visits.
STANDARD_ERRORS_ALLOWED = 3
# A margin wider than this share of a figure gets no verdict, as it would agree with anything.
WIDEST_RELATIVE_MARGIN = 0.05

Agreement = Literal["agrees", "differs", "cannot tell", "too few games"]
# Inspecting a game for a last-card tie takes as long as playing fifty, so one in fifty is sampled.
# Such ties are so few beside a game's wars that the sampling adds almost no error.
GAMES_PER_INSPECTED, FEWEST_INSPECTED, MOST_INSPECTED = 50, 200, 50_000
WORK_PER_INSPECTION, GAMES_PER_STEP = 10_000, 200


class Recount(NamedTuple):
    """The findings of `RecountStudy`."""

    higher_total: Contest
    games: int  # those in which the totals were compared
    last_card_ties: Estimate  # the share of games whose last round opens with a tie on a last card
    censuses: dict[Rules, Run]


@dataclass(frozen=True)
class RecountStudy:
    """A study for the published figures that a plain run does not give.

    It counts wins by the higher hand total and ties on a last card, and plays the censuses.
    """

    totals_rules: Rules
    ties_rules: Rules
    census_rules: tuple[Rules, ...]
    games: int
    seed: int

    def steps(self) -> Generator[int, None, Recount]:
        deck, compared = self.totals_rules.deck, range(min(self.games, MOST_GAMES))
        by_total, played = WinCounter(deck_total(deck)), 0
        for rows in rows_within(self.totals_rules, self.seed, compared, work_for(self.games)):
            by_total.add(a_totals(deck, rows), rows.outcome)
            played += rows.games
            yield rows.work
        sample = min(max(self.games // GAMES_PER_INSPECTED, FEWEST_INSPECTED), MOST_INSPECTED)
        sample, ties = min(sample, self.games), 0
        for first in range(0, sample, GAMES_PER_STEP):
            games = range(first, min(first + GAMES_PER_STEP, sample))
            ties += last_card_ties(self.ties_rules, self.seed, games)
            yield WORK_PER_INSPECTION * len(games)
        censuses = {}
        for rules in self.census_rules:
            census = yield from CensusStudy(rules, LEAST_WORK).steps()
            assert census, "the published decks are small"
            censuses[rules] = census
        higher_total = contest(by_total.wins_by(), deck_total(deck))
        return Recount(higher_total, played, share_estimate(ties, sample), censuses)


def last_card_ties(rules: Rules, seed: int, games: range) -> int:
    """Count the games in whose last round a player's only card tied."""
    from warsim._engine.calls.seeking import survey  # Numba takes a while to import

    ties = 0
    for rows in rows_within(rules, seed, games, len(games) * (rules.max_rounds + rules.deal.size)):
        for game, length in zip(rows.game.tolist(), rows.length.tolist(), strict=True):
            wars, cards = survey(rules, seed, game, [length - 1, length])
            ties += bool(cards[0].min() == 1 and wars[1] > wars[0])
    return ties


class OurFigure(NamedTuple):
    """Our estimate of a published figure, and the number of games that it rests on."""

    estimate: Estimate | None
    games: int


class Recounted(NamedTuple):
    """A figure that a source defines in its own way, so that it needs the `Recount`."""

    label: str
    unit: table.Unit
    counts: table.Counted
    read: Callable[[Run, Recount], OurFigure]


def _higher_total(label: str, result: str) -> Recounted:
    """The figure for the share of all games that the higher hand total `won` or `lost`."""

    def read(_: Run, recount: Recount) -> OurFigure:
        count = getattr(recount.higher_total, result)
        return OurFigure(share_estimate(count, recount.games), recount.games)

    return Recounted(label, "share", table.ALL_GAMES, read)


def _wars_but_last_card_ties(run: Run, recount: Recount) -> OurFigure:
    """Wars per game as kbWar counts them, which is without ties on a player's last card."""
    if (wars := table.WARS_PER_GAME.estimate(run)) is None:
        return OurFigure(None, 0)
    ties = recount.last_card_ties
    value = wars.value - ties.value
    if wars.margin is None or ties.margin is None:
        return OurFigure(Estimate(value), run.games)
    margin = hypot(wars.margin, ties.margin)
    return OurFigure(Estimate(value, value - margin, value + margin), run.games)


WARS = Recounted(table.WARS_PER_GAME.label, "number", table.ENDED, _wars_but_last_card_ties)
HIGHER_WINS = _higher_total("The higher total wins", "won")
HIGHER_LOSES = _higher_total("The higher total loses", "lost")
ENDLESS = table.Figure(
    "endless", "Deals that never end", "number", lambda run: Estimate(run.cycles)
)
# Swapping the hands of a deal that never ends gives another: equal hands would be a draw.
ENDLESS_PAIRS = table.Figure(
    "endless_pairs",
    "Deals that never end, mirror images counted once",
    "number",
    lambda run: Estimate(run.cycles // 2),
)


class Claim(NamedTuple):
    """One published figure: its value, and its text as the source prints it."""

    figure: table.Figure | Recounted
    value: float
    printed: str
    rounding: float  # how far the unrounded figure may lie from `value`

    def ours(self, run: Run | None, recount: Recount | None) -> OurFigure:
        """Our estimate of this figure. It is empty while the run or the recount is under way."""
        if run and isinstance(self.figure, table.Figure):
            return OurFigure(self.figure.estimate(run), run.games)
        if run and recount and isinstance(self.figure, Recounted):
            return self.figure.read(run, recount)
        return OurFigure(None, 0)


class Publication(NamedTuple):
    """One source's figures for one game."""

    title: str
    site: str  # where it is, as its card says
    citation: str
    url: str
    games: int | None  # None where the source does not say
    scenario: Scenario
    claims: tuple[Claim, ...]  # the main one first
    note: str = ""
    inferred: bool = False  # the source does not state all of its rules
    is_census: bool = False  # its `games` are every deal, so its figures are exact
    shows_theory: bool = False  # its card also gives what the curve predicts from its average

    @property
    def theory(self) -> dict[table.Figure | Recounted, float]:
        """The figures that the theory's curve predicts from the published average alone."""
        if not self.shows_theory:
            return {}
        curve = Curve(next(claim.value for claim in self.claims if claim.figure is table.MEAN))
        return dict(table.predicted_by(curve).items())


_ONE_DOWN, _TWO_DOWN, _THREE_DOWN = (
    (scenario, Claim(table.A_WINS, chance, f"{chance:.1%}", 0.0005))
    for scenario, chance in RIDDLER_CHANCES.items()
)
RIDDLER = (
    Publication(
        "Four aces, one card down", *_RIDDLER, 10**7, _ONE_DOWN[0],
        (_ONE_DOWN[1], Claim(table.ODD_SHARE, 1 / 6, "about 1 in 6", 1 / 66)),
        "“About 1 in 6” is read as anything up to 1 in 5.5.",
    ),
    Publication("Four aces, two cards down", *_RIDDLER, 10**7, _TWO_DOWN[0], _TWO_DOWN[1:]),
    Publication("Four aces, three cards down", *_RIDDLER, 10**7, _THREE_DOWN[0], _THREE_DOWN[1:]),
)  # fmt: skip

KBWAR = Publication(
    "Three down, last card up", "github.com", "github.com/kevinabrandon/kbWar, Results.md",
    "https://github.com/kevinabrandon/kbWar", 10**6, Scenario(cards_down=3, short="last-up"),
    (Claim(table.MEAN, 270.62, "270.62", 0.005), Claim(WARS, 15.96, "15.96", 0.005)),
    "Wars per game are the source's single, double and triple wars added up. It does not count "
    "a tie on a player's last card as a war, so those are left out of our figure on this page too.",
)  # fmt: skip
HELMSTEDT = Publication(
    "Three down, winner's card first", "helmstedt.dk",
    "helmstedt.dk, “Ting du ikke vil vide om kortspillet Krig” (2019)",
    "https://helmstedt.dk/2019/09/ting-du-ikke-vil-vide-om-kortspillet-krig/", 10**6,
    Scenario(cards_down=3, pickup="winner-first"),
    (
        Claim(HIGHER_WINS, 0.573405, "57.34%", 0),
        Claim(HIGHER_LOSES, 0.397602, "39.76%", 0),
        Claim(table.MEAN, 177, "177", 0.5),
    ),
    "The post says that a player with too few cards for a war loses. **Three cards down and the "
    "winner's card first are inferred:** we worked them out from its average length and its "
    "counts of wars, so a matching average proves little. A hand's total is its cards added up, "
    "with jack 11 to ace 14. The hand with the higher total won 573,405 of the post's games and "
    "lost 397,602.",
    inferred=True,
)  # fmt: skip
PUBLICATIONS = (
    Publication(
        "Standard War", *_PATERNAULT, 10**6, Scenario(),
        (
            Claim(table.MEAN, 441.441, "441.441", 0.0005),
            Claim(table.MEDIAN, 334, "334", 0.5),
            Claim(table.ODD_SHARE, 0.1841, "18.41%", 0.00005),
        ),
        _ODD_SHARE_FROM_CHART,
    ),
    Publication(
        "War with 36 cards", *_PATERNAULT, 10**6, Scenario(ranks=9),
        (
            Claim(table.MEAN, 173.181, "173.181", 0.0005),
            Claim(table.MEDIAN, 131, "131", 0.5),
            Claim(table.ODD_SHARE, 0.2398, "23.98%", 0.00005),
        ),
        _ODD_SHARE_FROM_CHART,
    ),
    *RIDDLER,
    Publication(
        "Drunkard", "The Drunkard article, in Russian, at habr.com",
        "habr.com/ru/articles/124881",
        "https://habr.com/ru/articles/124881", None, PRESETS["drunkard"],
        (
            Claim(table.MEAN, 187, "187", 0.5),
            Claim(table.MEDIAN, 142, "142", 0.5),
            Claim(table.VARIANCE, 23_044, "23,044", 0.5),
            Claim(table.MODE, 62, "62", 0.5),
        ),
        "These are the article's final figures; its author withdrew earlier ones. "
        "Many lengths are almost equally common, so the commonest wanders by several rounds.",
        shows_theory=True,
    ),
    KBWAR,
    HELMSTEDT,
    Publication(
        "Three down", "github.com", "Peter Norvig, pytudes, war.ipynb",
        "https://github.com/norvig/pytudes", 100_000, Scenario(cards_down=3),
        (Claim(table.CARDS_LAID_PER_GAME, 294, "294", 0.5),), _CARDS_LAID,
    ),
    Publication(
        "24 cards, newest first", *_DELAHAYE, None,
        Scenario(ranks=6, cards_down=0, pickup="newest-first"),
        (Claim(table.CARDS_LAID_PER_GAME, 72.37, "72.37", 0.005),), _CARDS_LAID,
    ),
    Publication(
        "Every deal of 12 cards", *_DELAHAYE, 17_370,
        Scenario(ranks=3, cards_down=0, pickup="newest-first"),
        (Claim(ENDLESS_PAIRS, 360, "360", 0),),
        "The source counts a deal and its mirror image, with the two hands swapped, once. We "
        "count both, so its 360 in 17,370 deals are our 720 in 34,650.",
        is_census=True,
    ),
    Publication(
        "Every deal of 9 different cards", "oeis.org", "Daniel Okwor, OEIS A400411",
        "https://oeis.org/A400411", 362_880, Scenario(ranks=9, suits=1, pickup="winner-first"),
        (Claim(ENDLESS, 218_680, "218,680", 0),), is_census=True,
    ),
)  # fmt: skip


def recount_study(games: int, seed: int) -> RecountStudy:
    small = tuple(rules_of(source.scenario) for source in PUBLICATIONS if source.is_census)
    return RecountStudy(rules_of(HELMSTEDT.scenario), rules_of(KBWAR.scenario), small, games, seed)


def judge(source: Publication, claim: Claim, reading: OurFigure) -> Agreement:
    """Whether our figure agrees with the published one, allowing for luck and for rounding."""
    ours, games = reading
    if ours is not None and source.is_census:
        return "agrees" if ours.value == claim.value else "differs"
    if ours is None or ours.low is None or ours.high is None:
        return "too few games"
    below, above = ours.value - ours.low, ours.high - ours.value
    if max(below, above) > WIDEST_RELATIVE_MARGIN * claim.value:
        return "too few games"
    # The interval need not be symmetric, so measure on the published figure's side.
    reach = above if claim.value > ours.value else below
    # The source played the same rules, so its error is ours, scaled to its sample.
    error = reach / Z_95 * sqrt(1 + (games / source.games if source.games else 0))
    if abs(claim.value - ours.value) <= STANDARD_ERRORS_ALLOWED * error + claim.rounding:
        return "agrees"
    return "differs" if source.games else "cannot tell"
