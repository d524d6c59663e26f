"""Plays one game of two players, and detects cycles."""

from numpy import int64, uint64

from warsim._engine.kernel.chance import game_streams, word_at
from warsim._engine.kernel.codes import Ending, Outcome, Pickup
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.hands import deal, is_saved, refill, save, slide_back
from warsim._engine.kernel.lanes import Pointer, count_bits, rarely
from warsim._engine.kernel.ordinary import play_ordinary
from warsim._engine.kernel.table import (
    SLIDE_AT,
    Pickups,
    Position,
    Setup,
    richer,
    with_pickups,
)
from warsim._engine.kernel.war import is_too_long, play_war

NOTHING_SAVED = 0


@inline
def start_game(table: Pointer, setup: Setup, seed: int, game: int) -> Position:
    """Deal a game of two players, and return its first position."""
    shuffles, coins = game_streams(seed, game)
    return Position(Outcome.UNFINISHED, Ending.CARD, 0, deal(table, setup, shuffles), coins)


@inline
def play_out(table: Pointer, setup: Setup, at: Position, wars: Pointer) -> Position:
    """Play a game to its end, and return its last position."""
    outcome, ending, rounds, hands, coins = _play_to_limit(table, setup, at, wars)
    if outcome == Outcome.UNFINISHED and setup.most_cards_wins:
        outcome, ending = richer(hands.a_end - hands.top, hands.b_end - hands.top), Ending.LIMIT
    return Position(outcome, ending, rounds, hands, coins)


@inline
def _play_to_limit(table: Pointer, setup: Setup, at: Position, wars: Pointer) -> Position:
    """Play until the game ends or reaches `max_rounds`, in a loop compiled for its pickups."""
    # Each branch spells out what it knows, and is compiled without the code that it rules out.
    a, b, has_pile, can_cycle = setup.pickups
    if can_cycle:
        return _watch_for_cycle(table, with_pickups(setup, Pickups(a, b, False, True)), at, wars)
    if a == b == Pickup.SHUFFLED:
        setup = with_pickups(
            setup, Pickups(Pickup.SHUFFLED.value, Pickup.SHUFFLED.value, False, False)
        )
        return play_until(table, setup, at, setup.max_rounds, wars, NOTHING_SAVED)
    if a == b == Pickup.WON_PILE:
        setup = with_pickups(
            setup, Pickups(Pickup.WON_PILE.value, Pickup.WON_PILE.value, True, False)
        )
        return play_until(table, setup, at, setup.max_rounds, wars, NOTHING_SAVED)
    setup = with_pickups(setup, Pickups(a, b, has_pile, False))
    return play_until(table, setup, at, setup.max_rounds, wars, NOTHING_SAVED)


@inline
def _watch_for_cycle(table: Pointer, setup: Setup, at: Position, wars: Pointer) -> Position:
    """Play to the end, or to a repeat of the position saved after round 1, 2, 4, 8, ..."""
    saved_size, next_save = NOTHING_SAVED, 1
    while at.outcome == Outcome.UNFINISHED and at.rounds < setup.max_rounds:
        if count_bits(at.rounds) == 1:
            saved_size = save(table, at.hands)
        while next_save <= at.rounds:  # the last two of a crowd start from any round
            next_save *= 2
        at = play_until(table, setup, at, min(next_save, setup.max_rounds), wars, saved_size)
    return at


@inline
def play_until(
    table: Pointer, setup: Setup, at: Position, last_round: int, wars: Pointer, saved_size: int
) -> Position:
    """Play until after `last_round` or until the game ends, and return that position."""
    outcome, ending, rounds, hands, coins = at
    while rounds < last_round:
        if rarely(hands.top > SLIDE_AT):
            hands = slide_back(table, hands)
        if setup.pickups.has_pile:
            hands = refill(table, hands, 1)
        most, tosses = last_round - rounds, 0
        if not setup.pickups.can_cycle and (
            setup.pickups.a == Pickup.SHUFFLED or setup.pickups.b == Pickup.SHUFFLED
        ):
            most = min(most, 64 - (rounds & 63))  # one word holds the coins of 64 rounds
            tosses = int(int64(word_at(coins, rounds >> 6) >> uint64(rounds & 63)))
        hands, played, tie_is_next = play_ordinary(table, setup, hands, most, tosses)
        rounds, ending = rounds + played, Ending.CARD
        if tie_is_next:
            hands, outcome, ending = play_war(table, setup, hands, wars)
            rounds += 1
            if is_too_long(wars):
                outcome = Outcome.CYCLE
            if outcome != Outcome.UNFINISHED:
                break
        if rarely(hands.top == min(hands.a_end, hands.b_end)):
            outcome = Outcome.A if hands.top == hands.b_end else Outcome.B
            break
        if setup.pickups.can_cycle and is_saved(table, hands, saved_size):
            outcome = Outcome.CYCLE
            break
    return Position(outcome, ending, rounds, hands, coins)
