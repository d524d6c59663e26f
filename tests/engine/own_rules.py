"""Rules that other simulators and rule books have, each as a variant."""

from collections import Counter
from itertools import chain, zip_longest

from warsim import Game


class PairByPair(Game):
    def pick_up(self, winner, laid):
        return [card for card in chain(*zip_longest(*laid.values())) if card is not None]


class LeftoverAside(Game):
    def deal(self):
        hands = super().deal()
        return [hand[: min(map(len, hands))] for hand in hands]


class AnyTieIsWar(Game):
    def highest(self, contest):
        shown = Counter(player.showing for player in contest)
        tied = [player for player in contest if shown[player.showing] > 1]
        return super().highest(tied or contest)


class GrowingWars(Game):
    def war_cards(self, card, ties):
        return ties + 1


class LosersLeave(Game):
    def pick_up(self, winner, laid):
        return laid[winner.seat]


class BestOfThree(Game):
    def turn_up(self, player):
        card = max(list(player.hand)[:3], key=self.strength)
        player.hand.remove(card)
        return card


class FirstToThreeWars(Game):
    def __init__(self):
        self.wars = Counter()

    def outcome(self, winner):
        self.wars[winner.seat] += self.ties > 0
        return winner.seat if self.wars[winner.seat] == 3 else None


class LuckyDip(Game):
    def turn_up(self, player):
        player.hand.rotate(self.random.randrange(len(player.hand)))
        return super().turn_up(player)
