"""The lesson's step on how often a game changes colour."""

from warsim._analysis.parity.coin_toss import Unsuited, coin_toss_model
from warsim._analysis.parity.law import exception_share
from warsim._content.blocks import Prose, Step, Tile, Tiles
from warsim._content.figures import share_tile
from warsim._content.parity.board import off_colour
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._errors import either
from warsim._words.numbers import percent

_WHY_UNSUITED = {
    Unsuited.NO_TIES: "there are no ties, so the answer is exactly none",
    Unsuited.NO_LAW: "a game can change colour before its last round",
    Unsuited.FIXED_CARDS: "some cards are not dealt at random, so a round is no fair coin toss",
    Unsuited.FIXED_PICKUP: "won cards come back in a fixed order, so a round is no fair coin toss",
    Unsuited.OTHER_WARS: "it needs wars of one size, which a player with too few cards loses",
    Unsuited.CUT_SHORT: "the round limit stops some games",
}


def how_often(run: Run) -> Step:
    model = coin_toss_model(run)
    simulated = share_tile("In the games played", exception_share(run), "odd")._replace(note="")
    question = Prose(f"**How often does the loser end {off_colour(run.rules)}?**")
    if isinstance(model, Unsuited) or not model.single_ties:
        reason = _WHY_UNSUITED[model] if isinstance(model, Unsuited) else "the deck is too small"
        unsuited = Prose(f"A coin-toss estimate does not suit these settings: {reason}.")
        return Step("How often?", [question, unsuited], [Tiles([simulated])])

    counts, times = either(map(str, model.risky_counts)), f"{model.risky_rounds:.2g} times"
    deck, one_in = run.rules.deck, f"{1 / model.tie_chance:.3g}"
    why = ""
    if len(set(deck.counts.values())) == 1:
        why = f"{deck.counts[deck.highest] - 1} of the other {deck.size - 1} cards match"
    words = [
        question,
        Prose(
            "Pretend that a coin toss picks each round's winner. A computer can follow every way "
            f"that the tosses can fall. Someone is then down to {counts} cards about **{times}** "
            "a game, since players can bounce back."
        ),
        Prose("Each time, they may tie. Double ties add a few more games."),
        Prose("Real rounds are not quite coin tosses, so this is only an estimate."),
    ]
    steps = [
        Tile(f"Down to {counts} cards", times, "in a game, on average"),
        Tile("× chance of a tie", f"1 in {one_in}", why),
        Tile("= share of games", percent(Estimate(model.single_ties))),
    ]
    estimated = Tile("Estimate, with double ties", f"{model.exceptions:.1%}")
    title = "How often?"
    if model.exceptions < 0.4:
        title = f"Why about 1 game in {1 / model.exceptions:,.0f}?"
    return Step(title, words, [Tiles(steps), Tiles([estimated, simulated])])
