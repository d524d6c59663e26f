"""One game in plain Python: the rules, written to be read. The kernel plays the same games."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest

from warsim._cards.card import Card, Cards, strength
from warsim._engine.game.rounds import Laid, Round, Tie, ending_in
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Outcome, Side
from warsim._engine.game.streams import Streams


@dataclass(eq=False, slots=True)
class Player:
    seat: Side
    hand: deque[Card]
    pile: list[Card] = field(default_factory=list)
    laid: list[Laid] = field(default_factory=list)
    gave_up: bool = False

    @property
    def left(self) -> int:
        return len(self.hand) + len(self.pile)

    @property
    def showing(self) -> Card:
        return self.laid[-1].card

    def draw(self, streams: Streams) -> Card:
        if not self.hand:
            self.hand, self.pile = deque(streams.shuffled(self.pile)), []
        return self.hand.popleft()

    def lay(self, count: int, streams: Streams) -> None:
        """Lay `count` cards, or all that are left; the last one goes face up."""
        for remaining in range(min(count, self.left), 0, -1):
            self.laid.append(Laid(self.draw(streams), face_up=remaining == 1))


Players = Sequence[Player]


def deal(rules: Rules, streams: Streams) -> Players:
    """The players, holding their starting hands."""
    plan = rules.deal
    hands: Sequence[Sequence[Card]] = plan.fixed
    if not plan.exact:
        pool = streams.shuffled(list(plan.pool))
        cut = plan.a_size - len(plan.a_fixed)
        rest = streams.shuffled([*pool[cut:], *plan.not_for_a], already=len(pool) - cut)
        cards = iter(pool[:cut] + rest)
        hands = []
        for size, fixed in zip(plan.sizes, plan.fixed, strict=True):
            drawn = list(islice(cards, size - len(fixed)))
            hands.append(streams.shuffled([*drawn, *fixed], already=len(drawn)))
    return [Player(seat, deque(hand)) for seat, hand in zip(rules.seats, hands, strict=True)]


def position(players: Players) -> tuple[Cards, ...]:
    """Each player's cards, top first, with any won pile last."""
    return tuple((*player.hand, *player.pile) for player in players)


def play(rules: Rules, seed: int, game: int) -> Iterator[Round]:
    """The rounds of one game, from the deal to its outcome."""
    streams = Streams.of_game(seed, game)
    players = deal(rules, streams)
    saved, can_cycle = None, rules.can_cycle
    for turn in play_on(rules, players, streams, played=0):
        if can_cycle and turn.outcome in (None, "unfinished"):
            if (now := position(players)) == saved:
                yield ending_in(turn, "cycle")
                return
            if turn.number.bit_count() == 1:  # after rounds 1, 2, 4, 8, ...
                saved = now
        yield turn


def play_on(rules: Rules, players: Players, streams: Streams, played: int) -> Iterator[Round]:
    """The rounds that follow a position, with no eye for cycles."""
    for number in range(played + 1, rules.max_rounds + 1):
        for player in players:
            player.laid = [Laid(player.draw(streams), True)] if player.left else []
        winner, ties = _fight(rules, players, streams)
        handed_over = _settle(rules, winner, players, streams, number)

        laid = tuple([tuple(player.laid) for player in players])
        cards = tuple([player.left for player in players])
        outcome = _outcome(rules, winner, players, number)
        seat = winner.seat if winner else None
        turn = Round(number, laid[0], laid[1], len(ties), seat, cards[0], cards[1], outcome)
        turn.laid, turn.cards, turn.ties, turn.handed_over = laid, cards, ties, handed_over
        if 0 in cards:
            turn.out = _seats([player for player in players if player.laid and not player.left])
        yield turn
        if outcome:
            return


def _fight(
    rules: Rules, players: Players, streams: Streams
) -> tuple[Player | None, tuple[Tie, ...]]:
    """Wage war until one card is highest: its owner, or None for a draw, and the ties."""
    contest = in_round = [player for player in players if player.laid]
    ties = []
    while len(tied := _highest(contest, rules.upset)) > 1:
        card, fighters = tied[0].showing, contest if rules.war_players == "all" else tied
        count = rules.war_cards(card)
        is_draw = rules.short == "draw" and any(player.left < count for player in fighters)
        giving_up = _giving_up(rules.short, fighters, count)
        for player in giving_up:
            player.gave_up = True

        contest = [player for player in fighters if not player.gave_up]
        if is_draw:
            contest = []
        elif not contest:  # those who were beaten earlier get another chance
            contest = [player for player in in_round if not player.gave_up]
        elif len(contest) > 1:
            if rules.short == "match":
                count = min(count, *(player.left for player in contest))
            for player in contest:
                player.lay(count, streams)
        on_table = tuple(len(player.laid) for player in players)
        ties.append(Tie(card, _seats(tied), _seats(fighters), _seats(giving_up), on_table))
    return tied[0] if tied else None, tuple(ties)


def _highest(contest: list[Player], upset: tuple[int, int] | None) -> list[Player]:
    """Those who show the card that beats the others."""
    shown = [player.showing for player in contest]
    best = max(shown, key=strength, default=None)
    if upset and best == upset[1] and upset[0] in shown:
        best = upset[0]
    return [player for player, card in zip(contest, shown, strict=True) if card == best]


def _giving_up(short: str, fighters: list[Player], count: int) -> list[Player]:
    """Those who cannot go on with a war of `count` cards, and so are out of the game."""
    match short:
        case "forfeit":
            richest = _richest(fighters)
            return [player for player in fighters if player.left < count and player is not richest]
        case "last-up" | "match":
            return [player for player in fighters if not player.left]
        case "reuse" if not any(player.left for player in fighters):
            return fighters
    return []


def _settle(
    rules: Rules, winner: Player | None, players: Players, streams: Streams, number: int
) -> tuple[Cards, ...]:
    """Clear the table. Returns what each seat still held when it gave up."""
    in_round = [player for player in players if player.laid]
    on_table = [[laid.card for laid in player.laid] for player in in_round]
    handed_over: list[Cards] = [()] * len(players)
    if winner is None:
        for player, cards in zip(in_round, on_table, strict=True):
            player.pile += cards
        return tuple(handed_over)

    quitters = [player for player in in_round if player.gave_up]
    unlaid: list[Card] = []
    for player in quitters:
        if len(quitters) == len(in_round) - 1:  # the game is over, so nobody troubles to lay them
            rest, player.hand, player.pile = [*player.hand, *player.pile], deque(), []
            unlaid += rest
        else:
            rest = [player.draw(streams) for _ in range(player.left)]
            on_table[in_round.index(player)] += rest
        handed_over[players.index(player)] = tuple(rest)

    pickup = rules.pickup_of(winner.seat)
    won = _in_pickup_order(pickup, on_table, in_round.index(winner), streams, number)
    (winner.pile if pickup == "won-pile" else winner.hand).extend(won)
    winner.pile += unlaid
    return tuple(handed_over)


def _in_pickup_order(
    pickup: str, laid: list[list[Card]], winner: int, streams: Streams, number: int
) -> list[Card]:
    """The cards that each player laid, in the order in which the winner will play them."""

    def round_the_table(first: int) -> list[list[Card]]:
        return laid[first:] + laid[:first]

    cards = list(chain(*laid))
    match pickup:
        case "shuffled" if len(cards) == 2:
            return cards[::-1] if streams.coin(number - 1) else cards
        case "shuffled":
            return streams.shuffled(cards)
        case "a-first":
            return cards
        case "loser-first":
            return list(chain(*round_the_table(winner + 1)))
        case "high-first":
            return sorted(cards, key=strength, reverse=True)
        case "low-first":
            return sorted(cards, key=strength)
        case "newest-first":
            layers = zip_longest(*map(reversed, round_the_table(winner)))
            return [card for card in chain(*layers) if card is not None]
        case _:  # winner-first, and the won pile, which is shuffled later
            return list(chain(*round_the_table(winner)))


def _outcome(rules: Rules, winner: Player | None, players: Players, number: int) -> Outcome | None:
    """How the game stands after this round, if it is over."""
    if winner is None:
        return "draw"
    if winner.left == rules.deal.size:
        return winner.seat
    if number < rules.max_rounds:
        return None
    if rules.at_limit == "unfinished":
        return "unfinished"
    return richest.seat if (richest := _richest(players)) else "draw"


def _richest(players: Players) -> Player | None:
    """The player who alone has the most cards, if there is one."""
    most = max(player.left for player in players)
    first, *others = (player for player in players if player.left == most)
    return None if others else first


def _seats(players: Players) -> tuple[Side, ...]:
    return tuple(player.seat for player in players)
