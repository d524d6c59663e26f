"""Checks that turn a mistake in a variant into a `SettingError`, and never into a result.

The invariant is that after each round, no card is held more often than the deck has it. A single
step is checked only for a value that the referee could not use. `running/repeatability.py` checks
the other invariant, that a game comes out the same whenever it is played.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from numbers import Integral
from operator import le
from typing import Any

from warsim._cards.card import JOKER, Card
from warsim._engine.game.plain import STEPS, Game, Player, Referee
from warsim._engine.game.rounds import PlayedRound
from warsim._engine.game.seats import Side
from warsim._errors import SettingError, join_words, quote, refusal

# In a run's first games, cards are counted after every round until this many have been counted.
FIRST_GAMES, FIRST_CARDS_COUNTED = 5, 5_200
# A round with more ties than this is taken never to end.
MOST_TIES = 2_000

_HOW_NOT_TO_COPY = {
    "turn_up": "turn_up must take the card that it returns out of the hand.",
    "pick_up": "pick_up must not return a card that it has already put into a hand or a pile.",
}


def own_steps(variant: type[Game]) -> list[str]:
    """The names of the steps that the variant overrides."""
    return [step for step in STEPS if getattr(variant, step) is not getattr(Game, step)]


def moment(referee: Referee) -> str:
    """Say where a game is, as in `game 3, round 12`."""
    return f"game {referee.number}, round {referee.round or '0 (the deal)'}"


class CheckingReferee(Referee):
    """The referee for a variant, which checks its overridden steps and counts the cards."""

    def deal(self) -> None:
        self._in_deck = dict(self.rules.deck.stacks)
        type(self.game).__init__(self.game)
        for name in (*STEPS, "strength"):
            if not callable(getattr(self.game, name)):
                raise self.error(f"the attribute {name} hides the method {name}. Rename it.")
        checked = _CheckedSteps(self)
        for step in checked.own:
            setattr(self.game, step, getattr(checked, step))
        super().deal()
        if "deal" in checked.own:
            self._count_cards()

    def play(self) -> Iterator[PlayedRound]:
        # Counting each card takes as long as a round, so most rounds only compare the total.
        deck_size = total_before = self.rules.deal.size
        first_rounds = FIRST_CARDS_COUNTED // deck_size if self.number < FIRST_GAMES else 0
        for played in super().play():
            total = 0
            for player in self.players:
                total += len(player.hand) + len(player.pile)
            is_due = self.round <= first_rounds or self.round % deck_size == 0
            if is_due or total > total_before or played.ties or played.outcome:
                self._count_cards()
            total_before = total
            yield played

    def error(self, fault: str) -> SettingError:
        return refusal("variant", type(self.game).__name__, f"in {moment(self)}, {fault}")

    def _count_cards(self) -> None:
        """Raise if the hands and piles hold any card more often than the deck has it."""
        cards: list[Card] = []
        for player in self.players:
            cards += player.hand
            cards += player.pile
        try:
            held = Counter(cards)
            in_deck = map(self._in_deck.__getitem__, held)
            is_valid = all(map(le, held.values(), in_deck))
        except (KeyError, TypeError):  # something that is held is no card of the deck
            is_valid = False
        if not is_valid:
            raise self.error(self._describe_extra_card(cards))

    def _describe_extra_card(self, cards: list[Card]) -> str:
        deck = self.rules.deck
        card = next(card for card in cards if cards.count(card) > deck.cards.count(card))
        if card not in deck.cards:
            return f"a player holds {_shown(card)}, which is not a card of the deck."
        steps = own_steps(type(self.game)) if self.round else []
        fault = (
            f"the players hold the card {deck.name(card)} {cards.count(card)} times, and the deck "
            f"has only {deck.counts[card]}. A step may move a card, but not copy it."
        )
        cures = [cure for step, cure in _HOW_NOT_TO_COPY.items() if step in steps]
        return " ".join([fault, *cures])


class _CheckedSteps:
    """A wrapper for each step, which checks what the variant's own method returns.

    Lists are passed in as copies, so that the method may change them.
    """

    def __init__(self, referee: CheckingReferee) -> None:
        self.referee, game = referee, referee.game
        self.own: dict[str, Callable[..., Any]] = {
            step: getattr(game, step) for step in own_steps(type(game))
        }

    def deal(self) -> list[list[Card]]:
        seats = self.referee.rules.players
        wanted = f"a list of cards for each of the {seats} seats"
        hands = [
            self._as_list("deal", hand, wanted)
            for hand in self._as_list("deal", self.own["deal"](), wanted)
        ]
        if len(hands) != seats or not all(hands):
            sizes = [len(hand) for hand in hands]
            raise self._gave("deal", f"hands of {sizes} cards", f"{wanted}, none empty")
        return hands

    def turn_up(self, player: Player) -> Any:
        card = self.own["turn_up"](player)
        if not isinstance(card, int | Integral) and card != JOKER:
            raise self._gave("turn_up", _shown(card), "one card")
        if self.referee.ties > MOST_TIES:
            raise self.referee.error(f"a war never ends. {_HOW_NOT_TO_COPY['turn_up']}")
        return card

    def highest(self, contest: list[Player]) -> list[Player]:
        wanted = "a list of one or more of the players in the contest, each once"
        leaders = self._as_list("highest", self.own["highest"](list(contest)), wanted)
        if not leaders:
            raise self._gave("highest", "nobody", wanted)
        for leader in leaders:
            if leader not in contest or leaders.count(leader) > 1:
                raise self._gave("highest", f"[{', '.join(map(_shown, leaders))}]", wanted)
        return leaders

    def war_cards(self, card: Card, ties: int) -> int:
        count = self.own["war_cards"](card, ties)
        if not isinstance(count, Integral) or isinstance(count, bool) or int(count) < 1:
            raise self._gave("war_cards", _shown(count), "a whole number from 1 up")
        return int(count)

    def pick_up(self, winner: Player, laid: dict[Side, list[Card]]) -> list[Card]:
        copies = {}
        for seat in laid:  # quicker than a comprehension, and this runs in every round
            copies[seat] = laid[seat].copy()
        won = self.own["pick_up"](winner, copies)
        return won if isinstance(won, list) else self._as_list("pick_up", won, "a list of cards")

    def outcome(self, winner: Player) -> Any:
        outcome = self.own["outcome"](winner)
        if outcome is not None and outcome not in (allowed := (*self.referee.rules.seats, "draw")):
            raise self._gave(
                "outcome", _shown(outcome), join_words([*map(repr, allowed), "None"], "or")
            )
        return outcome

    def _as_list(self, step: str, given: object, wanted: str) -> list[Any]:
        if isinstance(given, str) or not isinstance(given, Iterable):
            raise self._gave(step, _shown(given), wanted)
        return list(given)

    def _gave(self, step: str, given: str, wanted: str) -> SettingError:
        return self.referee.error(f"{step} gave {given}. It must give {wanted}.")


def _shown(value: object) -> str:
    return f"player {value.seat.upper()}" if isinstance(value, Player) else quote(repr(value))
