"""The lesson's step on how often a game changes colour."""

from warsim._analysis.parity.coin_toss import CoinTossModel, Unsuited, coin_toss_model
from warsim._analysis.parity.finding import ParityFinding
from warsim._analysis.parity.law import PARITIES
from warsim._analysis.parity.lead import VAGUE_LEAD
from warsim._content.blocks import Prose, Step, Tile, Tiles
from warsim._content.parity.answer import two_digits
from warsim._content.parity.surprise import NO_LENGTHS
from warsim._engine.results.estimate import Estimate
from warsim._errors import either
from warsim._words.numbers import number, percent

TITLE = "How often?"
# Two figures are near each other if they differ by less than this share of the larger.
NEAR = 0.15
_UNSUITED = "A coin-toss estimate does not suit these settings: "
_WHY_NONE = {
    Unsuited.NO_TIES: "With no ties there is nothing to estimate: it can never happen.",
    Unsuited.NO_LAW: f"{_UNSUITED}a game can change colour before its last round.",
    Unsuited.FIXED_CARDS: f"{_UNSUITED}some cards are not dealt at random, so a round is no fair "
    "coin toss.",
    Unsuited.FIXED_PICKUP: f"{_UNSUITED}won cards come back in a fixed order, so a round is no "
    "fair coin toss.",
    Unsuited.OTHER_SHORT_RULE: f"{_UNSUITED}it assumes that having too few cards for a war always "
    "loses the game, and here it does not.",
    Unsuited.RANKED_WARS: f"{_UNSUITED}it assumes that all wars are the same size, and here the "
    "size depends on the tied card.",
    Unsuited.CUT_SHORT: f"{_UNSUITED}the round limit stops some games.",
}


def how_often(finding: ParityFinding) -> Step:
    if (played := finding.share(finding.unusual)) is None:
        return Step(TITLE, [NO_LENGTHS], [])
    event = "the loser end on the other colour"
    if finding.usual is not None:
        event = f"a game finish in an {PARITIES[1 - finding.usual]} round"
    question = Prose(f"**How often does {event}?**")
    label = "In the games played" + ("" if finding.games == finding.run.games else " to their end")
    simulated = Tile(label, percent(played))

    model = coin_toss_model(finding.run)
    if isinstance(model, Unsuited):
        return Step(TITLE, [question, Prose(_WHY_NONE[model])], [Tiles([simulated])])
    if not model.single_ties:
        too_small = Prose(f"{_UNSUITED}the deck is too small.")
        return Step(TITLE, [question, too_small], [Tiles([simulated])])

    counts, times = either(map(str, model.risky_counts)), f"{two_digits(model.risky_rounds)} times"
    bouncing = ", since players can bounce back" if model.risky_rounds > 1 else ", on average"
    extra = "double ties and draws" if sum(finding.draws) > NEAR * finding.games else "double ties"
    more = "a few" if _are_near(model.single_ties, model.unusual) else "many"
    words = [
        question,
        Prose(
            "Pretend that a coin toss picks each round's winner. A computer can follow every way "
            f"that the tosses can fall. Someone is then down to {counts} cards about **{times}** "
            f"a game{bouncing}."
        ),
        Prose(f"Each time, they may tie. {extra.capitalize()} add {more} more games."),
        Prose(_verdict(model.unusual, played)),
    ]
    steps = [
        Tile(f"Down to {counts} cards", times, "in a game, on average"),
        _tie_tile(finding, model),
        Tile("= share of games", percent(Estimate(model.single_ties))),
    ]
    estimated = Tile(f"Estimate, with {extra}", f"{number(Estimate(100 * model.unusual))}%")
    title = TITLE
    if model.unusual < 0.4 and _are_near(model.unusual, played.value):
        title = f"Why about 1 game in {two_digits(round(1 / model.unusual))}?"
    return Step(title, words, [Tiles(steps), Tiles([estimated, simulated])])


def _tie_tile(finding: ParityFinding, model: CoinTossModel) -> Tile:
    deck, why = finding.run.rules.deck, ""
    if len(set(deck.counts.values())) == 1:
        why = f"{deck.counts[deck.highest] - 1} of the other {deck.size - 1} cards match"
    return Tile(
        "× chance of a tie", f"1 in {number(Estimate(round(1 / model.tie_chance, 9)))}", why
    )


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
