"""Could it be luck? A class among imaginary ones: by a coin's toss, and by the computer's games."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from warsim._errors import join_words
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


def could_it_be_luck(verdict: Verdict, name: str, *, is_example: bool) -> Iterator[Block]:
    coin, computer = binomial(verdict.games, 0.5), verdict.odd_chances[::-1]
    shown = _counts_shown(verdict, coin + computer)

    def panel(file: str, title: str, chances: Chances, words: str) -> list[Block]:
        figure = imaginary_classes(chances, verdict.even, name, shown, both_ends=chances is coin)
        commonest = f"The commonest result is {chances.argmax():,} even of {verdict.games:,}."
        summary = f"{commonest} {name} has {verdict.even:,}."
        chart = Chart(file, title, figure, summary=summary)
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
    if verdict.games <= _MOST_SHOWN_WHOLE:
        return range(verdict.games + 1)
    counts = [*np.flatnonzero(chances > _VISIBLE).tolist(), verdict.even]
    return range(min(counts), max(counts) + 1)


def _coin_verdict(verdict: Verdict) -> str:
    if verdict.is_too_early:
        return f"**It is too early to tell.** Play at least {FEWEST_CLASS_GAMES} games."
    split = f"{verdict.even:,} even of {verdict.games:,}"
    if abs(verdict.even - verdict.odd) <= 1:
        return f"**This looks like a coin toss.** {split} is as level as it can be."
    lopsided = f"A fair coin is as lopsided as {split}, one way or the other,"
    if verdict.coin_p_value < RARE:
        return f"**Luck is a poor explanation.** {lopsided} {_how_often(verdict.coin_p_value)}."
    return f"**It could be luck.** {lopsided} {_how_often(verdict.coin_p_value)}."


def _how_often(chance: float) -> str:
    if chance < 1e-6:
        return "less than once in a million tries"
    if chance < 0.001:
        return f"only about once in {float(f'{1 / chance:.2g}'):,.0f} tries"
    return f"{'only ' if chance < RARE else ''}{100 * chance:.2g}% of the time"


def _rules_verdict(verdict: Verdict, *, is_example: bool) -> str:
    if not verdict.has_enough_computer_games:
        needed = counted(verdict.computer_games_needed, "finished game")
        return f"**The computer has played too few games to judge by.** It needs {needed}."
    if verdict.is_too_early:
        return _lead_sentence(verdict)
    odd, average = verdict.usual_odd, verdict.usual_average
    findings = {
        "odd share": odd.contains(verdict.odd),
        "average": average.contains(verdict.average),
    }
    judged = "This is usual for these rules."
    if unusual := [figure for figure, is_usual in findings.items() if not is_usual]:
        verb = "are" if len(unusual) > 1 else "is"
        judged = f"The {join_words(unusual, 'and')} {verb} unusual for these rules."
        if is_example:
            judged = "This example follows the rules, but luck has put it outside the usual range."
    return (
        f"**{judged}** Odd games: {verdict.odd:,}, where {_between(odd, 0)} is usual. "
        f"Average length: {verdict.average:,.1f} rounds, where {_between(average, 1)} is usual. "
        f"{_lead_sentence(verdict)}"
    )


def _between(usual: UsualRange, decimals: int) -> str:
    return " to ".join(dict.fromkeys(f"{end:,.{decimals}f}" for end in (usual.low, usual.high)))


def _lead_sentence(verdict: Verdict) -> str:
    is_odd = 2 * verdict.computer.odd > verdict.computer.games
    chances = verdict.odd_chances if is_odd else verdict.odd_chances[::-1]
    classes = round(1000 * chances[verdict.games // 2 + 1 :].sum())
    how_many = "over 999" if classes == 1000 else f"about {classes}"
    parity, games = "odd" if is_odd else "even", counted(verdict.games, "game")
    return f"With {games}, {parity} lengths lead in {how_many} classes of 1,000."
