"""An estimate of the parity effect that forgets the cards and keeps only their number.

Each comparison ties with the chance that two cards of the deck match, and is otherwise a fair
coin. A's card count is then a small Markov chain, which is solved exactly.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from warsim._engine.game.rules import ParityLaw
from warsim._engine.game.settings import RANDOM_PICKUPS
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures.parity import PARITIES, VAGUE_LEAD, ParityFinding
from warsim._pages.common.blocks import Prose, Step, Tile, Tiles
from warsim._pages.parity.answer import two_digits
from warsim._pages.parity.opening_steps import NO_LENGTHS
from warsim._words.numbers import number, percent

TITLE = "How often?"
# Two figures are near each other if they differ by less than this share of the larger.
NEAR = 0.15
_UNSUITED = "A coin-toss estimate does not suit these settings: "


class Obstacle(Enum):
    """Why the estimate does not suit some rules."""

    NO_LAW = auto()
    NO_TIES = auto()
    FIXED_CARDS = auto()
    FIXED_PICKUP = auto()
    OTHER_SHORT_RULE = auto()
    RANKED_WARS = auto()
    CUT_SHORT = auto()


class CoinTossModel(NamedTuple):
    tie_chance: float
    risky_counts: list[int]  # the even numbers of cards with which a tie loses the game at once
    risky_rounds: float  # how many rounds of a game start with someone at such a count
    exceptions: float  # the share of won games that break the parity law
    unusual: float  # the share of all games, draws too, that end on the other colour
    odd_share: float
    mean: float

    @property
    def single_ties(self) -> float:
        """The exceptions that need no second tie."""
        return self.risky_rounds * self.tie_chance


def coin_toss_model(run: Run) -> CoinTossModel | Obstacle:
    rules = run.rules
    obstacles = {
        Obstacle.NO_TIES: rules.parity is ParityLaw.NO_TIES,
        Obstacle.NO_LAW: not rules.parity.holds,
        Obstacle.FIXED_CARDS: not rules.deal.is_random,
        Obstacle.FIXED_PICKUP: any(pickup not in RANDOM_PICKUPS for pickup in rules.pickups),
        Obstacle.OTHER_SHORT_RULE: rules.short != "forfeit",
        Obstacle.RANKED_WARS: rules.cards_down == "rank",
        Obstacle.CUT_SHORT: run.played_out.games < run.games,
    }
    if reason := next((reason for reason, applies in obstacles.items() if applies), None):
        return reason
    war = rules.war_cards(rules.deck.highest)
    return _solve(rules.deal.a_size, rules.deal.size, war, rules.deck.tie_chance)


@lru_cache(maxsize=64)
def _solve(a_size: int, deck: int, war: int, tie: float) -> CoinTossModel:
    # Rows and columns are A's card counts. A game that is over leaves the table.
    moves = np.zeros((deck + 1, deck + 1))
    draws, exceptions = np.zeros((2, deck + 1))
    for held in range(1, deck):
        fewest, chance = min(held, deck - held), 1.0
        for laid in range(1, fewest + 1, war):
            moves[held, [held - laid, held + laid]] += chance * (1 - tie) / 2
            chance *= tie
        if 2 * held == deck:  # what is left is the chance of a war that cannot be finished
            draws[held] = chance
        elif fewest % 2 == 0:
            exceptions[held] = chance

    going = moves[1:-1, 1:-1]
    identity = np.eye(deck - 1)
    start = identity[a_size - 1]
    visits = np.linalg.solve((identity - going).T, start)
    # Visits after an even number of rounds count +1, and the others -1.
    signed_visits = np.linalg.solve((identity + going).T, start)
    odd_share = float(1 + signed_visits @ (1 - going.sum(axis=1))) / 2
    broken = float(visits @ exceptions[1:-1] / (1 - visits @ draws[1:-1]))

    risky = [count for count in range(2, war + 1, 2) if 2 * count < deck]
    return CoinTossModel(
        tie_chance=tie,
        risky_counts=risky,
        risky_rounds=float(sum(visits[count - 1] + visits[deck - count - 1] for count in risky)),
        exceptions=broken,
        unusual=broken if deck % 2 else abs(a_size % 2 - odd_share),  # an odd deck has no draws
        odd_share=odd_share,
        mean=float(visits.sum()),
    )


_WHY_NONE = {
    Obstacle.NO_TIES: "With no ties there is nothing to estimate: it can never happen.",
    Obstacle.NO_LAW: f"{_UNSUITED}a game can change colour before its last round.",
    Obstacle.FIXED_CARDS: f"{_UNSUITED}some cards are not dealt at random, so a round is no fair "
    "coin toss.",
    Obstacle.FIXED_PICKUP: f"{_UNSUITED}won cards come back in a fixed order, so a round is no "
    "fair coin toss.",
    Obstacle.OTHER_SHORT_RULE: f"{_UNSUITED}it assumes that having too few cards for a war always "
    "loses the game, and here it does not.",
    Obstacle.RANKED_WARS: f"{_UNSUITED}it assumes that all wars are the same size, and here the "
    "size depends on the tied card.",
    Obstacle.CUT_SHORT: f"{_UNSUITED}the round limit stops some games.",
}


def estimate_step(finding: ParityFinding) -> Step:
    if (played := finding.share(finding.unusual)) is None:
        return Step(TITLE, [NO_LENGTHS], [])
    event = "the loser end on the other colour"
    if finding.usual is not None:
        event = f"a game finish in an {PARITIES[1 - finding.usual]} round"
    question = Prose(f"**How often does {event}?**")
    label = "In the games played" + ("" if finding.games == finding.run.games else " to their end")
    simulated = Tile(label, percent(played))

    model = coin_toss_model(finding.run)
    if isinstance(model, Obstacle):
        return Step(TITLE, [question, Prose(_WHY_NONE[model])], [Tiles([simulated])])
    if not model.single_ties:
        too_small = Prose(f"{_UNSUITED}the deck is too small.")
        return Step(TITLE, [question, too_small], [Tiles([simulated])])

    counts = join_words(map(str, model.risky_counts), "or")
    bouncing = " (players can bounce back)" * (model.risky_rounds > 1)
    extra = "double ties and draws" if sum(finding.draws) > NEAR * finding.games else "double ties"
    more = "a few" if _are_near(model.single_ties, model.unusual) else "many"
    words = [
        question,
        Prose(
            "Pretend that a coin toss picks each round's winner, and count the times that someone "
            f"is down to {counts} cards{bouncing}. Each time, they may tie."
        ),
        Prose(_verdict(model.unusual, played)),
    ]
    with_extras = f"{number(Estimate(100 * model.unusual))}%"
    steps = [
        Tile(f"Times in a game that someone has {counts} cards", two_digits(model.risky_rounds)),
        _tie_tile(finding, model),
        Tile("Games that end that way", f"= {percent(Estimate(model.single_ties))}"),
        Tile(f"With {more} more from {extra}", with_extras),
        simulated,
    ]
    title = TITLE
    if model.unusual < 0.4 and _are_near(model.unusual, played.value):
        title = f"Why about 1 game in {two_digits(round(1 / model.unusual))}?"
    return Step(title, words, [Tiles(steps, "sum")])


def _tie_tile(finding: ParityFinding, model: CoinTossModel) -> Tile:
    deck, why = finding.run.rules.deck, ""
    if len(set(deck.counts.values())) == 1:
        why = f"{deck.counts[deck.highest] - 1} of the other {deck.size - 1} cards match"
    one_in = number(Estimate(round(1 / model.tie_chance, 9)))
    return Tile("Chance of a tie", f"× 1/{one_in}", why)


def _verdict(estimate: float, played: Estimate) -> str:
    if played.low is not None and played.high is not None and played.low <= estimate <= played.high:
        if (played.margin or 0) > VAGUE_LEAD or not _are_near(estimate, played.value):
            return "Too few games were played to check this estimate."
        return "The estimate agrees with the games played."
    how = "a little" if _are_near(estimate, played.value) else "too"
    side = "low" if estimate < played.value else "high"
    return f"Real rounds are not quite coin tosses: here the estimate is {how} {side}."


def _are_near(one: float, other: float) -> bool:
    return abs(one - other) < NEAR * max(one, other)
