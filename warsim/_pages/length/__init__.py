"""Game length: how long a game takes, and how much longer this one will."""

from collections.abc import Iterator

from warsim._engine.results.run import Run
from warsim._figures import table
from warsim._figures.evidence import favours_a_seat
from warsim._figures.tail import fit_tail
from warsim._input.links import Link
from warsim._pages.common import blocks as ui
from warsim._pages.common.figures import RANGES, figure_tile, left_out_note
from warsim._pages.common.files import basis_row, figures_file, lengths_file, result_file
from warsim._pages.common.how_played import about
from warsim._pages.common.layout import Control, Folded, Layout, SideBySide, Slider, bar_width_menu
from warsim._pages.common.length_chart import LengthView
from warsim._pages.common.named_scenarios import playable
from warsim._pages.common.page import Needs, Results, needing, view_of
from warsim._pages.common.stops import slider_blocks, stop_scenarios
from warsim._pages.length import time_left
from warsim._pages.length.answer import (
    census_study,
    exact_answer,
    favourite,
    surprise,
    what_was_played,
)
from warsim._pages.length.chart import chart_caveats, distribution
from warsim._pages.length.shape import curve_note, shape_section
from warsim._pages.length.wars import wars_files, wars_section
from warsim._pages.length.why import why
from warsim._words.coverage import games_counted, odd_column_note
from warsim._words.numbers import counted, duration, number, number_range, percent, rounds
from warsim._words.summary import even_share_sentence, is_near_share, length_answer, run_title

_HOUSE_RULES_BUTTONS = [
    ui.Go("Can it end in ten minutes? →", "house_rules", view={"minutes": 10.0, "chance": 50}),
    ui.Go("Can my child win? →", "house_rules", view={"chance": 70}),
]


def layout(link: Link) -> Layout:
    view, (held, allowed) = view_of(link), time_left.cards_held(link)
    drawing: Layout = [
        Control("view"),
        Control("split"),
        *bar_width_menu(view),
        Control("log"),
        Control("curve"),
    ]
    is_redrawn = any(name in link.params() for name in ("view", "split", "bin", "log", "curve"))
    holding = Slider("holding", allowed, min(held, allowed[-1]))
    so_far = Control("played") if view["given"] == "rounds" else holding
    return [
        "answer",
        "picture",
        "slider",
        Folded("Draw it another way", drawing, is_open=is_redrawn),
        "why",
        "about",
        "details",
        "time left",
        SideBySide([Control("given"), so_far, Control("seconds"), Control("minutes")]),
        "outlook",
        "shape",
        "wars",
    ]


def needs(link: Link) -> Needs:
    scenarios = [link.scenario, *playable([time_left.game_from_here(link)]), *stop_scenarios(link)]
    return needing(scenarios, census_study(link))


def content(link: Link, results: Results) -> ui.Sections:
    run, view = results[link.scenario], view_of(link)
    basis = basis_row(link.scenario, run, **time_left.settings_used(link))
    files = [
        figures_file(
            lambda: table.all_estimates(run, view["seconds"]) | time_left.figures(link, results),
            basis,
            odd_column_note([run]),
        ),
        lengths_file(run),
        *wars_files(run),
        result_file(link.scenario, run),
    ]
    seconds = view["seconds"]
    tiles = [*_spread_tiles(run, seconds), *_outcome_tiles(run)]
    return {
        **_first_screen(link, results),
        "slider": slider_blocks(link, results, _first_screen),
        "why": why(link.scenario, run),
        "about": about(link.scenario, *files),
        "details": [
            *([ui.Tiles(tiles)] if tiles else []),
            ui.Note(f"{run_title(run)}. Times are at {seconds:g} s a round."),
            *exact_answer(link.scenario, results.findings),
            ui.Fold("More figures", [*_more_figures(run), *_intervals_note(run)]),
            ui.Buttons(_HOUSE_RULES_BUTTONS),
        ],
        **time_left.outlook_sections(link, results),
        "shape": shape_section(run),
        "wars": wars_section(run),
    }


def _first_screen(link: Link, results: Results) -> ui.Sections:
    """The headline and the chart, which are also made for each stop of the slider."""
    run, view = results[link.scenario], view_of(link)
    seconds = view["seconds"]
    drawn = LengthView(
        *(view[name] for name in ("view", "split", "log", "bin", "from", "to", "curve"))
    )
    return {
        "answer": [
            ui.Headline(length_answer(run, seconds), what_was_played(link.scenario, run)),
            *favourite(run),
            ui.Prose(f"In a round, each player turns up a card. {surprise(run, seconds)}"),
        ],
        "picture": list(_chart(run, drawn)),
    }


def _outcome_tiles(run: Run) -> Iterator[ui.Tile]:
    """Tiles for win rates if a seat is favoured, and for games with no winner if there are any."""
    if favours_a_seat(run):
        yield from _win_tiles(run)
    yield from (figure_tile(rate, run) for rate in table.no_winner_rates([run]))


def _win_tiles(run: Run) -> Iterator[ui.Tile]:
    for seat, rate in zip(run.rules.seats, table.win_rates(run.rules.players), strict=True):
        yield figure_tile(rate, run, colour=seat)


def _spread_tiles(run: Run, seconds: float) -> Iterator[ui.Tile]:
    """Tiles for the median, and for the range that holds the middle 8 games in 10."""
    median, low, high = (
        figure.estimate(run) for figure in (table.MEDIAN, table.USUAL_FROM, table.USUAL_TO)
    )
    if not (median and low and high) or run.ended < 2 or run.rules.is_one_game:
        return
    games = games_counted(table.MEDIAN, [run])
    label = f"Half the {games} are over within"
    if not is_near_share(run, 0, median.value, 0.5):
        label = f"Most {games} are over within"
    yield ui.Tile(label, rounds(median), f"about {duration(median.value * seconds)}")

    label = f"8 in 10 {games} take"
    if not is_near_share(run, low.value, high.value, 0.8):
        label = f"Over 8 in 10 {games} take"
    times = f"{duration(low.value * seconds)} to {duration(high.value * seconds)}"
    span = f"{number(low)}–{rounds(high)}"
    if low.value == high.value:
        span, times = rounds(high), duration(high.value * seconds)
    yield ui.Tile(label, span, times)


def _chart(run: Run, drawn: LengthView) -> Iterator[ui.Block]:
    if not run.played_out.games:
        return
    yield ui.Chart(
        "lengths",
        "How many rounds a game takes",
        distribution(run, drawn),
        zooms=True,
        zoomed=(drawn.first, drawn.last) != ("auto", "auto"),
        finding=even_share_sentence(run) if drawn.split == "parity" else "",
        summary=_chart_summary(run),
        caveat=" ".join(chart_caveats(run, drawn)),
    )
    if notes := " ".join(_chart_notes(run, drawn)):
        yield ui.Note(notes)


def _chart_summary(run: Run) -> str:
    """The chart in words, for a screen reader."""
    lengths = run.played_out
    shortest, longest = lengths.values[[0, -1]].tolist()
    odd = percent(table.PLAYED_OUT_ODD.estimate(run))
    if shortest == longest:
        return f"Every game that was played to its end took {counted(longest, 'round')}."
    return (
        f"The games that were played to their end took from {shortest:,} to {longest:,} rounds, "
        f"with a median of {lengths.median:,}. {odd.capitalize()} of them had an odd length."
    )


def _chart_notes(run: Run, drawn: LengthView) -> Iterator[str]:
    """Sentences below the chart, on the lines and the scale that it shows."""
    if drawn.curve:
        yield curve_note(run)
    if run.rules.is_one_game:
        return
    usual_end = LengthView(log=drawn.log).bins([run]).end
    if drawn.last == "auto" and drawn.bins([run]).end < usual_end / 2:
        yield "**Bars this narrow cannot reach the long games: that takes wider bars.**"
    if run.rules.is_random_walk:
        yield "With no ties, each round is a coin toss: the solid line is its exact formula."
    if drawn.log:
        yield "On a log scale, each line up means ten times as many games."
        yield _tail_note(run)


def _tail_note(run: Run) -> str:
    if (tail := fit_tail(run)) is None:
        return "The long games are too few, or too uneven, to fit a straight line to."
    return (
        f"The dashed line fits the long games: after round {tail.start:,}, half of those that can "
        f"end do so every {number(tail.half_life)} rounds ({number_range(tail.half_life)})."
    )


def _more_figures(run: Run) -> list[ui.Block]:
    """The tiles under “More figures”, and a note on any games that they leave out."""
    labels = {
        table.PLAYED_OUT_ODD: "Take an odd number of rounds",
        table.MODE: "Mode (the commonest length)",
        table.VARIANCE: "Variance (how spread out they are)",
    }
    shown = {figure: label for figure, label in labels.items() if figure.counts.games(run)}
    tiles = [figure_tile(figure, run, label) for figure, label in shown.items()]
    tiles += [] if favours_a_seat(run) else _win_tiles(run)
    names = {f"“{label}”": figure for figure, label in shown.items()}
    return [ui.Tiles(tiles, "quiet"), *left_out_note(names, [run])]


def _intervals_note(run: Run) -> Iterator[ui.Note]:
    """A note that explains the ranges, and gives those of the average and the median."""
    if run.rules.is_one_game:
        return
    mean, median = (number_range(figure.estimate(run)) for figure in (table.MEAN, table.MEDIAN))
    if mean and median:
        yield ui.Note(f"{RANGES} The average's is {mean} rounds, and the median's {median}.")
    else:
        yield ui.Note(RANGES)
