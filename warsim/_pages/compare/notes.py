"""The words that go with Compare's chart: its title, its key, and the games that it leaves out."""

from collections.abc import Callable, Iterator

from warsim._engine.results.run import Run
from warsim._figures.bins import at_least, bins_between
from warsim._figures.table import A_WINS, MEAN, PLAYED_OUT_ODD
from warsim._pages.common.length_chart import not_played_out_note
from warsim._pages.compare import averages
from warsim._pages.compare.comparison import Comparison, Unranked, listed, quoted
from warsim._words.coverage import games_counted, leaves_games_out, left_out
from warsim._words.numbers import percent
from warsim._words.summary import even_share

# A saved line of points states the even share of its first few.
EVEN_SHARES_ON_A_LINE = 4

_TITLES = {
    "deal": "{}, by the deal",
    "preset": "{} in each version of the game",
    "cards-down": "{}, by the cards laid face down in a war",
    "short": "{}, by the rule for having too few cards for a war",
    "pickup": "{}, by the order in which winnings are picked up",
    "ranks": "{}, by the number of ranks in the deck",
    "suits": "{}, by the number of suits in the deck",
    "jokers": "{}, by the number of jokers in the deck",
    "a-cards": "{}, by the number of cards dealt to A",
    "a-aces": "{}, by the number of top cards dealt to A",
    "players": "{}, by the number of players",
    "pinned": "{} under different rules",
}
_STOPPED_SHORT: dict[str, Callable[[Run], int]] = {
    "**Some games never end**, since the same position comes back: {}.": lambda run: run.cycles,
    "**Some games are stopped** at the round limit: {}.": lambda run: run.unfinished,
    "**Some games are decided by counting cards** at the round limit: {}.": (
        lambda run: run.at_limit
    ),
}
_NOT_RANKED = {
    Unranked.SELDOM_ENDS: "**Not ranked**, because too few games end: {}.",
    Unranked.FEW_GAMES: "**Not ranked**, because there are too few games to go by: {}.",
}


def title(comparison: Comparison) -> str:
    subject = "How long a game takes" if comparison.curves else comparison.subject
    if len(comparison.entries) == 1:
        return subject
    return _TITLES[comparison.vary].format(subject)


def even_shares(comparison: Comparison) -> str:
    """A sentence on the games' even shares, if the chart is about odd and even."""
    if comparison.figure is not PLAYED_OUT_ODD and not _splits_by_parity(comparison):
        return ""
    runs = {entry.label: entry.run for entry in comparison.drawn if entry.run}
    runs = {label: run for label, run in runs.items() if run.played_out.games}
    shares = [f"{percent(even_share(run))} with {quoted([label])}" for label, run in runs.items()]
    games = games_counted(PLAYED_OUT_ODD, runs.values())
    stated = shares[:EVEN_SHARES_ON_A_LINE] if comparison.is_line else shares
    return f"The share of {games} with an even length is {', '.join(stated)}."


def summary(comparison: Comparison) -> str:
    """The chart's values, for a screen reader."""
    values = [
        f"{quoted([entry.label])}: {comparison.text(entry.estimate)}"
        for entry in comparison.drawn
        if entry.estimate
    ]
    return f"{comparison.subject}, for each. {'; '.join(values)}."


def rules(comparison: Comparison) -> Iterator[str]:
    """What was played, for a saved picture. A label that is only a name gets its rules too."""
    yield comparison.shared_rules
    for entry in comparison.drawn:
        is_name = comparison.vary in ("deal", "preset", "pinned") or entry.game.is_own
        if is_name and (own := comparison.family.own_rules(entry.game)):
            yield f"{quoted([entry.label])}: {own}."
    if comparison.seconds and comparison.figure is MEAN:
        yield f"Minutes are at {comparison.seconds:g} s a round."


def key(comparison: Comparison) -> Iterator[str]:
    """What the chart's lines and names mean."""
    if _splits_by_parity(comparison):
        yield "Solid lines are even lengths, and dotted lines odd ones."
    if comparison.vary == "deal":  # a name such as “Four aces” does not explain itself
        for entry in comparison.drawn:
            if entry.game.help:
                yield f"{quoted([entry.label])}: {entry.game.help}"


def caveats(comparison: Comparison) -> Iterator[str]:
    """Sentences on everything that the chart or the headline leaves out."""
    yield from _not_drawn(comparison)
    if comparison.in_averages and comparison.drawn:
        yield from averages.notes(comparison)
        yield from _games_stopped_short(comparison)
        return
    yield from _not_ranked(comparison)
    if comparison.drawn:
        yield from _games_stopped_short(comparison)
        yield from _beyond_the_edge(comparison)


def _splits_by_parity(comparison: Comparison) -> bool:
    return comparison.curves is not None and comparison.curves.split == "parity"


def _not_drawn(comparison: Comparison) -> Iterator[str]:
    missing = [entry for entry in comparison.entries if not entry.is_drawn]
    if not_dealt := [entry for entry in missing if not entry.run]:
        names = listed(comparison, not_dealt)
        yield f"**Left out** of the chart, because the cards cannot be dealt that way: {names}."
    if without_games := [entry for entry in missing if entry.run]:
        names = listed(comparison, without_games)
        if comparison.figure is MEAN and not comparison.curves:
            yield f"**Left out** of the chart, because no game ends: {names}."
        else:
            yield f"**Left out** of the chart, because no game is played to its end: {names}."


def _not_ranked(comparison: Comparison) -> Iterator[str]:
    """Sentences on the games that are drawn, but that the headline does not compare."""
    if set_aside := [e for e in comparison.drawn if e.unranked is Unranked.SET_ASIDE]:
        names = listed(comparison, set_aside)
        yield f"**Not ranked**, because typed cards are set aside for the standard deck: {names}."
    if not comparison.ranked:  # the headline then says why
        return
    unranked = [entry for entry in comparison.drawn if entry.unranked in _NOT_RANKED]
    for reason, sentence in _NOT_RANKED.items():
        if entries := [entry for entry in unranked if entry.unranked is reason]:
            yield sentence.format(listed(comparison, entries))
    if unranked and not comparison.curves:
        yield "Those are drawn pale."


def _games_stopped_short(comparison: Comparison) -> Iterator[str]:
    """Sentences on which versions have games that are not played out, and how those count."""
    runs = [entry.run for entry in comparison.drawn if entry.run]
    for sentence, games in _STOPPED_SHORT.items():
        if entries := [entry for entry in comparison.drawn if entry.run and games(entry.run)]:
            yield sentence.format(listed(comparison, entries))
    if comparison.figure is A_WINS:
        if any(run.won < run.games for run in runs):
            yield "A game with no winner counts as one that A did not win."
    elif not comparison.curves:
        yield from left_out({"The chart": comparison.figure}, runs)
        if comparison.figure is MEAN and any(run.at_limit for run in runs):
            yield "Games that are decided by counting cards are in the average."
    elif leaves_games_out(PLAYED_OUT_ODD, runs):
        yield not_played_out_note(comparison.curves, has_all_games=comparison.curves.has_every_game)


def _beyond_the_edge(comparison: Comparison) -> Iterator[str]:
    """A sentence on the games that are too long for the curves, if there are any."""
    if not (curves := comparison.curves):
        return
    runs = [entry.run for entry in comparison.drawn if entry.run]
    edge = curves.shared_bins(runs).end
    next_round = bins_between(edge + 1, edge + 1, about=1)
    # Only a curve of all games counts those that were not played to their end.
    split = "none" if curves.has_every_game else "parity"
    beyond = {
        run: sum(int(games[0]) for games in at_least(run, next_round, split).values())
        for run in runs
    }
    worst = max(runs, key=lambda run: beyond[run] / run.games)
    if not beyond[worst]:
        return
    games = "games" if curves.has_every_game else games_counted(PLAYED_OUT_ODD, runs)
    yield (
        f"The chart stops at round {edge:,}. "
        f"Longer {games} make up at most {beyond[worst]:,} in {worst.games:,} of any one version."
    )
