"""Published figures: what others found, beside a live simulation of the same rules."""

from collections import Counter
from collections.abc import Iterator

from warsim._analysis.published import STANDARD_ERRORS_ALLOWED, STUDIES, Claim, Study, judge
from warsim._content.blocks import (
    Block,
    Buttons,
    Cell,
    Fold,
    Go,
    Headline,
    Note,
    Prose,
    Sections,
    Table,
    Tint,
)
from warsim._content.figures import RANGES, number_cell, share_cell
from warsim._content.files import Record, csv_file, estimate_columns
from warsim._content.how_played import how_it_is_played
from warsim._content.page import Needs, Results, needing
from warsim._engine.scenario import PRESETS, rules_of
from warsim._input.links import Link
from warsim._input.pages import HOME
from warsim._words.numbers import counted
from warsim._words.sentences import describe

_VERDICTS = {
    "agrees": Cell("✓ Agrees", tint=Tint("a", 0.4)),
    "differs": Cell("✗ Differs", tint=Tint("model", 0.5)),
    "cannot tell": Cell("? Cannot tell", "the source's games are not counted", Tint("all", 0.4)),
    "too few games": Cell("Too few games to tell"),
}


def needs(link: Link) -> Needs:
    return needing(study.scenario for study in STUDIES)


def content(link: Link, results: Results) -> Sections:
    rows = [_row(study, claim, results) for study in STUDIES for claim in study.claims]
    header = ["Source", "Figure", "Published", "Simulated here", "Verdict"]
    file = csv_file("All figures", "published", lambda: _records(results))
    method = (
        f"{RANGES} A figure agrees if the gap is no more than luck and the source's rounding can "
        f"explain ({STANDARD_ERRORS_ALLOWED} standard errors). More games make the test stricter."
    )
    blocks: list[Block] = [
        Headline(answer(results)),
        Note("Each source's own rules are played, with the sidebar's number of games and seed."),
        how_it_is_played(rules_of(PRESETS["fair"])),
        Table(header, rows, file, stacks=True),
        Note(method),
        *map(_about, STUDIES),
    ]
    return {"figures": blocks}


def answer(results: Results) -> str:
    verdicts = Counter(judge(s, claim, results[s.scenario]) for s in STUDIES for claim in s.claims)
    if verdicts["too few games"] == verdicts.total():
        return "These games are too few to check the published figures against."
    agree = "agrees" if verdicts["agrees"] == 1 else "agree"
    clauses = [
        f"{verdicts['agrees']} of {verdicts.total()} published figures {agree} with this run"
    ]
    if differ := verdicts["differs"]:
        clauses.append(f"{differ} {'differs' if differ == 1 else 'differ'}")
    if unsure := verdicts["cannot tell"] + verdicts["too few games"]:
        clauses.append(f"for {unsure}, one cannot tell")
    return f"{'; '.join(clauses)}."


def _row(study: Study, claim: Claim, results: Results) -> list[Cell]:
    run = results[study.scenario]
    cell = share_cell if claim.measure.is_share else number_cell
    simulated = cell(claim.measure.of(run))._replace(rough=run.games < results.goal)
    source = Cell(study.title, url=study.url)
    return [
        source,
        Cell(claim.measure.label),
        Cell(claim.printed),
        simulated,
        _VERDICTS[judge(study, claim, run)],
    ]


def _about(study: Study) -> Fold:
    size = counted(study.games, "game") if study.games else "number of games not stated"
    return Fold(
        f"About “{study.title}”",
        [
            Prose(f"{describe(study.scenario)} {study.note}"),
            Note(f"{study.source}; {size}.", study.url),
            Buttons([Go("Use these rules", HOME, study.scenario)]),
        ],
    )


def _records(results: Results) -> Iterator[Record]:
    for study in STUDIES:
        run = results[study.scenario]
        for claim in study.claims:
            yield {
                "study": study.title,
                "figure": claim.measure.label,
                "published": claim.value,
                **estimate_columns("simulated", claim.measure.of(run)),
                "verdict": judge(study, claim, run),
                "games": run.games,
                "seed": run.seed,
                "source": study.source,
                "source_games": study.games,
                "rules": describe(study.scenario),
            }
