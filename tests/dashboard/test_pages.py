"""Every page, through Streamlit's AppTest."""

from html import unescape
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from streamlit.testing.v1 import AppTest

from tests.strategies import scenarios
from warsim import PRESETS, Scenario, simulate
from warsim._dashboard import job
from warsim._engine.settings import Choice, Switch
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._words.numbers import percent

APP = Path(__file__).parents[2] / "app.py"


def open_page(page="length", query=""):
    app = AppTest.from_file(APP, default_timeout=120).switch_page(f"pages/{page}.py")
    app.query_params.update({"games": "2000"} | dict(parse_qsl(query)))
    return ran(app)


def ran(app_or_widget):
    app = app_or_widget.run()
    assert not app.exception
    return app


def text_of(app):
    words = [element.value for element in (*app.header, *app.markdown, *app.caption, *app.info)]
    return "\n".join(
        words
        + [
            unescape(element.proto.body)
            for element in (*app.main.get("html"), *app.sidebar.get("html"))
        ]
    )


def click(app, label):
    return ran(next(button for button in app.button if button.label == label).click())


def scenario_of(app):
    return app.session_state["visit"].scenario


def test_the_home_page_shows_the_engines_numbers():
    app = open_page(query="preset=drunkard&seed=3")
    result = simulate(PRESETS["drunkard"], games=2000, seed=3)
    assert f"within {result.median} rounds" in app.header[0].value
    assert percent(result.estimate("a_wins")) in text_of(app)
    assert "Cycles<" not in text_of(app)
    assert "Cycles<" in text_of(open_page(query="pickup=a-first"))


def test_win_rates_answer_the_riddler_beside_the_published_figures():
    text = text_of(open_page("win_rates", "a_cards=10"))
    other_48 = percent(simulate(PRESETS["aces"], games=2000).estimate("b_wins"))
    parts = ["Fair deal", "Four aces", "Your deal", f"they win **{other_48}**"]
    parts += [f"published: {figure}" for figure in ("80.9%", "71.7%", "65.5%")]
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize("page", ["win_rates", "compare"])
def test_a_deal_that_does_not_fit_says_why(page):
    text = text_of(open_page(page, "suits=2"))
    assert "a_aces=4 and suits=2" in text
    assert "published:" not in text


def test_compare_names_the_shortest_and_the_endless():
    app = open_page("compare", "vary=pickup")
    assert "“high-first”" in app.header[0].value
    assert "with cycles proved: “a-first”" in text_of(app)


def test_the_parity_experiments():
    app = open_page("parity")
    assert "equally common" in click(app, "Two cards down: it vanishes").header[0].value
    assert "does not apply" in text_of(app)
    assert "Odd lengths are" in click(app, "Two jokers: it reverses").header[0].value
    assert "have an even length" in click(app, "No ties: it is total").header[0].value


def test_replay_jumps_to_notable_games_and_steps_through_them():
    result = simulate(Scenario(pickup="a-first"), games=2000)
    app = open_page("replay", "pickup=a-first")
    assert f"after {result.quantile(0)} rounds" in click(app, "Shortest").header[0].value
    assert "Round 2 of" in text_of(click(app, "Next"))
    assert "face down" in text_of(click(app, "Next war"))
    assert "comes back every" in click(app, "Cycle").header[0].value
    assert "Round 1 of" in text_of(app)


def test_replay_reaches_the_millionth_round():
    endless = "ranks=6&jokers=2&cards_down=0&short=last-up&pickup=high-first&b_pickup=loser-first"
    query = f"{endless}&low_beats_high=true&games=1&round=1M&game=2"
    assert "Round 1,000,000 of 1,000,000" in text_of(open_page("replay", query))


def test_published_figures_stand_beside_live_ones():
    app = open_page("published")
    assert "of 16 published figures" in app.header[0].value
    live = percent(simulate(PRESETS["aces"], games=2000).estimate("a_wins"))
    assert all(part in text_of(app) for part in (live, "about 1 in 6", "sample size not stated"))


def test_a_slider_that_breaks_the_deal_resets_it_and_says_so():
    app = ran(open_page(query="preset=aces").slider(key="suits").set_value(2))
    assert scenario_of(app) == Scenario(suits=2, a_cards=4)
    assert app.select_slider(key="a_aces").value == "any"
    assert "aces went back to any" in text_of(app)


def test_a_new_deck_forgets_the_views_of_the_old_one():
    app = ran(open_page(query="given=cards&holding=40").slider(key="ranks").set_value(9))
    assert app.select_slider(key="holding").value == 18
    app = ran(open_page("replay", "game=5&round=20").slider(key="ranks").set_value(9))
    assert "Game 0." in text_of(app)
    assert "Round 1 of" in text_of(app)


def test_time_left_beyond_the_round_limit_names_the_limit():
    assert "The round limit stops play after 50 rounds" in text_of(open_page(query="max_rounds=50"))


def test_a_link_may_hold_any_seed_and_game_count():
    app = open_page(query="games=1237&seed=9007199254740991")
    assert "1,237 games, seed 9007199254740991" in text_of(app)
    assert app.select_slider(key="seed").value == 2**53 - 1


def test_typed_text_is_shown_back_as_read_or_kept_with_the_reason():
    app = open_page(query="preset=drunkard")
    ran(app.text_input(key="typed_hands_a_hand").set_value("as;kh,T"))
    assert "needs b_hand too" in text_of(app)
    assert app.text_input(key="typed_hands_a_hand").value == "as;kh,T"
    ran(app.text_input(key="typed_hands_b_hand").set_value("[6, 7]"))
    assert app.text_input(key="typed_hands_a_hand").value == "A K 10"
    assert scenario_of(app).b_hand == (6, 7)
    assert "take the place of ranks=9" in text_of(app)


def test_text_from_a_link_is_escaped():
    app = open_page(query="pickup=<b>**x**</b>")
    assert "&lt;b&gt;**x**&lt;/b&gt;" in app.main.get("html")[0].proto.body


def test_a_paused_page_shares_its_games_and_plays_on_at_a_click(monkeypatch):
    monkeypatch.setattr(job, "PREVIEW_SECONDS", 1e-9)
    monkeypatch.setattr(job, "PATIENCE_SECONDS", 1e-9)
    app = open_page("compare", "games=50000&seed=77")
    shown = app.session_state["job"].goal
    assert f"Showing the first {shown:,} of 50,000 games" in text_of(app)
    assert f"games={shown}&" in app.code[0].value
    assert f"games={shown}&" in ran(app.toggle(key="log").set_value(True)).code[0].value
    assert "Paused" not in text_of(click(app, "Play the rest"))
    assert "games=50000&" in app.code[0].value


def views(page):
    kinds = {name: setting.kind for name, setting in PAGES[page].view.items()}
    options = {k: list(v.options) for k, v in kinds.items() if isinstance(v, Choice)}
    options |= {k: [False, True] for k, v in kinds.items() if isinstance(v, Switch)}
    options |= {k: [1, 2, 500] for k in kinds.keys() - options.keys()}
    return st.fixed_dictionaries({k: st.sampled_from(options[k]) for k in kinds})


def assert_answers(link):
    app = AppTest.from_file(APP, default_timeout=120).switch_page(f"pages/{link.page}.py")
    app.query_params.update(link.params())
    assert ran(app).header[0].value.endswith(".")
    assert (scenario_of(app), app.session_state["visit"].notices) == (link.scenario, [])
    assert not {"nan", "nan%", "inf", "None."} & set(text_of(app).split())


@pytest.mark.parametrize("page", PAGES)
@settings(max_examples=15)
@given(data=st.data(), scenario=scenarios(), games=st.sampled_from([1, 2, 40, 300]))
def test_no_random_scenario_breaks_a_page(page, data, scenario, games):
    assert_answers(Link(scenario, games, page=page, view=data.draw(views(page))))


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize(
    "scenario",
    [
        Scenario(ranks=2, suits=1),
        Scenario(ranks=63, suits=8, jokers=8, a_cards=511, cards_down=10, max_rounds=5000),
        Scenario(ranks=100, suits=1, jokers=1),
        Scenario(max_rounds=1),
        Scenario(a_hand="joker", b_hand="joker", low_beats_high=True),
        Scenario(a_hand="5 3", b_hand="2 4", pickup="a-first"),
    ],
    ids=repr,
)
def test_no_extreme_scenario_breaks_a_page(page, scenario):
    assert_answers(Link(scenario, games=60, page=page))
