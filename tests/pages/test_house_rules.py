import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, words_in
from tests.pages.shown import assert_numbers
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import Scenario, simulate
from warsim._cards.deck import Deck
from warsim._engine.game.scenario import rules_of
from warsim._html.buttons import go_button
from warsim._html.saved import page_file
from warsim._input.links import Link
from warsim._input.repair import open_url
from warsim._pages.catalogue import embedded, page_content
from warsim._pages.common.blocks import Columns, Go, Heading, Tile, find
from warsim._pages.common.how_played import picking_up, when_short
from warsim._pages.common.page import Results, view_of
from warsim._pages.house_rules.recipes import (
    Recipe,
    deck_without,
    handicaps,
    ranks_to_take_out,
    recipe_steps,
    scenario_of,
    usual_game,
)
from warsim._words.numbers import duration, whole_percent

TEN_MINUTES = "/house_rules?minutes=10&seconds=7&chance=70"
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NAMES = {"jack": 11, "queen": 12, "king": 13, "ace": 14, "joker": "joker"}


def loaded(page):
    """The link behind each recipe's button, as a new tab would open it."""
    for go in page.all(Go):
        path = re.search('data-path="(.*?)"', go_button(go, page.link))[1].replace("&amp;", "&")
        link, notices = open_url(f"http://localhost/{path}")
        assert notices == []
        yield link


def recipes(page):
    """Each recipe's steps, and its figures."""
    blocks = [*page.sections["picture"], *page.sections["details"]]
    return [block.columns for block in blocks if isinstance(block, Columns)]


def share_within(result, rounds):
    return sum(games for length, games in result.lengths.items() if length <= rounds) / result.games


def card(word):
    name = word.removesuffix("s")
    return NAMES.get(name) or int(name)


def follow(steps, owned, players):
    """The settings that someone at the table would play, given only these words and their cards."""
    cards, played = list(owned.cards), {}
    if out := re.search(r"Take out (.*), which leaves (\d+) cards", steps):
        if ends := re.fullmatch(r"every card from (\w+) to (\w+)", out[1]):
            gone = range(card(ends[1]), card(ends[2]) + 1)
        else:
            gone = list(map(card, re.split(", | and ", out[1].removeprefix("the "))))
        cards = [each for each in cards if each not in gone]
        assert len(cards) == int(out[2])
    if gift := re.search(r"Give ([AB]) (.*?)\.", steps):
        played[f"{gift[1].lower()}_holds"] = cards_meant(gift[2], cards)
        assert f"Then shuffle {gift[1]}'s hand" in steps
    sizes = list(map(int, re.findall(r"\d+", re.search(r"deal (.*?)\.", steps)[1])))
    assert sum(sizes * players if len(sizes) == 1 else sizes) == len(cards)
    deck = Deck.of(cards)
    if upset := re.search(r"The (\w+) beats the (\w+)\.", steps):
        assert (card(upset[1]), card(upset[2])) == (deck.lowest, deck.highest)
    assert ("A joker beats" in steps) == ("joker" in cards)
    assert ("starts a war" in steps) == deck.can_tie
    if deck.can_tie and players > 2:
        played["war_players"] = "all" if "a war: everyone" in steps else "tied"
    if down := re.search(r"lays (\d+) cards? face down", steps):
        played["cards_down"] = int(down[1])
    elif deck.can_tie:
        played["cards_down"] = "rank" if "as many cards as the tied card" in steps else 0
    if stop := re.search(r"Stop after .*?([\d,]+) rounds?\)? at the latest", steps):
        played |= {"max_rounds": int(stop[1].replace(",", "")), "at_limit": "most-cards"}
    return played | {"deck": cards, "a_cards": sizes[0], "low_beats_high": bool(upset)}


def cards_meant(words, cards):
    if highest := re.fullmatch(r"the (\d+) highest cards", words):
        return cards[-int(highest[1]) :]
    given, there = [], Counter(cards)
    for part in re.split(", | and ", words):
        first, *_, last = part.split()
        number = {"the": 1, "both": 2, "all": there[card(last)]}.get(first)
        assert number in (None, there[card(last)])
        given += [card(last)] * (number or int(NUMBERS.index(first) if first in NUMBERS else first))
    return given


def assert_steps_play(steps, owned, scenario):
    # The page gives the first three once for all recipes. Wars matter only if cards can tie.
    names = ("pickup", "b_pickup", "short", "cards_down", "war_players", "players")
    shared = {name: getattr(scenario, name) for name in names}
    played = Scenario(**shared | follow(steps, owned, scenario.players))
    assert rules_of(played) == rules_of(scenario)


@pytest.mark.parametrize(
    "address",
    [
        TEN_MINUTES,
        "/house_rules?minutes=10&seconds=5&chance=50",
        "/house_rules?minutes=30&seconds=3&chance=35",
        "/house_rules?minutes=5&seconds=4&chance=65&preset=drunkard",
        "/house_rules?minutes=15&seconds=6&chance=80&deck=2-10x4+Ax6+jokerx2",
        "/house_rules?players=3",
        "/house_rules?players=4&chance=40&war_players=all",
        "/house_rules?players=3&chance=20&minutes=15",
    ],
)
def test_recipes_meet_the_wish_in_fresh_games(address):
    page = sheet(address)
    wish, links = view_of(page.link), list(loaded(page))
    assert len(links) == 3
    for link in links:
        fresh = simulate(link.scenario, games=40_000, seed=2024)
        assert fresh.cycles == fresh.unfinished == 0
        assert share_within(fresh, 60 * wish["minutes"] / wish["seconds"]) >= 0.9
        chance = wish["chance"]
        if chance == 50:
            chance = 100 * sum(fresh.wins.values()) / fresh.games / page.link.scenario.players
        assert 100 * fresh.a_wins / fresh.games == pytest.approx(chance, abs=3.5)
        assert link.scenario.players == page.link.scenario.players


def test_a_fair_game_of_three():
    page = sheet("/house_rules?players=3")
    assert page.headline.endswith("A wins about as often as the others.")
    assert "each of the others wins" in page.text.lower()
    assert "B wins" not in page.text


def test_the_page_promises_and_leaves_intervals_to_its_file():
    text = sheet(TEN_MINUTES).text
    assert not re.search(r"interval|\d–\d|\.\d%", text)


def test_an_impossible_wish_gets_the_nearest():
    # With three cards A can win a third of the games, a half, two thirds or all of them.
    page = sheet("/house_rules?ranks=3&suits=1&chance=75")
    assert page.headline.startswith("No rules were found that fit. With the nearest,")
    assert page.all(Heading)[0].text == "The nearest: the usual rules"
    [link] = loaded(page)
    assert simulate(link.scenario, seed=2024).a_wins / 100_000 == pytest.approx(2 / 3, abs=0.01)


def test_with_time_for_no_round_the_nearest_has_one():
    page = sheet("/house_rules?minutes=1&seconds=90&games=2000")
    assert page.headline == "No rules can fit: one round takes longer than 1 minute."
    assert "Stop after 1 round at the latest" in page.text
    assert (page.tile("Typical game"), page.tile("Ends in")[0]) == (("1.5 min", "1 round"), "0%")
    assert len(page.all(Go)) == 1


def test_the_page_and_its_file_hold_the_figures_of_the_games_that_each_link_plays():
    page = sheet(TEN_MINUTES)
    shown = zip(loaded(page), recipes(page), page.csv("house-rules"), strict=True)
    for link, (steps, figures), row in shown:
        result = simulate(link.scenario, games=link.games, seed=link.seed)
        typical, in_time, a_wins = find(Tile, figures)
        assert typical[1:3] == (duration(7 * result.median), f"{result.median} rounds")
        assert float(row["median_minutes"]) == pytest.approx(7 * result.median / 60)
        assert float(row["in_time_rate"]) == share_within(result, 85)
        chance = float(Sheet(link).tile("Chance of finishing within 10 min")[0].rstrip("%"))
        has_clock = link.scenario.at_limit == "most-cards"
        assert in_time.note == ("by the time limit" if has_clock else "of games")
        assert in_time.value == f"{int(100 * share_within(result, 85))}%"
        assert 100 * share_within(result, 85) == pytest.approx(chance, abs=0.06)
        wins = result.estimate("a_wins")
        assert a_wins.value == f"{wins.value:.0%}"
        assert [float(row[f"a_win_rate{end}"]) for end in ("", "_low", "_high")] == list(wins)

        counted_out = result.lengths.get(85, 0) / result.games if has_clock else 0
        rates = [float(row[f"{name}_rate"]) for name in ("b_win", "draw", "at_limit")]
        assert rates[:2] == [result.b_wins / result.games, result.draws / result.games]
        assert rates[2] == pytest.approx(counted_out, abs=0.005)  # a few run out in the last round
        assert_numbers(figures[1].text, [rate for rate in rates if rate])
        assert row["steps"] == re.sub(r"(^|\n)\d\. ", " ", words_in(steps)).strip()
    assert "You have 10 minutes at 7 s a round" in page.text
    assert "A should win 70% of games" in page.text
    assert "no more than half are draws. A must also win 67% to 73% of games." in page.text
    assert "Each figure comes from 100,000 games" in page.text


def test_the_steps_for_ten_minutes():
    assert words_in(recipes(sheet(TEN_MINUTES))[0][0]).splitlines() == [
        "1. Take out every card from 2 to 9, which leaves 20 cards.",
        "2. Give A two aces.",
        "3. Shuffle all the rest, and deal until each has 10 cards. "
        "A may get more aces that way. Then shuffle A's hand.",
        "4. Play War. A tie starts a war: each lays 1 card face down and turns over one more.",
    ]


@settings(max_examples=40)
@given(
    scenarios(players=ANY_PLAYERS),
    st.sampled_from([0.1, 1, 10, 500]),
    st.sampled_from([2, 7]),
    st.sampled_from([1, 30, 50, 70]),
)
@example(Scenario(ranks=2, suits=1, jokers=1), 10, 2, 50)  # these cannot be made even
@example(Scenario(ranks=2, suits=2, players=3), 10, 2, 50)
def test_the_headline_and_the_steps_hold_against_the_figures(scenario, minutes, seconds, chance):
    view = {"minutes": minutes, "seconds": seconds, "chance": chance}
    page = Sheet(Link(scenario, games=1, page="house_rules", view=view))
    said, own = page.headline, rules_of(scenario)
    assert ("at least two different ranks" in said) == (len(own.deck.ranks) < 2)
    if len(own.deck.ranks) < 2:
        return

    rows, fits = page.csv("house-rules"), []
    shown = zip(loaded(page), recipes(page), page.all(Heading), rows, strict=False)
    for link, (steps, _), heading, row in shown:
        games, wins = int(row["games"]), [int(row[f"{seat}_wins"]) for seat in own.seats]
        off = abs(100 * wins[0] - chance * games)
        if chance == 50:  # an even game has to be even for every seat
            off = max(100 * abs(won - Fraction(sum(wins), len(wins))) for won in wins)
        is_in_time = float(row["in_time_rate"]) >= 0.9
        fits.append(is_in_time and off <= 3 * games and float(row["draw_rate"]) <= 0.5)
        assert row["fits"] == str(fits[-1])
        assert fits[-1] == ("near" not in heading.text.lower())
        assert_steps_play(words_in(steps), own.deck, link.scenario)
        rules = rules_of(link.scenario)
        assert not replace(rules, at_limit="unfinished").can_cycle
        assert words_in(picking_up(rules)) in page.text
        assert words_in(when_short(rules)) in page.text or not rules.deck.can_tie
        if "minute" in (stop := "".join(re.findall("Stop after.*", words_in(steps)))):
            assert stop.startswith(f"Stop after {minutes} minute")
            assert rules.max_rounds == round(60 * minutes) // seconds

    assert 1 <= len(fits) == len(rows) <= (3 if any(fits) else 1)
    assert fits == sorted(fits, reverse=True)
    assert said.startswith("No rules") == (not any(fits))
    assert said.startswith("No rules can") == (seconds > 60 * minutes)
    assert ("already fit" in said) == (fits[0] and rows[0]["recipe"] == "the usual rules")
    if not said.startswith("No rules can"):
        assert f" {page.tile('Ends in time')[0]} of games are over within {minutes} minute" in said
        wins = [int(rows[0][f"{seat}_wins"]) / int(rows[0]["games"]) for seat in own.seats]
        if "about as often as" in said:
            assert (chance, wins[0]) == (50, pytest.approx(sum(wins) / len(wins), abs=0.0301))
        else:
            assert f"A wins {page.tile('A wins')[0]}" in said
            if chance == 50:  # an even game that is not even also says how the others fare
                assert others_win(wins[1:]) in said
                assert others_win(wins[1:]) in words_in(recipes(page)[0])


def others_win(rates):
    least, most = whole_percent(min(rates)), whole_percent(max(rates))
    if len(rates) == 1:
        return f"B wins {most} of games."
    return f"Each of the others wins {most if least == most else f'{least} to {most}'} of games."


@settings(max_examples=150)
@given(scenarios(players=ANY_PLAYERS), st.data())
def test_the_steps_of_any_recipe_say_what_it_plays(scenario, data):
    if (usual := usual_game(scenario)) is None:
        return
    owned = rules_of(usual).deck
    recipe = Recipe(
        ranks_out=data.draw(st.sampled_from(ranks_to_take_out(owned, usual.players))),
        cards_down=data.draw(st.sampled_from([None, 1, 5])),
        time_limit=data.draw(st.sampled_from([None, 1, 1200])),
    )
    deck, sign = deck_without(owned, recipe.ranks_out), data.draw(st.sampled_from([1, -1]))
    for kind in (0, 1):
        ladder = handicaps(recipe, deck, sign, usual.players)[kind]
        recipe = data.draw(st.sampled_from([recipe, *ladder]))
    played = scenario_of(usual, recipe)
    steps = words_in(list(recipe_steps(rules_of(usual), rules_of(played), None)))
    assert_steps_play(steps, owned, played)


@pytest.mark.parametrize(
    ("scenario", "recipe", "said"),
    [
        (Scenario(), Recipe(ranks_out=2), "Take out the 2s and 3s, which leaves 44 cards."),
        (Scenario(), Recipe(top_cards=-5), "Give B all the aces and one king."),
        (Scenario(jokers=2), Recipe(top_cards=3), "Give A both jokers and one ace."),
        (Scenario(ranks=36, suits=1), Recipe(top_cards=2), "Give A the 36 and the 35."),
        (Scenario(ranks=9, low_beats_high=True), Recipe(ranks_out=1), "The 7 beats the ace."),
        # Without its 1s this deck could be read as 2 to ace, but its owner's cards are numbered.
        (Scenario(ranks=14), Recipe(ranks_out=1, top_cards=2), "Give A two 14s."),
        (Scenario(deck="9-Jx2 joker", cards_down="rank"), Recipe(), "worth (jack 11, joker 15)"),
    ],
)
def test_cards_go_by_their_own_names(scenario, recipe, said):
    steps = recipe_steps(rules_of(scenario), rules_of(scenario_of(scenario, recipe)), None)
    assert said in words_in(list(steps))


@pytest.mark.parametrize(
    ("query", "unused"),
    [
        ("preset=three-down", []),
        ("preset=aces", ["own deal"]),
        ("a_hand=5+3+9&b_hand=2+4+A", ["own deal"]),
        ("max_rounds=50&pickup=low-first", ["round limit", "pickup order"]),
    ],
)
def test_settings_that_are_not_used_are_named(query, unused):
    text = sheet(f"/house_rules?{query}&minutes=500&games=1").text
    assert all(f"Your {setting} is not used" in text for setting in unused)
    assert text.count("is not used") == len(unused)


def test_while_it_searches_the_page_says_so():
    link = Link(Scenario(), page="house_rules")
    frame = embedded(page_content(link, Results({}, link.games)))
    assert frame["answer"][0].text == "Looking for rules that fit."


def test_a_frame_has_the_first_recipe_and_a_saved_page_has_them_all():
    page = sheet(TEN_MINUTES)
    assert embedded(page.sections)["picture"][0].columns == recipes(page)[0]
    saved = page_file(page.link, page.sections, page.link.games, "http://localhost")
    assert saved.count("Play War.") == 3
    assert 'download="warsim-house-rules.csv"' in saved


@pytest.mark.parametrize("query", ["players=7", "players=5&minutes=2", "short=draw&ranks=4"])
def test_an_even_game_that_fits_is_even_for_every_seat_and_seldom_drawn(query):
    rows = sheet(f"/house_rules?{query}&games=4000").csv("house-rules")
    assert rows[0]["fits"] == str("draw" not in query)
    for row in rows:
        wins = [float(rate) for name, rate in row.items() if name.endswith("_win_rate")]
        is_even = max(abs(rate - sum(wins) / len(wins)) for rate in wins) <= 0.03
        assert row["fits"] == "False" or (is_even and float(row["draw_rate"]) <= 0.5)
