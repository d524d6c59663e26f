"""A run in words: its answer, each figure with its range, and the games that they leave out."""

from collections.abc import Collection, Iterable, Mapping
from html import escape
from typing import Protocol

from warsim._engine.game.checks import own_steps
from warsim._engine.game.scenario import Scenario
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures import table
from warsim._figures.table import MEAN, MEDIAN
from warsim._words.numbers import (
    counted,
    how_many,
    number,
    number_range,
    percent,
    percent_range,
    precise_percent,
    rounds,
    spoken_duration,
)
from warsim._words.sentences import describe


class Labelled(Protocol):
    @property
    def label(self) -> str: ...
    @property
    def counts(self) -> table.Counted: ...


def with_range(estimate: Estimate | None, unit: table.Unit) -> tuple[str, str]:
    """The value, and its 95% interval if it has one."""
    if unit == "share":
        return precise_percent(estimate), percent_range(estimate)
    return number(estimate), number_range(estimate)


def that_count(figure: table.Figure, runs: Iterable[Run]) -> str:
    """` that end`, to follow “games”, if the figure leaves out any of these runs' games."""
    return f" that {figure.counts.that}" if any(map(figure.counts.leaves_out, runs)) else ""


def left_out(figures: Mapping[str, Labelled], runs: Collection[Run]) -> list[str]:
    """Sentences on the games that these figures do not count. The keys name the figures."""
    names: dict[table.Counted, list[str]] = {}
    for name, figure in figures.items():
        if any(map(figure.counts.leaves_out, runs)):
            names.setdefault(figure.counts, []).append(name)
    return [
        f"{join_words(some, 'and')} {'count' if some[1:] else 'counts'} "
        f"only the games that {of.that}."
        for of, some in names.items()
    ] + [
        f"In a CSV file, {figure.subject} on show is {figure.key}, and not {other.key}."
        for figure in figures.values()
        if isinstance(figure, table.Figure)
        and (other := figure.not_the_same_as)
        and any(other.counts.games(run) != figure.counts.games(run) for run in runs)
    ]


def by_label(figures: Iterable[Labelled]) -> dict[str, Labelled]:
    return {f"“{figure.label}”": figure for figure in figures}


def run_title(run: Run) -> str:
    if run.is_census:
        return counted(run.games, "deal")
    variant = f" of the variant {run.rules.variant.__name__}" if run.rules.variant else ""
    return f"{counted(run.games, 'game')}{variant}, seed {run.seed}"


def _rules_played(scenario: Scenario, run: Run) -> str:
    if not run.rules.variant:
        return describe(scenario)
    steps = own_steps(run.rules.variant)
    own = f"has its own {join_words(steps, 'and')}, and " if steps else ""
    return f"It {own}starts from these rules: {describe(scenario)}"


def plain_summary(scenario: Scenario, run: Run) -> str:
    lines, notes = _summary(run)
    kind = "Census" if run.is_census else "Result"
    width = max(len(value) for value, _ in lines.values())
    rows = [
        f"  {term:<12}{value:>{width}}{interval and f'  (95%: {interval})'}"
        for term, (value, interval) in lines.items()
    ]
    small_print = (f"  {note}" for note in notes)
    return "\n".join(
        [f"{kind} of {run_title(run)}", _rules_played(scenario, run), *rows, *small_print]
    )


def html_summary(scenario: Scenario, run: Run) -> str:
    lines, notes = _summary(run)
    rows = "".join(
        f"<tr><th>{term}</th><td>{value}</td><td>{interval}</td></tr>"
        for term, (value, interval) in lines.items()
    )
    heading = "" if run.is_census else "95% interval"
    return (
        f"<p><b>{escape(run_title(run))}.</b> {escape(_rules_played(scenario, run))}</p>"
        f"<table><tr><th></th><th>Value</th><th>{heading}</th></tr>{rows}</table>"
        + "".join(f"<p>{note}</p>" for note in notes)
    )


def _summary(run: Run) -> tuple[dict[str, tuple[str, str]], list[str]]:
    """Each figure's value and range under its term, and what they leave out."""
    players = run.rules.players
    rates = [*table.win_rates(players), *table.no_winner_rates([run])]
    figures = [
        *rates,
        table.MEAN,
        table.MEDIAN,
        table.MODE,
        table.VARIANCE,
        *table.crowd_figures(players),
        table.PLAYED_OUT_ODD,
    ]
    terms = {figure.term or figure.label: figure for figure in figures}
    lines = {term: with_range(f.shown(run), f.unit) for term, f in terms.items()}
    if run.is_census:  # which is there for its exact counts, so it gives those and not rates
        counts = {table.rate_of(outcome): count for outcome, count in run.outcomes.items()}
        lines |= {rate.label: (f"{counts[rate]:,}", "") for rate in rates}
        if run.ended:
            lines["Longest"] = f"{run.lengths.values[-1]:,}", ""
    return lines, left_out({f'"{term}"': figure for term, figure in terms.items()}, [run])


def length_answer(run: Run, seconds: float | None = None) -> str:
    """How long a game takes. Given the seconds that a round takes, in minutes too."""
    mean = MEAN.estimate(run)
    if mean is None:
        if run.cycles == run.games:
            return "No game ends: the same positions come back for ever."
        return f"No game ends within {counted(run.rules.max_rounds, 'round')}."
    time = f", or about {spoken_duration(mean.value * seconds)}" if seconds else ""
    if is_single(run):
        return f"This game lasts {rounds(mean)}{time}."
    if run.ended < run.games:
        ending = percent(run.share(run.ended, run.games))
        return (
            f"{ending.capitalize()} of games end, and those last {rounds(mean)} on average{time}."
        )
    if run.at_limit:
        counted_out = _games_that(run, run.at_limit, "goes", "go")
        return f"A game lasts {rounds(mean)} on average{time}; {counted_out} on to the round limit."
    rest = time or f"; half are over within {rounds(MEDIAN.estimate(run))}"
    return f"A game lasts {rounds(mean)} on average{rest}."


def stopping_short(run: Run) -> str:
    """A clause on the games that did not end, such as `83% of games never end`, or nothing."""
    limit = counted(run.rules.max_rounds, "round")
    clauses = [
        _games_that(run, run.cycles, "never ends", "never end"),
        _games_that(
            run, run.unfinished, f"is still going after {limit}", f"are still going after {limit}"
        ),
    ]
    return " and ".join(filter(None, clauses))


def not_played_out(run: Run) -> str:
    """A sentence on the games that no player ran out of cards in, or nothing."""
    how = f"decided by counting cards after {counted(run.rules.max_rounds, 'round')}"
    counted_out = _games_that(run, run.at_limit, f"is {how}", f"are {how}")
    clauses = list(filter(None, [stopping_short(run), counted_out]))
    return f"Here {join_words(clauses, 'and')}." if clauses else ""


def is_single(run: Run) -> bool:
    """Whether there is just one game to speak of."""
    return run.games == 1 or run.rules.is_one_game


def _games_that(run: Run, count: int, singular: str, plural: str) -> str:
    share = run.share(count, run.games)
    return how_many(share, count, singular, plural) if count and share else ""
