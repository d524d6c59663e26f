"""The Parity page for two players: its answer, and the lesson on why even lengths lead."""

from collections.abc import Iterator
from dataclasses import replace

from warsim._engine.game.scenario import PRESETS, Scenario
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.parity import ParityFinding
from warsim._figures.table import PLAYED_OUT_ODD, estimates_of, parity_figures
from warsim._input.links import Link
from warsim._input.pages import CHESSBOARD_STEP, LESSON_STEPS
from warsim._pages.common import blocks as ui
from warsim._pages.common.figures import RANGES
from warsim._pages.common.files import (
    all_lengths_file,
    basis_row,
    csv_file,
    figures_file,
    lengths_file,
    scenario_row,
)
from warsim._pages.common.how_played import about, headline
from warsim._pages.common.named_scenarios import own_cards_down, playable, runs_by_label
from warsim._pages.common.page import Results, view_of
from warsim._pages.parity import opening_steps, prediction_steps
from warsim._pages.parity.answer import (
    comb_chart,
    odd_share_note,
    parity_answer,
    parity_tiles,
)
from warsim._pages.parity.charts import even_and_odd
from warsim._pages.parity.chessboard_steps import (
    chessboard_step,
    endings_file,
    exception_step,
    frequent_exceptions_warning,
)
from warsim._pages.parity.coin_toss import CoinTossModel, coin_toss_model
from warsim._pages.parity.estimate_step import estimate_step
from warsim._pages.parity.steering_step import steering_step
from warsim._words.coverage import left_out, odd_column_note
from warsim._words.numbers import percent
from warsim._words.summary import run_title

WHAT_A_LENGTH_IS = (
    "A game's length is its number of rounds. In a round, each player turns up a card."
)
# The steps of the five-minute lesson: the guess, the close-up, the chessboard, the first
# prediction and the conclusion.
SHORT_ROUTE = (2, 4, CHESSBOARD_STEP, 9, LESSON_STEPS)
NO_LESSON = {"step": 0, "route": "full"}  # the view in which no step is being presented
FOUR_PLAYERS = Scenario(players=4, cards_down=3, short="last-up")


def is_asked_for(link: Link) -> bool:
    """Return whether the link opens the lesson at a step, and not as a scrolling page."""
    return bool(_step_on_show(link))


def _step_on_show(link: Link) -> int:
    """Return the number of the step that the link presents, or 0 for the scrolling page."""
    view = view_of(link)
    return int(view["step"]) or (SHORT_ROUTE[0] if view["route"] == "short" else 0)


def scenarios(link: Link) -> list[Scenario]:
    """Return the scenarios that the lesson needs games of, besides the link's own."""
    return [*playable(own_cards_down(link.scenario)), *prediction_steps.SCENARIOS]


def first_screen(link: Link, results: Results) -> ui.Sections:
    """Return the sections above the slider: the headline and the chart."""
    finding = ParityFinding(results[link.scenario])
    return {
        "answer": [headline(parity_answer(finding), link.scenario), ui.Prose(WHAT_A_LENGTH_IS)],
        "picture": comb_chart(finding, coloured=True),
    }


def sections(link: Link, results: Results) -> ui.Sections:
    """Return the sections below the slider: the start buttons, rules, figures and lesson."""
    run = results[link.scenario]
    return {
        "start": [ui.StartLesson()],
        "about": about(link.scenario, *_files(link.scenario, results)),
        "details": [
            *parity_tiles(ParityFinding(run), ranges=True),
            ui.Note(f"{run_title(run)}. {RANGES}"),
            *odd_share_note(run),
            ui.Lesson(_steps(link.scenario, results), _step_on_show(link), view_of(link)["route"]),
        ],
    }


def _steps(scenario: Scenario, results: Results) -> list[ui.Step]:
    """Build all steps of the lesson, in order."""
    run = results[scenario]
    finding = ParityFinding(run)
    steps = [
        opening_steps.rules_step(run),
        opening_steps.guess_step(run),
        opening_steps.histogram_step(finding),
        opening_steps.close_up_step(finding),
        chessboard_step(scenario, finding),
        steering_step(run.rules),
        exception_step(scenario, finding),
        estimate_step(finding),
        *prediction_steps.predictions(run.rules, results),
        conclusion_step(scenario, results),
    ]
    return [replace(step, on_short_route=n in SHORT_ROUTE) for n, step in enumerate(steps, 1)]


def conclusion_step(scenario: Scenario, results: Results) -> ui.Step:
    """Build the last step, which states the parity law and links to what to try next."""
    words: list[ui.Block] = [
        ui.Prose(
            "Whether a number is odd or even is called its **parity**. If every round moves an odd "
            "number of cards, **the game's length has the same parity as the number of cards that "
            "the loser started with.**"
        ),
        *map(ui.Prose, _provisos(ParityFinding(results[scenario]))),
    ]
    onwards = [
        ui.Go("Try it with real cards", "real_cards", PRESETS["classroom"], primary=True),
        ui.Go("With four players: a clock", scenario=FOUR_PLAYERS, view=NO_LESSON),
    ]
    picture = [_by_cards_down(scenario, results), ui.Buttons(onwards)]
    return ui.Step("What you have found", words, picture)


def _provisos(finding: ParityFinding) -> Iterator[str]:
    """Yield the paragraphs that qualify the parity law for these rules."""
    if finding.run.rules.deck.can_tie:
        yield (
            "A war that moves an even number breaks this. With 1 or 3 cards face down, that "
            "happens only when a player is running out. With 0, 2 or 4, one normal war is enough."
        )
    else:
        yield "This deck has no ties, so the cards face down in a war make no difference."
    if finding.lead_by_loser:
        yield "Here one hand is odd and the other even, so the parity depends on who loses."
    yield from frequent_exceptions_warning(finding)


def _by_cards_down(scenario: Scenario, results: Results) -> ui.Chart | ui.Prose:
    """Return a chart of the odd share for each number of cards face down in a war."""
    family = own_cards_down(scenario)
    runs = runs_by_label(family, results)
    shares = {label: PLAYED_OUT_ODD.estimate(run) for label, run in runs.items()}
    if not (odd := {label: share for label, share in shares.items() if share}):
        return opening_steps.NO_LENGTHS
    return ui.Chart(
        "cards-down",
        "Even and odd lengths, by the cards face down in a war",
        even_and_odd(odd, "Cards face down in a war"),
        scenarios=playable(family),
        caveat=" ".join(left_out({"The chart": PLAYED_OUT_ODD}, runs.values())),
        summary=" ".join(f"{label}: {percent(share)} odd." for label, share in odd.items()),
    )


def _files(scenario: Scenario, results: Results) -> Iterator[ui.File]:
    """Yield the page's CSV downloads."""
    run, family = results[scenario], own_cards_down(scenario)
    finding = ParityFinding(run)

    def csv_rows() -> list[dict[str, object]]:
        return [{"variant": v.label, **scenario_row(v, results)} for v in family]

    note = odd_column_note(runs_by_label(family, results).values())
    yield figures_file(lambda: _figures(run), basis_row(scenario, run), odd_column_note([run]))
    yield lengths_file(run)
    if finding.games:
        yield endings_file(finding)
    yield csv_file("Odd shares by cards down", "odd-shares", csv_rows, note)
    yield all_lengths_file("Lengths by cards down", "cards-down", runs_by_label(family, results))


def _figures(run: Run) -> dict[str, Estimate | None]:
    """Return the rows of `figures.csv`: the run's figures, and any coin-toss predictions."""
    figures, model = estimates_of(run, parity_figures(players=2)), coin_toss_model(run)
    return figures | model.predictions() if isinstance(model, CoinTossModel) else figures
