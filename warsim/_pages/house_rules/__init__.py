"""House rules: a game that fits the time, with the chance that A should have."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from math import floor

from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._figures import table
from warsim._input.links import Link
from warsim._input.pages import HOME
from warsim._pages.common import blocks as ui
from warsim._pages.common.files import Row, csv_file, scenario_row
from warsim._pages.common.how_played import about, headline
from warsim._pages.common.layout import Control, Layout, SideBySide, Slider, standard_layout
from warsim._pages.common.named_scenarios import NamedScenario
from warsim._pages.common.page import Needs, Results, needing, view_of
from warsim._pages.house_rules.choice import EVEN, POINTS_OFF, Wish, is_mostly_drawn
from warsim._pages.house_rules.recipes import recipe_name, recipe_steps, shared_rules, usual_game
from warsim._pages.house_rules.search import Offer, RecipeSearch
from warsim._words.numbers import DASH, counted, duration, rounds
from warsim._words.sentences import describe
from warsim._words.summary import left_out, stopping_short
from warsim._words.titles import shared_name, what_is_special


def layout(link: Link) -> Layout:
    chance, players = view_of(link)["chance"], link.scenario.players
    # The even game has its stop at an equal share, which is below 50% among more players.
    stops = sorted({*range(5, 100, 5), chance}, key=lambda n: 100 / players if n == EVEN else n)
    in_words = partial(chance_in_words, players=players)
    slider = Slider("chance", stops, chance, "Player A (your child, say) should win", in_words)
    return standard_layout(SideBySide([Control("minutes"), Control("seconds"), slider]))


def needs(link: Link) -> Needs:
    if (usual := usual_game(link.scenario)) is None:
        return needing([])
    return needing([], RecipeSearch(usual, wish_of(link), link.games, link.seed))


def content(link: Link, results: Results) -> ui.Sections:
    if (usual := usual_game(link.scenario)) is None:
        problem = "House rules need cards of at least two different ranks."
        advice = ui.Note("The typed hands have fewer, jokers aside. Add cards, or clear the hands.")
        return {
            "answer": [headline(problem, link.scenario)],
            "picture": [advice],
            "about": about(link.scenario),
        }

    asked = " ".join(_what_was_asked(link, usual))
    if results.findings is None:
        answer = _headline(link, usual, "Looking for rules that fit.")
        return {"answer": [answer], "picture": [], "about": about(usual, words=asked)}
    offers = _in_order(wish_of(link), results.findings)
    first, *others = (_recipe(link, usual, offer, offer is offers[0]) for offer in offers)
    record = partial(_csv_row, link, usual)
    file = csv_file("Rules and figures", "house-rules", lambda: map(record, offers))
    return {
        "answer": [_headline(link, usual, _answer(link, offers[0]))],
        "picture": first,
        "about": about(usual, file, words=asked),
        "details": [
            *chain(*others),
            ui.Heading("In every game"),
            *map(ui.Prose, shared_rules(rules_of(usual))),
            ui.Note(" ".join(_small_print(link, offers))),
        ],
    }


def _headline(link: Link, usual: Scenario, answer: str) -> ui.Headline:
    game = f"House rules for the card game {shared_name(usual)} {what_is_special(usual)}".strip()
    lead = wish_of(link).advantage(usual.players)
    who = "who gets help, such as your child" if lead > 0 else "who is dealt to first"
    return ui.Headline(answer, f"{game}. A is the player {who}.")


def wish_of(link: Link) -> Wish:
    view = view_of(link)
    return Wish(table.rounds_within(view["minutes"], view["seconds"]), view["chance"])


def chance_in_words(chance: int, players: int) -> str:
    """How often A is to win, in words."""
    if chance != EVEN:
        return f"{chance}% of games"
    return "as often as B" if players == 2 else "as often as the others"


def _in_order(wish: Wish, offers: Sequence[Offer]) -> Sequence[Offer]:
    """A recipe that fitted in the search can just miss in the games on show. It then goes last."""
    if not any(wish.is_met_by(offer.run) for offer in offers):
        return offers[:1]
    return sorted(offers, key=lambda offer: not wish.is_met_by(offer.run))


def _answer(link: Link, best: Offer) -> str:
    wish, time = wish_of(link), _time(link)
    if not wish.rounds:
        return f"No rules can fit: one round takes longer than {time}."
    run = best.run
    winning = f"A wins {_share(run.a_wins, run)}"
    if wish.chance == EVEN:
        winning = f"A wins about {chance_in_words(EVEN, run.rules.players)}"
        if not wish.has_its_chance(run):
            winning = f"A wins {_share(run.a_wins, run)}, while {_others_win(run)}"
    figures = f"{_in_time(wish, run)} of games are over within {time}, and {winning}."
    if is_mostly_drawn(run):
        figures += f" But {_share(run.draws, run)} are draws."
    if not wish.is_met_by(best.run):
        return f"No rules were found that fit. With the nearest, {figures}"
    if not best.recipe.changes:
        return f"The usual rules already fit: {figures}"
    return f"With {recipe_name(best.recipe, run.rules.players)}, {figures}"


def _what_was_asked(link: Link, usual: Scenario) -> Iterator[str]:
    """A saved or framed page has no controls, so this says what they are set to."""
    view, own, rules = view_of(link), rules_of(link.scenario), rules_of(usual)
    chance = chance_in_words(view["chance"], usual.players)
    pace = f"{_time(link)} at {view['seconds']:g} s a round (one turn of the cards)"
    yield f"You have {pace}, and A should win {chance}."
    yield f"The usual rules: {describe(usual)}"
    if own.deal != rules.deal:
        yield "Your own deal is not used, only its cards."
    if (own.max_rounds, own.at_limit) != (rules.max_rounds, rules.at_limit):
        yield "Your round limit is not used."
    if own.pickups != rules.pickups:
        yield "Your pickup order is not used, since fixed orders can make a game go on for ever."


def _recipe(link: Link, usual: Scenario, offer: Offer, is_first: bool) -> list[ui.Block]:
    fits = wish_of(link).is_met_by(offer.run)
    title = recipe_name(offer.recipe, usual.players, as_title=fits)
    if not fits:
        title = f"{'the nearest' if is_first else 'near miss'}: {title}"
    steps = [ui.Prose(f"{n}. {step}") for n, step in enumerate(_steps(link, usual, offer), start=1)]
    figures = [*_figures(link, offer), ui.Buttons([_load(link, offer)])]
    return [ui.Heading(f"{title[0].upper()}{title[1:]}"), ui.Columns([steps, figures])]


def _steps(link: Link, usual: Scenario, offer: Offer) -> Iterator[str]:
    timer = _time(link) if offer.recipe.time_limit == wish_of(link).rounds else None
    return recipe_steps(rules_of(usual), offer.run.rules, timer)


def _figures(link: Link, offer: Offer) -> list[ui.Block]:
    view, wish, run = view_of(link), wish_of(link), offer.run
    how = "by the time limit" if offer.recipe.time_limit == wish.rounds else "of games"
    in_time = ui.Tile("Ends in time", _in_time(wish, run), how)
    a_wins = ui.Tile("A wins", _share(run.a_wins, run), "of games", "a")
    tiles = ui.Tiles([_typical(run, view["seconds"]), in_time, a_wins])
    return [tiles, ui.Note(" ".join(_other_endings(run)))]


def _load(link: Link, offer: Offer) -> ui.Go:
    """From round 0, Game length's “How much longer?” gives the same figures as this page."""
    timing = {name: view_of(link)[name] for name in ("minutes", "seconds")}
    return ui.Go(
        "Load these rules", HOME, offer.scenario, timing | {"given": "rounds", "played": 0}
    )


def _typical(run: Run, seconds: float) -> ui.Tile:
    if (median := table.MEDIAN.estimate(run)) is None:
        return ui.Tile("Typical game", DASH)
    return ui.Tile("Typical game", duration(median.value * seconds), rounds(median))


def _other_endings(run: Run) -> Iterator[str]:
    others = _others_win(run)
    draws = f", and {_share(run.draws, run)} are draws" if run.draws else ""
    yield f"{others[0].upper()}{others[1:]} of games{draws}."
    if run.at_limit:
        yield f"{_share(run.at_limit, run).capitalize()} end by counting cards."
    if endless := stopping_short(run):
        yield f"Here {endless}."
    yield from left_out({"“Typical game”": table.MEDIAN}, [run])


def _small_print(link: Link, offers: Sequence[Offer]) -> Iterator[str]:
    wanted = wish_of(link).chance
    low, high = max(wanted - POINTS_OFF, 0), min(wanted + POINTS_OFF, 100)
    chance = f"A wins {low}% to {high}% of games"
    if wanted == EVEN:
        chance = f"everyone's wins are within {POINTS_OFF} games in 100 of an equal share"
    in_time = "at least 9 games in 10 are over in time"
    yield f"Rules fit if {in_time}, no more than half are draws, and {chance}."
    yield "Half of all games are no longer than the typical one."
    fewest, most = min(games := [offer.run.games for offer in offers]), max(games)
    played = counted(fewest, "game") if fewest == most else f"at least {counted(fewest, 'game')}"
    yield f"Each figure comes from {played}, none of which helped to choose the rules."


def _csv_row(link: Link, usual: Scenario, offer: Offer) -> Row:
    view, wish, run = view_of(link), wish_of(link), offer.run
    return {
        "recipe": recipe_name(offer.recipe, usual.players),
        "steps": " ".join(_steps(link, usual, offer)).replace("**", ""),
        "fits": wish.is_met_by(run),
        **{name: view[name] for name in ("minutes", "seconds", "chance")},
        **table.estimate_columns(
            "median_minutes", table.in_minutes(table.MEDIAN.estimate(run), view["seconds"])
        ),
        **table.estimate_columns("in_time_rate", wish.in_time(run)),
        **table.figure_columns(run, [table.AT_LIMIT]),
        **scenario_row(NamedScenario("", offer.scenario), Results({run.rules: run}, run.games)),
    }


def _in_time(wish: Wish, run: Run) -> str:
    """A promise, so it is rounded down."""
    return f"{floor(round(100 * wish.in_time(run).value, 6))}%"


def _share(count: int, run: Run) -> str:
    """A whole percentage, which is as fine as anyone will notice at the table."""
    if 0 < count < run.games / 100:
        return "under 1%"
    return "over 99%" if 0.99 * run.games < count < run.games else f"{count / run.games:.0%}"


def _others_win(run: Run) -> str:
    _, *others = run.wins.values()
    if len(others) == 1:
        return f"B wins {_share(others[0], run)}"
    shares = dict.fromkeys(_share(pick(others), run) for pick in (min, max))
    return f"each of the others wins {' to '.join(shares)}"


def _time(link: Link) -> str:
    minutes = view_of(link)["minutes"]
    return "1 minute" if minutes == 1 else f"{minutes:,g} minutes"
