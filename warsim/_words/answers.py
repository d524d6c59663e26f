"""The sentences that pages lead with, worked out from results and true for any of them."""

from collections.abc import Mapping
from math import hypot

from warsim._analysis.parity import (
    PARITIES,
    exception_share,
    expected_parities,
    leading_ratio,
)
from warsim._analysis.spread import median_estimate
from warsim._engine.errors import either
from warsim._engine.estimate import Estimate
from warsim._engine.run import Run
from warsim._words.numbers import counted, number, number_range, percent, percent_range
from warsim._words.sentences import why_no_law

# A share known only to within this much cannot be called "about half".
VAGUE_MARGIN = 0.05


def length_answer(run: Run) -> str:
    if run.lengths.median is None:
        if run.cycles == run.games:
            return "No game ends: play goes round in a cycle."
        return f"No game ends within {counted(run.rules.max_rounds, 'round')}."
    median = _rounds(median_estimate(run))
    if _is_single(run):
        return f"This game lasts {median}."
    mean = _rounds(run.estimate("mean"))
    if run.ended < run.games:
        ending = percent(run.share(run.ended, run.games))
        return f"{ending} of games end, and those last {mean} on average."
    return f"A game lasts {mean} on average; half are over within {median}."


def parity_answer(run: Run) -> str:
    odd = run.estimate("odd_share")
    if odd is None or run.lengths.median is None:
        return "No game ends, so no length is odd or even."
    leader, other = ("odd", "even") if odd.value > 0.5 else ("even", "odd")
    if _is_single(run) or run.ended == 1:
        rounds = counted(run.lengths.median, "round")
        return f"The one game that ends lasts {rounds}, an {leader} number."
    if odd.value in (0, 1):
        return f"All {run.ended:,} games that end have an {leader} length."
    if _contains(odd, 0.5):
        if (odd.margin or 0) > VAGUE_MARGIN:
            return "These games are too few to tell whether odd or even lengths lead."
        return "Odd and even lengths are about equally common."
    ratio = leading_ratio(odd)
    return f"{leader.title()} lengths are {number(ratio)} times as common as {other} ones."


def parity_ratio(run: Run) -> tuple[str, str, str]:
    """The ratio's label, value and interval."""
    odd = run.estimate("odd_share")
    ratio = leading_ratio(odd) if odd and 0 < odd.value < 1 else None
    label = "Odd per even" if odd and odd.value > 0.5 else "Even per odd"
    return label, number(ratio), number_range(ratio)


def law_answer(run: Run) -> str:
    """What the parity law expects here and how often it is broken, or why it does not apply."""
    if reason := why_no_law(run.rules):
        return f"The law does not apply here: {reason}."
    deal = run.rules.deal
    a_wins, b_wins = (PARITIES[parity] for parity in expected_parities(run.rules))
    expects = f"**{a_wins}** lengths when A wins and **{b_wins}** when B wins"
    if a_wins == b_wins:
        expects = f"**{a_wins}** lengths"
    law = f"Here the hands start at {deal.a_size} and {deal.b_size}, so the law expects {expects}."
    if (share := exception_share(run)) is None:
        return f"{law} No game was won, so none can test it."
    broken = f"Of the won games, {with_interval(share)} are exceptions."
    draws = f" The law says nothing of draws, which are {percent(run.estimate('draws'))} of games."
    if not share.value:
        broken = "No won game is an exception."
    return f"{law} {broken}{draws if run.draws else ''}"


def wins_answer(run: Run, player: str) -> str:
    name = player.upper()
    if _is_single(run):
        if run.a_wins or run.b_wins:
            return f"{'A' if run.a_wins else 'B'} wins this game."
        return "This game is a draw." if run.draws else "This game has no winner: it does not end."
    return f"From your deal, {name} wins {percent(run.estimate(f'{player}_wins'))} of games."


def shortest_answer(runs: Mapping[str, Run]) -> str:
    """Which variant is shortest. One with endless games does not count while others always end."""
    finite = {label: run for label, run in runs.items() if run.ended == run.games}
    means = {k: mean for k, r in (finite or runs).items() if (mean := r.estimate("mean"))}
    if not means:
        return "No game ends in any of these." if runs else "None of these can be dealt."
    best = min(means, key=lambda label: means[label].value)
    rounds = f"{_rounds(means[best])} on average"
    rivals = [f"“{k}”" for k, mean in means.items() if _cannot_tell(runs[k], mean, means[best])]
    if len(runs) == 1:
        return (
            f"Only “{best}” can be dealt: {'' if finite else 'the games that end last '}{rounds}."
        )
    if len(finite) == 1:
        return f"“{best}” is the only one that always ends: {rounds}."
    first, *others = (run.tally for run in runs.values())
    if len(rivals) < 2:
        answer = f"“{best}” makes the game shortest: {rounds}."
    elif all(tally.work == first.work and tally.wars == first.wars for tally in others):
        answer = f"These all play the same games: {rounds}."
    else:
        answer = f"{either(rivals, 'and')} are too close to call for shortest: about {rounds}."
    return answer if finite else f"None always ends, so only ended games count. {answer}"


def endless_answer(runs: Mapping[str, Run]) -> str:
    """Which variants can go on for ever."""

    def having(outcome: str) -> list[str]:
        rates = {k: run.estimate(outcome) for k, run in runs.items()}
        return [f"“{k}” ({percent(rate)})" for k, rate in rates.items() if rate and rate.value]

    sentences = []
    if cycling := having("cycles"):
        sentences.append(f"**Can go on for ever**, with cycles proved: {either(cycling, 'and')}.")
    if cut_off := having("unfinished"):
        sentences.append(f"**Still going at the round limit**, unproved: {either(cut_off, 'and')}.")
    return " ".join(sentences) or "Every game ended: none of these was seen to go on for ever."


def with_interval(share: Estimate | None) -> str:
    interval = percent_range(share)
    return f"**{percent(share)}**" + (f" (95% interval {interval})" if interval else "")


def _rounds(length: Estimate | None) -> str:
    return "1 round" if number(length) == "1" else f"{number(length)} rounds"


def _is_single(run: Run) -> bool:
    return run.games == 1 or run.rules.is_one_game


def _contains(estimate: Estimate, value: float) -> bool:
    _, low, high = estimate
    return low is not None and high is not None and low <= value <= high


def _cannot_tell(run: Run, mean: Estimate, best: Estimate) -> bool:
    if mean.margin is None and not run.rules.is_one_game:
        return True  # too few games for an interval
    return hypot(mean.margin or 0, best.margin or 0) >= mean.value - best.value
