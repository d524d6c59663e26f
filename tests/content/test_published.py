import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.content.reading import Sheet, sheet
from tests.content.shown import assert_shows, estimate_in
from warsim import Scenario, game_table, simulate
from warsim._analysis.published.figures import HELMSTEDT, KBWAR, PUBLICATIONS
from warsim._content.blocks import Fold, Go, Note, Table
from warsim._content.page import Results
from warsim._content.pages import page_content
from warsim._content.published import answer
from warsim._input.links import Link

GAMES = 10_000
ADDRESS = f"/published?games={GAMES}"


def test_one_short_table_leads_and_every_source_is_a_link():
    page = sheet(ADDRESS)
    (table,) = (block for block in page.blocks if isinstance(block, Table))
    assert [row[0].url for row in table.rows] == [source.url for source in PUBLICATIONS]
    assert all(row[0].url.startswith("https://") for row in table.rows)
    assert {note.url for note in page.all(Note)} >= {source.url for source in PUBLICATIONS}
    assert [go.scenario for go in page.all(Go)] == [source.scenario for source in PUBLICATIONS]


def test_inferred_rules_are_labelled_wherever_they_show():
    page = sheet(ADDRESS)
    labelled = [row[0].text for row in page.all(Table)[0].rows if "inferred" in row[0].note]
    assert labelled == [HELMSTEDT.title]
    assert "first are inferred" in page.text
    assert {r["study"] for r in page.csv("published") if r["rules_inferred"] == "True"} == {
        *labelled
    }


def test_the_file_holds_the_engines_figures():
    ours = {(r["study"], r["figure"]): r for r in sheet(ADDRESS).csv("published")}
    expected = {}
    for source in PUBLICATIONS:
        result = simulate(source.scenario, games=GAMES)
        expected |= {
            (source.title, "A wins"): result.a_wins / GAMES,
            (source.title, "Odd lengths"): result.odd_share,
            (source.title, "Average rounds"): result.mean,
            (source.title, "Half are over within"): result.median,
            (source.title, "Commonest length"): result.mode,
            (source.title, "Spread of lengths (variance)"): result.variance,
        }
    games = game_table(HELMSTEDT.scenario, games=GAMES)
    lead = sum(rank * (games[f"a_{rank}"] - 2) for rank in range(2, 15))
    lead *= games.outcome.eq("a").astype(int) - games.outcome.eq("b")
    expected[HELMSTEDT.title, "The higher total wins"] = (lead > 0).mean()
    expected[HELMSTEDT.title, "The higher total loses"] = (lead < 0).mean()
    ties = sheet(ADDRESS).results.findings.last_card_ties.value
    wars = simulate(KBWAR.scenario, games=GAMES).wars_per_game
    expected[KBWAR.title, "Wars per game"] = wars - ties
    assert len(ours) == 19
    for key, record in ours.items():
        assert float(record["simulated"]) == pytest.approx(expected[key])
        assert float(record["simulated_low"]) <= expected[key] <= float(record["simulated_high"])


@settings(max_examples=20)
@given(st.sampled_from([1, 29, 100, 700, 3000]), st.integers(0, 1000))
def test_the_headline_and_both_tables_hold_against_the_file(games, seed):
    page = Sheet(Link(Scenario(), games, seed, page="published"))
    records, (summary, *details) = page.csv("published"), page.all(Table)
    rows = [row for table in details for row in table.rows]
    for (figure, published, ours, verdict), record in zip(rows, records, strict=True):
        assert figure.text == record["figure"]
        assert_shows(ours, estimate_in(record, "simulated"))
        assert record["verdict"] in verdict.text.lower()
        if "about" not in published.text:
            assert_shows(published.text, float(record["published"]))
    for (_, published, ours, overall), table in zip(summary.rows, details, strict=True):
        figure, *main, _ = table.rows[0]
        assert (published.note, published.text, ours) == (figure.text, main[0].text, main[1])
        agreeing = sum("Agrees" in row[-1].text for row in table.rows)
        assert overall.text.startswith("✓") == (agreeing == len(table.rows))
        assert " of " not in overall.text or overall.text.startswith(
            f"{agreeing} of {len(table.rows)}"
        )

    verdicts = Counter(record["verdict"] for record in records)
    if games <= 100:
        assert verdicts == {"too few games": 19}
        assert page.headline.startswith("These games are too few")
    else:
        counts = [verdicts["differs"], verdicts["cannot tell"] + verdicts["too few games"]]
        said = list(map(int, re.findall(r"\d+", page.headline)))
        assert said == [verdicts["agrees"], 19, *filter(None, counts)]


def test_the_headline_names_each_kind_of_verdict():
    assert answer(["agrees", "differs", "cannot tell", "too few games"]) == (
        "1 of 4 published figures agrees with our games; 1 differs; 2 cannot be judged."
    )


def test_a_figure_that_is_still_being_counted_is_marked_and_not_judged():
    whole = sheet(ADDRESS)
    early = page_content(whole.link, Results(whole.results.runs, GAMES))["figures"]
    *_, ours, overall = next(block for block in early if isinstance(block, Table)).rows[-1]
    assert (ours.text, ours.rough, overall.rough) == ("–", True, True)
    assert any(isinstance(block, Fold) for block in early)
