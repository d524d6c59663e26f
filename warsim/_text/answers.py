"""The sentences that pages lead with, worked out from results and true for any of them."""

from collections.abc import Mapping
from math import hypot

from warsim._analysis.parity import (
    PARITIES,
    exception_share,
    expected_parities,
    leading_ratio,
    why_no_law,
)
from warsim._analysis.spread import median_estimate
from warsim._engine.errors import either
from warsim._engine.estimate import Estimate
from warsim._engine.result import Result
from warsim._text.figures import counted, number, number_range, percent, percent_range

# A share known only to within this much cannot be called "about half".
VAGUE_MARGIN = 0.05


def length_answer(result: Result) -> str:
    if result.median is None:
        if result.cycles == result.games:
            return "No game ends: play goes round in a cycle."
        return f"No game ends within {counted(result.scenario.max_rounds, 'round')}."
    median = _rounds(median_estimate(result))
    if _is_single(result):
        return f"This game lasts {median}."
    mean = _rounds(result.estimate("mean"))
    if result.ended < result.games:
        ending = percent(result._share(result.ended, result.games))
        return f"{ending} of games end, and those last {mean} on average."
    return f"A game lasts {mean} on average; half are over within {median}."


def parity_answer(result: Result) -> str:
    odd = result.estimate("odd_share")
    if odd is None or result.median is None:
        return "No game ends, so no length is odd or even."
    leader, other = ("odd", "even") if odd.value > 0.5 else ("even", "odd")
    if _is_single(result) or result.ended == 1:
        return (
            f"The one game that ends lasts {counted(result.median, 'round')}, an {leader} number."
        )
    if odd.value in (0, 1):
        return f"All {result.ended:,} games that end have an {leader} length."
    if _contains(odd, 0.5):
        if (odd.margin or 0) > VAGUE_MARGIN:
            return "These games are too few to tell whether odd or even lengths lead."
        return "Odd and even lengths are about equally common."
    ratio = leading_ratio(odd)
    return f"{leader.title()} lengths are {number(ratio)} times as common as {other} ones."


def parity_ratio(result: Result) -> tuple[str, str, str]:
    """The ratio's label, value and interval."""
    odd = result.estimate("odd_share")
    ratio = leading_ratio(odd) if odd and 0 < odd.value < 1 else None
    label = "Odd per even" if odd and odd.value > 0.5 else "Even per odd"
    return label, number(ratio), number_range(ratio)


def law_answer(result: Result) -> str:
    """What the parity law expects here and how often it is broken, or why it does not apply."""
    if reason := why_no_law(result.scenario):
        return f"The law does not apply here: {reason}."
    deal = result.scenario._deal
    a_wins, b_wins = (PARITIES[parity] for parity in expected_parities(result.scenario))
    expects = f"**{a_wins}** lengths when A wins and **{b_wins}** when B wins"
    if a_wins == b_wins:
        expects = f"**{a_wins}** lengths"
    law = f"Here the hands start at {deal.a_size} and {deal.b_size}, so the law expects {expects}."
    if (share := exception_share(result)) is None:
        return f"{law} No game was won, so none can test it."
    broken = f"Of the won games, {with_interval(share)} are exceptions."
    draws = (
        f" The law says nothing of draws, which are {percent(result.estimate('draws'))} of games."
    )
    if not share.value:
        broken = "No won game is an exception."
    return f"{law} {broken}{draws if result.draws else ''}"


def wins_answer(result: Result, player: str) -> str:
    name = player.upper()
    if _is_single(result):
        if result.a_wins or result.b_wins:
            return f"{'A' if result.a_wins else 'B'} wins this game."
        return (
            "This game is a draw." if result.draws else "This game has no winner: it does not end."
        )
    return f"From your deal, {name} wins {percent(result.estimate(f'{player}_wins'))} of games."


def shortest_answer(results: Mapping[str, Result]) -> str:
    """Which variant is shortest. One with endless games does not count while others always end."""
    finite = {label: result for label, result in results.items() if result.ended == result.games}
    means = {k: mean for k, r in (finite or results).items() if (mean := r.estimate("mean"))}
    if not means:
        return "No game ends in any of these." if results else "None of these can be dealt."
    best = min(means, key=lambda label: means[label].value)
    rounds = f"{_rounds(means[best])} on average"
    rivals = [f"“{k}”" for k, mean in means.items() if _cannot_tell(results[k], mean, means[best])]
    if len(results) == 1:
        return (
            f"Only “{best}” can be dealt: {'' if finite else 'the games that end last '}{rounds}."
        )
    if len(finite) == 1:
        return f"“{best}” is the only one that always ends: {rounds}."
    first, *others = (result._tally for result in results.values())
    if len(rivals) < 2:
        answer = f"“{best}” makes the game shortest: {rounds}."
    elif all(tally.work == first.work and tally.wars == first.wars for tally in others):
        answer = f"These all play the same games: {rounds}."
    else:
        answer = f"{either(rivals, 'and')} are too close to call for shortest: about {rounds}."
    return answer if finite else f"None always ends, so only ended games count. {answer}"


def endless_answer(results: Mapping[str, Result]) -> str:
    """Which variants can go on for ever."""

    def having(outcome: str) -> list[str]:
        rates = {k: result.estimate(outcome) for k, result in results.items()}
        return [f"“{k}” ({percent(rate)})" for k, rate in rates.items() if rate and rate.value]

    sentences = []
    if cycling := having("cycles"):
        sentences.append(f"**Can go on for ever**, with cycles proved: {either(cycling, 'and')}.")
    if cut_off := having("unfinished"):
        sentences.append(f"**Still going at the round limit**, unproved: {either(cut_off, 'and')}.")
    return " ".join(sentences) or "Every game ended: none of these was seen to go on for ever."


def with_interval(share: Estimate | None) -> str:
    interval = percent_range(share)
    return f"**{percent(share)}**" + f" (95% interval {interval})" * bool(interval)


def _rounds(length: Estimate | None) -> str:
    return f"{number(length)} round{'s' * (number(length) != '1')}"


def _is_single(result: Result) -> bool:
    return result.games == 1 or result.scenario._is_one_game


def _contains(estimate: Estimate, value: float) -> bool:
    _, low, high = estimate
    return low is not None and high is not None and low <= value <= high


def _cannot_tell(result: Result, mean: Estimate, best: Estimate) -> bool:
    if mean.margin is None and not result.scenario._is_one_game:
        return True  # too few games for an interval
    return hypot(mean.margin or 0, best.margin or 0) >= mean.value - best.value
