"""The game of War in plain Python, written to be read. The kernel plays the very same games."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice, zip_longest
from math import inf
from operator import attrgetter, le, lt
from random import Random
from typing import ClassVar, Literal, cast

from warsim._cards.card import Card, strength
from warsim._engine.game.rounds import Table, Tie
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Outcome, Side
from warsim._engine.game.streams import Streams

_seat = attrgetter("seat")


@dataclass(eq=False, slots=True)
class Player:
    """Someone at the table."""

    seat: Side
    """From `"a"` to `"h"`."""
    hand: deque[Card]
    """Top card first."""
    pile: list[Card] = field(default_factory=list)
    """Won cards that are shuffled to make a new hand, under `pickup="won-pile"`."""
    showing: Card = field(default=cast(Card, None))
    """Their last face-up card, or None before their first."""


class Game:
    """One game of War. To change a rule, subclass it and override one of its six steps.

    The steps are `deal`, `turn_up`, `highest`, `war_cards`, `pick_up` and `outcome`. Whatever is
    not overridden follows the scenario. Give the class to `simulate`, `replay`, `game_table` or
    `sweep` as `variant=`. Each game gets an instance of its own, so a subclass may set up state in
    an `__init__` that takes no arguments.
    """

    can_cycle: ClassVar[bool] = False
    """Set it to promise that the steps depend on the hands alone, so that cycles can be proved."""
    players: Sequence[Player]
    """In seat order, from after the deal."""

    _rules: Rules
    _seed: int
    _number: int
    _streams: Streams
    _pickups: dict[Side, str]
    _round: int
    _ties: int
    _has_shuffled: bool
    _saved_position: object
    strength = staticmethod(strength)

    @property
    def round(self) -> int:
        """The round being played, counted from 1."""
        return self._round

    @property
    def ties(self) -> int:
        """This round's ties so far."""
        return self._ties

    @cached_property
    def random(self) -> Random:
        """Chance for rules of your own. It depends only on the seed and the game's number."""
        return Random(self._seed << 64 | self._number)

    # The six steps.

    def deal(self) -> list[list[Card]]:
        """Shuffle, and give each seat its cards, top first. Cards left out are not in the game."""
        deal, shuffled = self._rules.deal, self._streams.shuffled
        if deal.exact:
            return [list(hand) for hand in deal.fixed]
        # A is served first, and the cards that A must not have are then shuffled into the rest.
        pool, for_a = shuffled(list(deal.pool)), deal.a_size - len(deal.a_fixed)
        rest = shuffled([*pool[for_a:], *deal.not_for_a], already=len(pool) - for_a)
        pack, hands = iter(pool[:for_a] + rest), []
        for size, promised in zip(deal.sizes, deal.fixed, strict=True):
            drawn = list(islice(pack, size - len(promised)))
            hands.append(shuffled([*drawn, *promised], already=len(drawn)))
        return hands

    def turn_up(self, player: Player) -> Card:
        """Take the top card out of the hand, to lay it face up.

        Args:
            player: Whose turn it is. Their hand is not empty.
        """
        return player.hand.popleft()

    def highest(self, contest: list[Player]) -> list[Player]:
        """Those who show the best card. One takes the round, and several have tied.

        Args:
            contest: Two or more players, each `showing` a card.
        """
        best, leaders = -inf, []
        for player in contest:
            if (shown := self.strength(player.showing)) > best:
                best, leaders = shown, [player]
            elif shown == best:
                leaders.append(player)
        # Under `low_beats_high`, the deck's lowest card beats its highest.
        if (upset := self._rules.upset) and leaders[0].showing == upset[1]:
            return [player for player in contest if player.showing == upset[0]] or leaders
        return leaders

    def war_cards(self, card: Card, ties: int) -> int:
        """How many cards each fighter lays in a war, the last of them face up.

        Args:
            card: The card that tied.
            ties: Which of the round's ties this is, counted from 1.
        """
        return self._rules.war_cards(card)

    def pick_up(self, winner: Player, laid: dict[Side, list[Card]]) -> list[Card]:
        """The cards that the winner takes, first listed played first. Any others leave the game.

        Args:
            winner: Who won the round.
            laid: For each seat in the round, in seat order, its cards as laid. A player who gave
                up in a war has laid all that they had.
        """
        cards: list[Card] = []
        for own in laid.values():
            cards += own
        match self._pickups[winner.seat]:
            case "shuffled":
                return self._mix(cards)
            case "a-first":
                return cards
            case "high-first":
                return sorted(cards, key=self.strength, reverse=True)
            case "low-first":
                return sorted(cards, key=self.strength)
            case "loser-first":
                return list(chain(*_round_the_table(laid, winner, goes_last=True)))
            case "newest-first":
                layers = zip_longest(*map(reversed, _round_the_table(laid, winner)))
                return [card for card in chain(*layers) if card is not None]
            case _:  # winner-first, and the won pile, which is shuffled later
                return list(chain(*_round_the_table(laid, winner)))

    def outcome(self, winner: Player) -> Side | Literal["draw"] | None:
        """A seat or `"draw"` to end the game now, or None to let it end in the usual way.

        Args:
            winner: Who has just won the round, and picked up.
        """
        return None

    # The order of play.

    def _play(self) -> Iterator[Table]:
        """Play round after round, until the game is over or is seen to go round in a circle."""
        in_game = [player for player in self.players if cards_held(player)]
        while True:
            table, winner = self._play_round(in_game)
            table.outcome = self.outcome(winner) if winner else "draw"
            in_game = [player for player in self.players if player.hand or player.pile]
            if not table.outcome and (len(in_game) < 2 or self._round >= self._rules.max_rounds):
                table.outcome = self._usual_outcome(in_game, table)
            if self.can_cycle and table.outcome in (None, "unfinished") and self._has_come_round():
                table.outcome = "cycle"
            yield table
            if table.outcome:
                return

    def _play_round(self, in_round: list[Player]) -> tuple[Table, Player | None]:
        """Everyone turns up a card. Ties are fought out, and whoever is highest picks up."""
        self._round, self._ties = self._round + 1, 0
        table = Table({})
        for player in in_round:
            table.laid[player.seat] = [self._show_a_card(player)]
        contest, leaders = in_round, self.highest(in_round)
        while len(leaders) > 1:
            contest = self._wage_war(leaders, contest, table)
            leaders = self.highest(contest) if len(contest) > 1 else contest
        if not leaders:  # a draw, so all take their own cards back
            for player in in_round:
                player.pile += table.laid[player.seat]
            return table, None
        self._clear_the_table(leaders[0], in_round, table)
        return table, leaders[0]

    def _wage_war(self, tied: list[Player], contest: list[Player], table: Table) -> list[Player]:
        """The fighters lay more cards. Returns those whose cards are compared next."""
        self._ties += 1
        card = tied[0].showing
        count = self.war_cards(card, self._ties)
        fighters = contest if self._rules.war_players == "all" else sorted(tied, key=_seat)
        if min(map(cards_held, fighters)) < count:
            contest, quitters = self._wage_short_war(fighters, count, table)
        else:
            contest, quitters = fighters, ()
            for player in fighters:
                table.laid[player.seat] += self._lay(player, count)
        sizes = tuple([len(table.laid.get(seat, ())) for seat in self._rules.seats])
        table.ties += (Tie(card, _seats(tied), _seats(fighters), quitters, sizes),)
        return contest

    def _wage_short_war(
        self, fighters: list[Player], count: int, table: Table
    ) -> tuple[list[Player], tuple[Side, ...]]:
        """Someone has too few cards. Returns those who are compared next, and those who give up."""
        short = self._rules.short
        quitters = _seats(_giving_up(short, fighters, count))
        going_on = [player for player in fighters if player.seat not in quitters]
        laying = min([count, *map(cards_held, going_on)]) if short == "match" else count
        table.gave_up += quitters
        table.fell_short += _seats([p for p in fighters if min(laying, cards_held(p)) < count])
        if short == "draw":
            return [], quitters
        if not going_on:  # those who were beaten earlier get another chance
            still_in = table.laid.keys() - table.gave_up
            return [player for player in self.players if player.seat in still_in], quitters
        if len(going_on) > 1:
            for player in going_on:
                table.laid[player.seat] += self._lay(player, laying)
        return going_on, quitters

    def _lay(self, player: Player, count: int) -> list[Card]:
        """Lay that many cards, or all that are left. Only the last goes face up."""
        if not (count := min(count, cards_held(player))):
            return []
        return [*self._take_from_the_top(player, count - 1), self._show_a_card(player)]

    def _show_a_card(self, player: Player) -> Card:
        if not player.hand:
            self._make_a_new_hand(player)
        player.showing = card = self.turn_up(player)
        return card

    def _take_from_the_top(self, player: Player, count: int) -> Iterator[Card]:
        for _ in range(count):
            if not player.hand:
                self._make_a_new_hand(player)
            yield player.hand.popleft()

    def _make_a_new_hand(self, player: Player) -> None:
        """Whoever needs a card and has none in hand shuffles their pile."""
        self._has_shuffled = True
        player.hand.extend(self._streams.shuffled(player.pile))
        player.pile.clear()

    def _mix(self, cards: list[Card]) -> list[Card]:
        """To shuffle two cards is to toss a coin."""
        self._has_shuffled = True
        if len(cards) == 2:
            return cards[::-1] if self._streams.coin(self._round - 1) else cards
        return self._streams.shuffled(cards)

    def _clear_the_table(self, winner: Player, in_round: list[Player], table: Table) -> None:
        """The winner takes what was laid, and all that those who gave up still held."""
        laid, table.winner = table.laid, winner.seat
        if table.gave_up:
            quitters = [player for player in in_round if player.seat in table.gave_up]
            is_over = not any(map(cards_held, set(in_round) - {winner, *quitters}))
            table.handed_over = {each.seat: self._hand_over(each, is_over) for each in quitters}
            laid = {seat: cards + table.handed_over.get(seat, []) for seat, cards in laid.items()}
        won = self.pick_up(winner, laid)
        (winner.pile if self._pickups[winner.seat] == "won-pile" else winner.hand).extend(won)

    def _hand_over(self, player: Player, is_over: bool) -> list[Card]:
        """Card by card, as in play. At the end of the game, nobody troubles to shuffle a pile."""
        if is_over:
            player.hand.extend(player.pile)
            player.pile.clear()
        return list(self._take_from_the_top(player, cards_held(player)))

    def _has_come_round(self) -> bool:
        """Whether the hands are as they were when last noted, with no chance having had a say."""
        if self._has_shuffled or self._rules.at_limit == "most-cards":
            return False
        position = [(tuple(player.hand), tuple(player.pile)) for player in self.players]
        is_repeat = position == self._saved_position
        if self._round.bit_count() == 1:  # they are noted after rounds 1, 2, 4, 8, ...
            self._saved_position = position
        return is_repeat

    def _usual_outcome(self, in_game: list[Player], table: Table) -> Outcome:
        """The last player with cards wins. If several have some, this is the round limit."""
        if len(in_game) < 2:
            return in_game[0].seat if in_game else "draw"
        if self._rules.at_limit == "unfinished":
            return "unfinished"
        table.counted_out = True
        return richest.seat if (richest := _richest(in_game)) else "draw"


def cards_held(player: Player) -> int:
    return len(player.hand) + len(player.pile)


def _giving_up(short: str, fighters: list[Player], count: int) -> list[Player]:
    """Those who cannot go on with a war of `count` cards, and so are out of the game."""
    match short:
        case "forfeit":
            too_poor = [player for player in fighters if cards_held(player) < count]
            return [player for player in too_poor if player is not _richest(fighters)]
        case "last-up" | "match":
            return [player for player in fighters if not cards_held(player)]
        case "reuse" if not any(map(cards_held, fighters)):
            return fighters
    return []


def _richest(players: list[Player]) -> Player | None:
    """The player who alone has the most cards, if there is one."""
    most = max(map(cards_held, players))
    first, *others = (player for player in players if cards_held(player) == most)
    return None if others else first


def _round_the_table(
    laid: dict[Side, list[Card]], winner: Player, *, goes_last: bool = False
) -> list[list[Card]]:
    """Each player's cards in seat order, starting with the winner's or else ending with them."""
    must_wait = le if goes_last else lt
    return [laid[seat] for seat in sorted(laid, key=lambda seat: must_wait(seat, winner.seat))]


def _seats(players: list[Player]) -> tuple[Side, ...]:
    return tuple(map(_seat, players))
