"""The Replay page, which shows one game of the run round by round."""

from collections.abc import Iterator
from functools import lru_cache

from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._engine.running.playback import Playback
from warsim._engine.running.simulation import probe
from warsim._input.links import Link
from warsim._pages.common import blocks as ui
from warsim._pages.common.files import Row, csv_file
from warsim._pages.common.how_played import about, headline
from warsim._pages.common.layout import Control, Folded, Layout, standard_layout
from warsim._pages.common.page import Needs, Results, needing, view_of
from warsim._pages.replay.player import card_counts, player_props
from warsim._words.narration import round_row, tell_ending
from warsim._words.numbers import counted

# The most rounds sent to the browser at once, so that a huge game costs no more than a short one.
STRETCH = 1_500
# A stretch is shorter if its rounds would list more cards than these, in hands and on the table.
HELD_IN_A_STRETCH, LAID_IN_A_STRETCH = 80_000, 8_000
# Under this pickup most games of the standard deck never end, so a few games find one.
NEVER_ENDING = Scenario(pickup="a-first")
GAMES_TO_FIND_ONE = 50


def layout(_: Link) -> Layout:
    return standard_layout(Folded("Watch another game", [Control("game"), "games"], is_open=False))


def needs(link: Link) -> Needs:
    return needing([link.scenario])


def content(link: Link, results: Results) -> ui.Sections:
    view, run = view_of(link), results[link.scenario]
    game = _cached(Playback(run.rules, link.seed, view["game"]))
    current = min(view["round"], game.length)
    most_rounds = min(STRETCH, int(LAID_IN_A_STRETCH / run.rules.cards_per_round))
    size = min(most_rounds, HELD_IN_A_STRETCH // run.rules.deal.size)
    player = player_props(game, _stretch(current, size))
    position = {"game": f"{link.scenario!r} {link.seed} {game.number}", "round": current}
    every_round = game.rounds(1, STRETCH) if game.length <= min(STRETCH, 4 * most_rounds) else []
    wars = [round_ for round_ in every_round if round_.wars and round_.winner]
    chart = card_counts(game, game.outline(STRETCH), wars)
    return {
        "answer": [headline(_headline(game), link.scenario, names_players=True)],
        "picture": [
            *_range_notes(link, game),
            ui.Scene("player", player | position, "The cards on the table"),
            ui.Chart(
                f"game-{game.number}",
                f"The cards that each player holds in game {game.number:,}",
                chart,
                up_to=current,
                games=1,
                caveat="A cross marks a war, on its winner's line." if wars else "",
                summary=_chart_summary(game),
            ),
        ],
        "games": [ui.Buttons(list(_notable_games(run, game.number)))],
        "about": about(link.scenario, _rounds_file(game, _stretch(current, STRETCH))),
    }


def _headline(game: Playback) -> str:
    """Say how long the game lasts, without giving away who wins."""
    if game.outcome in ("cycle", "unfinished"):
        return f"Game {game.number:,}. {tell_ending(game)}"
    rounds = counted(game.length, "round")
    return f"Game {game.number:,} lasts {rounds}. Watch it to see how it ends."


@lru_cache(maxsize=64)
def _cached(game: Playback) -> Playback:
    """Return an equal `Playback` from an earlier call, which already knows how the game ends."""
    return game


def _chart_summary(game: Playback) -> str:
    """Describe the chart for screen readers: the cards held at the start and at the end."""
    first, last = (
        ", ".join(f"{seat} has {count}" for seat, count in zip("ABCDEFGH", held, strict=False))
        for held in (game.counts_after(0), game.counts_after(game.length))
    )
    return f"At the deal {first}. After round {game.length:,}, {last}."


def _stretch(current: int, size: int) -> range:
    """Return the block of `size` consecutive rounds that contains round `current`."""
    first = (current - 1) // size * size + 1
    return range(first, first + size)


def _notable_games(run: Run, shown: int) -> Iterator[ui.Go]:
    """Yield buttons for the shortest and longest games, an exception to parity, and a cycle."""
    games = {
        "Shortest": run.record("shortest"),
        "Longest": run.record("longest"),
        "One that breaks the odd-even rule": run.first_exception,
    }
    for label, number in games.items():
        if number is not None:
            yield ui.Go(
                label, view={"game": number, "round": 1}, chosen=number == shown, follows_run=True
            )
    if run.cycles:
        view = _start_of_cycle(run)
        yield ui.Go("One that never ends", view=view, chosen=view["game"] == shown)
    elif (endless := _endless_run(run.seed)).cycles:
        yield ui.Go(
            "One that never ends (changes the rules)", None, NEVER_ENDING, _start_of_cycle(endless)
        )


@lru_cache(maxsize=64)
def _endless_run(seed: int) -> Run:
    """Play a few games under rules that usually cycle, to have an endless game to offer."""
    return probe(rules_of(NEVER_ENDING), seed, GAMES_TO_FIND_ONE, work=GAMES_TO_FIND_ONE * 10_000)


def _start_of_cycle(run: Run) -> dict[str, int]:
    """Return the view that shows the run's first endless game, where its cycle starts."""
    game = _cached(Playback(run.rules, run.seed, run.record("first_cycle") or 0))
    return {"game": game.number, "round": (game.cycle_start or 0) + 1}


def _range_notes(link: Link, game: Playback) -> Iterator[ui.Block]:
    """Yield a note if the link asks for a round or a game that is out of range."""
    if (asked := view_of(link)["round"]) > game.length:
        yield ui.Note(f"The replay stops before round {asked:,}, so its last round is shown.")
    if game.number >= link.games:
        yield ui.Note(
            f"This game lies beyond the run's {counted(link.games, 'game')}, which count from 0."
        )


def _rounds_file(game: Playback, stretch: range) -> ui.File:
    def csv_rows() -> Iterator[Row]:
        return (round_row(game.rules, round_) for round_ in game.rounds(stretch[0], stretch[-1]))

    return csv_file(
        f"Rounds {stretch[0]:,} to {min(stretch[-1], game.length):,}", "rounds", csv_rows
    )
