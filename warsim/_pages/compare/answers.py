"""Compare's headline."""

from collections.abc import Sequence

from warsim._engine.results.estimate import Estimate
from warsim._figures.evidence import is_vague
from warsim._figures.table import MEAN, PLAYED_OUT_ODD
from warsim._pages.compare.comparison import Comparison, Entry, Unranked, quoted
from warsim._pages.compare.ranking import Shape, mostly_ends, rank_by_length, same_results
from warsim._words.numbers import counted
from warsim._words.summary import stopping_short, that_count

A_FAMILY = 4


def headline(comparison: Comparison) -> str:
    if comparison.vary == "pinned" and len(comparison.entries) == 1:
        if comparison.has_pins:
            return "Now change the settings, to compare another game with this one."
        return "Pin this game, then change the settings, to see both side by side."
    if not comparison.ranked:
        return _nothing_to_rank(comparison)
    tables = _two_and_more(comparison)
    is_race = comparison.figure is MEAN and not comparison.is_line and not tables
    if tables:
        verdict = _quicker(comparison, *tables)
    else:
        verdict = _shortest(comparison) if is_race else _shape(comparison)
    if verdict is None:
        return _too_few(comparison)
    text = ", ".join([*_provisos(comparison, is_race), verdict])
    return f"{text[0].upper()}{text[1:]}"


def _nothing_to_rank(comparison: Comparison) -> str:
    reasons = {entry.unranked for entry in comparison.entries}
    if Unranked.FEW_GAMES in reasons:
        return _too_few(comparison)
    if Unranked.SELDOM_ENDS not in reasons:
        return "None of these can be dealt."
    ends = "is played to its end" if comparison.figure is PLAYED_OUT_ODD else "ends"
    if Unranked.SET_ASIDE in reasons:
        return f"No game {ends} with the standard deck."
    where = "with any of these numbers" if comparison.is_line else "in any of these"
    return f"No game {ends} {where}."


def _too_few(comparison: Comparison) -> str:
    return f"It takes more than {counted(comparison.games, 'game')} to compare these."


def _provisos(comparison: Comparison, is_race: bool) -> list[str]:
    """Which of the games the verdict is about, unless that is all of them."""
    reasons = {entry.unranked for entry in comparison.entries}
    runs = [entry.run for entry in comparison.ranked if entry.run]
    provisos = ["with the standard deck"] if Unranked.SET_ASIDE in reasons else []
    if Unranked.FEW_GAMES in reasons:
        provisos.append("of those with enough games to go by")
    elif Unranked.SELDOM_ENDS in reasons:
        ends = "mostly end" if all(map(mostly_ends, runs)) else "ever end"
        is_odd = comparison.figure is PLAYED_OUT_ODD
        provisos.append(f"of those whose games {'are ever played to the end' if is_odd else ends}")
    elif not is_race and (that := that_count(comparison.figure, runs)):
        provisos.append(f"in games{that}")
    return provisos


def _two_and_more(comparison: Comparison) -> tuple[Entry, Entry] | None:
    """Two players, and the visitor's larger table or else four, if both can be judged."""
    if comparison.vary != "players" or not comparison.curves:
        return None
    by_players = {entry.number: entry for entry in comparison.ranked}
    own = next((entry.number for entry in comparison.entries if entry.is_yours), 2)
    two, more = by_players.get(2), by_players.get(A_FAMILY if own in (2, None) else own)
    return (two, more) if two and more else None


def _quicker(comparison: Comparison, two: Entry, more: Entry) -> str | None:
    estimates = [entry.estimate for entry in (two, more) if entry.estimate]
    step = Shape(estimates).step(0, 1)
    if not step and any(is_vague(estimate, relative=True) for estimate in estimates):
        return None
    how = {-1: "quicker", 0: "about as long", 1: "no quicker"}[step]
    with_two, with_more = map(comparison.text, estimates)
    return f"a game is {how} with {more.label}: {with_more} on average, against {with_two} with 2."


def _shortest(comparison: Comparison) -> str:
    entries = {entry.label: entry for entry in comparison.ranked}
    runs = {label: entry.run for label, entry in entries.items() if entry.run}
    ranking = rank_by_length(runs)
    best, length = runs[ranking.shortest], comparison.text(entries[ranking.shortest].estimate)
    endless = stopping_short(best)
    average = f"{length} on average, though {endless}." if endless else f"{length} on average."
    leaders = quoted([ranking.shortest, *ranking.equals, *ranking.rivals])
    if len(runs) == 1:
        return f"there is only {leaders}: {average}"
    if len(ranking.equals) == len(runs) - 1:
        if all(same_results(run, best) for run in runs.values()):
            return f"they all give the same results: {average}"
        return f"they end differently, but take equally long: {average}"
    if ranking.rivals and not ranking.longer:
        return f"they are too close to call for the shortest: about {average}"
    if ranking.rivals:
        return f"{leaders} are too close to call for the shortest: about {average}"
    if ranking.equals:
        return f"{leaders} tie for the shortest games: {average}"
    return f"{leaders} gives the {'shorter' if len(runs) == 2 else 'shortest'} games: {average}"


def _shape(comparison: Comparison) -> str | None:
    """What the points or bars do. None if luck could be hiding it."""
    entries, subject = comparison.ranked, comparison.figure.subject
    shape = Shape([entry.estimate for entry in entries if entry.estimate])

    def at(*places: int) -> list[str]:
        """On a line, only the first says what its number counts."""
        chosen = [entries[place] for place in places]
        names = [quoted([entry.label]) for entry in chosen]
        if comparison.is_line:
            names = [chosen[0].label, *(str(entry.number) for entry in chosen[1:])]
        return [
            f"{comparison.text(e.estimate)} with {n}" for e, n in zip(chosen, names, strict=True)
        ]

    if len(entries) == 1:
        return f"{subject} is {at(0)[0]}."
    if shape.is_level:
        return _level(comparison, shape.figures)
    if comparison.is_line and (turns := shape.zigzag):
        return f"{subject} zigzags: {', '.join(at(*turns))}."
    if comparison.is_line and shape.trend:
        return f"{subject} {'rises' if shape.trend > 0 else 'falls'} from {' to '.join(at(0, -1))}."
    high, low = at(shape.highest, shape.lowest)
    if len(entries) == 2:
        return f"{subject} is {high}, against {low}."
    return f"{subject} goes as high as {high}, and as low as {low}."


def _level(comparison: Comparison, estimates: Sequence[Estimate]) -> str | None:
    values, subject = (
        sorted(estimates, key=lambda estimate: estimate.value),
        comparison.figure.subject,
    )
    if any(is_vague(estimate, relative=comparison.figure is MEAN) for estimate in estimates):
        return None
    middle = comparison.text(values[len(values) // 2])
    if values[0].value == values[-1].value:
        return f"{subject} is {middle} in each of these."
    return f"{subject} is about {middle} in each of these, with no clear difference."
