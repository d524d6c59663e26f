"""What is released. A failure here breaks people's links or programs: fix the code, not this."""

import hashlib
import json

import pytest

import warsim
from warsim import Scenario, replay, simulate
from warsim._engine.game.streams import word_at
from warsim._input.pages import PAGES
from warsim._input.repair import open_url

# A link's query, then for 2,000 games: A's wins, the rounds of ended games, a digest of lengths.
GOLDEN = [
    ("preset=fair", 994, 869659, "f280c42b1ba6"),
    ("preset=aces", 1639, 742920, "2125671ad72d"),
    ("preset=drunkard", 938, 373834, "54cda7747a3e"),
    ("preset=continuous", 1006, 663834, "c3cee1bc8d31"),
    ("preset=three-down", 994, 542243, "688003c4257c"),
    ("preset=classroom", 980, 41732, "2be3860f676a"),
    ("seed=9007199254740991", 1009, 855843, "a44e8a69f713"),
    ("jokers=2&short=match&cards_down=2", 1001, 799006, "c4502cd78a69"),
    ("ranks=9&a_cards=12&a_aces=1&a_holds=K+K+6&b_holds=A+A", 569, 336279, "961c2ca99cdc"),
    ("ranks=32&suits=16&short=draw&cards_down=10", 305, 22771085, "ebe5204b4a18"),
    ("pickup=a-first&max_rounds=5000", 157, 558904, "ca9bf73869fb"),
    ("pickup=newest-first&b_pickup=won-pile", 1277, 878596, "406132bdabe7"),
    ("pickup=high-first&b_pickup=shuffled", 1412, 814551, "b3bc7a393510"),
    ("pickup=winner-first&b_pickup=loser-first", 157, 558904, "ca9bf73869fb"),
    ("a_hand=A+5+3+9+joker&b_hand=K+5+8+2+7", 2000, 6000, "8bb0ebc055a0"),
]


@pytest.mark.parametrize(("query", "a_wins", "rounds", "digest"), GOLDEN)
def test_a_link_keeps_its_numbers(query, a_wins, rounds, digest):
    link, notices = open_url(f"?games=2000&{query}")
    result = simulate(link.scenario, games=link.games, seed=link.seed)
    assert notices == []
    assert result.a_wins == a_wins
    assert sum(length * games for length, games in result.lengths.items()) == rounds
    assert hashlib.sha256(json.dumps(result.lengths).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(
    ("query", "wins", "rounds"),
    [
        ("players=3", [704, 634, 662], 887568),
        ("players=4&war_players=all&preset=three-down", [501, 486, 509, 504], 461904),
        ("players=5&a_aces=1&b_holds=A+2&b_pickup=high-first", [260, 768, 328, 316, 328], 672505),
    ],
)
def test_a_link_for_many_players_keeps_its_numbers(query, wins, rounds):
    link, notices = open_url(f"?{query}")
    result = simulate(link.scenario, games=2000)
    assert (notices, list(result.wins.values())) == ([], wins)
    assert sum(length * games for length, games in result.lengths.items()) == rounds


def test_the_last_game_number_keeps_its_deal():
    game = replay(Scenario(), seed=7, game=10**12 - 1)
    assert (game.hands[0][:8], game.length) == ((6, 14, 11, 5, 2, 3, 6, 7), 118)


def test_the_generator_is_splitmix64():
    assert [word_at(0, n) for n in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_names_stay():
    names = "PRESETS Estimate Laid Replay Result Round Scenario SettingError replay simulate"
    keys = """a_wins b_wins cycles draws endings first_cycle first_exception format games
        intervals lengths lengths_by_winner longest_game mean median mode odd_share
        seed settings shortest_game unfinished variance wars_by_depth wars_per_game"""
    assert set(names.split()) <= set(warsim.__all__)
    assert set(keys.split()) <= set(simulate(Scenario(), games=1).to_dict())


@pytest.mark.parametrize(
    ("page", "defaults"),
    [
        ("length", "view=exactly&log=false&bin=auto&split=parity&given=rounds"),
        ("length", "played=100&holding=half&seconds=3&minutes=20"),
        ("win_rates", "rows=deals&player=a&show=wins"),
        ("compare", "vary=deal&view=exactly&log=false"),
        ("replay", "game=0&round=1"),
        ("parity", "games=100000&seed=0"),
        ("published", "preset=fair"),
    ],
)
def test_routes_and_view_defaults_stay(page, defaults):
    link, notices = open_url(f"http://localhost/{page}?{defaults}")
    assert page in PAGES
    assert (link.page, link.params(), notices) == (page, {}, [])
