"""Plays a range of a variant's games in plain Python, and counts them as the kernel does."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from warsim._cards.card import Cards
from warsim._engine.game.plain import cards_held
from warsim._engine.game.playing import noting_game_and_round, start_game
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Outcome
from warsim._engine.results.game_rows import OUTCOME_NAMES, GameRows
from warsim._engine.results.tally import ENDINGS, Counts, Records, Tally, merge_lengths

# A plain round costs about this many of the kernel's, and setting a game up about this many rounds.
PLAIN_WORK, ROUNDS_TO_SET_UP = 1_000, 20


class _Played(NamedTuple):
    """The summary of one finished game."""

    number: int
    outcome: Outcome
    length: int
    ending: str | None
    wars: list[int]  # the ties of each round that had any
    cards_laid: int
    first_out: int | None
    a_dealt: Cards

    @property
    def work(self) -> int:
        return PLAIN_WORK * (self.length + ROUNDS_TO_SET_UP)


def play_batch(rules: Rules, seed: int, first: int, stop: int, budget: int) -> Tally:
    """Play games `first` to `stop - 1` and count them. Stop early once `budget` work is done."""
    games, columns = _play_games(rules, seed, first, stop, budget), [*rules.seats, "draw"]
    ended = [game for game in games if game.outcome in columns]
    cycles = [game.number for game in games if game.outcome == "cycle"]
    blank, depths = Tally.empty(rules.players), Counter(n for game in ended for n in game.wars)
    for game in ended:
        column = columns.index(game.outcome)
        if game.ending == "limit":
            blank.at_limit[column] += 1
        elif game.ending:
            blank.endings[ENDINGS.index(game.ending), column, game.length % 2] += 1

    def by_round(rounds: Iterable[int | None]) -> tuple[Counts, Counts]:
        found = [
            (n, columns.index(game.outcome)) for n, game in zip(rounds, ended, strict=True) if n
        ]
        numbers, outcomes = np.array(found, np.int64).reshape(-1, 2).T
        return merge_lengths(numbers, np.eye(len(columns), dtype=np.int64)[outcomes])

    return Tally(
        len(games),
        len(cycles),
        len(games) - len(ended) - len(cycles),
        *by_round(game.length for game in ended),
        *by_round(game.first_out for game in ended),
        endings=blank.endings,
        at_limit=blank.at_limit,
        wars=tuple(depths[depth] for depth in range(1, max(depths, default=0) + 1)),
        wars_squared=sum(len(game.wars) ** 2 for game in ended),
        cards_laid=sum(game.cards_laid for game in ended),
        records=Records(
            shortest=min(((game.length, game.number) for game in ended), default=None),
            longest=min(((-game.length, game.number) for game in ended), default=None),
            first_cycle=(0, cycles[0]) if cycles else None,
        ),
        rounds=sum(game.length for game in games),
        work=sum(game.work for game in games),
    )


def log_batch(rules: Rules, seed: int, first: int, stop: int, budget: int) -> GameRows:
    """Like `play_batch`, but return a row for each game."""
    games = _play_games(rules, seed, first, stop, budget)
    return GameRows(
        game=np.array([game.number for game in games], np.int64),
        outcome=np.array([OUTCOME_NAMES.index(game.outcome) for game in games], np.int8),
        length=np.array([game.length for game in games], np.int32),
        wars=np.array([len(game.wars) for game in games], np.int32),
        a_dealt=np.array([[*map(g.a_dealt.count, rules.deck.counts)] for g in games], np.int16),
        work=sum(game.work for game in games),
    )


def end_of_game(rules: Rules, seed: int, game: int) -> tuple[Outcome, int, str | None]:
    """Play one game, and return its outcome, its length and `Playback.ending`."""
    played = _play_game(rules, seed, game)
    return played.outcome, played.length, played.ending


def _play_games(rules: Rules, seed: int, first: int, stop: int, budget: int) -> list[_Played]:
    games = []
    for number in range(first, stop):
        games.append(_play_game(rules, seed, number))
        if (budget := budget - games[-1].work) <= 0:
            break
    return games


def _play_game(rules: Rules, seed: int, number: int) -> _Played:
    referee, seats = start_game(rules, seed, number), rules.players
    a_dealt, wars, war_cards, first_out = tuple(referee.players[0].hand), [], 0, None
    with noting_game_and_round(referee):
        for last in referee.play():
            if last.ties:
                wars.append(len(last.ties))
                war_cards += max(last.ties[-1].on_table) - 1
            if not first_out and len(last.laid) < seats:
                first_out = referee.round - 1
    length = referee.round
    # A draw in a war puts everyone out.
    if not first_out and not (last.winner and all(map(cards_held, referee.players))):
        first_out = length
    assert last.outcome
    return _Played(
        number, last.outcome, length, last.ending, wars, length + war_cards, first_out, a_dealt
    )
