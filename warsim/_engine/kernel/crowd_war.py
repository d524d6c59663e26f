"""A round of three or more that opens with a tie: who fights, who gives up, and the pickup."""

from numpy import uint64

from warsim._engine.kernel.codes import Ending, Pickup, Short
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.lanes import (
    Pointer,
    choose,
    count_bits,
    equal,
    lanes_of,
    lowest_bit,
    rarely,
    repeat,
)
from warsim._engine.kernel.seats import (
    END,
    LIVE,
    NOBODY,
    SEAT,
    START,
    TOP,
    cards_left,
    lay,
    pickup_of,
    richest,
    take,
)
from warsim._engine.kernel.table import MOST_CARDS, Setup, copy
from warsim._engine.kernel.war import arrange, count_war, war_cards, winner_leads


@inline
def highest(setup: Setup, cards: int, best: int, contest: int) -> int:
    """Return the places in the contest that show the best card, as bits.

    `cards` has a byte for each place, and `best` is the greatest of them in the contest.
    """
    lanes = lanes_of(cards)
    upsets = equal(lanes, repeat(setup.low)) & contest
    is_upset = (best == setup.high) & (upsets != 0)
    return choose(is_upset, upsets, equal(lanes, repeat(best)) & contest)


@inline
def first_taken(pickup: int, winner: int, live: int) -> int:
    """Return the place whose cards are picked up first. The others follow in seat order."""
    after_winner = choose(winner + 1 == live, 0, winner + 1)
    otherwise = choose(pickup == Pickup.LOSER_FIRST, after_winner, 0)
    return choose(winner_leads(pickup), winner, otherwise)


@inline
def play_crowd_war(
    table: Pointer, setup: Setup, seats: Pointer, tied: int, stream: uint64, wars: Pointer
) -> tuple[Ending, uint64]:
    """Play the rest of a round in which the places `tied` have tied.

    Returns the `Ending` that it would be if it ended the game, and the shuffle stream after it. A
    draw leaves nobody any cards.
    """
    live = seats[LIVE]
    for place in range(live):
        seats[START + place] = seats[TOP + place] - 1
    everyone = contest = standing = (1 << live) - 1
    depth = fell_short = 0
    while count_bits(tied) > 1:
        depth += 1
        count = war_cards(setup, table[seats[TOP + lowest_bit(tied)] - 1])
        contest = choose(setup.all_fight, contest, tied)
        short = _with_fewer(seats, contest, count)
        if rarely(short != 0):
            gave_up = _giving_up(setup, seats, contest, short)
            standing, contest, fell_short = (
                standing & ~gave_up,
                contest & ~gave_up,
                fell_short | short,
            )
            if setup.short == Short.MATCH and contest & short and count_bits(contest) > 1:
                count, fell_short = _fewest_left(seats, contest), fell_short | contest
        if rarely(contest == 0):  # those who were beaten earlier get another chance
            contest = standing
        elif count_bits(contest) > 1:
            stream = _all_lay(table, seats, contest, count, stream)
        tied = _highest_showing(table, setup, seats, contest)

    most_laid = 0
    for place in range(live):
        most_laid = max(most_laid, seats[TOP + place] - seats[START + place])
    count_war(wars, depth, most_laid)
    stream = _all_lay(table, seats, everyone & ~standing, MOST_CARDS, stream)
    if tied:
        stream = _pick_up(table, setup, seats, lowest_bit(tied), stream)
    return Ending.SHORT_WAR if fell_short & ~tied else Ending.WAR, stream


@inline
def _with_fewer(seats: Pointer, places: int, count: int) -> int:
    """Those of the places that have fewer than `count` cards left."""
    fewer = 0
    for place in range(seats[LIVE]):
        fewer |= choose(cards_left(seats, place) < count, 1 << place, 0)
    return fewer & places


@inline
def _giving_up(setup: Setup, seats: Pointer, fighters: int, short: int) -> int:
    """Return the places that drop out because the fighters `short` lack cards. In a draw, all."""
    if setup.short == Short.DRAW:
        everyone: int = (1 << seats[LIVE]) - 1
        return everyone
    if setup.short == Short.FORFEIT:
        stays = richest(seats, fighters)
        return short if stays == NOBODY else short & ~(1 << stays)
    empty = _with_fewer(seats, fighters, 1)
    return 0 if setup.short == Short.REUSE and empty != fighters else empty


@inline
def _fewest_left(seats: Pointer, places: int) -> int:
    fewest = MOST_CARDS
    while places:
        fewest, places = min(fewest, cards_left(seats, lowest_bit(places))), places & places - 1
    return fewest


@inline
def _all_lay(table: Pointer, seats: Pointer, places: int, count: int, stream: uint64) -> uint64:
    """Make each of the places lay `count` cards; return the shuffle stream after it."""
    while places:
        stream, places = lay(table, seats, lowest_bit(places), count, stream), places & places - 1
    return stream


@inline
def _highest_showing(table: Pointer, setup: Setup, seats: Pointer, contest: int) -> int:
    """Return the places in the contest whose last card laid is the best, as bits."""
    cards = best = 0
    for place in range(seats[LIVE]):
        card = choose(contest >> place & 1 == 1, table[seats[TOP + place] - 1], 0)
        cards, best = cards | card << 8 * place, max(best, card)
    return highest(setup, cards, best, contest)


@inline
def _pick_up(table: Pointer, setup: Setup, seats: Pointer, winner: int, stream: uint64) -> uint64:
    """Put all the cards laid under the winner's hand; return the shuffle stream after it."""
    live, pickup, target = seats[LIVE], pickup_of(setup, seats[SEAT + winner]), seats[END + winner]
    place, size = first_taken(pickup, winner, live), 0
    for _ in range(live):
        laid = seats[TOP + place] - seats[START + place]
        copy(table, seats[START + place], target + size, laid)
        place, size = choose(place + 1 == live, 0, place + 1), size + laid
    if pickup == Pickup.NEWEST_FIRST:
        _gather_backwards(table, seats, winner, target, size)
    stream = arrange(table, pickup, target, size, stream)
    take(table, seats, winner, size)
    return stream


@inline
def _gather_backwards(table: Pointer, seats: Pointer, winner: int, target: int, size: int) -> None:
    """Go round and round the table from the winner, taking each player's last card."""
    place, back, stop = winner, 1, target + size
    while target < stop:
        source = seats[TOP + place] - back
        if source >= seats[START + place]:
            table[target] = table[source]
            target += 1
        place = choose(place + 1 == seats[LIVE], 0, place + 1)
        back += place == winner
