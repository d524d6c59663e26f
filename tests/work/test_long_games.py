"""A single game can take a minute. It pauses its page, and stops when nobody wants it."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from math import inf

import pytest

from tests.live.test_exchange import answers
from tests.pages.reading import sheet
from tests.strategies import ENDLESS_WARS
from tests.work.test_jobs import watched
from warsim import Scenario, game_table
from warsim._engine.calls.game_limit import GameLimit, GameTooLongError
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.playback import Playback
from warsim._engine.running.simulation import probe
from warsim._input.pages import PAGES
from warsim._input.repair import open_url
from warsim._live.exchange import Exchange
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._pages.common.page import Needs, needing
from warsim._work import budget, scheduler
from warsim._work.cache import Cache
from warsim._work.job import Order
from warsim._work.scheduler import Scheduler


def link_to(address):
    return open_url(address)[0]


@pytest.mark.parametrize("players", [2, 4])
def test_a_game_limit_stops_at_the_first_game_over_its_limit_and_changes_no_other(players):
    rules = rules_of(Scenario(players=players))
    laid = [
        sum(max(map(len, turn.laid)) - 1 for turn in Playback(rules, 0, game)) for game in range(20)
    ]
    play = partial(probe, rules, 0, 20, 10**9)
    assert GameLimit(max(laid)).run(play).tally == play().tally
    longest = Playback(rules, 0, laid.index(max(laid)))
    for work in (play, partial(longest.next_war, 0)):
        assert longest.length
        with pytest.raises(GameTooLongError) as raised:
            GameLimit(max(laid) - 1).run(work)
        assert (raised.value.game, raised.value.was_cancelled) == (longest.number, False)


def test_a_game_that_no_tab_wants_is_cancelled(monkeypatch):
    monkeypatch.setattr(scheduler, "ABANDONED_SECONDS", 0.05)
    rules = rules_of(link_to(f"/?{ENDLESS_WARS}&max_rounds=10000000").scenario)
    Scheduler(Cache()).keep_alive(game_limit := GameLimit())
    with ThreadPoolExecutor(1) as helper:
        error = helper.submit(game_limit.run, partial(probe, rules, 0, 1, 1)).exception()
    assert error.was_cancelled


@pytest.mark.parametrize("page", PAGES)
def test_every_page_of_endless_wars_opens(page):
    link = link_to(f"/{page}?{ENDLESS_WARS}&max_rounds=10000000&games=1")
    shown = answers(link, {"share": True})[-1]
    assert "Share this view" in shown["replies"]["1"]["text"]
    assert ("<h2" in shown["slots"]["page"]) != ("Play on" in shown["slots"]["page"])


def test_a_long_game_plays_on_when_asked_as_far_as_the_server_allows(monkeypatch):
    monkeypatch.setattr(budget, "PREVIEW", 100_000)
    address = f"/replay?{ENDLESS_WARS}&max_rounds=50000&games=1"
    paused = answers(link_to(address))[-1]
    assert "Play on" in paused["slots"]["page"]

    monkeypatch.setenv("WARSIM_CPU_LIMIT", "1")
    assert "allows no more" in answers(link_to(address), {"resume": True})[-1]["slots"]["page"]

    monkeypatch.delenv("WARSIM_CPU_LIMIT")
    resumed = Exchange(
        Tab(Cache()), Visit.unpacked(paused["visit"]), [{"number": 1, "resume": 1}], ""
    )
    first, *_, last = (answer["slots"]["page"] for answer in resumed.answers())
    assert "Playing very long games" in first
    assert sheet(address).headline in last
    assert len(last) < 600_000


def test_a_run_pauses_before_a_later_game_that_is_too_long():
    wars = game_table(Scenario(cards_down=0), games=1500).wars
    rules = needing([Scenario(cards_down=0)])
    game_limit = GameLimit(1.1 * wars.max() + 20)
    job = game_limit.run(partial(watched, Scheduler(Cache()), Order(rules, 200_000, 0)))
    assert job.paused
    assert job.results.games == job.results.goal
    with pytest.raises(GameTooLongError) as raised:
        game_limit.run(partial(probe, rules.rules[0], 0, 200_000, 10**9))
    assert job.results.goal == raised.value.game


def test_one_visitors_long_games_hold_up_nobody_else():
    rules = rules_of(link_to(f"/?{ENDLESS_WARS}&max_rounds=10000000").scenario)
    shared, game_limit = Scheduler(Cache()), GameLimit()
    look = probe(replace(rules, max_rounds=200_000), 0, 1, 1)  # stands in for a minute's game
    shared.cache.put((rules, 0, 100), replace(look, rules=rules), 0)
    long = game_limit.run(partial(shared.job, Order(Needs((rules,)), 100, 0, inf)))
    try:
        with shared.watching(long):
            assert watched(shared, Order(needing([Scenario()]), 50_000, 0)).results.games == 50_000
            assert not long.settled.is_set()
    finally:
        shared.keep_alive(game_limit)  # and then no more, so it is cancelled


def test_dearer_games_cost_more_of_the_budget_than_their_work():
    def ratio(**settings):
        run = probe(rules_of(Scenario(**settings)), 0, 1000, 10**9)
        return budget.cost(run) / run.work

    assert ratio() == pytest.approx(1, abs=0.05)
    assert ratio(players=8, pickup="high-first") == pytest.approx(2.2, abs=0.3)
