"""`Rules`, the normalised form of a scenario, and every fact that follows from them."""

from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cached_property
from typing import Any, Literal

from warsim._cards.card import JOKER, Card
from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal
from warsim._engine.game.seats import SEATS, Side
from warsim._engine.game.settings import RANDOM_PICKUPS

# With `cards_down=rank`, a joker counts as the rank after the ace.
JOKER_WAR_CARDS = 15


class ParityLaw(Enum):
    """Why every round but a game's last moves an odd number of cards, or why not."""

    NO_TIES = auto()  # every round moves one card
    ODD_WARS = auto()  # each tie adds an even number, so a round with wars moves an odd number
    EVEN_WARS = auto()  # an even `cards_down`: each tie flips the parity
    MIXED_WARS = auto()  # `cards_down=rank`: a tie of an odd rank flips it
    MATCHED_WARS = auto()  # `short=match`: a shortened war can flip it
    MANY_PLAYERS = auto()  # the counts go round a clock instead: see `Rules.keeps_clock`
    VARIANT = auto()  # nothing is known of what its rounds move

    @property
    def holds(self) -> bool:
        return self in (ParityLaw.NO_TIES, ParityLaw.ODD_WARS)


@dataclass(frozen=True)
class Rules:
    """A scenario in normal form, so that `a_cards=26` and `a_cards="half"` compare equal."""

    deal: Deal
    cards_down: int | Literal["rank"]
    short: str
    pickups: tuple[str, str]  # A's, and everyone else's
    upset: tuple[int, int] | None  # the low rank and the high rank that it beats
    max_rounds: int
    at_limit: str
    war_players: str = "tied"
    variant: type[Any] | None = None  # a subclass of `Game`, which the kernel cannot play

    @property
    def deck(self) -> Deck:
        return self.deal.deck

    @property
    def players(self) -> int:
        return len(self.deal.sizes)

    @cached_property
    def seats(self) -> tuple[Side, ...]:
        return SEATS[: self.players]

    @property
    def has_fixed_pickup_settings(self) -> bool:
        """Whether no seat's `pickup` setting is a random one."""
        return not any(pickup in RANDOM_PICKUPS for pickup in self.pickups)

    @property
    def has_fixed_pickups(self) -> bool:
        """Whether no pickup uses chance, so that the deal decides the whole game."""
        return not self.variant and self.has_fixed_pickup_settings

    @property
    def can_cycle(self) -> bool:
        """Whether a game can be proved to go on for ever."""
        return self.has_fixed_pickups and self.at_limit == "unfinished"

    @property
    def is_one_game(self) -> bool:
        """Whether chance plays no part, so that every game is the same."""
        return self.deal.exact and self.has_fixed_pickups

    @property
    def is_random_walk(self) -> bool:
        """Whether A's card count is exactly a fair random walk, as in the gambler's ruin.

        The round limit cuts the walk off, but does not change it until then.
        """
        random_pickups = all(pickup in RANDOM_PICKUPS for pickup in self.pickups)
        is_fair = self.deal.is_random and random_pickups and not self.deck.can_tie
        return is_fair and self.players == 2 and not self.variant

    @property
    def parity(self) -> ParityLaw:
        """Whether the parity law holds under these rules, and why or why not.

        The law is about games won in play. It says nothing of those decided at the round limit.
        """
        if self.variant:
            return ParityLaw.VARIANT
        if self.players > 2:
            return ParityLaw.MANY_PLAYERS
        if not self.deck.can_tie:
            return ParityLaw.NO_TIES
        if any(self.war_cards(card) % 2 for card, count in self.deck.stacks if count > 1):
            return ParityLaw.MIXED_WARS if self.cards_down == "rank" else ParityLaw.EVEN_WARS
        return ParityLaw.MATCHED_WARS if self.short == "match" else ParityLaw.ODD_WARS

    @property
    def keeps_clock(self) -> bool:
        """Whether each round takes one from every card count, modulo the number of players.

        That is so if each war takes a multiple of that number from each fighter, and only until
        someone is out or short of cards. With two players, this is the parity law.
        """
        wars = [self.war_cards(card) for card, count in self.deck.stacks if count > 1]
        return not wars or (self.short != "match" and not any(n % self.players for n in wars))

    def pickup_of(self, seat: Side) -> str:
        return self.pickups[seat != "a"]

    def war_cards(self, tied_card: Card) -> int:
        """Return how many cards each fighter lays after this tie, the face-up one included."""
        if self.cards_down != "rank":
            return self.cards_down + 1
        return JOKER_WAR_CARDS if tied_card == JOKER else max(tied_card, 1)

    @property
    def cards_per_round(self) -> float:
        """About how many cards a round puts on the table, wars included."""
        tie = self.deck.tie_chance
        in_wars = self.war_cards(self.deck.highest) * tie / (1 - tie) if tie < 1 else self.deck.size
        return min(self.players * (1 + in_wars), self.deck.size)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        # Leave the cached hash out of a pickle: each process hashes strings in its own way.
        return Rules, self._values()

    @cached_property
    def _hash(self) -> int:
        return hash(self._values())

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, field.name) for field in fields(self))
