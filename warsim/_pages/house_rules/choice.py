"""What the visitor asks of a game, and how recipes are scored and ranked against that."""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from typing import NamedTuple, Self

from warsim._engine.results.estimate import Estimate, share_estimate
from warsim._engine.results.run import Run
from warsim._pages.house_rules.recipes import Change, Recipe

IN_TIME = 0.9  # the share of games that should be over in time
POINTS_OFF = 3  # how far A's chance may be from the wish, in percentage points
MOSTLY = 0.5  # a recipe with a larger share of draws does not fit
EVEN = 50  # as a `chance`, this means an equal share of the wins, however many play

# A game is hardly worth dealing if it is typically shorter than this, or is drawn this often.
FEWEST_ROUNDS = 8
MOST_DRAWN = 0.2

# The weights of a recipe's drawbacks, which decide between recipes with equally many changes.
ALWAYS_TIMED_OUT = 2.0
ALWAYS_DRAWN = 4.0
ALL_CARDS_OUT = 1.5
EACH_POINT_BETWEEN_OTHERS = 0.05
EACH_CARD_DOWN = 0.05
EACH_POINT_OFF = 0.05
EACH_CHANGE_ALREADY_OFFERED = 1.0

# A recipe that only adds a change to one on offer is offered too if it keeps this many times the
# cards, or if its share of timed-out games is this much lower.
MORE_CARDS = 1.25
FEWER_TIMED_OUT = 0.25


class Wish(NamedTuple):
    """What the visitor asks of a game."""

    rounds: int  # the most that there is time for
    chance: int  # how often A should win, in percent

    def in_time(self, run: Run) -> Estimate:
        """The share of games that are over in time, by the time limit or by themselves."""
        lengths = run.lengths
        return share_estimate(int(lengths.counts[lengths.values <= self.rounds].sum()), run.games)

    def advantage(self, players: int) -> float:
        """How far the wish is above an equal share of the wins."""
        return 0 if self.chance == EVEN else (self.chance - 100 / players) / 100

    def excess(self, run: Run) -> float:
        """A's share of wins minus the one asked for. For an even game, draws count for nobody."""
        if self.chance == EVEN:
            players = run.rules.players
            return (players * run.a_wins - run.won) / (players * run.games)
        return (100 * run.a_wins - self.chance * run.games) / (100 * run.games)

    def miss(self, run: Run) -> float:
        """How far A's share of wins is from the wish, or for an even game, the worst seat's."""
        if self.chance != EVEN:
            return abs(self.excess(run))
        players = run.rules.players
        gap = max(abs(players * wins - run.won) for wins in run.wins.values())
        return gap / (players * run.games)

    def has_its_chance(self, run: Run) -> bool:
        return self.miss(run) <= POINTS_OFF / 100

    def is_met_by(self, run: Run) -> bool:
        is_in_time = self.in_time(run).value >= IN_TIME
        return is_in_time and self.has_its_chance(run) and not is_mostly_drawn(run)


def is_mostly_drawn(run: Run) -> bool:
    return run.draws > MOSTLY * run.games


class Trial(NamedTuple):
    """A recipe, and its results in some trial games."""

    recipe: Recipe
    games: int
    in_time: float
    excess: float  # A's share of wins minus the one asked for
    timed_out: float  # the share of games decided by counting cards
    drawn: float
    over_at_once: bool  # a typical game is too short to be worth dealing
    cards_kept: float  # as a share of the cards owned
    checked: bool  # it has had the full number of games, and not just a first look
    unevenness: float = 0  # where an even game is wished for, how far off the worst seat is
    others_gap: float = 0  # between the chances of the luckiest and unluckiest of A's opponents

    @classmethod
    def of(cls, recipe: Recipe, run: Run, wish: Wish, owned: int, *, checked: bool) -> Self:
        typical = run.lengths.median or run.rules.max_rounds
        _, *others = run.wins.values()
        return cls(
            recipe,
            run.games,
            in_time=wish.in_time(run).value,
            excess=wish.excess(run),
            timed_out=run.at_limit / run.games,
            drawn=run.draws / run.games,
            over_at_once=typical < min(FEWEST_ROUNDS, wish.rounds / 4),
            cards_kept=run.rules.deal.size / owned,
            checked=checked,
            unevenness=wish.miss(run) if wish.chance == EVEN and len(others) > 1 else 0,
            others_gap=(max(others) - min(others)) / run.games,
        )

    def without_time_limit(self) -> Self:
        """A guess at the same recipe played to the end. It is good where few games time out."""
        return self._replace(
            recipe=self.recipe._replace(time_limit=None),
            in_time=max(self.in_time - self.timed_out, 0),
            timed_out=0,
        )

    @property
    def points_short(self) -> int:
        """By how many whole percentage points the recipe misses the wish; 0 if it fits.

        A first look gets the benefit of the doubt. A checked recipe needs some room to spare, so
        that it still fits in the other games that the page shows.
        """
        doubt = (2 if self.checked else -1) / sqrt(self.games)
        # 0.3 and 0.5 are one game's standard deviation, near 9 in 10 and at its largest. The caps
        # let a recipe fit even if its games are so long that few were played.
        late = IN_TIME - self.in_time + min(0.3 * doubt, 0.02)
        off = abs(self.excess) - POINTS_OFF / 100 + min(0.5 * doubt, 0.015)
        # The worst of several seats looks worse than it is, which is room enough.
        uneven = self.unevenness - POINTS_OFF / 100 + min(doubt, 0)
        drawn = self.drawn - MOSTLY + min(0.5 * doubt, 0.015)
        return ceil(100 * (max(late, 0) + max(off, uneven, 0) + max(drawn, 0)))

    @property
    def is_close(self) -> bool:
        """Whether A's chance is near enough to the wish to stop looking for a better handicap."""
        return 100 * abs(self.excess) < POINTS_OFF / 2

    @property
    def is_dull(self) -> bool:
        """Whether the game is too short, or too often drawn, for anyone to want to play it."""
        return self.over_at_once or self.drawn > MOST_DRAWN

    @property
    def drawbacks(self) -> float:
        """A weighted score of what is unattractive about the recipe. Lower is better."""
        return (
            ALWAYS_TIMED_OUT * self.timed_out
            + ALWAYS_DRAWN * self.drawn
            + ALL_CARDS_OUT * (1 - self.cards_kept)
            + EACH_CARD_DOWN * (self.recipe.cards_down or 0)
            + EACH_POINT_OFF * 100 * abs(self.excess)
            + EACH_POINT_BETWEEN_OTHERS * 100 * self.others_gap
        )

    def adds_to(self, other: "Trial") -> bool:
        """Whether this recipe really differs from `other`, and not just by needless changes."""
        return self._differs(self.recipe.changes, other.recipe.changes, other)

    def saves_time_unlike(self, other: "Trial") -> bool:
        """Like `adds_to`, but it looks only at the changes that save time."""
        return self._differs(self.recipe.shortcuts, other.recipe.shortcuts, other)

    def _differs(self, own: frozenset[Change], others: frozenset[Change], other: "Trial") -> bool:
        if not own >= others:
            return True
        return own != others and (
            self.cards_kept >= MORE_CARDS * other.cards_kept
            or self.timed_out <= other.timed_out - FEWER_TIMED_OUT
        )


def next_best(trials: Iterable[Trial], offered: Sequence[Trial]) -> Trial | None:
    """The best trial to offer next, if any.

    The first offer is the nearest to the wish. Later ones must meet it, and differ from the others.
    """
    if offered:
        good = (trial for trial in trials if not trial.points_short and not trial.is_dull)
        trials = (trial for trial in good if all(map(trial.adds_to, offered)))

    def rank(trial: Trial) -> tuple[float, ...]:
        changes = trial.recipe.changes
        repeated = sum(len(changes & other.recipe.changes) for other in offered)
        drawbacks = trial.drawbacks + EACH_CHANGE_ALREADY_OFFERED * repeated
        # Another way to save time is more of a choice than another kind of handicap.
        is_alike = not all(map(trial.saves_time_unlike, offered))
        return trial.points_short, trial.is_dull, is_alike, len(changes), drawbacks

    return min(trials, key=rank, default=None)
