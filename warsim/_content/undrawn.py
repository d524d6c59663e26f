"""The games that a chart of lengths does not show. The page and its saved picture both say so."""

from collections.abc import Iterator

from warsim._charts.lengths import LengthView
from warsim._engine.results.run import Run
from warsim._words.answers import not_played_out
from warsim._words.numbers import counted


def not_charted(run: Run, view: LengthView) -> Iterator[str]:
    if left_out := not_played_out(run):
        yield left_out
        yield how_they_count(view, has_all_games=True)
    bins, lengths = view.bins([run]), run.played_out
    longest = counted(lengths.quantile(1) or 0, "round")
    if view.overshoots([run]):
        yield (
            f"**The zoom from round {view.first:,} is ignored:** "
            f"the longest game that was played to its end took {longest}."
        )
    if before := int(lengths.counts[lengths.values <= bins.skipped].sum()):
        yield f"Too short for the chart: {counted(before, 'game')}."
    if beyond := int(lengths.counts[lengths.values > bins.end].sum()):
        yield f"Too long for the chart: {counted(beyond, 'game')}, of up to {longest}."


def how_they_count(view: LengthView, *, has_all_games: bool) -> str:
    """What a chart does with games that were not played out. Only a curve of all games has them."""
    if view.view == "exactly" or not has_all_games:
        return "The chart leaves those games out."
    if view.split == "none":
        return "The curves count those games for as long as they go on."
    return "“All games” counts them for as long as they go on, and the other curves leave them out."
