"""Compare: vary one thing and see what it does to the game."""

from collections.abc import Iterator, Mapping, Sequence

from warsim._analysis.lengths.ranking import (
    Ranking,
    contenders,
    mostly_ends,
    rank_by_length,
    same_results,
)
from warsim._analysis.lengths.waiting import in_minutes
from warsim._analysis.parity.law import odd_share
from warsim._analysis.statistics.figures import estimate_columns
from warsim._analysis.statistics.spread import median_estimate
from warsim._charts.lengths import LengthView, overlaid
from warsim._content.blocks import Block, Buttons, Cell, Chart, Note, Prose, Sections, Table
from warsim._content.figures import RANGES, number_cell, problem_cell, share_cell
from warsim._content.files import (
    Record,
    all_lengths_file,
    csv_file,
    variant_record,
)
from warsim._content.how_played import opening
from warsim._content.page import Needs, Results, needing, view_of
from warsim._content.variants import Variant, playable, runs_by_label, uses_standard_deck, varying
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._errors import either
from warsim._input.links import Link
from warsim._input.pages import VARY, option_labels
from warsim._words.answers import stopping_short
from warsim._words.numbers import number, rounds
from warsim._words.summary import outcomes_to_show


def needs(link: Link) -> Needs:
    return needing(playable(varying(link.scenario, view_of(link)["vary"])))


def content(link: Link, results: Results) -> Sections:
    view = view_of(link)
    family = varying(link.scenario, view["vary"])
    runs = runs_by_label(family, results)
    seconds = view["seconds"] if view["unit"] == "minutes" else None
    caveats = " ".join(_caveats(family, runs))
    if uses_standard_deck(link.scenario, view["vary"]):
        caveats = f"Your typed cards are set aside here: the standard deck is varied. {caveats}"
    chart: list[Block] = [Prose(caveats.strip())] if caveats else []
    if any(run.played_out.games for run in runs.values()):
        drawn = LengthView(view["view"], view["split"], view["log"], view["bin"], seconds=seconds)
        title = f"How long a game takes. What changes: {option_labels(VARY)[view['vary']]}"
        chart.append(Chart("compare", title, overlaid(runs, drawn)))
    return {
        "answer": opening(shortest_answer(runs, seconds), link.scenario),
        "chart": chart,
        "table": _table(link, family, results, seconds),
    }


def shortest_answer(runs: Mapping[str, Run], seconds: float | None = None) -> str:
    ranked = contenders(runs)
    if (ranking := rank_by_length(ranked)) is None:
        return "No game ends in any of these."
    answer = _verdict(ranking, ranked, seconds)
    if len(ranked) == len(runs):
        return f"{answer[0].upper()}{answer[1:]}"
    usually = all(map(mostly_ends, ranked.values()))
    return f"Of those whose games {'mostly' if usually else 'ever'} end, {answer}"


def _verdict(ranking: Ranking, runs: Mapping[str, Run], seconds: float | None) -> str:
    best = runs[ranking.shortest]
    length = (
        f"{number(in_minutes(ranking.mean, seconds))} minutes" if seconds else rounds(ranking.mean)
    )
    endless = stopping_short(best)
    figure = f"{length} on average, though {endless}." if endless else f"{length} on average."
    if not (ranking.equals or ranking.rivals or ranking.longer):
        return f"there is only {_quoted([ranking.shortest])}: {figure}"
    if len(ranking.equals) == len(runs) - 1:
        if all(same_results(run, best) for run in runs.values()):
            return f"they all give the same results: {figure}"
        return f"they end differently, but take equally long: {figure}"
    leaders = _quoted([ranking.shortest, *ranking.equals, *ranking.rivals])
    if ranking.rivals and not ranking.longer:
        return f"they are too close to call for the shortest: about {figure}"
    if ranking.rivals:
        return f"{leaders} are too close to call for the shortest: about {figure}"
    if ranking.equals:
        return f"{leaders} tie for the shortest games: {figure}"
    return f"{leaders} gives the {'shorter' if len(runs) == 2 else 'shortest'} games: {figure}"


def _caveats(family: Sequence[Variant], runs: Mapping[str, Run]) -> Iterator[str]:
    left_out = {
        "it cannot be dealt": [variant.label for variant in family if variant.scenario is None],
        "too few of its games end": [label for label in runs if label not in contenders(runs)],
    }
    for reason, labels in left_out.items():
        if labels:
            yield f"**Left out**, because {reason}: {_quoted(labels)}."
    if cycling := [label for label, run in runs.items() if run.cycles]:
        yield f"**Some games never end**, since the same position comes back: {_quoted(cycling)}."
    if stopped := [label for label, run in runs.items() if run.unfinished]:
        yield f"**Some were stopped** at the round limit: {_quoted(stopped)}."
    if cycling or stopped:
        yield "Lengths count only the games that ended."
    if any(run.at_limit for run in runs.values()):
        yield "The chart and the odd share leave out games decided by counting cards at the limit."


def _table(
    link: Link, family: Sequence[Variant], results: Results, seconds: float | None
) -> list[Block]:
    runs = runs_by_label(family, results)
    outcomes, unit = outcomes_to_show(runs.values()), "minutes" if seconds else "rounds"
    header = ["", f"Average {unit}", "Half are over within", "Odd lengths", *outcomes.values()]

    def lengths(run: Run) -> list[Estimate | None]:
        both = [run.estimate("mean"), median_estimate(run)]
        return [in_minutes(length, seconds) for length in both] if seconds else both

    def row(variant: Variant) -> list[Cell]:
        yours = variant.plays_as(link.scenario)
        name = Cell(f"{variant.label} (as set)" if yours else variant.label, variant.help)
        if variant.scenario is None:
            return [name, problem_cell(variant.problem, span=len(header) - 1)]
        run = results[variant.scenario]
        shares = [odd_share(run), *map(run.estimate, outcomes)]
        cells = [*map(number_cell, lengths(run)), *map(share_cell, shares)]
        return [name, *(cell._replace(rough=run.games < results.goal) for cell in cells)]

    def record(variant: Variant) -> Record:
        columns = {"variant": variant.label, **variant_record(variant, results)}
        if seconds and variant.scenario:
            mean, median = lengths(results[variant.scenario])
            columns |= estimate_columns("mean_minutes", mean) | estimate_columns(
                "median_minutes", median
            )
        return columns

    timing = f" Minutes are at {seconds:g} s a round." if seconds else ""
    files = [
        csv_file("Table", "compare", lambda: map(record, family)),
        all_lengths_file("Lengths", "compare-lengths", runs),
    ]
    return [
        Table(header, list(map(row, family)), stacks=True),
        Note(RANGES + timing),
        Buttons(files),
    ]


def _quoted(labels: Sequence[str]) -> str:
    return either([f"“{label}”" for label in labels], "and")
