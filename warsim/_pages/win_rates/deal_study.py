"""The study of what A was dealt against who won, and a classifier that picks the winner from it."""

from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._cards.card import Card
from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal
from warsim._engine.game.rules import Rules
from warsim._engine.results.estimate import Estimate, share_estimate
from warsim._engine.results.game_rows import GameRows
from warsim._figures.evidence import CLEAR_ERRORS, treats_all_alike
from warsim._figures.wins import (
    A_WON,
    B_WON,
    Contest,
    WinCounter,
    Wins,
    WinsBy,
    a_totals,
    contest,
    deck_total,
    total_wins,
)
from warsim._pages.common.studies import MOST_GAMES, rows_within

# The most games to train the classifier on. They are held in memory, and more would hardly help.
MOST_FITTED = 50_000
LARGEST_WEIGHT = 10**6  # weights are integers, so that every machine picks the same winners


class Classifier(NamedTuple):
    """A linear rule that picks the winner from the cards that A was dealt."""

    weights: NDArray[np.int64]  # for each card of the deck
    threshold: int  # A is picked with this score or more


class Accuracy(NamedTuple):
    """How a classifier did in games that had a winner."""

    is_even: bool  # whether the deal and the rules treat both players alike
    games: int = 0
    right: int = 0
    a_won: int = 0
    a_picked: int = 0

    @property
    def hit_rate(self) -> Estimate | None:
        return share_estimate(self.right, self.games) if self.games else None

    @property
    def unseen_rate(self) -> Estimate | None:
        """How often always picking the favourite is right. An even game has no favourite."""
        if not self.games:
            return None
        return Estimate(0.5) if self.is_even else share_estimate(self._favourites_wins, self.games)

    @property
    def cards_help(self) -> bool:
        """Whether the classifier clearly beats always picking the favourite, by McNemar's test."""
        if self.is_even:
            return 2 * self.right - self.games > CLEAR_ERRORS * sqrt(self.games)
        a_is_favourite = self.a_won == self._favourites_wins
        differing = self.games - self.a_picked if a_is_favourite else self.a_picked
        return self.right - self._favourites_wins > CLEAR_ERRORS * sqrt(differing)

    @property
    def _favourites_wins(self) -> int:
        return max(self.a_won, self.games - self.a_won)


def fit(deal: Deal, chunks: Sequence[GameRows]) -> Classifier | None:
    """Train a classifier on these games. None if none of them had a winner."""
    decided = [_with_a_winner(rows) for rows in chunks]
    if not any(len(a_won) for _, a_won in decided):
        return None
    hands = np.concatenate([hands for hands, _ in decided])
    a_won = np.concatenate([a_won for _, a_won in decided])
    weights = _weights(deal, hands, a_won)
    return Classifier(weights, _threshold(hands @ weights, a_won))


def tested(accuracy: Accuracy, classifier: Classifier, rows: GameRows) -> Accuracy:
    """`accuracy` with the classifier's picks in these games added."""
    hands, a_won = _with_a_winner(rows)
    picks_a = hands @ classifier.weights >= classifier.threshold
    return Accuracy(
        accuracy.is_even,
        accuracy.games + len(a_won),
        accuracy.right + int((picks_a == a_won).sum()),
        accuracy.a_won + int(a_won.sum()),
        accuracy.a_picked + int(picks_a.sum()),
    )


def _with_a_winner(rows: GameRows) -> tuple[NDArray[np.int16], NDArray[np.bool_]]:
    """A's hand, and whether A won, in each game that had a winner."""
    won = (rows.outcome == A_WON) | (rows.outcome == B_WON)
    return rows.a_dealt[won], rows.outcome[won] == A_WON


def _weights(deal: Deal, hands: NDArray[np.int16], a_won: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Each card's least-squares weight for predicting that A wins.

    A shuffle's covariances are known, which leaves no equations to solve: a card's weight is its
    count's covariance with winning, divided by its copies in the shuffle.
    """
    copies, games, wins = Counter(deal.pool), len(a_won), int(a_won.sum())
    in_wins, in_all = (part.sum(axis=0, dtype=np.int64).tolist() for part in (hands[a_won], hands))
    weights = [
        (games * held_in_wins - wins * held) // max(copies[card], 1)
        for card, held_in_wins, held in zip(deal.deck.counts, in_wins, in_all, strict=True)
    ]
    largest = max(*map(abs, weights), 1)
    return np.array([LARGEST_WEIGHT * weight // largest for weight in weights], np.int64)


def _threshold(scores: NDArray[np.int64], a_won: NDArray[np.bool_]) -> int:
    """The threshold that picks the most winners, half-way between two scores that were seen."""
    seen = np.unique(scores)
    thresholds = np.concatenate([seen[:1], (seen[:-1] + seen[1:] + 1) // 2, seen[-1:] + 1])
    a_missed = np.searchsorted(np.sort(scores[a_won]), thresholds)
    b_picked = np.searchsorted(np.sort(scores[~a_won]), thresholds)
    return int(thresholds[np.argmax(b_picked - a_missed)])


def varying_cards(deal: Deal) -> list[Card]:
    """The cards of which A is dealt more in some games than in others, lowest first."""
    shuffled = list(dict.fromkeys(deal.pool))
    a_draws_some = 0 < deal.a_size - len(deal.a_fixed) < len(deal.pool)
    return shuffled if a_draws_some and len(shuffled) > 1 else []


@dataclass(frozen=True)
class DealFindings:
    """Who won, by what A was dealt, and how well the classifier did."""

    deck: Deck
    by_card: Mapping[Card, WinsBy]  # by how many of the card A held
    by_total: WinsBy
    fitted: int  # the first games, on which the classifier was trained
    accuracy: Accuracy  # the classifier's, in the others
    work: int

    @property
    def work_per_game(self) -> float:
        return self.work / self.games

    @property
    def wins(self) -> Wins:
        return total_wins(self.by_total.values())

    @property
    def games(self) -> int:
        return self.wins.games

    @property
    def higher_total(self) -> Contest:
        return contest(self.by_total, deck_total(self.deck))

    @property
    def more_top_cards(self) -> Contest:
        return contest(self.by_card[self.deck.highest], self.deck.counts[self.deck.highest])


@dataclass(frozen=True)
class DealStudy:
    """A study that plays as many games as `work` allows, trains on half and tests on the rest."""

    rules: Rules
    games: int
    seed: int
    work: int

    def steps(self) -> Generator[int, None, DealFindings]:
        deck, games, work = self.rules.deck, min(self.games, MOST_GAMES), self.work
        by_card = {card: WinCounter(count) for card, count in deck.stacks}
        by_total = WinCounter(deck_total(deck))

        def count(rows: GameRows) -> None:
            by_total.add(a_totals(deck, rows), rows.outcome)
            for counter, held in zip(by_card.values(), rows.a_dealt.T, strict=True):
                counter.add(held, rows.outcome)

        training = []
        first_half = range(min(games // 2, MOST_FITTED))
        for rows in rows_within(self.rules, self.seed, first_half, work // 2):
            count(rows)
            training.append(rows)
            yield rows.work
        fitted, spent = sum(rows.games for rows in training), sum(rows.work for rows in training)
        classifier = fit(self.rules.deal, training) if self.rules.players == 2 else None
        accuracy = Accuracy(treats_all_alike(self.rules))
        training.clear()

        for rows in rows_within(self.rules, self.seed, range(fitted, games), work - spent):
            count(rows)
            spent += rows.work
            accuracy = tested(accuracy, classifier, rows) if classifier else accuracy
            yield rows.work
        held = {card: counter.wins_by() for card, counter in by_card.items()}
        return DealFindings(deck, held, by_total.wins_by(), fitted, accuracy, spent)
