"""Game length: how long a game takes, and how much longer this one will."""

from collections.abc import Iterator, Mapping
from typing import Any

from warsim._analysis.lengths.tail import fit_tail
from warsim._analysis.lengths.waiting import in_minutes
from warsim._analysis.parity.law import odd_share
from warsim._analysis.statistics.figures import odd_shares
from warsim._analysis.statistics.spread import (
    median_estimate,
    mode_estimate,
    quantile_estimate,
    variance_estimate,
)
from warsim._charts.lengths import LengthView, distribution
from warsim._content import time_left
from warsim._content.blocks import Block, Buttons, Chart, Go, Note, Prose, Sections, Tile, Tiles
from warsim._content.figures import RANGES, number_tile, share_tile
from warsim._content.files import basis_record, figures_file, lengths_file, result_file
from warsim._content.how_played import opening
from warsim._content.page import Needs, Results, needing, view_of
from warsim._content.undrawn import undrawn
from warsim._content.variants import playable
from warsim._content.wars import wars_section
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import OUTCOMES, Run
from warsim._input.links import Link
from warsim._words.answers import length_answer
from warsim._words.numbers import counted, duration, number, number_range, percent, rounds
from warsim._words.summary import outcomes_to_show, run_title

USUAL = (0.1, 0.9)
_COLOURS = {"a_wins": "a", "b_wins": "b"}


def needs(link: Link) -> Needs:
    return needing([link.scenario, *playable([time_left.game_from_here(link)])])


def content(link: Link, results: Results) -> Sections:
    run, view = results[link.scenario], view_of(link)
    basis = basis_record(link.scenario, run, **time_left.settings_used(link))
    files = [
        figures_file(
            lambda: _figures(run, view["seconds"]) | time_left.figures(link, results), basis
        ),
        lengths_file(run),
        result_file(link.scenario, run),
    ]
    return {
        "answer": [
            *opening(length_answer(run, view["seconds"]), link.scenario),
            Tiles(list(_leading_tiles(run, view["seconds"]))),
        ],
        "chart": [*_chart(run, view), _lesson_pointer(), *_statistics(run), Buttons(files)],
        **time_left.sections(link, results),
        "wars": wars_section(run),
    }


def _leading_tiles(run: Run, seconds: float) -> Iterator[Tile]:
    median = median_estimate(run)
    low, high = (quantile_estimate(run, share) for share in USUAL)
    if median and low and high and run.ended > 1 and not run.rules.is_one_game:
        of = "" if run.ended == run.games else " that end"
        half = f"about {duration(median.value * seconds)}"
        yield Tile(f"Half the games{of} are over within", rounds(median), half)
        times = f"{duration(low.value * seconds)} to {duration(high.value * seconds)}"
        span = f"{number(low)}–{rounds(high)}"
        if low.value == high.value:
            span, times = rounds(high), duration(high.value * seconds)
        yield Tile("Usual range (the middle 80%)", span, times)
    if run.played_out.games:
        label = "Take an odd number of rounds"
        if run.played_out.games < run.games:
            label = "Odd length, of those played to the end"
        yield share_tile(label, odd_share(run), "odd")
    for outcome, label in outcomes_to_show([run]).items():
        yield share_tile(label, run.estimate(outcome), _COLOURS.get(outcome, ""))


def _chart(run: Run, view: Mapping[str, Any]) -> Iterator[Block]:
    if not run.played_out.games:
        yield Prose("No game was played to its end, so there are no lengths to draw.")
        yield Note(f"{run_title(run)}.")
        yield Buttons([Go("Watch one of these games", page="replay")])
        return
    names = ("view", "split", "log", "bin", "from", "to")
    drawn = LengthView(*(view[name] for name in names))
    title, figure = "How many rounds a game takes", distribution(run, drawn)
    caveat = " ".join(undrawn(run, drawn))
    yield Chart("lengths", title, figure, zooms=True, summary=_shape(run), caveat=caveat)
    if (view["from"], view["to"]) != ("auto", "auto"):
        yield Buttons([Go("Zoom out", view={"from": "auto", "to": "auto"})])
    timing = f"Times are at {view['seconds']:g} s a round."
    yield Note(" ".join([f"{run_title(run)}.", timing, *_chart_notes(run, drawn)]))


def _shape(run: Run) -> str:
    lengths = run.played_out
    shortest, longest = lengths.values[[0, -1]].tolist()
    if shortest == longest:
        return f"Every game that was played to its end took {counted(longest, 'round')}."
    return (
        f"The games that were played to their end took from {shortest:,} to {longest:,} rounds, "
        f"half of them {lengths.median:,} or fewer. {percent(odd_share(run))} had an odd length."
    )


def _chart_notes(run: Run, drawn: LengthView) -> Iterator[str]:
    if run.rules.is_one_game:
        yield "Chance plays no part here: every game is the same."
        return
    yield RANGES
    usual_end = LengthView(log=drawn.log).bins([run]).end
    if drawn.last == "auto" and drawn.bins([run]).end < usual_end / 2:
        yield "**Bars this narrow cannot reach the long games: choose wider bars.**"
    if run.rules.is_random_walk:
        yield "With no ties, each round is a coin toss: the solid red line is its exact formula."
    if drawn.log:
        yield _tail_note(run)


def _tail_note(run: Run) -> str:
    scale = "On a log scale, each line up means ten times as many games."
    if (tail := fit_tail(run)) is None:
        return f"{scale} No straight line fits the longest of these games."
    half_life = f"{number(tail.half_life)} rounds ({number_range(tail.half_life)})"
    return (
        f"{scale} The dashed line fits the long games: after round {tail.start:,}, "
        f"half of those that can end do so every {half_life}."
    )


def _lesson_pointer() -> Block:
    lesson = Go("Odd or even: does it matter? Start the lesson →", "parity", view={"step": 1})
    return Buttons([lesson])


def _statistics(run: Run) -> Iterator[Block]:
    if run.ended:
        tiles = [
            number_tile("Mean (the average length)", run.estimate("mean")),
            number_tile("Median (the middle length)", median_estimate(run)),
            number_tile("Mode (the commonest length)", mode_estimate(run)),
            number_tile("Variance (how spread out they are)", variance_estimate(run)),
        ]
        yield Tiles(tiles, quiet=True)


def _figures(run: Run, seconds: float) -> dict[str, Estimate | None]:
    lengths = {
        "mean": run.estimate("mean"),
        "median": median_estimate(run),
        "usual_from": quantile_estimate(run, USUAL[0]),
        "usual_to": quantile_estimate(run, USUAL[1]),
    }
    return {
        **{f"{outcome}_share": run.estimate(outcome) for outcome in OUTCOMES},
        **lengths,
        **{f"{name}_minutes": in_minutes(length, seconds) for name, length in lengths.items()},
        "mode": mode_estimate(run),
        "variance": variance_estimate(run),
        **odd_shares(run),
    }
