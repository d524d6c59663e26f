"""One game in plain Python: the rules, written to be read. The kernel plays the same games."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, NamedTuple

from warsim._cards.card import Card, Cards, strength
from warsim._engine.game.rules import Rules
from warsim._engine.game.streams import Streams

Side = Literal["a", "b"]
Outcome = Literal["a", "b", "draw", "cycle", "unfinished"]


class Laid(NamedTuple):
    """A card on the table."""

    card: Card
    """A number, with 11 to 14 for J, Q, K and A, or `"joker"`."""
    face_up: bool
    """False for the cards that a war lays face down."""


class Round(NamedTuple):
    """One round, with all its wars. Card counts are those after it."""

    number: int
    """The round's number, counting from 1."""
    a_laid: tuple[Laid, ...]
    """A's cards, in the order laid."""
    b_laid: tuple[Laid, ...]
    """B's cards, in the order laid."""
    wars: int
    """The round's ties: 0 for an ordinary round, 2 for a double war."""
    winner: Side | None
    """`a` or `b`, who took the cards; None if a war that could not be finished drew the game."""
    a_cards: int
    """The cards that A holds afterwards, any won pile included."""
    b_cards: int
    """The cards that B holds afterwards, any won pile included."""
    outcome: Outcome | None
    """In the game's last round, `a`, `b`, `draw`, `cycle` or `unfinished`; before that, None."""


@dataclass
class Player:
    hand: deque[Card]
    pile: list[Card] = field(default_factory=list)
    laid: list[Laid] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.hand) + len(self.pile)

    def lay(self, count: int, streams: Streams) -> None:
        """Lay `count` cards, or all that are left; the last one goes face up."""
        for remaining in range(min(count, len(self)), 0, -1):
            if not self.hand:
                self.hand, self.pile = deque(streams.shuffled(self.pile)), []
            self.laid.append(Laid(self.hand.popleft(), face_up=remaining == 1))

    @property
    def showing(self) -> Card:
        return self.laid[-1].card


def deal(rules: Rules, streams: Streams) -> tuple[Player, Player]:
    """A and B, holding their starting hands."""
    plan = rules.deal
    if plan.exact:
        return Player(deque(plan.a_fixed)), Player(deque(plan.b_fixed))
    pool = streams.shuffled(list(plan.pool))
    cut = plan.a_size - len(plan.a_fixed)
    a_hand = streams.shuffled([*pool[:cut], *plan.a_fixed], already=cut)
    b_hand = streams.shuffled([*pool[cut:], *plan.b_fixed], already=len(pool) - cut)
    return Player(deque(a_hand)), Player(deque(b_hand))


def play(rules: Rules, seed: int, game: int) -> Iterator[Round]:
    """The rounds of one game, from the deal to its outcome."""
    streams = Streams.of_game(seed, game)
    a, b = deal(rules, streams)
    saved: tuple[Cards, Cards] | None = None
    for turn in play_on(rules, a, b, streams, played=0):
        if rules.can_cycle and turn.outcome in (None, "unfinished"):
            position = tuple(a.hand), tuple(b.hand)
            if position == saved:
                yield turn._replace(outcome="cycle")
                return
            if turn.number.bit_count() == 1:  # after rounds 1, 2, 4, 8, ...
                saved = position
        yield turn


def play_on(rules: Rules, a: Player, b: Player, streams: Streams, played: int) -> Iterator[Round]:
    """The rounds that follow a position, with no eye for cycles."""
    for number in range(played + 1, rules.max_rounds + 1):
        a.laid, b.laid = [], []
        winner, wars, stopped = _fight(rules, a, b, streams)
        if winner is None:
            for player in (a, b):
                player.pile += [laid.card for laid in player.laid]
        else:
            taker, loser = (a, b) if winner == "a" else (b, a)
            pickup = rules.pickups[winner == "b"]
            won = _in_pickup_order(pickup, winner, a, b, streams, number)
            (taker.pile if pickup == "won-pile" else taker.hand).extend(won)
            if stopped:  # a forfeit hands over the loser's last cards as well
                taker.pile += [*loser.hand, *loser.pile]
                loser.hand, loser.pile = deque(), []

        outcome: Outcome | None = None
        if stopped or not a or not b:
            outcome = winner or "draw"
        elif number == rules.max_rounds:
            counts_cards = rules.at_limit == "most-cards"
            outcome = (_richer(a, b) or "draw") if counts_cards else "unfinished"
        yield Round(number, tuple(a.laid), tuple(b.laid), wars, winner, len(a), len(b), outcome)
        if outcome:
            return


def _fight(rules: Rules, a: Player, b: Player, streams: Streams) -> tuple[Side | None, int, bool]:
    """Lay cards until they differ: the winner, the wars, and whether a war stopped the game."""
    wars, count = 0, 1
    while True:
        a.lay(count, streams)
        b.lay(count, streams)
        if a.showing != b.showing:
            return "a" if _beats(a.showing, b.showing, rules.upset) else "b", wars, False

        wars, count = wars + 1, rules.war_cards(a.showing)
        fewest, most = sorted((len(a), len(b)))
        if fewest >= count:
            continue
        match rules.short:
            case "draw":
                return None, wars, True
            case "forfeit":
                return _richer(a, b), wars, True
            case "last-up" | "match" if fewest == 0:
                return _richer(a, b), wars, True
            case "reuse" if most == 0:
                return None, wars, True
            case "match":
                count = fewest


def _richer(a: Player, b: Player) -> Side | None:
    """The player with more cards, if there is one."""
    if len(a) == len(b):
        return None
    return "a" if len(a) > len(b) else "b"


def _beats(card: Card, other: Card, upset: tuple[int, int] | None) -> bool:
    higher = strength(card) > strength(other)
    return higher != (upset in ((card, other), (other, card)))


def _in_pickup_order(
    pickup: str, winner: Side, a: Player, b: Player, streams: Streams, number: int
) -> list[Card]:
    """The cards on the table, in the order in which the winner will play them."""
    a_cards, b_cards = ([laid.card for laid in player.laid] for player in (a, b))
    own, other = (a_cards, b_cards) if winner == "a" else (b_cards, a_cards)
    match pickup:
        case "shuffled" if len(own) == len(other) == 1:
            return b_cards + a_cards if streams.coin(number - 1) else a_cards + b_cards
        case "shuffled":
            return streams.shuffled(a_cards + b_cards)
        case "a-first":
            return a_cards + b_cards
        case "loser-first":
            return other + own
        case "high-first":
            return sorted(own + other, key=strength, reverse=True)
        case "low-first":
            return sorted(own + other, key=strength)
        case "newest-first":
            pairs = zip_longest(reversed(own), reversed(other))
            return [card for pair in pairs for card in pair if card is not None]
        case _:  # winner-first, and the won pile, which is shuffled later
            return own + other
