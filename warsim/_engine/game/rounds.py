"""What a round leaves on record."""

from dataclasses import dataclass
from functools import cached_property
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


class _Fields(NamedTuple):
    number: int
    """The round's number, counting from 1."""
    a_laid: tuple[Laid, ...]
    """A's cards, in the order laid."""
    b_laid: tuple[Laid, ...]
    """B's cards, in the order laid."""
    wars: int
    """The round's ties: 0 for an ordinary round, 2 for a double war."""
    winner: Side | None
    """The seat that took the cards; None if a war that could not be finished drew the game."""
    a_cards: int
    """The cards that A holds afterwards, any won pile included."""
    b_cards: int
    """The cards that B holds afterwards, any won pile included."""
    outcome: Outcome | None
    """In the game's last round, a seat, `draw`, `cycle` or `unfinished`; before that, None."""


class Round(_Fields):
    """One round, with all its wars. Card counts are those after it.

    It is a named tuple of eight fields: `number`, `a_laid`, `b_laid`, `wars`, `winner`, `a_cards`,
    `b_cards` and `outcome`. As with `os.stat_result`, the rest is reached by name only.
    """

    ties: tuple[Tie, ...] = ()
    """Each tie: its `card`, who `tied`, the war's `fighters`, and those of them who `gave_up`."""
    handed_over: tuple[Cards, ...] = ()
    """For each seat, the cards that it still held when it gave up. The winner takes them too."""
    out: tuple[Side, ...] = ()
    """The seats that this round left with no cards."""

    @cached_property
    def laid(self) -> tuple[tuple[Laid, ...], ...]:
        """For each seat, its cards in the order laid. A seat that is out lays none."""
        return self.a_laid, self.b_laid

    @cached_property
    def cards(self) -> tuple[int, ...]:
        """For each seat, the cards that it holds afterwards, any won pile included."""
        return self.a_cards, self.b_cards


@dataclass(slots=True)
class Table:
    """A round as the plain game leaves it."""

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
        """What won the game in this, its last round. It is `limit` for a drawn count too."""
        if self.counted_out:
            return "limit"
        if self.outcome not in SEATS:
            return None
        if set(self.fell_short) - {self.winner}:
            return "short-war"
        return "war" if self.ties else "card"

    def as_round(self, number: int, cards: tuple[int, ...]) -> Round:
        """`cards` is how many each seat holds afterwards."""
        seats = SEATS[: len(cards)]
        laid = tuple(map(self._laid_by, range(len(cards))))
        wars, a_cards, b_cards = len(self.ties), cards[0], cards[1]
        turn = Round(number, laid[0], laid[1], wars, self.winner, a_cards, b_cards, self.outcome)
        turn.laid, turn.cards, turn.ties = laid, cards, self.ties
        handed_over = self.handed_over or {}
        turn.handed_over = tuple([tuple(handed_over.get(seat, ())) for seat in seats])
        if 0 in cards:
            turn.out = tuple(seat for seat in self.laid if not cards[seats.index(seat)])
        return turn

    def _laid_by(self, place: int) -> tuple[Laid, ...]:
        """The first card is face up, and so is the last of each war."""
        face_up = [1, *[tie.on_table[place] for tie in self.ties]]
        cards = self.laid.get(SEATS[place], ())
        return tuple([Laid(card, count in face_up) for count, card in enumerate(cards, start=1)])


def ending_in(turn: Round, outcome: Outcome) -> Round:
    """The round as the last of its game."""
    last = turn._replace(outcome=outcome)
    vars(last).update(vars(turn))
    return last
