"""The section “What shape is it?”: the theory's curve, held against the games."""

from collections.abc import Iterator

from warsim._engine.game.rules import Rules
from warsim._engine.game.settings import RANDOM_PICKUPS
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.curve import CurveFit, Obstacle, Verdict, fit_curve
from warsim._figures.parity import Lead, ParityFinding
from warsim._figures.table import MEDIAN, predicted_by
from warsim._pages.common.blocks import Block, Buttons, Cell, Go, Heading, Note, Prose, Table
from warsim._pages.common.figures import figure_cell
from warsim._words.curve import GAP_EXPLAINED, NO_CURVE, gap_text
from warsim._words.numbers import counted, number
from warsim._words.summary import median_label

_THEORY = (
    "When each round is like a coin toss, the cards go back and forth until one side has none. "
    "Mathematicians call that a random walk, and know how long it takes to reach either end. "
    "For given hand sizes, **the average alone gives the whole curve.** It rises fast and falls "
    "slowly, so it is no bell curve, and no lognormal (a bell on a stretched axis) either."
)
_VERDICTS = {
    Verdict.FITS: "**The curve fits these games.** Its gap from them is {gap}.",
    Verdict.MISSES: "**The curve misses these games.** Its gap from them is {gap}.",
    Verdict.TOO_FEW_GAMES: (
        "**It takes more games to tell whether the curve fits.** "
        "Its gap from them is {gap}, which could be luck."
    ),
}
_HOW_TO_READ = f"{GAP_EXPLAINED} Where the peak is flat, the commonest length wanders by luck."
_HOW_TO_DRAW = "To see the curve, open “Draw it another way” below the chart."
_COMPARE_DECKS = Go(
    "Do other decks have this shape? →",
    "compare",
    view={"vary": "ranks", "plot": "lengths", "unit": "averages"},
)
# These limits only choose which reasons are named, once the gap has shown a miss.
LARGE_PART_OF_HAND, FREQUENT_TIES, SMALL_HAND = 1 / 4, 1 / 5, 6


def shape_section(run: Run) -> list[Block]:
    heading, fit = Heading("What shape is it?"), fit_curve(run)
    if isinstance(fit, Obstacle):
        intro = "For most decks, a theory gives the whole chart from the average length alone."
        return [heading, Prose(f"{intro} {NO_CURVE[fit]}")]
    verdict = [_VERDICTS[fit.verdict].format(gap=gap_text(fit.gap))]
    if fit.verdict is Verdict.FITS:
        verdict += _parity_sentences(ParityFinding(run))
    if fit.verdict is Verdict.MISSES:
        verdict += _reasons_for_miss(run.rules)
    return [
        heading,
        Prose(_THEORY),
        Prose(" ".join(verdict)),
        _figures_table(run, fit),
        Note(_HOW_TO_READ),
        Note(_HOW_TO_DRAW, in_saved_page=False),
        Buttons([_COMPARE_DECKS]),
    ]


def curve_note(run: Run) -> str:
    """The sentence below the chart when the curve is asked for."""
    if isinstance(fit := fit_curve(run), Obstacle):
        return NO_CURVE[fit]
    return "The dotted curve is the shape that theory predicts from the average length."


def _figures_table(run: Run, fit: CurveFit) -> Table:
    rows = [
        [
            Cell(median_label([run]) if figure is MEDIAN else figure.label),
            Cell(number(Estimate(float(f"{value:.3g}")))),
            figure_cell(figure, run),
        ]
        for figure, value in predicted_by(fit.curve).items()
    ]
    return Table(["In rounds", "Theory's curve", "These games"], rows)


def _parity_sentences(finding: ParityFinding) -> Iterator[str]:
    """How odd and even lengths relate to the curve, where both occur and have one shape."""
    if finding.lead_by_loser or not 0 < finding.lengths.odd < finding.games:
        return
    if finding.lead in (Lead.EVEN, Lead.ODD):
        yield "Odd and even lengths are this same curve at two heights."
    elif finding.lead is Lead.NEITHER:
        yield "Odd and even lengths are this same curve, here at about the same height."


def _reasons_for_miss(rules: Rules) -> Iterator[str]:
    """A sentence for each way in which the rules differ from a long run of coin tosses."""
    if not rules.deal.is_random:
        yield "The deal is not wholly random, so a round is no fair coin toss."
    if any(pickup not in RANDOM_PICKUPS for pickup in rules.pickups):
        yield "Cards are picked up in a fixed order, so a round is no fresh coin toss."
    hand = min(rules.deal.sizes)
    ties = [card for card, copies in rules.deck.stacks if copies > 1]
    at_stake = 1 + max(map(rules.war_cards, ties), default=0)
    if ties and at_stake >= LARGE_PART_OF_HAND * hand:
        yield (
            f"One war can take {at_stake} cards from a player who starts with {hand}, "
            "and the curve needs small steps."
        )
    elif rules.deck.tie_chance >= FREQUENT_TIES:
        yield "Ties are so common that one round can move much of the deck."
    elif hand <= SMALL_HAND:
        yield f"A hand of {counted(hand, 'card')} can be lost too fast for a smooth curve."
