"""House rules: a game that fits the time, with the chance that A should have."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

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
from warsim._pages.house_rules.recipes import (
    recipe_name,
    recipe_steps,
    recipe_title,
    shared_rules,
    usual_game,
)
from warsim._pages.house_rules.search import Offer, RecipeSearch
from warsim._words.coverage import games_without_end, left_out
from warsim._words.names import game_name
from warsim._words.numbers import (
    DASH,
    counted,
    duration,
    percent_rounded_down,
    rounds,
    whole_percent,
)
from warsim._words.sentences import describe
from warsim._words.titles import what_is_special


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
    offers = _best_first(wish_of(link), results.findings)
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
    game = f"{game_name(rules_of(usual))} {what_is_special(usual)}".strip()
    who = "A is the player who is dealt to first."
    if wish_of(link).advantage(usual.players) > 0:
        who = "A is the player who gets help, such as your child."
    return ui.Headline(answer, f"House rules for the card game {game}. {who}")


def wish_of(link: Link) -> Wish:
    """What the visitor asks of a game, with the minutes turned into rounds."""
    view = view_of(link)
    return Wish(table.rounds_within(view["minutes"], view["seconds"]), view["chance"])


def chance_in_words(chance: int, players: int) -> str:
    """How often A is to win, in words."""
    if chance != EVEN:
        return f"{chance}% of games"
    return "as often as B" if players == 2 else "as often as the others"


def _best_first(wish: Wish, offers: Sequence[Offer]) -> Sequence[Offer]:
    """The offers to show, those that fit first. If none fits, only the nearest is shown.

    A recipe that fitted in the search can just miss in the fresh games that the page shows.
    """
    if not any(wish.is_met_by(offer.run) for offer in offers):
        return offers[:1]
    return sorted(offers, key=lambda offer: not wish.is_met_by(offer.run))


def _answer(link: Link, best: Offer) -> str:
    wish, time, run = wish_of(link), _time(link), best.run
    if not wish.rounds:
        return f"No rules can fit: one round takes longer than {time}."
    if not wish.is_met_by(run):
        sentence = (
            "No rules were found that fit. "
            "With the nearest, {in_time} of games are over within {time}, and A wins {wins}."
        )
    elif best.recipe.changes:
        sentence = "With {recipe}, {in_time} of games are over within {time}, and A wins {wins}."
    else:
        sentence = (
            "The usual rules already fit: "
            "{in_time} of games are over within {time}, and A wins {wins}."
        )
    players, wins, provisos = run.rules.players, _share(run.a_wins, run), []
    if wish.chance == EVEN and wish.has_its_chance(run):
        wins = f"about {chance_in_words(EVEN, players)}"
    elif wish.chance == EVEN:
        provisos.append(_others_win(run))
    if is_mostly_drawn(run):
        provisos.append(f"But {_share(run.draws, run)} are draws.")
    recipe = recipe_name(best.recipe, players)
    answer = sentence.format(recipe=recipe, in_time=_in_time(wish, run), time=time, wins=wins)
    return " ".join([answer, *provisos])


def _what_was_asked(link: Link, usual: Scenario) -> Iterator[str]:
    """Sentences on the page's settings, since a saved or embedded page has no controls."""
    view, own, rules = view_of(link), rules_of(link.scenario), rules_of(usual)
    chance = chance_in_words(view["chance"], usual.players)
    yield (
        f"You have {_time(link)} at {view['seconds']:g} s a round (one turn of the cards), "
        f"and A should win {chance}."
    )
    yield f"The usual rules: {describe(usual)}"
    if own.deal != rules.deal:
        yield "Your own deal is not used, only its cards."
    if (own.max_rounds, own.at_limit) != (rules.max_rounds, rules.at_limit):
        yield "Your round limit is not used."
    if own.pickups != rules.pickups:
        yield "Your pickup order is not used, since fixed orders can make a game go on for ever."


def _recipe(link: Link, usual: Scenario, offer: Offer, is_first: bool) -> list[ui.Block]:
    """One offer: its name, its numbered steps, and its figures."""
    name = recipe_name(offer.recipe, usual.players)
    if wish_of(link).is_met_by(offer.run):
        title = recipe_title(offer.recipe, usual.players)
    else:
        title = f"The nearest: {name}" if is_first else f"Near miss: {name}"
    steps = [ui.Prose(f"{n}. {step}") for n, step in enumerate(_steps(link, usual, offer), start=1)]
    figures = [*_figures(link, offer), ui.Buttons([_load_button(link, offer)])]
    return [ui.Heading(title), ui.Columns([steps, figures])]


def _steps(link: Link, usual: Scenario, offer: Offer) -> Iterator[str]:
    timer = _time(link) if offer.recipe.time_limit == wish_of(link).rounds else None
    return recipe_steps(rules_of(usual), offer.run.rules, timer)


def _figures(link: Link, offer: Offer) -> list[ui.Block]:
    view, wish, run = view_of(link), wish_of(link), offer.run
    how = "by the time limit" if offer.recipe.time_limit == wish.rounds else "of games"
    in_time = ui.Tile("Ends in time", _in_time(wish, run), how)
    a_wins = ui.Tile("A wins", _share(run.a_wins, run), "of games", "a")
    tiles = ui.Tiles([_median_tile(run, view["seconds"]), in_time, a_wins])
    return [tiles, ui.Note(" ".join(_other_endings(run)))]


def _load_button(link: Link, offer: Offer) -> ui.Go:
    """A button that opens the recipe on Game length, set so that its figures match this page's."""
    timing = {name: view_of(link)[name] for name in ("minutes", "seconds")}
    return ui.Go(
        "Load these rules", HOME, offer.scenario, timing | {"given": "rounds", "played": 0}
    )


def _median_tile(run: Run, seconds: float) -> ui.Tile:
    if (median := table.MEDIAN.estimate(run)) is None:
        return ui.Tile("Typical game", DASH)
    return ui.Tile("Typical game", duration(median.value * seconds), rounds(median))


def _other_endings(run: Run) -> Iterator[str]:
    """Sentences on the games that A does not win, and on those that stop short."""
    yield _others_win(run)
    if run.draws:
        yield f"{_share(run.draws, run).capitalize()} are draws."
    if run.at_limit:
        yield f"{_share(run.at_limit, run).capitalize()} end by counting cards."
    yield from games_without_end(run)
    yield from left_out({"“Typical game”": table.MEDIAN}, [run])


def _small_print(link: Link, offers: Sequence[Offer]) -> Iterator[str]:
    wanted = wish_of(link).chance
    yield "Rules fit if at least 9 games in 10 are over in time, and no more than half are draws."
    if wanted == EVEN:
        yield f"Everyone's wins must also be within {POINTS_OFF} games in 100 of an equal share."
    else:
        low, high = max(wanted - POINTS_OFF, 0), min(wanted + POINTS_OFF, 100)
        yield f"A must also win {low}% to {high}% of games."
    yield "At least half of the games that end are no longer than the typical one."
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
    """The share of games that are over in time. It reads as a promise, so it is rounded down."""
    return percent_rounded_down(wish.in_time(run).value)


def _share(count: int, run: Run) -> str:
    """A share of the run's games, in whole percent: nobody at a table would notice less."""
    return whole_percent(count / run.games)


def _others_win(run: Run) -> str:
    """A sentence on how often A's opponents win."""
    _, *others = run.wins.values()
    if len(others) == 1:
        return f"B wins {_share(others[0], run)} of games."
    shares = dict.fromkeys(_share(pick(others), run) for pick in (min, max))
    return f"Each of the others wins {' to '.join(shares)} of games."


def _time(link: Link) -> str:
    minutes = view_of(link)["minutes"]
    return "1 minute" if minutes == 1 else f"{minutes:,g} minutes"
