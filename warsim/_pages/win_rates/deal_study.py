"""The study of what A was dealt against who won."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass

from warsim._cards.card import Card
from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal
from warsim._engine.game.rules import Rules
from warsim._engine.results.game_rows import GameRows
from warsim._figures.wins import (
    Contest,
    WinCounter,
    Wins,
    WinsBy,
    a_totals,
    added,
    contest,
    deck_total,
)
from warsim._pages.common.studies import MOST_GAMES, rows_within
from warsim._pages.win_rates.classifier import Accuracy, fit, tested
from warsim._pages.win_rates.seating import treats_all_alike

# These are held in memory, and more would hardly improve the rule.
MOST_FITTED = 50_000


def varying_cards(deal: Deal) -> list[Card]:
    """The cards of which A is dealt more in some games than in others, lowest first."""
    shuffled = list(dict.fromkeys(deal.pool))
    a_draws_some = 0 < deal.a_size - len(deal.a_fixed) < len(deal.pool)
    return shuffled if a_draws_some and len(shuffled) > 1 else []


@dataclass(frozen=True)
class DealFindings:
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
        return added(self.by_total.values())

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
    """The first games of a run: as many as its work pays for."""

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
