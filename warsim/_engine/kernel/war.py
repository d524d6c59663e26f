"""Plays a round of two players that opens with a tie: the war, a short hand, and the pickup."""

from numpy import uint64

from warsim._engine.kernel.chance import shuffle
from warsim._engine.kernel.codes import Ending, Outcome, Pickup, Short
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.hands import refill
from warsim._engine.kernel.lanes import Pointer, choose, rarely
from warsim._engine.kernel.table import (
    BY_RANK,
    DEEPEST,
    JOKER_STRENGTH,
    JOKER_WAR_CARDS,
    MOST_WAR_CARDS,
    SORTING,
    WAR_CARDS,
    A,
    B,
    Hands,
    Setup,
    copy,
    reverse,
    richer,
)

FEW_TO_SORT = 32


@inline
def play_war(
    table: Pointer, setup: Setup, hands: Hands, wars: Pointer
) -> tuple[Hands, Outcome, Ending]:
    """Play a round that opens with a tie.

    Returns the hands after it, the outcome if it stopped the game, and the `Ending` that it is if
    it was the last round.
    """
    start, a_end, b_end = hands.top, hands.a_end, hands.b_end
    laid, depth, outcome = 1, 0, Outcome.UNFINISHED
    full = 1  # what each would have laid with cards enough
    a_card = b_card = table[A + start]
    while True:
        depth, count = depth + 1, war_cards(setup, a_card)
        full += count
        if rarely(min(a_end, b_end) - start - laid < count):
            a_left, b_left = max(a_end - start - laid, 0), max(b_end - start - laid, 0)
            outcome = _outcome_when_short(setup, a_left, b_left)
            if outcome != Outcome.UNFINISHED:
                break
            if setup.short == Short.MATCH:
                count = min(a_left, b_left)
        laid += count
        if setup.pickups.has_pile:
            hands = refill(table, hands, laid)
        # A player who has run out shows their last card.
        a_card = table[A + min(start + laid, a_end) - 1]
        b_card = table[B + min(start + laid, b_end) - 1]
        if not rarely(a_card == b_card):
            break
    count_war(wars, depth, min(laid, max(a_end, b_end) - start))
    if outcome != Outcome.UNFINISHED:
        return hands, outcome, Ending.SHORT_WAR

    top = start + laid
    a_laid, b_laid = min(top, a_end) - start, min(top, b_end) - start
    a_end, b_end = max(a_end, top), max(b_end, top)  # an empty hand moves up to the shared top
    a_won = _beats(setup, a_card, b_card)
    pickup = choose(a_won, setup.pickups.a, setup.pickups.b)
    target = choose(a_won, A + a_end, B + b_end)
    stream = _pick_up(table, pickup, a_won, start, a_laid, b_laid, target, hands.stream)
    a_end += choose(a_won, a_laid + b_laid, 0)
    b_end += choose(a_won, 0, a_laid + b_laid)
    hands = Hands(top, a_end, b_end, max(hands.a_pile, top), max(hands.b_pile, top), stream)
    completed = choose(a_won, b_laid, a_laid) == full
    return hands, Outcome.UNFINISHED, Ending.WAR if completed else Ending.SHORT_WAR


@inline
def count_war(wars: Pointer, depth: int, most_laid: int) -> None:
    """Count a round with `depth` ties, in which no player laid more than `most_laid` cards."""
    wars[depth] += 1
    wars[DEEPEST] = max(wars[DEEPEST], depth)
    wars[WAR_CARDS] += most_laid - 1


@inline
def is_too_long(wars: Pointer) -> bool:
    """Whether the game's wars have exceeded its `GameLimit`, so that it must be given up.

    The caller then reports a cycle, because that outcome already stops every loop.
    """
    is_over: bool = rarely(wars[WAR_CARDS] > wars[MOST_WAR_CARDS])
    return is_over


@inline
def war_cards(setup: Setup, tied_card: int) -> int:
    """Return how many cards each fighter lays after this tie, the face-up one included."""
    if not rarely(setup.war_cards == BY_RANK):
        return setup.war_cards
    return JOKER_WAR_CARDS if tied_card == JOKER_STRENGTH else max(tied_card, 1)


@inline
def _outcome_when_short(setup: Setup, a_left: int, b_left: int) -> Outcome:
    """Return the outcome when a player lacks the cards for a war: UNFINISHED to go on."""
    if setup.short == Short.DRAW:
        return Outcome.DRAW
    if setup.short == Short.REUSE:
        return Outcome.UNFINISHED if a_left or b_left else Outcome.DRAW
    if setup.short != Short.FORFEIT and a_left and b_left:
        return Outcome.UNFINISHED
    return richer(a_left, b_left)


@inline
def _beats(setup: Setup, card: int, other: int) -> bool:
    upset = (min(card, other) == setup.low) & (max(card, other) == setup.high)
    return (card > other) != upset


@inline
def _pick_up(
    table: Pointer,
    pickup: int,
    a_won: bool,
    start: int,
    a_laid: int,
    b_laid: int,
    target: int,
    stream: uint64,
) -> uint64:
    """Write the cards laid from `start` on at `target`; return the shuffle stream after it."""
    b_leads = (winner_leads(pickup) & (not a_won)) | ((pickup == Pickup.LOSER_FIRST) & a_won)
    first, first_size = choose(b_leads, B, A) + start, choose(b_leads, b_laid, a_laid)
    second, second_size = choose(b_leads, A, B) + start, choose(b_leads, a_laid, b_laid)

    if pickup == Pickup.NEWEST_FIRST:
        _alternate_backwards(table, first, first_size, second, second_size, target)
        return stream
    copy(table, first, target, first_size)
    copy(table, second, target + first_size, second_size)
    return arrange(table, pickup, target, a_laid + b_laid, stream)


@inline
def winner_leads(pickup: int) -> bool:
    """Whether this pickup takes the winner's card first."""
    return (
        (pickup == Pickup.WINNER_FIRST)
        | (pickup == Pickup.NEWEST_FIRST)
        | (pickup == Pickup.WON_PILE)
    )


@inline
def arrange(table: Pointer, pickup: int, start: int, size: int, stream: uint64) -> uint64:
    """Shuffle or sort won cards, if the pickup does; return the shuffle stream after it."""
    if pickup == Pickup.SHUFFLED:
        return shuffle(table, start, size, stream)
    if (pickup == Pickup.HIGH_FIRST) | (pickup == Pickup.LOW_FIRST):
        if rarely(size > FEW_TO_SORT):
            _count_downwards(table, start, size)
        else:
            _sort_downwards(table, start, size)
        if pickup == Pickup.LOW_FIRST:
            reverse(table, start, size)
    return stream


@inline
def _alternate_backwards(
    table: Pointer, first: int, first_size: int, second: int, second_size: int, target: int
) -> None:
    """Write two players' cards at `target` for `newest-first`: alternately, from the last."""
    for back in range(1, max(first_size, second_size) + 1):
        if back <= first_size:
            table[target] = table[first + first_size - back]
            target += 1
        if back <= second_size:
            table[target] = table[second + second_size - back]
            target += 1


@inline
def _sort_downwards(table: Pointer, start: int, size: int) -> None:
    """Sort cards highest first, by an insertion sort with no branch on the cards."""
    for last in range(start + 1, start + size):
        card = table[last]
        for place in range(start, last):
            table[place], card = max(table[place], card), min(table[place], card)
        table[last] = card


@inline
def _count_downwards(table: Pointer, start: int, size: int) -> None:
    """Sort many cards highest first, by a counting sort whose two-byte counts end at 0 again."""
    for place in range(start, start + size):
        count = SORTING + 2 * table[place]
        table[count] += 1
        table[count + 1] += table[count] == 0
    for card in range(JOKER_STRENGTH, -1, -1):
        count = SORTING + 2 * card
        for _ in range(table[count] + 256 * table[count + 1]):
            table[start] = card
            start += 1
        table[count] = table[count + 1] = 0
