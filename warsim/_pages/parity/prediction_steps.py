"""The lesson's steps in which the visitor predicts what one change to standard War does."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

from warsim._cards.card import JOKER
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario
from warsim._engine.results.run import Run
from warsim._engine.running.playback import Playback
from warsim._engine.running.simulation import probe
from warsim._figures.parity import ParityFinding
from warsim._figures.table import PLAYED_OUT_ODD
from warsim._pages.common import blocks as ui
from warsim._pages.common.chessboard import Walk, walk_scene
from warsim._pages.common.how_played import example_felts, face_down, seats
from warsim._pages.common.page import Results
from warsim._pages.parity.charts import parity_comb
from warsim._pages.parity.example_games import FirstGames, survived_tie_walk, usual_walk
from warsim._words.numbers import percent


class Experiment(NamedTuple):
    """A change to standard War, with a multiple-choice question on its effect and the answer."""

    name: str  # identifies its question and its files
    title: str
    scenario: Scenario
    change: str  # what differs from standard War
    options: Mapping[str, str]  # the labels of the possible answers
    right: str  # a key of `options`
    reason: str
    example: Callable[[FirstGames], Walk | None] = usual_walk  # finds the game to draw


# The fewest games that an experiment plays, so that luck cannot contradict its right answer. With
# this many, the closest of the answers is five standard errors from being wrong.
EXPERIMENT_GAMES = 1_000
_NOT_YOUR_SETTINGS = "This starts from standard War, not your settings."
_WHICH_PARITY = {"even": "Mostly even", "odd": "Mostly odd", "neither": "About half and half"}
EXPERIMENTS = (
    Experiment(
        "two-down", "two cards face down", Scenario(cards_down=2),
        "In a war, each player lays **two** cards face down instead of one.",
        _WHICH_PARITY, "neither",
        "A war now moves 1 + 2 + 1 = 4 cards, an even number, so **such a war changes colour** "
        "(the red steps). After many wars, the final colour is a coin toss.",
    ),
    Experiment(
        "jokers", "two jokers", Scenario(jokers=2),
        "Two jokers join the deck, so each player starts with **27** cards instead of 26.",
        _WHICH_PARITY, "odd",
        "27 is odd, so the loser **starts on orange** and stays there, unless they run out in a "
        "war. The bottom row is orange only at odd rounds.",
    ),
    Experiment(
        "no-ties", "no ties", PRESETS["continuous"],
        "The deck is 36 cards that are **all different**, 18 each, so there is never a tie.",
        {"never": "No game is odd", "some": "A few games are odd", "half": "About half are odd"},
        "never",
        "Every step is 1 card. With no wars there is **no way to change colour**, and 18 is even.",
    ),
    Experiment(
        "last-up", "a last chance", Scenario(short="last-up"),
        "A player with too few cards for a war no longer loses at once. They **turn up their last "
        "card**, and it may win.",
        {"fewer": "Fewer odd games", "more": "More odd games", "same": "No change"}, "fewer",
        "A tie with 2 cards left can now be won. That gains 3, which **keeps the colour**. "
        "Losing it still costs 2, but that happens less often than before.",
        survived_tie_walk,
    ),
)  # fmt: skip
SCENARIOS = [PRESETS["fair"], *(experiment.scenario for experiment in EXPERIMENTS)]


def predictions(rules: Rules, results: Results) -> Iterator[ui.Step]:
    """Build a step for each experiment.

    `rules` are the visitor's own. If they are not standard War's, each step says so.
    """
    before = with_enough_games(results[PRESETS["fair"]])
    standard = percent(PLAYED_OUT_ODD.estimate(before))
    standard_bars = _lengths_chart(before, "Game length in standard War")
    notes = [] if rules == before.rules else [ui.Note(_NOT_YOUR_SETTINGS)]
    for experiment in EXPERIMENTS:
        run = with_enough_games(results[experiment.scenario])
        asked: list[ui.Block] = [
            *notes,
            ui.Prose(experiment.change),
            ui.Prose(f"In standard War, {standard} of lengths are odd. **And now?**"),
            ui.Question(experiment.name, experiment.options),
        ]
        answer, odd = experiment.options[experiment.right], percent(PLAYED_OUT_ODD.estimate(run))
        replies = {
            option: "Right!" if option == experiment.right else "Not quite."
            for option in experiment.options
        }
        answered: list[ui.Block] = [
            ui.Replies(experiment.name, replies),
            ui.Prose(f"**{answer}.** Odd lengths go from {standard} to {odd}."),
            ui.Prose(experiment.reason),
            ui.Buttons([ui.Go("Use these rules", scenario=experiment.scenario)]),
        ]
        walk = experiment.example(FirstGames.of(run))
        name = f"chessboard-{experiment.name}"
        title = f"One game on a chessboard ({experiment.title})"
        board = [walk_scene(walk, experiment.scenario, name, title)] if walk else []
        changed_bars = _lengths_chart(
            run, f"Game length with {experiment.title}", starting_as=standard_bars
        )
        yield ui.Step(
            f"Predict: {experiment.title}",
            [ui.Reveal(asked, answered)],
            [ui.Reveal([standard_bars, *_example_round(run, walk)], [changed_bars, *board])],
        )


def _lengths_chart(run: Run, title: str, starting_as: ui.Chart | None = None) -> ui.Chart:
    """Return a bar chart of a run's commonest lengths, coloured by parity.

    When it is revealed, its bars are animated from the heights of those in `starting_as`.
    """
    finding = ParityFinding(run)
    plot = parity_comb(finding.comb, finding.comb_shares, title)
    if starting_as:
        plot["before"] = starting_as.plot
    summary = f"{title}: {percent(finding.odd)} of lengths are odd."
    return ui.Chart("", summary, plot, summary=summary)


def with_enough_games(run: Run) -> Run:
    """Return the run, or a longer one of the same rules and seed if it has too few games."""
    return run if run.games >= EXPERIMENT_GAMES else _minimum_run(run.rules, run.seed)


@lru_cache(maxsize=64)
def _minimum_run(rules: Rules, seed: int) -> Run:
    return probe(rules, seed, EXPERIMENT_GAMES, work=EXPERIMENT_GAMES * rules.max_rounds)


def _example_round(run: Run, walk: Walk | None) -> list[ui.Block]:
    """Show the cards of a round in which an experiment's change is at work."""
    if walk and walk.cards[-1]:  # a walk that stops early ends with the round to show
        short, other = walk.loser.upper(), walk.game.outcome.upper()
        text = f"{short} has only **2 cards**, so lays none face down. {other} still lays **3**."
        return [ui.Felt(text, list(map(face_down, seats(run.rules.deck, walk.rounds[-1]))))]
    if run.rules.deck.jokers:
        return _joker_round(run.rules)
    return [*example_felts(run.rules)[-1:]]


@lru_cache(maxsize=1)
def _joker_round(rules: Rules) -> list[ui.Block]:
    """Show the cards of the first round that a joker wins without a war."""
    rounds = chain.from_iterable(Playback(rules, 0, game) for game in count())
    won = next(r for r in rounds if not r.wars and any(laid[0][0] == JOKER for laid in r.laid))
    text = "**A joker** beats every other card. The round still moves **1 card**."
    return [ui.Felt(text, seats(rules.deck, won))]
