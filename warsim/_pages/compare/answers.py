"""Compare's headline: a verdict, and then a sentence for each proviso."""

from collections.abc import Iterator, Sequence

from warsim._engine.results.estimate import Estimate
from warsim._figures.evidence import is_vague
from warsim._figures.table import MEAN, PLAYED_OUT_ODD
from warsim._pages.compare import averages
from warsim._pages.compare.comparison import Comparison, Entry, Unranked, quoted
from warsim._pages.compare.ranking import Shape, mostly_ends, rank_by_length, same_results
from warsim._words.coverage import games_without_end, leaves_games_out
from warsim._words.numbers import counted

# Two players are compared with this many, unless the visitor has chosen another number.
USUAL_CROWD = 4


def headline(comparison: Comparison) -> str:
    if comparison.vary == "pinned" and len(comparison.entries) == 1:
        if comparison.has_pins:
            return "Now change the settings, to compare another game with this one."
        return "Pin this game, then change the settings, to see both side by side."
    if comparison.in_averages and comparison.drawn:
        return averages.headline(comparison)
    if not comparison.ranked:
        return _nothing_to_rank(comparison)
    if (verdict := _verdict(comparison)) is None:
        return _too_few(comparison)
    return " ".join([verdict, *_provisos(comparison)])


def _verdict(comparison: Comparison) -> str | None:
    """What the ranked games show. None if there are too few games to tell."""
    if two_and_more := _two_and_more_players(comparison):
        return _whether_more_are_quicker(comparison, *two_and_more)
    if _names_the_shortest(comparison):
        return _which_is_shortest(comparison)
    return _how_the_figure_varies(comparison)


def _names_the_shortest(comparison: Comparison) -> bool:
    is_by_length = comparison.figure is MEAN and not comparison.is_line
    return is_by_length and not _two_and_more_players(comparison)


def _provisos(comparison: Comparison) -> Iterator[str]:
    """Sentences on what the verdict leaves out."""
    reasons = {entry.unranked for entry in comparison.entries}
    runs = [entry.run for entry in comparison.ranked if entry.run]
    if _names_the_shortest(comparison):
        yield from games_without_end(min(runs, key=lambda run: run.lengths.mean or 0))
    elif leaves_games_out(comparison.figure, runs):
        yield f"That counts only the {comparison.figure.counts.name}."
    if Unranked.SET_ASIDE in reasons:
        yield "These all use the standard deck."
    if Unranked.FEW_GAMES in reasons:
        yield "Versions with too few games to go by are not ranked."
    elif Unranked.SELDOM_ENDS in reasons:
        if comparison.figure is PLAYED_OUT_ODD:
            yield "Versions in which no game is played to the end are not ranked."
        elif all(map(mostly_ends, runs)):
            yield "Only versions whose games mostly end are ranked."
        else:
            yield "Versions in which no game ends are not ranked."


def _nothing_to_rank(comparison: Comparison) -> str:
    reasons = {entry.unranked for entry in comparison.entries}
    if Unranked.FEW_GAMES in reasons:
        return _too_few(comparison)
    if Unranked.SELDOM_ENDS not in reasons:
        return "None of these can be dealt."
    is_by_parity = comparison.figure is PLAYED_OUT_ODD
    if Unranked.SET_ASIDE in reasons:
        if is_by_parity:
            return "No game is played to its end with the standard deck."
        return "No game ends with the standard deck."
    if comparison.is_line:
        if is_by_parity:
            return "No game is played to its end with any of these numbers."
        return "No game ends with any of these numbers."
    if is_by_parity:
        return "No game is played to its end in any of these."
    return "No game ends in any of these."


def _too_few(comparison: Comparison) -> str:
    return f"It takes more than {counted(comparison.games, 'game')} to compare these."


def _two_and_more_players(comparison: Comparison) -> tuple[Entry, Entry] | None:
    """The entries for two players and for more, if players are varied and both are ranked."""
    if comparison.vary != "players" or not comparison.curves:
        return None
    by_players = {entry.number: entry for entry in comparison.ranked}
    own = next((entry.number for entry in comparison.entries if entry.is_yours), 2)
    two, more = by_players.get(2), by_players.get(USUAL_CROWD if own in (2, None) else own)
    return (two, more) if two and more else None


def _whether_more_are_quicker(comparison: Comparison, two: Entry, more: Entry) -> str | None:
    estimates = [entry.estimate for entry in (two, more) if entry.estimate]
    step = Shape(estimates).step(0, 1)
    if not step and any(is_vague(estimate, relative=True) for estimate in estimates):
        return None
    sentence = {
        -1: "A game is quicker with {players}: {more} on average, against {two} with 2.",
        0: "A game is about as long with {players}: {more} on average, against {two} with 2.",
        1: "A game is no quicker with {players}: {more} on average, against {two} with 2.",
    }[step]
    with_two, with_more = map(comparison.text, estimates)
    return sentence.format(players=more.label, more=with_more, two=with_two)


def _which_is_shortest(comparison: Comparison) -> str:
    entries = {entry.label: entry for entry in comparison.ranked}
    runs = {label: entry.run for label, entry in entries.items() if entry.run}
    ranking = rank_by_length(runs)
    length = comparison.text(entries[ranking.shortest].estimate)
    leaders = quoted([ranking.shortest, *ranking.equals, *ranking.rivals])
    if len(runs) == 1:
        return f"With {leaders}, a game lasts {length} on average."
    if len(ranking.equals) == len(runs) - 1:
        if all(same_results(run, runs[ranking.shortest]) for run in runs.values()):
            return f"They all give the same results: {length} on average."
        return f"They end differently, but take equally long: {length} on average."
    if ranking.rivals and not ranking.longer:
        return f"They are too close to call for the shortest: about {length} on average."
    if ranking.rivals:
        return f"{leaders} are too close to call for the shortest: about {length} on average."
    if ranking.equals:
        return f"{leaders} tie for the shortest games: {length} on average."
    if len(runs) == 2:
        return f"{leaders} gives the shorter games: {length} on average."
    return f"{leaders} gives the shortest games: {length} on average."


def _how_the_figure_varies(comparison: Comparison) -> str | None:
    """A sentence on the shape of the points or bars. None if luck could be hiding it."""
    entries, subject = comparison.ranked, comparison.subject
    shape = Shape([entry.estimate for entry in entries if entry.estimate])

    def values_at(*places: int) -> list[str]:
        """Phrases such as `50% with 0 cards down`. On a line, the later ones omit the noun."""
        chosen = [entries[place] for place in places]
        names = [quoted([entry.label]) for entry in chosen]
        if comparison.is_line:
            names = [chosen[0].label, *(str(entry.number) for entry in chosen[1:])]
        return [
            f"{comparison.text(entry.estimate)} with {name}"
            for entry, name in zip(chosen, names, strict=True)
        ]

    if len(entries) == 1:
        return f"{subject} is {values_at(0)[0]}."
    if shape.is_level:
        return _no_difference(comparison, shape.figures)
    if comparison.is_line and (places := shape.zigzag):
        return f"{subject} zigzags: {', '.join(values_at(*places))}."
    if comparison.is_line and shape.trend:
        first, last = values_at(0, -1)
        if shape.trend > 0:
            return f"{subject} rises from {first} to {last}."
        return f"{subject} falls from {first} to {last}."
    high, low = values_at(shape.highest, shape.lowest)
    if len(entries) == 2:
        return f"{subject} is {high}, against {low}."
    return f"{subject} goes as high as {high}, and as low as {low}."


def _no_difference(comparison: Comparison, estimates: Sequence[Estimate]) -> str | None:
    """A sentence for figures that luck cannot tell apart. None if they are too vague for that."""
    if any(is_vague(estimate, relative=comparison.figure is MEAN) for estimate in estimates):
        return None
    in_order = sorted(estimates, key=lambda estimate: estimate.value)
    middle = comparison.text(in_order[len(in_order) // 2])
    if in_order[0].value == in_order[-1].value:
        return f"{comparison.subject} is {middle} in each of these."
    return f"{comparison.subject} is {middle} in each of these, give or take luck."
