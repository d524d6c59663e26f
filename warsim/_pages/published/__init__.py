"""Published figures: what others found, beside a live simulation of the same rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warsim._engine.game.scenario import PRESETS, rules_of
from warsim._engine.results.run import Run
from warsim._figures.table import estimate_columns
from warsim._input.links import Link
from warsim._input.pages import HOME
from warsim._pages.common import blocks as ui
from warsim._pages.common.figures import RANGES, left_out_note
from warsim._pages.common.files import Row, csv_file
from warsim._pages.common.how_played import about
from warsim._pages.common.layout import Layout, standard_layout
from warsim._pages.common.page import Needs, Results, needing
from warsim._pages.published.publications import (
    PUBLICATIONS,
    WIDEST_RELATIVE_MARGIN,
    Agreement,
    Claim,
    OurFigure,
    Publication,
    judge,
    recount_study,
)
from warsim._words.coverage import by_label
from warsim._words.numbers import counted
from warsim._words.sentences import describe
from warsim._words.summary import with_range

_VERDICTS: dict[Agreement, ui.Cell] = {
    "agrees": ui.Cell("✓ Agrees"),
    "differs": ui.Cell("✗ Differs", tint=ui.Tint("break", 0.5)),
    "cannot tell": ui.Cell("Cannot tell", wraps=True),
    "too few games": ui.Cell("Too few games to tell", wraps=True),
}
_KICKER = "Others have had computers play the card game War. We played their rules again."
_WORDS = (
    "Of your settings, only the number of games and the seed are used here. "
    "“Four aces” is A with only the aces against the other 48 cards. “Down” counts the cards laid "
    "face down in a war. A hand's total is its cards added up."
)
_THEORY = (
    "“Theory” is neither published nor simulated. It is what the curve of a random walk predicts "
    "from the article's average alone. Game length explains it under “What shape is it?”"
)
_METHOD = (
    "A figure **agrees** if the gap is no more than luck and the source's rounding can explain. "
    "There are **too few games to tell** while luck could move ours by more than "
    f"{WIDEST_RELATIVE_MARGIN:.0%} of its size. We **cannot tell** where there is a gap, and the "
    "source does not say how many games it played."
)


class Check(NamedTuple):
    """A published figure beside ours."""

    claim: Claim
    ours: OurFigure
    verdict: Agreement
    rough: bool  # its games are still being played
    run: Run | None


def layout(_: Link) -> Layout:
    return standard_layout()


def needs(link: Link) -> Needs:
    scenarios = (source.scenario for source in PUBLICATIONS if not source.is_census)
    return needing(scenarios, recount_study(link.games, link.seed))


def content(link: Link, results: Results) -> ui.Sections:
    checked = {source: _checks(source, results) for source in PUBLICATIONS}
    file = csv_file("All figures", "published", lambda: _csv_rows(checked, link.seed))
    answer = headline([check.verdict for checks in checked.values() for check in checks])
    return {
        "answer": [ui.Headline(answer, _KICKER)],
        "picture": [ui.Columns([_card(source, checks) for source, checks in checked.items()])],
        "about": about(PRESETS["fair"], file, words=_WORDS),
        "details": [ui.Note(f"{_METHOD} {RANGES}")],
    }


def headline(verdicts: Sequence[Agreement]) -> str:
    counts = Counter(verdicts)
    if counts["too few games"] == len(verdicts):
        return "These games are too few to check the published figures against."
    agree, differ = counts["agrees"], counts["differs"]
    unsure = counts["cannot tell"] + counts["too few games"]
    verb = "agrees" if agree == 1 else "agree"
    sentences = [f"{agree} of {len(verdicts)} published figures {verb} with our games."]
    if differ:
        sentences.append("1 differs." if differ == 1 else f"{differ} differ.")
    if unsure:
        sentences.append(f"{unsure} cannot be judged.")
    return " ".join(sentences)


def _checks(source: Publication, results: Results) -> list[Check]:
    run, checks = _run_of(source, results), []
    for claim in source.claims:
        ours = claim.ours(run, results.findings)
        rough = not (run and ours.games and (run.is_census or run.games >= results.goal))
        checks.append(Check(claim, ours, judge(source, claim, ours), rough, run))
    return checks


def _run_of(source: Publication, results: Results) -> Run | None:
    """The run of a source's rules. It is None while its census is under way."""
    if not source.is_census:
        return results[source.scenario]
    return results.findings.censuses[rules_of(source.scenario)] if results.findings else None


def _our_cell(check: Check) -> ui.Cell:
    """The cell for our figure. A count of mirror pairs also gives the plain count of deals."""
    if (run := check.run) and run.is_census and (count := check.ours.estimate):
        if count.value == run.cycles:
            return ui.Cell(f"{count.value:,.0f}", f"of all {run.games:,}")
        return ui.Cell(f"{count.value:,.0f}", f"{run.cycles:,} of all {run.games:,}")
    return ui.Cell(*with_range(check.ours.estimate, check.claim.figure.unit), rough=check.rough)


def _card(source: Publication, checks: Sequence[Check]) -> list[ui.Block]:
    """One source's heading, link, table of figures and rules."""
    theory = source.theory
    rows = [
        [
            ui.Cell(check.claim.figure.label),
            ui.Cell(check.claim.printed, _theory_note(theory.get(check.claim.figure))),
            _our_cell(check),
            _verdict_cell(check),
        ]
        for check in checks
    ]
    unit = "deal" if source.is_census else "game"
    size = counted(source.games, unit) if source.games else "number of games not stated"
    site = f"{source.site}; rules partly inferred, not stated" if source.inferred else source.site
    rules = ui.Prose(f"{describe(source.scenario)} {source.note}".strip())
    use = ui.Buttons([ui.Go("Use these rules", HOME, source.scenario)])
    figures = by_label(check.claim.figure for check in checks)
    return [
        ui.Heading(source.title),
        ui.Note(site, source.url),
        ui.Table(["Figure", "Published", "Simulated here", "Verdict"], rows),
        *([ui.Note(_THEORY)] if theory else []),
        *left_out_note(figures, [check.run for check in checks if check.run]),
        ui.Fold("Its rules and source", [rules, ui.Note(f"{source.citation}; {size}."), use]),
    ]


def _theory_note(predicted: float | None) -> str:
    if predicted is None:
        return ""
    return f"theory: {predicted:,.{1 if predicted < 1000 else 0}f}"


def _verdict_cell(check: Check) -> ui.Cell:
    return _VERDICTS[check.verdict]._replace(rough=check.rough)


def _csv_rows(checked: dict[Publication, list[Check]], seed: int) -> Iterator[Row]:
    for source, checks in checked.items():
        for claim, ours, verdict, *_ in checks:
            yield {
                "study": source.title,
                "figure": claim.figure.label,
                "published": claim.value,
                **estimate_columns("simulated", ours.estimate),
                "verdict": verdict,
                "games": ours.games,
                "seed": seed,
                "source": source.citation,
                "source_games": source.games,
                "rules": describe(source.scenario),
                "rules_inferred": source.inferred,
                "url": source.url,
            }
