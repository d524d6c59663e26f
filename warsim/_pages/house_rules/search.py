"""The search for house rules: a first look at many recipes, a check of the best, then fresh games.

Every bound is in games and in work (rounds played plus cards dealt), so a search finds the same on
any machine.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Tally
from warsim._engine.running.simulation import no_games, play_piece, probe
from warsim._pages.house_rules.choice import IN_TIME, Trial, Wish, next_best
from warsim._pages.house_rules.recipes import (
    Recipe,
    deck_without,
    handicaps,
    other_cards_down,
    ranks_to_take_out,
    scenario_of,
)

T = TypeVar("T")
Steps = Generator[int, None, T]

MOST_RECIPES = 3
# The seed of the search. No link can name it, so its games are never the games on show.
SEARCH_SEED = 2**53

# Limits on games and work: for the figures on show, for checks, and for first looks.
FEWEST_SHOWN, MOST_SHOWN = 2_000, 100_000
SHOWN_WORK_PER_GAME = 800
CHECK_GAMES, CHECK_WORK_PER_GAME = 20_000, 600
CHECKS_PER_RECIPE, CHECKS_WORK_PER_RECIPE = 20, 80_000_000
LOOKS_PER_CHECK = 12  # a first look is this much smaller than a check
MOST_MIXED = 3  # sizes of each handicap that are tried together
ALL_LOOKS_WORK = 350_000_000
SHOWN_STEP_WORK = 10_000_000


class Offer(NamedTuple):
    """A recipe that the page shows, with the games behind its figures."""

    recipe: Recipe
    scenario: Scenario
    run: Run  # the first games of the link's own seed


@dataclass(frozen=True)
class RecipeSearch:
    """A study whose findings are one to three offers, those with the fewest changes first."""

    usual: Scenario
    wish: Wish
    games: int
    seed: int

    def steps(self) -> Steps[list[Offer]]:
        games = min(max(self.games, FEWEST_SHOWN), MOST_SHOWN)
        # Search for at least one round, and for no more than the usual round limit.
        wish = self.wish._replace(rounds=min(max(self.wish.rounds, 1), self.usual.max_rounds))
        recipes = yield from _Trials(self.usual, wish, min(games, CHECK_GAMES)).best()
        offers = []
        for recipe in recipes:
            scenario = scenario_of(self.usual, recipe)
            offers.append(Offer(recipe, scenario, (yield from self._play(scenario, games))))
        return offers

    def _play(self, scenario: Scenario, games: int) -> Steps[Run]:
        """Play the games that the page shows for one recipe, as far as the work allows."""
        run = no_games(rules_of(scenario), self.seed)
        while run.games < games and (left := games * SHOWN_WORK_PER_GAME - run.work) > 0:
            piece = play_piece(run.rules, run.seed, run.games, games, min(left, SHOWN_STEP_WORK))
            run = Run(run.rules, run.seed, Tally.total([run.tally, piece]))
            yield piece.work
        return run


class _Trials:
    """The state of one search: the recipes tried so far, and the work spent on them."""

    def __init__(self, usual: Scenario, wish: Wish, check_games: int) -> None:
        self._usual, self._wish, self._check_games = usual, wish, check_games
        self._deck, self._players = rules_of(usual).deck, usual.players
        self._tried: dict[Recipe, Trial] = {}
        self._work = 0

    def best(self) -> Steps[list[Recipe]]:
        """Run the search, and return the recipes to offer."""
        unchanged = yield from self._try(Recipe(), checked=True)
        if not unchanged.points_short:
            return [unchanged.recipe]
        yield from self._survey()
        offered: list[Trial] = []
        while len(offered) < MOST_RECIPES and (trial := (yield from self._choose(offered))):
            offered.append(trial)
            if trial.points_short:
                break
        offered.sort(key=lambda trial: len(trial.recipe.changes))
        return [trial.recipe for trial in offered]

    def _choose(self, offered: Sequence[Trial]) -> Steps[Trial | None]:
        """Pick the next offer: check the best-looking recipe, until the best is a checked one."""
        most_work = self._work + CHECKS_WORK_PER_RECIPE
        for _ in range(CHECKS_PER_RECIPE):
            trial = next_best(self._tried.values(), offered)
            if trial is None or trial.checked:
                return trial
            self._resize_handicap((yield from self._try(trial.recipe, checked=True)))
            if self._work > most_work:
                break
        return next_best((trial for trial in self._tried.values() if trial.checked), offered)

    def _resize_handicap(self, trial: Trial) -> None:
        """If a check shows that a handicap is too large or small, queue a better size of it."""
        recipe, wanted = trial.recipe, self._wish.advantage(self._players)
        gained = wanted + trial.excess
        if trial.is_close or wanted * gained <= 0:
            return
        kind = "extra_cards" if recipe.extra_cards else "top_cards"
        if not (size := getattr(recipe, kind)):
            return
        deck = deck_without(self._deck, recipe.ranks_out)
        by_top, by_extra = handicaps(recipe, deck, 1 if size > 0 else -1, self._players)
        sizes = by_extra if recipe.extra_cards else by_top
        better = min(sizes, key=lambda other: abs(getattr(other, kind) - size * wanted / gained))
        self._tried.setdefault(better, trial._replace(recipe=better, excess=0, checked=False))

    def _survey(self) -> Steps[None]:
        """Try smaller decks until one is quick enough, then other cards down in the slow ones."""
        slow, quick = [], 0
        for ranks_out in ranks_to_take_out(self._deck, self._players):
            if not (yield from self._is_quick(Recipe(ranks_out))):
                slow.append(ranks_out)
            elif (quick := quick + 1) == 2:  # the second is a spare, should the first fail
                break
        for ranks_out in slow:
            deck = deck_without(self._deck, ranks_out)
            for cards_down in other_cards_down(deck, self._usual.cards_down, self._players):
                if (yield from self._is_quick(Recipe(ranks_out, cards_down))):
                    break

    def _is_quick(self, recipe: Recipe) -> Steps[bool]:
        """Whether the recipe, with its best handicap, easily meets the wish with no time limit."""
        if self._work > ALL_LOOKS_WORK:
            return False
        plain = yield from self._look(recipe._replace(time_limit=self._wish.rounds))
        balanced = yield from self._balance(plain)
        return balanced.timed_out < (1 - IN_TIME) / 2 and not balanced.points_short

    def _balance(self, plain: Trial) -> Steps[Trial]:
        """Try each kind of handicap that moves A's chance towards the wish. Return the nearest."""
        if plain.is_close:
            return plain
        deck, sign = deck_without(self._deck, plain.recipe.ranks_out), 1 if plain.excess < 0 else -1
        tops, extras = handicaps(plain.recipe, deck, sign, self._players)
        by_top = yield from self._bisect(plain, tops)
        near = [*by_top, *(yield from self._bisect(plain, extras))]
        # In a small deck each kind moves the chance in big steps, and both together in smaller.
        too_few = tops[: abs(by_top[0].recipe.top_cards)]
        for recipe in reversed(too_few[-MOST_MIXED:]):
            if any(trial.is_close for trial in near):
                break
            _, both = handicaps(recipe, deck, sign, self._players)
            near += yield from self._bisect(plain, both[:MOST_MIXED])
        return min(near, key=lambda trial: abs(trial.excess))

    def _bisect(self, start: Trial, ladder: Sequence[Recipe]) -> Steps[list[Trial]]:
        """Bisect ever larger handicaps for the last that is too small, and the next one if any."""
        too_small, enough = start, []
        while ladder:
            middle = (len(ladder) - 1) // 2
            trial = yield from self._look(ladder[middle])
            if trial.excess * start.excess > 0:
                too_small, ladder = trial, ladder[middle + 1 :]
            else:
                enough, ladder = [trial], ladder[:middle]
        return [too_small, *enough]

    def _look(self, recipe: Recipe) -> Steps[Trial]:
        """Take a first look at a recipe with a time limit, and guess its results without one."""
        trial = self._tried.get(recipe) or (yield from self._try(recipe, checked=False))
        unlimited = trial.without_time_limit()
        self._tried.setdefault(unlimited.recipe, unlimited)
        return trial

    def _try(self, recipe: Recipe, *, checked: bool) -> Steps[Trial]:
        games = self._check_games if checked else self._check_games // LOOKS_PER_CHECK
        rules = rules_of(scenario_of(self._usual, recipe))
        run = probe(rules, SEARCH_SEED, games, games * CHECK_WORK_PER_GAME)
        self._work += run.work
        self._tried[recipe] = Trial.of(recipe, run, self._wish, self._deck.size, checked=checked)
        yield run.work
        return self._tried[recipe]
