"""Who wins from this deal, and from others like it?"""

from collections.abc import Iterator
from math import ceil, floor

from warsim._analysis.statistics.evidence import has_enough_games
from warsim._analysis.winning.duels import duels_among, win_rate
from warsim._content.blocks import Block, Note, Prose, Sections
from warsim._content.how_played import opening
from warsim._content.page import Needs, Results, needing, view_of
from warsim._content.variants import playable
from warsim._content.win_rates import pickups
from warsim._content.win_rates.games_file import downloads
from warsim._content.win_rates.grid import grid_of
from warsim._content.win_rates.grid_table import grid_file, grid_table
from warsim._content.win_rates.undecided import no_winner_clause
from warsim._engine.game.scenario import PRESETS, rules_of
from warsim._engine.results.estimate import share_estimate
from warsim._engine.results.run import Run
from warsim._input.links import Link
from warsim._words.answers import is_single
from warsim._words.numbers import counted, percent

# The Riddler's answer is read as a fact, so it allows for more luck than the table's ranges do.
RIDDLER_ERRORS = 3
WIDEST_ANSWER = 0.25


def needs(link: Link) -> Needs:
    grid = grid_of(link.scenario, view_of(link)["rows"])
    return needing([link.scenario, *playable(variant for _, row in grid for variant in row)])


def content(link: Link, results: Results) -> Sections:
    view, run = view_of(link), results[link.scenario]
    grid = grid_of(link.scenario, view["rows"])
    details = grid_table(grid, link, results)
    if view["rows"] == "pickups":
        duels = duels_among(run.rules, view["player"], results.runs.__getitem__)
        details = [
            Prose(f"{pickups.WHAT_IT_IS} {pickups.strategy_answer(duels)}"),
            pickups.orders_explained(),
            *details,
            Note(" ".join(pickups.same_by_definition(run.rules, "ab"))),
        ]
    details += downloads(link, grid_file(grid, link, results), run.games, run.tally.work_per_game)
    answer = opening(wins_answer(run, view["player"]), link.scenario)
    return {"answer": [*answer, *_riddler(results)], "details": details}


def wins_answer(run: Run, player: str) -> str:
    if not is_single(run) and not has_enough_games(run):
        won, games = getattr(run, f"{player}_wins"), counted(run.games, "game")
        return f"{player.upper()} won {won} of these {games}, too few to say what the chances are."
    if not is_single(run):
        wins = percent(win_rate(run, player))
        return f"From your deal, {player.upper()} wins {wins} of games{no_winner_clause(run)}."
    if run.won:
        return f"{'A' if run.a_wins else 'B'} wins this game."
    if run.draws:
        return "This game is a draw."
    if run.cycles:
        return "Nobody wins this game: it never ends."
    return f"Nobody has won this game after {counted(run.rules.max_rounds, 'round')}."


def riddler_answer(wins: int, games: int) -> str:
    """How often the 48 cards win, in no more digits than luck allows."""
    share, low, high = share_estimate(wins, games)
    if f"{low:.0%}" == f"{high:.0%}":
        return f"they win about **{share:.0%}** of games"
    _, low, high = share_estimate(wins, games, z=RIDDLER_ERRORS)
    if low is None or high is None or high - low > WIDEST_ANSWER:
        return "it takes more games than these to say how often they do"
    return f"they win **between {floor(100 * low)}% and {ceil(100 * high)}%** of games"


def _riddler(results: Results) -> Iterator[Block]:
    """The puzzle, if the table holds its game."""
    if run := results.runs.get(rules_of(PRESETS["aces"])):
        yield Prose(
            "FiveThirtyEight's Riddler puzzle asked: can the other 48 cards beat the four aces? "
            f"With one card face down in a war, {riddler_answer(run.b_wins, run.games)}."
        )
