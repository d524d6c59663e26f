"""The record of one round."""

from dataclasses import dataclass
from typing import NamedTuple

from warsim._cards.card import Card, Cards
from warsim._engine.game.seats import SEATS, Outcome, Side


class Laid(NamedTuple):
    """A card on the table."""

    card: Card
    """A number, with 11 to 14 for J, Q, K and A, or `"joker"`."""
    face_up: bool
    """False for the cards that a war lays face down."""


class Tie(NamedTuple):
    """A tie for highest, and the war that it started."""

    card: Card
    tied: tuple[Side, ...]
    fighters: tuple[Side, ...]  # all who were called to the war, those who then gave up included
    gave_up: tuple[Side, ...]
    on_table: tuple[int, ...]  # how many cards each seat has laid once this war is laid


@dataclass(frozen=True)
class Round:
    """One round, with all its wars. Card counts are those after it."""

    number: int
    """The round's number, counting from 1."""
    laid: tuple[tuple[Laid, ...], ...]
    """For each seat, its cards in the order laid. A seat that is out lays none."""
    ties: tuple[Tie, ...]
    """Each tie: its `card`, who `tied`, the war's `fighters`, and those of them who `gave_up`."""
    handed_over: tuple[Cards, ...]
    """For each seat, the cards that it still held when it gave up. The winner takes them too."""
    winner: Side | None
    """The seat that took the cards; None if a war that could not be finished drew the game."""
    cards: tuple[int, ...]
    """For each seat, the cards that it holds afterwards, any won pile included."""
    out: tuple[Side, ...]
    """The seats that this round left with no cards."""
    outcome: Outcome | None
    """In the game's last round, a seat, `draw`, `cycle` or `unfinished`; before that, None."""

    @property
    def wars(self) -> int:
        """The number of ties: 0 for an ordinary round, 2 for a double war."""
        return len(self.ties)

    @property
    def a_laid(self) -> tuple[Laid, ...]:
        """A's cards, in the order laid."""
        return self.laid[0]

    @property
    def b_laid(self) -> tuple[Laid, ...]:
        """B's cards, in the order laid."""
        return self.laid[1]

    @property
    def a_cards(self) -> int:
        """The cards that A holds afterwards, any won pile included."""
        return self.cards[0]

    @property
    def b_cards(self) -> int:
        """The cards that B holds afterwards, any won pile included."""
        return self.cards[1]


@dataclass(slots=True)
class PlayedRound:
    """The referee's mutable record of a round. It is much cheaper to make than a `Round`."""

    laid: dict[Side, list[Card]]  # by the seats in the round
    ties: tuple[Tie, ...] = ()
    gave_up: tuple[Side, ...] = ()
    fell_short: tuple[Side, ...] = ()  # fighters who could not lay a whole war
    handed_over: dict[Side, list[Card]] | None = None  # what those who gave up still held
    winner: Side | None = None
    outcome: Outcome | None = None
    counted_out: bool = False  # the outcome is by a count of cards, at the round limit

    @property
    def ending(self) -> str | None:
        """How this round won the game: `card`, `war` or `short-war`. None if it won nothing.

        It is `limit` if the cards were counted at the round limit, even for a draw.
        """
        if self.counted_out:
            return "limit"
        if self.outcome not in SEATS:
            return None
        if set(self.fell_short) - {self.winner}:
            return "short-war"
        return "war" if self.ties else "card"

    def as_round(self, number: int, cards: tuple[int, ...]) -> Round:
        """Make the public record. `cards` is how many each seat holds afterwards."""
        seats, handed_over = SEATS[: len(cards)], self.handed_over or {}
        return Round(
            number=number,
            laid=tuple(map(self._laid_by, range(len(cards)))),
            ties=self.ties,
            handed_over=tuple([tuple(handed_over.get(seat, ())) for seat in seats]),
            winner=self.winner,
            cards=cards,
            out=tuple([seat for seat in self.laid if not cards[seats.index(seat)]]),
            outcome=self.outcome,
        )

    def _laid_by(self, place: int) -> tuple[Laid, ...]:
        """The cards that one seat laid. Its first is face up, and so is its last in each war."""
        face_up = [1, *[tie.on_table[place] for tie in self.ties]]
        cards = self.laid.get(SEATS[place], ())
        return tuple([Laid(card, count in face_up) for count, card in enumerate(cards, start=1)])
