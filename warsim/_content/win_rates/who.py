"""Who wins from this deal, and from others like it?"""

from collections.abc import Iterator

from warsim._analysis.statistics.evidence import has_enough_games
from warsim._analysis.winning.duels import duels_among
from warsim._analysis.winning.seating import treats_all_alike
from warsim._content.blocks import Block, Headline, Note, Prose, Sections
from warsim._content.how_played import how_it_is_played
from warsim._content.page import Needs, Results, needing, view_of
from warsim._content.variants import Variant, playable
from warsim._content.win_rates import pickups
from warsim._content.win_rates.answers import (
    extra_card,
    own_answer,
    riddler_answer,
    top_cards_answer,
)
from warsim._content.win_rates.games_file import downloads
from warsim._content.win_rates.grid import Grid, grid_of, top_cards_deal
from warsim._content.win_rates.grid_table import grid_file, grid_table
from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._input.links import Link
from warsim._words.answers import is_single
from warsim._words.sentences import describe


def needs(link: Link) -> Needs:
    cells = (variant for _, row in _grid(link) for variant in row)
    return needing(playable([*_answered(link.scenario), *cells]))


def content(link: Link, results: Results) -> Sections:
    view, run, grid = view_of(link), results[link.scenario], _grid(link)
    details = grid_table(grid, link, results)
    if view["rows"] == "pickups":
        duels = duels_among(run.rules, view["player"], results.runs.__getitem__)
        details = [
            Prose(f"{pickups.WHAT_IT_IS} {pickups.strategy_answer(duels)}"),
            pickups.orders_explained(),
            *details,
            Note(" ".join(pickups.same_by_definition(run.rules, "ab"))),
        ]
    file = grid_file(grid, _answered(link.scenario), results)
    details += [*_riddler(results), *downloads(link, file, run.games, run.tally.work_per_game)]
    return {"answer": _answer(link, results), "details": details}


def _grid(link: Link) -> Grid:
    view = view_of(link)
    return grid_of(link.scenario, view["rows"], view["show"])


def _answered(scenario: Scenario) -> list[Variant]:
    """The visitor's deal. That a fair one is fair is no news, so then a lopsided one too."""
    rules = rules_of(scenario)
    is_fair = rules.deal.is_random and treats_all_alike(rules)
    lopsided = top_cards_deal(scenario) if is_fair else None
    return [Variant("Your settings", scenario), *([lopsided] if lopsided else [])]


def _answer(link: Link, results: Results) -> list[Block]:
    player = view_of(link)["player"] if link.scenario.players == 2 else "a"
    own, *others = (results[scenario] for scenario in playable(_answered(link.scenario)))
    headline, *more = own_answer(own, player), *extra_card(own)
    played = describe(link.scenario)
    if others and has_enough_games(others[0]) and not is_single(others[0]):
        headline, more = top_cards_answer(others[0], player), [headline]
        played = f"Your settings: {played}"
    return [Headline(headline), *map(Prose, more), Note(played), how_it_is_played(own.rules)]


def _riddler(results: Results) -> Iterator[Block]:
    """The puzzle, if the page plays its game."""
    if run := results.runs.get(rules_of(PRESETS["aces"])):
        yield Prose(
            "FiveThirtyEight's Riddler puzzle asked: can the other 48 cards beat the four aces? "
            f"With one card face down in a war, {riddler_answer(run.b_wins, run.games)}."
        )
