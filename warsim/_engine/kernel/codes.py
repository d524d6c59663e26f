"""The rules' options as enums. A member is named after its value, as `LAST_UP` after `last-up`."""

from enum import IntEnum


class Short(IntEnum):
    FORFEIT = 0
    LAST_UP = 1
    MATCH = 2
    REUSE = 3
    DRAW = 4


class Pickup(IntEnum):
    SHUFFLED = 0
    WON_PILE = 1
    WINNER_FIRST = 2
    LOSER_FIRST = 3
    A_FIRST = 4
    HIGH_FIRST = 5
    NEWEST_FIRST = 6
    LOW_FIRST = 7


class Outcome(IntEnum):
    """How a game turned out.

    In play, A and B are the last two players. Where games are counted, 0 to 7 are the winner's
    seat.
    """

    A = 0
    B = 1
    DRAW = 8
    CYCLE = 9
    UNFINISHED = 10  # also a game that is still being played


class Ending(IntEnum):
    """What decided a game. The first three are the rows of a tally's endings."""

    CARD = 0
    WAR = 1
    SHORT_WAR = 2
    LIMIT = 3


class Record(IntEnum):
    """The fields of a tally's records."""

    SHORTEST = 0
    LONGEST = 1
    FIRST_EXCEPTION = 2
    FIRST_CYCLE = 3
