"""Which games Compare's chart and answer leave out, and why."""

from collections.abc import Callable, Iterator

from warsim._content.compare.comparison import MEAN, ODD, WINS, Comparison, Unranked
from warsim._content.compare.naming import listed
from warsim._content.undrawn import how_they_count
from warsim._engine.results.run import Run
from warsim._words.numbers import percent

_CUT_SHORT: dict[str, Callable[[Run], int]] = {
    "**Some games never end**, since the same position comes back": lambda run: run.cycles,
    "**Some games are stopped** at the round limit": lambda run: run.unfinished,
    "**Some games are decided by counting cards** at the round limit": lambda run: run.at_limit,
}


def caveats(comparison: Comparison) -> Iterator[str]:
    yield from _left_out(comparison)
    yield from _not_ranked(comparison)
    if comparison.drawn:
        yield from _how_counted(comparison)
        yield from _beyond_the_edge(comparison)


def _left_out(comparison: Comparison) -> Iterator[str]:
    missing = [entry for entry in comparison.entries if not entry.is_drawn]
    is_average = comparison.measure is MEAN and not comparison.curves
    reasons = {
        Unranked.NOT_DEALT.value: [entry for entry in missing if not entry.run],
        f"no game {'ends' if is_average else 'is played to its end'}": [
            e for e in missing if e.run
        ],
    }
    for reason, entries in reasons.items():
        if entries:
            yield f"**Left out** of the chart, because {reason}: {listed(comparison, entries)}."


def _not_ranked(comparison: Comparison) -> Iterator[str]:
    """Where nothing is ranked the headline says why, and a level line explains itself."""
    for reason in Unranked:
        is_news = reason is Unranked.SET_ASIDE or (
            comparison.ranked and reason is not Unranked.OFF_THE_LINE
        )
        if is_news and (entries := [e for e in comparison.drawn if e.unranked is reason]):
            pale = "" if comparison.curves or reason is Unranked.SET_ASIDE else " and drawn pale"
            yield f"**Not ranked**{pale}, because {reason.value}: {listed(comparison, entries)}."


def _how_counted(comparison: Comparison) -> Iterator[str]:
    runs = [entry.run for entry in comparison.drawn if entry.run]
    for kind, games in _CUT_SHORT.items():
        if entries := [entry for entry in comparison.drawn if entry.run and games(entry.run)]:
            yield f"{kind}: {listed(comparison, entries)}."
    if comparison.measure is WINS:
        if any(run.won < run.games for run in runs):
            yield "A game with no winner counts as one that A did not win."
    elif any(run.played_out.games < run.games for run in runs):
        if curves := comparison.curves:
            yield how_they_count(curves, has_all_games=curves.has_every_game)
        elif comparison.measure is ODD or not any(run.at_limit for run in runs):
            yield "The chart leaves those games out."
        else:
            yield "The chart counts every game that ends, by counting cards too, and no other."


def _beyond_the_edge(comparison: Comparison) -> Iterator[str]:
    if not comparison.curves:
        return
    runs = [entry.run for entry in comparison.drawn if entry.run]
    edge = comparison.curves.shared_bins(runs).end
    shares = [
        run.share(int(run.played_out.counts[run.played_out.values > edge].sum()), run.games)
        for run in runs
    ]
    if (most := max(filter(None, shares), key=lambda share: share.value)).value:
        yield f"The longest games, up to {percent(most)} of each kind, are beyond the right edge."
