"""Instructions for playing and counting with real cards, on the screen and on a printed sheet."""

from collections.abc import Iterator

from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._pages.common.blocks import Block, Callout, Columns, Fold, Go, Handout, Prose
from warsim._pages.common.how_played import fine_print, picking_up, the_game
from warsim._words.numbers import counted, spoken_duration
from warsim._words.sentences import describe_deal

# Longer than this, a pair cannot play a few games within ten minutes.
LONGEST_SECONDS = 3 * 60
COUNTING = (
    "**Count the rounds,** and write the number down. A war is part of its round, however long it "
    "goes on. A last round that cannot be finished counts too."
)
_CLASSROOM = PRESETS["classroom"]


def warn_if_too_long(run: Run, seconds: float) -> Iterator[Block]:
    """Yield a warning, which offers the classroom deck, if games are too long for a lesson."""
    if run.rules == rules_of(_CLASSROOM):
        return
    if run.lengths.mean is None or run.ended < run.games:
        trouble = "**These rules do not suit a lesson.** Not every game ends."
    elif (time := run.lengths.mean * seconds) > LONGEST_SECONDS:
        trouble = (
            "**These games take too long for a lesson.** "
            f"A game takes about {spoken_duration(time)}, at {seconds:g} s a round."
        )
    else:
        return
    yield Callout(trouble, Go("Use the classroom deck", scenario=_CLASSROOM, primary=True))


def instructions(scenario: Scenario) -> tuple[Fold, Handout]:
    """Return the numbered rules twice: as a section that unfolds, and as a sheet to print."""
    steps = [Prose(f"{n}. {step}") for n, step in enumerate(_steps(scenario), start=1)]
    sheet = Handout("Print the rules and a score sheet", "War with real cards", steps)
    return Fold("How it is played", [Columns([steps[:2], steps[2:]])]), sheet


def _steps(scenario: Scenario) -> Iterator[str]:
    rules = rules_of(scenario)
    deal = describe_deal(scenario)
    cards = f"**Set out:** {deal}." if rules.deal.exact else f"**Shuffle and deal:** {deal}."
    if scenario.suits == 2 and scenario.ranks <= 13 and not scenario.jokers:
        cards = f"{cards} One pack serves two tables: red cards for one, and black for the other."
    yield cards
    yield " ".join(the_game(rules))
    yield " ".join([*fine_print(rules), picking_up(rules)])
    if rules.at_limit == "most-cards":
        yield f"**Stop after {counted(rules.max_rounds, 'round')}** at the latest."
    yield COUNTING
