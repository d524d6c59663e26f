"""The game of War in plain Python, written to be read. The kernel plays exactly the same games.

`Game` has the six steps that a variant may override. `Referee` calls them in the order of play.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice, zip_longest
from math import inf
from operator import attrgetter, le, lt
from random import Random
from typing import ClassVar, Literal, Self, cast

from warsim._cards.card import Card, strength
from warsim._engine.game.rounds import PlayedRound, Tie
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Outcome, Side
from warsim._engine.game.streams import Streams

STEPS = ("deal", "turn_up", "highest", "war_cards", "pick_up", "outcome")

_seat = attrgetter("seat")


@dataclass(eq=False, slots=True)
class Player:
    """A player's seat and cards."""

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
    strength = staticmethod(strength)

    # Python mangles this name, so no attribute of a subclass can overwrite the engine's state.
    __referee: "Referee"

    def __new__(cls, referee: "Referee | None" = None) -> Self:
        """Attach the referee here, since a subclass's `__init__` need not call `super()`."""
        game = super().__new__(cls)
        if referee:
            game.__referee = referee
        return game

    @property
    def players(self) -> Sequence[Player]:
        """The players in seat order. They exist once `deal` has returned."""
        if not self.__referee.players:
            raise AttributeError("self.players does not exist until the cards have been dealt.")
        return self.__referee.players

    @property
    def round(self) -> int:
        """The round being played, counted from 1."""
        return self.__referee.round

    @property
    def ties(self) -> int:
        """The number of ties in this round so far."""
        return self.__referee.ties

    @cached_property
    def random(self) -> Random:
        """A random generator for your own rules, seeded by the run's seed and the game's number."""
        return Random(self.__referee.seed << 64 | self.__referee.number)

    # The six steps.

    def deal(self) -> list[list[Card]]:
        """Shuffle, and give each seat its cards, top first. Cards left out are not in the game."""
        deal, shuffled = self.__referee.rules.deal, self.__referee.streams.shuffled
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
        """The players who show the best card. One alone takes the round, and several have tied.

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
        if (upset := self.__referee.rules.upset) and leaders[0].showing == upset[1]:
            return [player for player in contest if player.showing == upset[0]] or leaders
        return leaders

    def war_cards(self, card: Card, ties: int) -> int:
        """How many cards each fighter lays in a war, the last of them face up.

        Args:
            card: The card that tied.
            ties: Which of the round's ties this is, counted from 1.
        """
        return self.__referee.rules.war_cards(card)

    def pick_up(self, winner: Player, laid: dict[Side, list[Card]]) -> list[Card]:
        """The cards that the winner takes, first listed played first. Others are set aside.

        Args:
            winner: Who won the round.
            laid: For each seat in the round, in seat order, its cards as laid. A player who gave
                up in a war has laid all that they had.
        """
        cards: list[Card] = []
        for own in laid.values():
            cards += own
        match self.__referee.pickups[winner.seat]:
            case "shuffled":
                return self.__referee.shuffle_won_cards(cards)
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


class Referee:
    """Plays one game by calling the steps of a `Game`, and holds all of the engine's state."""

    def __init__(self, rules: Rules, seed: int, number: int) -> None:
        """Prepare game `number` of the run with this seed. It is not dealt yet."""
        self.rules, self.seed, self.number = rules, seed, number
        self.streams = Streams.of_game(seed, number)
        self.pickups = {seat: rules.pickup_of(seat) for seat in rules.seats}
        self.players: Sequence[Player] = ()
        self.round = self.ties = 0
        variant: type[Game] = rules.variant or Game
        self.game = Game.__new__(variant, self)
        self._seeks_cycles = _can_prove_cycles(rules)
        self._saved_position: object = None

    def deal(self) -> None:
        """Give each player the hand that the game's `deal` step returns."""
        self.players = tuple(map(Player, self.rules.seats, map(deque, self.game.deal())))

    def play(self) -> Iterator[PlayedRound]:
        """Play the remaining rounds, and yield each one while the hands are as it left them."""
        in_game = [player for player in self.players if cards_held(player)]
        while True:
            played, winner = self._play_round(in_game)
            played.outcome = self.game.outcome(winner) if winner else "draw"
            in_game = [player for player in self.players if player.hand or player.pile]
            if not played.outcome and (len(in_game) < 2 or self.round >= self.rules.max_rounds):
                played.outcome = self._usual_outcome(in_game, played)
            if self._seeks_cycles and played.outcome in (None, "unfinished") and self._repeats():
                played.outcome = "cycle"
            yield played
            if played.outcome:
                return

    def shuffle_won_cards(self, cards: list[Card]) -> list[Card]:
        """Return the cards in random order. For two cards, that is one toss of a coin."""
        self._seeks_cycles = False  # after a shuffle, a repeated position proves nothing
        if len(cards) == 2:
            return cards[::-1] if self.streams.coin(self.round - 1) else cards
        return self.streams.shuffled(cards)

    def _play_round(self, in_round: list[Player]) -> tuple[PlayedRound, Player | None]:
        """Everyone turns up a card. Ties are fought out, and whoever is highest picks up."""
        self.round, self.ties = self.round + 1, 0
        played, contest = PlayedRound({}), []
        for player in in_round:
            if player.hand or player.pile:
                played.laid[player.seat] = [self._show_a_card(player)]
                contest.append(player)
            else:  # a variant has just given their last card to an earlier player
                played.laid[player.seat] = []
        leaders = self.game.highest(contest) if len(contest) > 1 else contest
        while len(leaders) > 1:
            contest = self._wage_war(leaders, contest, played)
            leaders = self.game.highest(contest) if len(contest) > 1 else contest
        if not leaders:  # a draw, so all take their own cards back
            for player in in_round:
                player.pile += played.laid[player.seat]
            return played, None
        self._clear_the_table(leaders[0], in_round, played)
        return played, leaders[0]

    def _wage_war(
        self, tied: list[Player], contest: list[Player], played: PlayedRound
    ) -> list[Player]:
        """Fight one tie: the fighters lay more cards. Returns those who are compared next."""
        self.ties += 1
        card = tied[0].showing
        count = self.game.war_cards(card, self.ties)
        fighters = contest if self.rules.war_players == "all" else sorted(tied, key=_seat)
        if min(map(cards_held, fighters)) < count:
            contest, quitters = self._wage_short_war(fighters, count, played)
        else:
            contest, quitters = fighters, ()
            for player in fighters:
                played.laid[player.seat] += self._lay(player, count)
        sizes = tuple([len(played.laid.get(seat, ())) for seat in self.rules.seats])
        played.ties += (Tie(card, _seats(tied), _seats(fighters), quitters, sizes),)
        return contest

    def _wage_short_war(
        self, fighters: list[Player], count: int, played: PlayedRound
    ) -> tuple[list[Player], tuple[Side, ...]]:
        """Fight a tie for which someone has too few cards, by the `short` rule.

        Returns the players who are compared next, and the seats that give up.
        """
        short = self.rules.short
        quitters = _seats(_giving_up(short, fighters, count))
        going_on = [player for player in fighters if player.seat not in quitters]
        laying = min([count, *map(cards_held, going_on)]) if short == "match" else count
        played.gave_up += quitters
        played.fell_short += _seats([p for p in fighters if min(laying, cards_held(p)) < count])
        if short == "draw":
            return [], quitters
        if not going_on:  # those who were beaten earlier get another chance
            still_in = {seat for seat, cards in played.laid.items() if cards} - {*played.gave_up}
            return [player for player in self.players if player.seat in still_in], quitters
        if len(going_on) > 1:
            for player in going_on:
                played.laid[player.seat] += self._lay(player, laying)
        return going_on, quitters

    def _lay(self, player: Player, count: int) -> list[Card]:
        """Lay that many cards, or all that are left. Only the last goes face up."""
        if not (count := min(count, cards_held(player))):
            return []
        return [*self._take_from_the_top(player, count - 1), self._show_a_card(player)]

    def _show_a_card(self, player: Player) -> Card:
        if not player.hand:
            self._make_a_new_hand(player)
        player.showing = card = self.game.turn_up(player)
        return card

    def _take_from_the_top(self, player: Player, count: int) -> Iterator[Card]:
        for _ in range(count):
            if not player.hand:
                self._make_a_new_hand(player)
            yield player.hand.popleft()

    def _make_a_new_hand(self, player: Player) -> None:
        """Shuffle the player's won pile into their empty hand."""
        self._seeks_cycles = False
        player.hand.extend(self.streams.shuffled(player.pile))
        player.pile.clear()

    def _clear_the_table(self, winner: Player, in_round: list[Player], played: PlayedRound) -> None:
        """Give the winner the cards laid, and all that those who gave up still held."""
        laid, played.winner = played.laid, winner.seat
        if played.gave_up:
            quitters = [player for player in in_round if player.seat in played.gave_up]
            is_over = not any(map(cards_held, set(in_round) - {winner, *quitters}))
            played.handed_over = {each.seat: self._hand_over(each, is_over) for each in quitters}
            laid = {seat: cards + played.handed_over.get(seat, []) for seat, cards in laid.items()}
        won = self.game.pick_up(winner, laid)
        (winner.pile if self.pickups[winner.seat] == "won-pile" else winner.hand).extend(won)

    def _hand_over(self, player: Player, is_over: bool) -> list[Card]:
        """Take all of a player's cards, as in play. If the game is over, no pile is shuffled."""
        if is_over:
            player.hand.extend(player.pile)
            player.pile.clear()
        return list(self._take_from_the_top(player, cards_held(player)))

    def _repeats(self) -> bool:
        """Whether the hands equal those last saved. They are saved after rounds 1, 2, 4, 8, ..."""
        position = [(tuple(player.hand), tuple(player.pile)) for player in self.players]
        is_repeat = position == self._saved_position
        if self.round.bit_count() == 1:
            self._saved_position = position
        return is_repeat

    def _usual_outcome(self, in_game: list[Player], played: PlayedRound) -> Outcome:
        """Decide a game that `outcome` left open: by the last player with cards, or the limit."""
        if len(in_game) < 2:
            return in_game[0].seat if in_game else "draw"
        if self.rules.at_limit == "unfinished":
            return "unfinished"
        played.counted_out = True
        return richest.seat if (richest := _richest(in_game)) else "draw"


def _can_prove_cycles(rules: Rules) -> bool:
    """Whether a position that comes back proves that the game never ends."""
    if not (variant := rules.variant):
        return rules.can_cycle
    # As in the kernel, a seat that picks up at random rules cycles out, even once it is out.
    is_random = variant.pick_up is Game.pick_up and not rules.has_fixed_pickup_settings
    return variant.can_cycle and rules.at_limit == "unfinished" and not is_random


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
    """List each seat's cards in seat order, starting with the winner or ending with them."""
    must_wait = le if goes_last else lt
    return [laid[seat] for seat in sorted(laid, key=lambda seat: must_wait(seat, winner.seat))]


def _seats(players: list[Player]) -> tuple[Side, ...]:
    return tuple(map(_seat, players))
