"""The three questions of Win rates that rest on a study."""

import re
from dataclasses import replace
from itertools import chain

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, words_in
from tests.pages.shown import assert_numbers, assert_shows, estimate_in
from tests.strategies import scenarios
from warsim import PRESETS, Estimate, Scenario, game_table, simulate
from warsim._engine.game.settings import PICKUPS, RANDOM_PICKUPS
from warsim._figures.table import NO_END
from warsim._html.render import Renderer
from warsim._input.links import Link
from warsim._pages.catalogue import page_content
from warsim._pages.common.blocks import Chart, File, Table, Tile, find
from warsim._pages.common.chart_style import COLOURS
from warsim._pages.common.page import Results
from warsim._pages.win_rates.duels import OPPONENT
from warsim._pages.win_rates.questions import no_winner_share
from warsim._words.numbers import counted, percent

ORDERS = {option.label: name for name, option in PICKUPS.items()}
NAMES = {"ace": "A", "king": "K", "queen": "Q", "jack": "J"}
# Most random scenarios have a fixed deal or no winner, so small ordinary ones are mixed in.
ordinary = st.builds(
    Scenario,
    ranks=st.integers(2, 7),
    suits=st.integers(1, 4),
    jokers=st.integers(0, 1),
    cards_down=st.integers(0, 2),
    low_beats_high=st.booleans(),
    max_rounds=st.just(2000),
)
any_scenario = ordinary | scenarios(500)


def asking(question, scenario, games, **view):
    return Sheet(Link(scenario, games, page="win_rates", view={"question": question, **view}))


def drawn(trace, axis):
    """Each bar's or dot's value, and the ends of its whisker."""
    values, whiskers = np.array(trace[axis]), trace[f"error_{axis}"]
    return np.transpose([values, values - whiskers["arrayminus"], values + whiskers["array"]])


@settings(max_examples=60)
@given(any_scenario, st.sampled_from([5, 100, 1500]))
def test_card_values_hold_against_the_games(scenario, games):
    page, rows = asking("cards", scenario, games), game_table(scenario, games=games)
    said, a_won, hands = page.headline, rows.outcome.eq("a"), rows.filter(like="a_")
    assert "same cards" not in said or len(hands.drop_duplicates()) == 1
    assert "A won all" not in said or a_won.all()
    assert "A won none" not in said or not a_won.any()
    assert bool(page.all(Chart)) == said.startswith("One more")
    if not page.all(Table):
        return

    worth = {record["card"]: estimate_in(record, "points") for record in page.csv("card-values")}
    deck = page.results.findings.deck
    for card in (card for card in deck.counts if deck.name(card) in worth):
        slope = np.polyfit(rows[f"a_{card}"], a_won, 1)[0]
        assert worth[deck.name(card)][0] == pytest.approx(100 * slope, abs=1e-6)
    assert ("Left out" in page.text) == (len(worth) < len(deck.counts))
    for name, cell in page.all(Table)[0].rows:
        assert_shows(cell, worth[NAMES.get(name.text.lower(), name.text.lower())])
    named = re.findall(r"ne more (\w+)[^;]* by ((?:less than )?[\d.]+) point", said)
    assert bool(named) == bool(page.all(Chart))
    for card, size in named:
        value, low, high = worth[NAMES.get(card, card)]
        assert_shows(size, abs(value))
        assert low > 0 if "raises" in said else high < 0
    if named:
        assert page.traces["Worth"]["x"] == list(worth)
        assert drawn(page.traces["Worth"], "y") == pytest.approx(np.array(list(worth.values())))


def test_the_standard_games_card_values():
    page = sheet("/win_rates?question=cards")
    assert page.headline == (
        "One more ace raises A's chance of winning by 20 points; one more king, by 1 point."
    )
    assert "From 100,000 games." in page.text
    assert_numbers(
        page.traces["Worth"]["hovertext"][-1], estimate_in(page.csv("card-values")[-1], "points")
    )


@settings(max_examples=60)
@given(any_scenario, st.sampled_from([5, 100, 1500]))
def test_what_the_deal_decides_holds_against_the_games(scenario, games):
    page, rows = asking("deal", scenario, games), game_table(scenario, games=games)
    pickups = {scenario.pickup, scenario.b_pickup}
    assert ("decides everything" in page.headline) == pickups.isdisjoint(RANDOM_PICKUPS)
    assert "A won none" not in page.text or not rows.outcome.eq("a").any()
    assert "B won none" not in page.text or not rows.outcome.eq("b").any()
    assert "None of the" not in page.text or not rows.outcome.isin(["a", "b"]).any()
    if not page.all(Tile):
        assert not page.all(Chart)
        return

    records, deck = page.csv("deal"), page.results.findings.deck
    shares = {r["figure"]: estimate_in(r, "share") for r in records if not r["from"]}
    for tile in page.all(Tile):
        assert_shows(tile, shares[tile.label])
    values = {card: deck.highest + 1 if card == "joker" else card for card in deck.counts}
    total = sum(value * rows[f"a_{card}"].astype(int) for card, value in values.items())
    top, whole = rows[f"a_{deck.highest}"], sum(values[card] for card in deck.cards)
    a_lead = rows.outcome.eq("a").astype(int) - rows.outcome.eq("b")
    for record in records:
        measure, most = (
            (total, whole) if "total" in record["figure"] else (top, deck.counts[deck.highest])
        )
        if record["from"]:
            won = a_lead[measure.between(int(record["from"]), int(record["to"]))] > 0
        elif record["figure"].startswith("If one hand"):
            lead = (2 * measure - most) * a_lead
            won = lead[lead != 0] > 0
        else:
            assert int(record["games"]) == (a_lead[games // 2 :] != 0).sum()
            assert f"{games // 2:,} games, and was tested on {int(record['games']):,}" in page.text
            continue
        assert (float(record["share"]), int(record["games"])) == (won.mean(), len(won))
    for title, trace in page.traces.items() if page.all(Chart) else ():
        dots = [r for r in records if r["figure"].endswith(f"by {title}") and int(r["games"]) >= 30]
        assert trace["x"] == [(int(r["from"]) + int(r["to"])) / 2 for r in dots]
        assert drawn(trace, "y") == pytest.approx(np.array([estimate_in(r, "share") for r in dots]))
        for text, record in zip(trace["hovertext"], dots, strict=True):
            held, chance, count = text.removeprefix(title).split("<br>")
            assert_numbers(held, sorted({int(record["from"]), int(record["to"])}))
            assert_numbers(chance, estimate_in(record, "share"))
            assert count == f"of {int(record['games']):,} games"
    undecided = int((a_lead == 0).sum())
    assert ("figures below the chart leave out" in page.text) == (undecided > 0)
    assert (
        not undecided or f"leave out the {counted(undecided, 'game')} with no winner" in page.text
    )

    seen, unseen = (
        shares["Our best guess is right"][0],
        shares["A guess without looking is right"][0],
    )
    sentences = re.findall("Knowing who.*", page.text)
    assert sentences or "It takes more" in page.text
    for sentence in sentences:
        assert_numbers(sentence, [unseen] if "no clear help" in sentence else [seen, unseen])
        assert "no clear help" in sentence or seen > unseen
    assert unseen >= 0.5
    _, low, high = shares["Our best guess is right"]
    verdicts = {"every game": seen == 1, "mostly": low >= 0.9, "partly": high < 0.9}
    assert all(holds for words, holds in verdicts.items() if words in page.headline)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("question=deal", "partly decides the game. Knowing who got which cards, you can pick"),
        ("question=deal&preset=continuous&games=5000", "decided every game tested."),
        ("question=deal&a_cards=50&games=5000", "is no clear help"),
        ("question=deal&games=50", "It takes more than 50 games"),
        ("question=deal&games=100", "It takes more than 100 games"),
        ("question=deal&preset=aces&games=50", "A is dealt the same cards in every game"),
        ("question=cards&a_hand=5+3&b_hand=2+4", "A is dealt the same cards in every game"),
        ("question=cards&games=5", "It takes more than 5 games"),
        ("question=cards&a_aces=2&games=200", "no card clearly changes"),
        ("question=cards&a_aces=4&cards_down=0&games=200", "A won all of the 200 games"),
        ("question=cards&a_aces=0&cards_down=0&games=200", "A won none of the 200 games"),
        ("question=deal&a_aces=0&cards_down=0&games=200", "A won none of the 200 games"),
        ("question=deal&a_aces=4&cards_down=0&games=200", "B won none of the 200 games"),
        ("question=deal&max_rounds=2&games=200", "None of the 200 games had a winner"),
        ("question=strategy&games=50", "It takes more than 50 games to tell whether any pickup"),
        ("question=strategy&ranks=2&suits=1&games=2000", "no pickup order did clearly better"),
    ],
)
def test_headlines(query, said):
    assert said in sheet(f"/win_rates?{query}").headline


@settings(max_examples=40)
@given(any_scenario, st.sampled_from([3, 1000]), st.sampled_from("ab"))
@example(Scenario(), 3000, "a")  # random scenarios seldom have a strategy
@example(Scenario(max_rounds=2000, ranks=9), 3000, "b")
def test_the_strategy_holds_against_the_games(scenario, games, player):
    page = asking("strategy", scenario, games, player=player)
    own, other = ("pickup", "b_pickup")[:: 1 if player == "a" else -1]
    records = {(r[own], r[other]): r for r in page.csv("strategy")}
    rates = {pair: estimate_in(r, f"{player}_win_rate") for pair, r in records.items()}
    bars = {order: rate for (order, reply), rate in rates.items() if reply == "shuffled"}
    last = list(records.values())[-1]
    pickups = {name: last[name] for name in (own, other)}
    result = simulate(replace(scenario, **pickups), games=int(last["games"]))
    for side in "ab":
        assert estimate_in(last, f"{side}_win_rate") == result.estimate(f"{side}_wins")
    assert estimate_in(last, "cycle_rate") == result.estimate("cycles")
    if page.all(Chart):
        (trace,) = page.traces.values()
        assert drawn(trace, "x") == pytest.approx(np.array([bars[ORDERS[y]] for y in trace["y"]]))
        for label, text in zip(trace["y"], trace["hovertext"], strict=True):
            assert_numbers(text, bars[ORDERS[label]])
        greys = [colour == COLOURS["all"] for colour in trace["marker"]["color"]]
        assert greys == [ORDERS[label] == "shuffled" for label in trace["y"]]

    said, baseline, duels = page.headline, bars["shuffled"], page.results.findings
    vague = any(high - low > 0.06 for _, low, high in bars.values())
    assert ("It takes more" in said) == (not duels.can_tell)
    if not duels.can_tell:
        assert vague
        assert not page.all(Chart)
        return
    assert games >= 30
    assert f"{player.upper()} wins" in said
    assert ("no pickup order" in said) == (not duels.has_strategy)
    if not duels.has_strategy:
        assert not vague
        assert f"wins {percent(Estimate(*baseline))} of games by shuffling too" in said
        assert "fails" not in page.text
        return
    best = duels.best
    assert f"picking up “{PICKUPS[best].label}”" in said
    assert_numbers(said, [bars[best][0], baseline[0]])
    assert bars[best][0] == max(bars.values())[0]
    assert bars[best][1] > baseline[2]
    if "does best" in said:
        assert all(bars[best][1] > high for order, (_, _, high) in bars.items() if order != best)
    replies = {reply: record for (order, reply), record in records.items() if order == best}
    assert_stalling_replies_hold(page, replies)
    assert_matching_replies_hold(page, replies)
    if "Whatever" in page.text:
        assert all(rate[0] > baseline[0] for (order, _), rate in rates.items() if order == best)


def assert_stalling_replies_hold(page, records):
    """Each reply that keeps most games from ending has its sentence, and no other has one."""
    duels = page.results.findings
    assert page.text.count(f"If {OPPONENT[duels.player].upper()} picks up") == len(duels.stalled_by)
    for reply in duels.stalled_by:
        run, record = duels.best_against[reply], records[reply]
        cycles, unfinished = float(record["cycle_rate"]), float(record["unfinished_rate"])
        assert cycles + unfinished > 0.5
        assert_shows(share := percent(NO_END.estimate(run)), cycles + unfinished)
        fate = f"{share} of games {'are still going' if unfinished else 'never end'}"
        if run.rules.is_one_game:
            fate = "the game is still going" if unfinished else "the game never ends"
        assert f"picks up “{PICKUPS[reply].label}”, {fate}" in page.text


def assert_matching_replies_hold(page, records):
    """Each reply that leaves no gain is given with the player's wins, and no other is."""
    duels = page.results.findings
    wins_of = f"({duels.player.upper()} wins"
    assert page.text.count(wins_of) == len(duels.matched_by)
    for reply in duels.matched_by:
        wins = percent(Estimate(*estimate_in(records[reply], f"{duels.player}_win_rate")))
        ending = ")"
        if undecided := no_winner_share(duels.best_against[reply]):
            assert_shows(undecided, 1 - sum(float(records[reply][f"{s}_win_rate"]) for s in "ab"))
            ending = f"; {undecided} have no winner)"
        assert f"“{PICKUPS[reply].label}” {wins_of} {wins}{ending}" in page.text


@pytest.mark.parametrize(("player", "opponent", "stalls"), [("A", "B", 71), ("B", "A", 72)])
def test_highest_first_beats_a_shuffler_but_stalls_against_losers_card_first(
    player, opponent, stalls
):
    page = sheet(f"/win_rates?question=strategy&player={player}")
    assert page.headline == (
        "Against a player who shuffles, picking up “Highest first” does best: "
        f"{player} wins 70% of games instead of 50%."
    )
    assert (
        f"If {opponent} picks up “Loser's card first”, {stalls}% of games never end." in page.text
    )
    assert f"No clear gain is left if {opponent} picks up “Highest first”" in page.text
    assert f"For {player}, “A's card first” is the same as" in page.text


def test_a_reply_that_leaves_no_gain_comes_with_its_figures():
    page = sheet("/win_rates?question=strategy&preset=drunkard&player=b&games=3000")
    duel = replace(PRESETS["drunkard"], pickup="loser-first", b_pickup="high-first")
    result = simulate(duel, games=3000)
    wins, undecided = result.b_wins / 3000, 1 - (result.a_wins + result.b_wins) / 3000
    assert f"“Loser's card first” (B wins {wins:.0%}; {undecided:.0%} have no winner)" in page.text


def test_a_total_is_explained_by_the_decks_own_cards():
    text = sheet("/win_rates?question=deal&ranks=5&jokers=1&games=500").text
    assert "added up (jack 11, queen 12, king 13, ace 14, joker 15)." in text


@pytest.mark.parametrize("question", ["cards", "deal", "strategy"])
def test_a_first_look_stands_in_and_says_how_many_games_it_has(question):
    link = Link(Scenario(), page="win_rates", view={"question": question})
    blocks = [*chain(*page_content(link, Results({}, link.games)).values())]
    (chart,) = find(Chart, blocks)
    assert 0 < chart.games < 10_000
    assert f"From the first {chart.games:,} of your 100,000 games" in words_in(blocks)
    assert f"({chart.games:,} games, seed 0)" in Renderer(link, link.games, live=True).blocks(
        blocks
    )
    assert all(file.write() for file in find(File, blocks) if file.in_saved_page)


@pytest.mark.parametrize("seed", range(4))
def test_without_looking_an_even_deal_is_exactly_a_coin_toss(seed):
    said = sheet(f"/win_rates?question=deal&games=1000&seed={seed}").headline
    assert said.endswith("against 50% without looking.")


def test_a_few_games_bear_no_verdict():
    assert "too few to say" in sheet("/win_rates?games=6").headline
    for seed in range(5):
        said = sheet(f"/win_rates?question=strategy&suits=1&games=6&seed={seed}").headline
        assert said.startswith("It takes more than 6 games to tell")


def test_a_row_that_cannot_be_dealt_names_the_cards_in_its_way():
    text = sheet("/win_rates?ranks=5&a_holds=A+A&rows=aces&games=50").text
    assert "A is sure to hold A A, so cannot get exactly 0 of them." in text
    assert "A gets at least A A" in text
