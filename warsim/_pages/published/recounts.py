"""What published figures need and a run does not count."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from warsim._engine.game.rules import Rules
from warsim._engine.results.estimate import Estimate, share_estimate
from warsim._engine.results.run import Run
from warsim._figures.wins import Contest, WinCounter, a_totals, contest, deck_total
from warsim._pages.common.studies import LEAST_WORK, MOST_GAMES, CensusStudy, rows_within, work_for

# Looking into a game takes as long as playing some fifty. The ties are so few beside a game's
# wars that a sample of one game in fifty adds next to nothing to the error.
ONE_GAME_IN, FEWEST_LOOKED_INTO, MOST_LOOKED_INTO = 50, 200, 50_000
WORK_TO_LOOK, GAMES_PER_STEP = 10_000, 200


class Recount(NamedTuple):
    higher_total: Contest
    games: int  # those in which the totals were compared
    last_card_ties: Estimate  # the share of games whose last round opens with a tie on a last card
    censuses: dict[Rules, Run]


@dataclass(frozen=True)
class RecountStudy:
    totals_rules: Rules
    ties_rules: Rules
    census_rules: tuple[Rules, ...]
    games: int
    seed: int

    def steps(self) -> Generator[int, None, Recount]:
        deck, compared = self.totals_rules.deck, range(min(self.games, MOST_GAMES))
        by_total, played = WinCounter(deck_total(deck)), 0
        for rows in rows_within(self.totals_rules, self.seed, compared, work_for(self.games)):
            by_total.add(a_totals(deck, rows), rows.outcome)
            played += rows.games
            yield rows.work
        sample = min(max(self.games // ONE_GAME_IN, FEWEST_LOOKED_INTO), MOST_LOOKED_INTO)
        sample, ties = min(sample, self.games), 0
        for first in range(0, sample, GAMES_PER_STEP):
            games = range(first, min(first + GAMES_PER_STEP, sample))
            ties += last_card_ties(self.ties_rules, self.seed, games)
            yield WORK_TO_LOOK * len(games)
        censuses = {}
        for rules in self.census_rules:
            census = yield from CensusStudy(rules, LEAST_WORK).steps()
            assert census, "the published decks are small"
            censuses[rules] = census
        higher_total = contest(by_total.wins_by(), deck_total(deck))
        return Recount(higher_total, played, share_estimate(ties, sample), censuses)


def last_card_ties(rules: Rules, seed: int, games: range) -> int:
    """Games in whose last round a player turned up their only card, and it tied."""
    from warsim._engine.calls.seeking import survey  # Numba takes a while to import

    ties = 0
    for rows in rows_within(rules, seed, games, len(games) * (rules.max_rounds + rules.deal.size)):
        for game, length in zip(rows.game.tolist(), rows.length.tolist(), strict=True):
            wars, cards = survey(rules, seed, game, [length - 1, length])
            ties += bool(cards[0].min() == 1 and wars[1] > wars[0])
    return ties
