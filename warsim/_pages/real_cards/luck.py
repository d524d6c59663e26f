"""The section “Could it be luck?”, which compares a class with a coin and with the computer."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from warsim._pages.common.blocks import Block, Chart, Columns, Heading, Note, Prose
from warsim._pages.real_cards.charts import imaginary_classes
from warsim._pages.real_cards.verdict import (
    FEWEST_CLASS_GAMES,
    RARE,
    Chances,
    UsualRange,
    Verdict,
    binomial,
)
from warsim._words.numbers import counted

USUAL_CAUSES = (
    "**Check the counting.** The usual causes are counting each step of a war as a round, and "
    "leaving out the last round. Check too that the cards and rules on the table are the ones "
    "that this page names."
)
# Up to this many games, the charts show every count that a class could get.
_MOST_SHOWN_WHOLE = 40
_VISIBLE = 1e-5
_CHART_TITLES = {
    "coin-classes": "Even games in a class, if odd or even were a coin toss",
    "classes": "Even games in a class that plays as the computer does",
}


def could_it_be_luck(verdict: Verdict, name: str, *, is_example: bool) -> Iterator[Block]:
    coin, computer = binomial(verdict.games, 0.5), verdict.odd_chances[::-1]
    shown = _counts_shown(verdict, coin + computer)

    def panel(file: str, title: str, chances: Chances, words: str) -> list[Block]:
        figure = imaginary_classes(chances, verdict.even, name, shown, both_ends=chances is coin)
        commonest = f"The commonest result is {chances.argmax():,} even of {verdict.games:,}."
        summary = f"{commonest} {name} has {verdict.even:,}."
        chart = Chart(file, _CHART_TITLES[file], figure, summary=summary)
        if chances is coin:
            chart = replace(chart, rules="Worked out exactly for a fair coin.", games=verdict.games)
        return [Prose(f"**{title}**"), chart, Prose(words)]

    by_rules = _rules_verdict(verdict, is_example=is_example)
    yield Heading("Could it be luck?")
    yield Prose(f"Imagine a great many classes, each playing {counted(verdict.games, 'game')}.")
    yield Columns(
        [
            panel("coin-classes", "If odd or even were a coin toss", coin, _coin_verdict(verdict)),
            panel("classes", "If they played as the computer does", computer, by_rules),
        ]
    )
    if not verdict.is_too_early and verdict.has_enough_computer_games:
        if not verdict.is_usual and not is_example:
            yield Prose(USUAL_CAUSES)
        yield Note(
            "The shaded ends are at least as lopsided as the class. The usual ranges are set so "
            f"that luck alone takes no more than 1 class in {1 / RARE:.0f} outside them."
        )


def _counts_shown(verdict: Verdict, chances: Chances) -> range:
    """Return the numbers of even games that the charts' x axis covers."""
    if verdict.games <= _MOST_SHOWN_WHOLE:
        return range(verdict.games + 1)
    counts = [*np.flatnonzero(chances > _VISIBLE).tolist(), verdict.even]
    return range(min(counts), max(counts) + 1)


def _coin_verdict(verdict: Verdict) -> str:
    """Say whether tosses of a fair coin could explain the class's even and odd games."""
    if verdict.is_too_early:
        return f"**It is too early to tell.** Play at least {FEWEST_CLASS_GAMES} games."
    even, games, chance = verdict.even, verdict.games, verdict.coin_p_value
    if abs(even - verdict.odd) <= 1:
        return (
            f"**This looks like a coin toss.** {even:,} even of {games:,} is as level as it can be."
        )
    finding = "**Luck is a poor explanation.**" if chance < RARE else "**It could be luck.**"
    return (
        f"{finding} A fair coin is as lopsided as {even:,} even of {games:,}, "
        f"one way or the other, {_how_often(chance)}."
    )


def _how_often(chance: float) -> str:
    """Put a chance in words, such as `26% of the time` or `only about once in 16,000 tries`."""
    if chance < 1e-6:
        return "less than once in a million tries"
    if chance < 0.001:
        return f"only about once in {float(f'{1 / chance:.2g}'):,.0f} tries"
    if chance < RARE:
        return f"only {100 * chance:.2g}% of the time"
    return f"{100 * chance:.2g}% of the time"


def _rules_verdict(verdict: Verdict, *, is_example: bool) -> str:
    """Say whether the class's odd share and average are usual for the computer's games."""
    if not verdict.has_enough_computer_games:
        needed = counted(verdict.computer_games_needed, "finished game")
        return f"**The computer has played too few games to judge by.** It needs {needed}."
    if verdict.is_too_early:
        return _lead_sentence(verdict)
    odd, average = verdict.usual_odd, verdict.usual_average
    if verdict.is_usual:
        judged = "This is usual for these rules."
    elif is_example:
        judged = "This example follows the rules, but luck has put it outside the usual range."
    elif odd.contains(verdict.odd):
        judged = "The average is unusual for these rules."
    elif average.contains(verdict.average):
        judged = "The odd share is unusual for these rules."
    else:
        judged = "The odd share and average are unusual for these rules."
    return (
        f"**{judged}** Odd games: {verdict.odd:,}, where {_between(odd, 0)} is usual. "
        f"Average length: {verdict.average:,.1f} rounds, where {_between(average, 1)} is usual. "
        f"{_lead_sentence(verdict)}"
    )


def _between(usual: UsualRange, decimals: int) -> str:
    """Format a range as `3 to 7`, or as one number if its ends round alike."""
    return " to ".join(dict.fromkeys(f"{end:,.{decimals}f}" for end in (usual.low, usual.high)))


def _lead_sentence(verdict: Verdict) -> str:
    """Say how many classes in 1,000 would find the commoner parity in the lead."""
    is_odd = 2 * verdict.computer.odd > verdict.computer.games
    chances = verdict.odd_chances if is_odd else verdict.odd_chances[::-1]
    classes = round(1000 * chances[verdict.games // 2 + 1 :].sum())
    how_many = "over 999" if classes == 1000 else f"about {classes}"
    parity, games = "odd" if is_odd else "even", counted(verdict.games, "game")
    return f"With {games}, {parity} lengths lead in {how_many} classes of 1,000."
