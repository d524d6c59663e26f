import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet
from tests.pages.shown import assert_shows, estimate_in
from warsim import Scenario, game_table, simulate
from warsim._input.links import Link
from warsim._pages.catalogue import page_content
from warsim._pages.common.blocks import Columns, Go, Table, find
from warsim._pages.common.page import Results
from warsim._pages.published import headline
from warsim._pages.published.publications import HELMSTEDT, KBWAR, PUBLICATIONS

GAMES, FIGURES = 10_000, 23
ADDRESS = f"/published?games={GAMES}"


def test_every_source_shows_its_link_and_figures_and_offers_its_rules():
    cards = sheet(ADDRESS).all(Columns)[0]
    for source, card in zip(PUBLICATIONS, cards.columns, strict=True):
        _, link, table, *_, fold = card
        assert link.url == source.url
        assert link.url.startswith("https://")
        assert [row[1].text for row in table.rows] == [claim.printed for claim in source.claims]
        assert [go.scenario for go in find(Go, [fold])] == [source.scenario]


def test_inferred_rules_are_labelled_wherever_they_show():
    page = sheet(ADDRESS)
    labelled = [card[0].text for card in page.all(Columns)[0].columns if "inferred" in card[1].text]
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
            (source.title, "Average cards laid by each"): result.cards_laid_per_game,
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
    assert len(ours) == FIGURES
    exact = {key: ours.pop(key) for key in list(ours) if key[0].startswith("Every deal")}
    counts = [
        (r["simulated"], r["games"], r["simulated_low"], r["verdict"]) for r in exact.values()
    ]
    assert counts == [("360", "34650", "", "agrees"), ("218680", "362880", "", "agrees")]
    for key, record in ours.items():
        assert float(record["simulated"]) == pytest.approx(expected[key])
        assert float(record["simulated_low"]) <= expected[key] <= float(record["simulated_high"])


@settings(max_examples=20)
@given(st.sampled_from([1, 29, 100, 700, 3000]), st.integers(0, 1000))
def test_the_headline_and_the_tables_hold_against_the_file(games, seed):
    page = Sheet(Link(Scenario(), games, seed, page="published"))
    records, details = page.csv("published"), page.all(Table)
    rows = [row for table in details for row in table.rows]
    for (figure, published, ours, verdict), record in zip(rows, records, strict=True):
        assert figure.text == record["figure"]
        assert_shows(ours, estimate_in(record, "simulated"))
        assert record["verdict"] in verdict.text.lower()
        if "about" not in published.text:
            assert_shows(published.text, float(record["published"]))

    verdicts = Counter(record["verdict"] for record in records)
    if games <= 100:
        assert verdicts == {"too few games": FIGURES - 2, "agrees": 2}
    counts = [verdicts["differs"], verdicts["cannot tell"] + verdicts["too few games"]]
    said = list(map(int, re.findall(r"\d+", page.headline)))
    assert said == [verdicts["agrees"], FIGURES, *filter(None, counts)]


def test_a_count_of_mirror_pairs_is_explained():
    page = sheet(ADDRESS)
    assert "360 in 17,370 deals are our 720 in 34,650" in page.text
    assert page.all(Table)[-2].rows[0][2][:2] == ("360", "720 of all 34,650")


def test_the_headline_names_each_kind_of_verdict():
    assert headline(["agrees", "differs", "cannot tell", "too few games"]) == (
        "1 of 4 published figures agrees with our games. 1 differs. 2 cannot be judged."
    )


def test_a_figure_that_is_still_being_counted_is_marked_and_not_judged():
    whole = sheet(ADDRESS)
    early = page_content(whole.link, Results(whole.results.runs, GAMES))["picture"]
    *_, ours, verdict = list(find(Table, early))[PUBLICATIONS.index(HELMSTEDT)].rows[0]
    assert (ours.text, ours.rough, verdict.rough) == ("–", True, True)


def test_the_riddler_and_the_drunkard_article_are_named_on_their_cards():
    heads = " ".join(
        f"{title.text} {site.text}" for title, site, *_ in sheet(ADDRESS).all(Columns)[0].columns
    )
    assert ("Riddler" in heads, "Drunkard" in heads) == (True, True)


def test_the_drunkard_articles_average_predicts_its_other_figures():
    page = sheet(ADDRESS)
    published = [row[1] for table in page.all(Table) for row in table.rows]
    assert [cell[:2] for cell in published if cell.note] == [
        ("142", "theory: 141.7"),
        ("23,044", "theory: 23,313"),
        ("62", "theory: 62.3"),
    ]
