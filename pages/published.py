"""Published figures: what others found, beside a live simulation of the same rules."""

from collections import Counter

import pandas as pd
import streamlit as st

from warsim import Scenario
from warsim._analysis.published import STANDARD_ERRORS_ALLOWED, STUDIES, Claim, Study, judge
from warsim._dashboard import display
from warsim._dashboard.cells import number_cell, share_cell
from warsim._dashboard.display import Cell
from warsim._dashboard.navigation import current_visit, go_to
from warsim._dashboard.visit import Visit
from warsim._dashboard.work import results_of
from warsim._engine.run import Run
from warsim._input.pages import HOME
from warsim._words.exports import estimate_columns, frame
from warsim._words.numbers import counted
from warsim._words.sentences import describe

Results = dict[Scenario, Run]

VERDICTS = {
    "agrees": Cell("✓ Agrees", shade=display.shade("a", 0.4)),
    "differs": Cell("✗ Differs", shade=display.shade("model", 0.5)),
    "cannot tell": Cell("? Cannot tell", "no sample size given", display.shade("all", 0.4)),
    "too few games": Cell("Too few games"),
}


def answer(results: Results) -> str:
    verdicts = Counter(judge(s, claim, results[s.scenario]) for s in STUDIES for claim in s.claims)
    if verdicts["too few games"]:
        return "These games are too few to check the published figures against."
    sentence = f"{verdicts['agrees']} of {verdicts.total()} published figures agree with this run"
    if differ := verdicts["differs"]:
        sentence += f"; {differ} differ{'s' * (differ == 1)}"
    if unsure := verdicts["cannot tell"]:
        sentence += f"; for {unsure}, one cannot tell"
    return f"{sentence}."


def claim_row(study: Study, claim: Claim, result: Run) -> list[Cell]:
    cell = share_cell if claim.measure.is_share else number_cell
    simulated, verdict = cell(claim.measure.of(result)), VERDICTS[judge(study, claim, result)]
    return [Cell(claim.measure.label), Cell(claim.printed), simulated, verdict]


def show_study(visit: Visit, study: Study, result: Run) -> None:
    with st.card(study.title):
        size = counted(study.games, "game") if study.games else "sample size not stated"
        st.caption(f"Source: {study.source}; {size}.")
        rows = [claim_row(study, claim, result) for claim in study.claims]
        display.table(["Figure", "Published", "Simulated", "Verdict"], rows)
        st.caption(f"{describe(study.scenario)} {study.note}")
        if st.button("Load this scenario", key=study.title):
            visit.load(study.scenario)
            go_to(visit, HOME)


def table_of(results: Results) -> pd.DataFrame:
    return frame(
        {
            "study": study.title,
            "figure": claim.measure.label,
            "published": claim.value,
            **estimate_columns("simulated", claim.measure.of(results[study.scenario])),
            "verdict": judge(study, claim, results[study.scenario]),
            "games": results[study.scenario].games,
            "seed": results[study.scenario].seed,
            "source": study.source,
            "source_games": study.games,
            "rules": describe(study.scenario),
        }
        for study in STUDIES
        for claim in study.claims
    )


visit = current_visit()
results = results_of(visit, (study.scenario for study in STUDIES))

display.headline(answer(results))
st.caption(
    "Each is simulated under its source's rules, with the sidebar's games and seed. Ranges are 95% "
    f"intervals. A figure agrees if the gap is within {STANDARD_ERRORS_ALLOWED} standard errors of "
    "the two samples, plus the source's rounding. More games make the test stricter."
)
with st.grid(2, min_column_width=400):
    for study in STUDIES:
        show_study(visit, study, results[study.scenario])
display.download_csv("All figures (CSV)", "published", lambda: table_of(results))
