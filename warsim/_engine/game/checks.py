"""Holding a variant's own steps to what each may give, so that no slip passes for a rule."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from warsim._cards.card import Card
from warsim._engine.game.plain import Game, Player, cards_held
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Side
from warsim._errors import SettingError, join_words, quote, refusal

STEPS = ("deal", "turn_up", "highest", "war_cards", "pick_up", "outcome")


def own_steps(variant: type[Game]) -> list[str]:
    return [step for step in STEPS if getattr(variant, step) is not getattr(Game, step)]


def refuse_misspelt_steps(variant: type[Game]) -> None:
    """A method called `pickup` would never be asked, and standard War would pass for the rule."""
    unchanged = {step.replace("_", ""): step for step in {*STEPS} - {*own_steps(variant)}}
    for name in set(dir(variant)) - {*STEPS}:
        step = unchanged.get(name[0] + name[1:].replace("_", "").lower())
        if step and callable(getattr(variant, name)):
            raise refusal("variant", variant.__name__, f"{name} is no step. Did you mean {step}?")


def check_own_steps(game: Game, rules: Rules, moment: Callable[[], str]) -> None:
    """From now on, whatever this game's overridden steps give is checked."""
    steps = {step: getattr(game, step) for step in own_steps(type(game))}
    checks = _Checks(game, steps, rules, moment)
    for step in steps:
        setattr(game, step, getattr(checks, step))


@dataclass
class _Checks:
    """A method for each step. Lists are handed over as copies, which a step may change."""

    game: Game
    own: dict[str, Callable[..., Any]]
    rules: Rules
    moment: Callable[[], str]

    def deal(self) -> list[list[Card]]:
        wanted = f"a list of cards for each of the {self.rules.players} seats"
        hands = [
            self._listed("deal", hand, wanted)
            for hand in self._listed("deal", self.own["deal"](), wanted)
        ]
        if len(hands) != self.rules.players or not all(hands):
            sizes = [len(hand) for hand in hands]
            raise self._slip("deal", f"hands of {sizes} cards. It must give {wanted}, none empty")
        deck = list(self.rules.deck.cards)
        self._take("deal", [card for hand in hands for card in hand], deck, "in the deck")
        return hands

    def turn_up(self, player: Player) -> Any:
        before = [*player.hand, *player.pile]
        card = self.own["turn_up"](player)
        if card not in before:
            raise self._slip("turn_up", f"{_shown(card)}, which was not in the player's hand")
        if player.hand.count(card) + player.pile.count(card) >= before.count(card):
            raise self._slip("turn_up", f"{_shown(card)}, but did not take it out of the hand")
        return card

    def highest(self, contest: list[Player]) -> list[Player]:
        leaders = self._listed("highest", self.own["highest"](list(contest)), "a list of players")
        if not leaders:
            raise self._slip("highest", "nobody. At least one player must be highest")
        return self._take("highest", leaders, list(contest), "in the contest")

    def war_cards(self, card: Card, ties: int) -> int:
        count = self.own["war_cards"](card, ties)
        if not isinstance(count, Integral) or isinstance(count, bool) or int(count) < 1:
            raise self._slip("war_cards", f"{_shown(count)}. It must give a whole number from 1 up")
        return int(count)

    def pick_up(self, winner: Player, laid: dict[Side, list[Card]]) -> list[Card]:
        on_table, copies, held = [], {}, len(winner.hand)
        for seat in laid:
            on_table += laid[seat]
            copies[seat] = [*laid[seat]]
        won = self.own["pick_up"](winner, copies)
        if not isinstance(won, list):
            won = self._listed("pick_up", won, "a list of cards")
        if len(winner.hand) > held and self._cards_held() + len(won) > self.rules.deal.size:
            raise self._slip("pick_up", "cards that it had already put into the winner's hand")
        return self._take("pick_up", won, on_table, "on the table")

    def outcome(self, winner: Player) -> Any:
        outcome = self.own["outcome"](winner)
        if outcome is not None and outcome not in (allowed := (*self.rules.seats, "draw")):
            wanted = join_words([*map(repr, allowed), "None"], "or")
            raise self._slip("outcome", f"{_shown(outcome)}. It must give {wanted}")
        return outcome

    def _cards_held(self) -> int:
        return sum(map(cards_held, self.game.players))

    def _listed(self, step: str, given: object, wanted: str) -> list[Any]:
        if isinstance(given, str) or not isinstance(given, Iterable):
            raise self._slip(step, f"{_shown(given)}. It must give {wanted}")
        return list(given)

    def _take(self, step: str, given: list[Any], there: list[Any], where: str) -> list[Any]:
        """Take each thing that was given out of `there`."""
        for each in given:
            try:
                there.remove(each)
            except ValueError:
                often = " that often" if given.count(each) > 1 else ""
                raise self._slip(step, f"{_shown(each)}, which was not {where}{often}") from None
        return given

    def _slip(self, step: str, fault: str) -> SettingError:
        variant = type(self.game).__name__
        return refusal("variant", variant, f"in {self.moment()}, {step} gave {fault}.")


def _shown(value: object) -> str:
    return f"player {value.seat.upper()}" if isinstance(value, Player) else quote(repr(value))
