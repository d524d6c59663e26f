"""The lesson's step that estimates how often a game changes colour, and checks the estimate."""

from enum import Enum
from fractions import Fraction

from warsim._engine.results.estimate import Estimate
from warsim._errors import join_words
from warsim._figures.parity import PARITIES, VAGUE_LEAD, ParityFinding
from warsim._pages.common.blocks import Block, Prose, Step, Tile, Tiles
from warsim._pages.parity.answer import two_digits
from warsim._pages.parity.coin_toss import CoinTossModel, Obstacle, coin_toss_model
from warsim._pages.parity.opening_steps import NO_LENGTHS
from warsim._words.numbers import number, percent

TITLE = "How often?"
# Two figures are near each other if they differ by less than this share of the larger.
NEAR = 0.15

NOTHING_TO_ESTIMATE = "With no ties there is nothing to estimate: it can never happen."
NO_ESTIMATE = (
    "In standard War, you can estimate this by pretending that a coin toss picks each round's "
    "winner. That does not work with these settings."
)
_WHY_NO_ESTIMATE = {
    Obstacle.NO_LAW: "Here a game can change colour before its last round.",
    Obstacle.FIXED_CARDS: "Some cards are not dealt at random, so a round is no fair coin toss.",
    Obstacle.FIXED_PICKUP: "Won cards come back in a fixed order, so a round is no fair coin toss.",
    Obstacle.OTHER_SHORT_RULE: "The estimate assumes that having too few cards for a war always "
    "loses the game, and here it does not.",
    Obstacle.RANKED_WARS: "The estimate assumes that all wars are the same size, and here the "
    "size depends on the tied card.",
    Obstacle.CUT_SHORT: "The estimate assumes that every game is played to its end, and here the "
    "round limit stops some.",
}


class Agreement(Enum):
    """How an estimate compares with the games played. Each value is the sentence that says so."""

    UNKNOWN = "Too few games were played to check this estimate."
    AGREES = "The estimate agrees with the games played."
    A_LITTLE_LOW = "Real rounds are not quite coin tosses: here the estimate is a little low."
    A_LITTLE_HIGH = "Real rounds are not quite coin tosses: here the estimate is a little high."
    TOO_LOW = "Real rounds are not quite coin tosses: here the estimate is too low."
    TOO_HIGH = "Real rounds are not quite coin tosses: here the estimate is too high."


def estimate_step(finding: ParityFinding) -> Step:
    """Build the step that sets the coin-toss model's share of exceptions beside the real one."""
    if (played := finding.unusual_share) is None:
        return Step(TITLE, [NO_LENGTHS], [])
    question, played_tile = _question(finding), _played_tile(finding, played)
    model = coin_toss_model(finding.run)
    if isinstance(model, Obstacle) or not model.single_ties:
        return Step(TITLE, [question, *_why_no_estimate(model)], [Tiles([played_tile])])

    words = [question, Prose(_method(model)), Prose(agreement(model.unusual, played).value)]
    title = TITLE
    if model.unusual < 0.4 and _are_near(model.unusual, played.value):
        title = f"Why about 1 game in {two_digits(round(1 / model.unusual))}?"
    return Step(title, words, [Tiles([*_calculation(finding, model), played_tile], "sum")])


def agreement(estimate: float, played: Estimate) -> Agreement:
    """Compare an estimated share with the share in the games played, and with its 95% interval."""
    is_near = _are_near(estimate, played.value)
    if played.low is not None and played.high is not None and played.low <= estimate <= played.high:
        is_precise = (played.margin or 0) <= VAGUE_LEAD
        return Agreement.AGREES if is_precise and is_near else Agreement.UNKNOWN
    if estimate < played.value:
        return Agreement.A_LITTLE_LOW if is_near else Agreement.TOO_LOW
    return Agreement.A_LITTLE_HIGH if is_near else Agreement.TOO_HIGH


def _question(finding: ParityFinding) -> Prose:
    if finding.usual is None:
        return Prose("**How often does the loser start on one colour and end on the other?**")
    return Prose(f"**How often does a game finish in an {PARITIES[1 - finding.usual]} round?**")


def _played_tile(finding: ParityFinding, played: Estimate) -> Tile:
    """Return the tile with the share of exceptions in the games that the engine played."""
    if finding.games == finding.run.games:
        return Tile("In the games played", percent(played))
    return Tile("In the games played to their end", percent(played))


def _why_no_estimate(model: CoinTossModel | Obstacle) -> list[Block]:
    """Explain why the step has no estimate. If there is a model, its deck is too small."""
    if model is Obstacle.NO_TIES:
        return [Prose(NOTHING_TO_ESTIMATE)]
    reason = _WHY_NO_ESTIMATE[model] if isinstance(model, Obstacle) else "The deck is too small."
    return [Prose(NO_ESTIMATE), Prose(reason)]


def _method(model: CoinTossModel) -> str:
    """Describe in words how the estimate is made."""
    sentences = [
        "Pretend that a coin toss picks each round's winner, and count the times that someone is "
        f"down to {_risky_counts(model)} cards.",
        "Each time, a tie would end the game.",
    ]
    if model.risky_rounds > 1:
        sentences.insert(1, "Players can bounce back, so it can happen more than once.")
    return " ".join(sentences)


def _calculation(finding: ParityFinding, model: CoinTossModel) -> list[Tile]:
    """Return the estimate as a calculation, with a tile for each line."""
    times_label = f"Times in a game that someone has {_risky_counts(model)} cards"
    return [
        Tile(times_label, two_digits(model.risky_rounds)),
        _tie_tile(finding, model),
        Tile("Games that end that way", f"= {percent(Estimate(model.single_ties))}"),
        Tile(_total_label(finding, model), f"{number(Estimate(100 * model.unusual))}%"),
    ]


def _tie_tile(finding: ParityFinding, model: CoinTossModel) -> Tile:
    """Return the tile with the chance of a tie, worked out if every rank has as many cards."""
    deck = finding.run.rules.deck
    if len(set(deck.counts.values())) > 1:
        return Tile("Chance of a tie", f"× 1/{number(Estimate(round(1 / model.tie_chance, 9)))}")
    matches, others = deck.counts[deck.highest] - 1, deck.size - 1
    working = f"{matches} of the other {others} cards match"
    return Tile("Chance of a tie", f"× {Fraction(matches, others)}", working)


def _total_label(finding: ParityFinding, model: CoinTossModel) -> str:
    """Label the estimate's last line, which adds the exceptions that single ties do not explain."""
    adds_few = _are_near(model.single_ties, model.unusual)
    if sum(finding.draws) > NEAR * finding.games:
        if adds_few:
            return "With a few more from double ties and draws"
        return "With many more from double ties and draws"
    return "With a few more from double ties" if adds_few else "With many more from double ties"


def _risky_counts(model: CoinTossModel) -> str:
    """List the card counts at which a tie breaks the parity law, such as `2 or 4`."""
    return join_words(map(str, model.risky_counts), "or")


def _are_near(one: float, other: float) -> bool:
    return abs(one - other) < NEAR * max(one, other)
