"""Sentences on the games that stop short, and on which games a figure counts."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, Protocol

from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures.table import ODD_SHARE, PLAYED_OUT_ODD, Counted
from warsim._words.numbers import counted, percent, roughly

# A smaller share is easier to picture as “about 1 game in 460”.
_RARE = 0.02


class Labelled(Protocol):
    """A figure, or anything else with a label that counts some of a run's games."""

    @property
    def label(self) -> str: ...
    @property
    def counts(self) -> Counted: ...


class _Wording(NamedTuple):
    """One statement, worded for a common and for a rare kind of game."""

    common: str
    rare: str


_NEVER_END = _Wording("{share} of games never end.", "About 1 game in {many} never ends.")
_STILL_GOING = _Wording(
    "{share} of games are still going after {limit}.",
    "About 1 game in {many} is still going after {limit}.",
)
_DECIDED_AT_LIMIT = _Wording(
    "{share} of games are decided by counting cards after {limit}.",
    "About 1 game in {many} is decided by counting cards after {limit}.",
)


def games_without_end(run: Run) -> list[str]:
    """Sentences on the games that cycle, and on those left unfinished at the round limit."""
    return [*_say(_NEVER_END, run.cycles, run), *_say(_STILL_GOING, run.unfinished, run)]


def games_decided_at_limit(run: Run) -> list[str]:
    """A sentence on the games that were decided by counting cards, if there are any."""
    return _say(_DECIDED_AT_LIMIT, run.at_limit, run)


def not_played_out(run: Run) -> str:
    """Sentences on all the games that were not played to the end, or "" if there are none."""
    return " ".join([*games_without_end(run), *games_decided_at_limit(run)])


def _say(wording: _Wording, games: int, run: Run) -> list[str]:
    """The sentence about this many of the run's games. The list is empty if there are none."""
    if not games:
        return []
    limit = counted(run.rules.max_rounds, "round")
    if games < _RARE * run.games:
        return [wording.rare.format(many=roughly(run.games / games, games), limit=limit)]
    share = percent(run.share(games, run.games))
    return [wording.common.format(share=share.capitalize(), limit=limit)]


def leaves_games_out(figure: Labelled, runs: Iterable[Run]) -> bool:
    return any(map(figure.counts.leaves_out, runs))


def games_counted(figure: Labelled, runs: Iterable[Run]) -> str:
    """What to call the games that a figure counts: `games`, or a phrase like `games that end`."""
    return figure.counts.name if leaves_games_out(figure, runs) else "games"


def left_out(figures: Mapping[str, Labelled], runs: Collection[Run]) -> list[str]:
    """Sentences that say which figures count only some of the games. The keys name the figures."""
    names_by_games: dict[Counted, list[str]] = {}
    for name, figure in figures.items():
        if leaves_games_out(figure, runs):
            names_by_games.setdefault(figure.counts, []).append(name)
    return [
        f"{names[0]} counts only the {games.name}."
        if len(names) == 1
        else f"{join_words(names, 'and')} count only the {games.name}."
        for games, names in names_by_games.items()
    ]


def by_label(figures: Iterable[Labelled]) -> dict[str, Labelled]:
    """The figures by their labels in quotation marks, as `left_out` takes them."""
    return {f"“{figure.label}”": figure for figure in figures}


def odd_column_note(runs: Iterable[Run]) -> str:
    """A note on which of a CSV file's two odd shares is the one on show, or "" if they agree."""
    if not any(run.at_limit for run in runs):
        return ""
    return (
        f"In a CSV file, the share of odd lengths on show is {PLAYED_OUT_ODD.key}, "
        f"and not {ODD_SHARE.key}."
    )
