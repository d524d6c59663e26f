"""A run in words: its main findings as sentences, and its figures as a text or HTML table."""

from collections.abc import Iterable
from html import escape

from warsim._engine.game.checks import own_steps
from warsim._engine.game.scenario import Scenario
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures import table
from warsim._figures.table import MEAN, MEDIAN, PLAYED_OUT_ODD
from warsim._words.coverage import (
    games_counted,
    games_decided_at_limit,
    left_out,
    odd_column_note,
)
from warsim._words.numbers import (
    counted,
    number,
    number_range,
    percent,
    percent_range,
    precise_percent,
    rounds,
    spoken_duration,
)
from warsim._words.sentences import describe

# How far a share may be from “half” or “8 in 10”, and still be called so.
_NEAR = 0.05


def is_single(run: Run) -> bool:
    """Whether the run has just one game, or repeats one game because nothing is shuffled."""
    return run.games == 1 or run.rules.is_one_game


def length_answer(run: Run, seconds: float | None = None) -> str:
    """A headline on how long a game takes. With the `seconds` per round, it gives a time too."""
    mean = MEAN.estimate(run)
    if mean is None:
        if run.cycles == run.games:
            return "No game ends: the same positions come back for ever."
        return f"No game ends within {counted(run.rules.max_rounds, 'round')}."
    length, average = rounds(mean), f"{rounds(mean)} on average"
    if seconds:
        time = spoken_duration(mean.value * seconds)
        length, average = f"{length}, or about {time}", f"{average}, or about {time}"
    if is_single(run):
        return f"This game lasts {length}."
    if run.ended < run.games:
        ending = percent(run.share(run.ended, run.games))
        return f"{ending.capitalize()} of games end, and those last {average}."
    if run.at_limit or seconds:
        return " ".join([f"A game lasts {average}.", *games_decided_at_limit(run)])
    median = MEDIAN.estimate(run)
    if median and is_near_share(run, 0, median.value, 0.5):
        return f"A game lasts {average}; half are over within {rounds(median)}."
    return f"A game lasts {average}; most are over within {rounds(median)}."


def is_near_share(run: Run, shortest: float, longest: float, share: float) -> bool:
    """Whether about this share of the ended games have a length in this range, ends included.

    Far more games can lie between two quantiles than those suggest, if many have the same length.
    """
    lengths = run.lengths
    inside = lengths.counts[(shortest <= lengths.values) & (lengths.values <= longest)].sum()
    return bool(abs(inside / run.ended - share) <= _NEAR)


def median_label(runs: Iterable[Run]) -> str:
    """A heading for the medians of these runs, which is true of each of them."""
    medians = {run: run.lengths.median for run in runs}
    if all(is_near_share(run, 0, median, 0.5) for run, median in medians.items() if median):
        return MEDIAN.label
    return "At least half are over within"


def even_share(run: Run) -> Estimate | None:
    """The share of even lengths among the games that were played to the end."""
    return table.PLAYED_OUT_EVEN.estimate(run)


def even_share_sentence(run: Run) -> str:
    """A sentence on the share of even lengths, or "" if there is no share to speak of."""
    if is_single(run) or (share := even_share(run)) is None:
        return ""
    games = games_counted(PLAYED_OUT_ODD, [run])
    return f"{percent(share).capitalize()} of {games} take an even number of rounds."


def with_range(estimate: Estimate | None, unit: table.Unit) -> tuple[str, str]:
    """The value as text, and its 95% interval as text, which is "" if it has none."""
    if unit == "share":
        return precise_percent(estimate), percent_range(estimate)
    return number(estimate), number_range(estimate)


def run_title(run: Run) -> str:
    """What the run played: `1,000 games, seed 0`, or for a census `924 deals`."""
    if run.is_census:
        return counted(run.games, "deal")
    games = counted(run.games, "game")
    if run.rules.variant:
        return f"{games} of the variant {run.rules.variant.__name__}, seed {run.seed}"
    return f"{games}, seed {run.seed}"


def plain_summary(scenario: Scenario, run: Run) -> str:
    """The run's rules and figures as plain text, for a terminal."""
    figures, notes = _figures_and_notes(run)
    kind = "Census" if run.is_census else "Result"
    width = max(len(value) for value, _ in figures.values())
    rows = [
        f"  {term:<12}{value:>{width}}{interval and f'  (95%: {interval})'}"
        for term, (value, interval) in figures.items()
    ]
    small_print = (f"  {note}" for note in notes)
    return "\n".join(
        [f"{kind} of {run_title(run)}", _rules_played(scenario, run), *rows, *small_print]
    )


def html_summary(scenario: Scenario, run: Run) -> str:
    """The run's rules and figures as HTML, for a notebook."""
    figures, notes = _figures_and_notes(run)
    rows = "".join(
        f"<tr><th>{term}</th><td>{value}</td><td>{interval}</td></tr>"
        for term, (value, interval) in figures.items()
    )
    heading = "" if run.is_census else "95% interval"
    return (
        f"<p><b>{escape(run_title(run))}.</b> {escape(_rules_played(scenario, run))}</p>"
        f"<table><tr><th></th><th>Value</th><th>{heading}</th></tr>{rows}</table>"
        + "".join(f"<p>{note}</p>" for note in notes)
    )


def _rules_played(scenario: Scenario, run: Run) -> str:
    """The rules in words, with the steps that a subclass of `Game` overrides."""
    rules = describe(scenario)
    if not run.rules.variant:
        return rules
    if steps := own_steps(run.rules.variant):
        return f"It has its own {join_words(steps, 'and')}, and starts from these rules: {rules}"
    return f"It starts from these rules: {rules}"


def _figures_and_notes(run: Run) -> tuple[dict[str, tuple[str, str]], list[str]]:
    """Each figure's value and interval by its name, and notes on the games that they leave out."""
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
    texts = {term: with_range(f.shown(run), f.unit) for term, f in terms.items()}
    if run.is_census:  # a census is exact, so it gives counts in place of rates
        counts = {table.rate_of(outcome): count for outcome, count in run.outcomes.items()}
        texts |= {rate.label: (f"{counts[rate]:,}", "") for rate in rates}
        if run.ended:
            texts["Longest"] = f"{run.lengths.values[-1]:,}", ""
    notes = left_out({f'"{term}"': figure for term, figure in terms.items()}, [run])
    return texts, [*notes, *filter(None, [odd_column_note([run])])]
