"""Sentences about a run that several pages and the command line share. Each is true for any run."""

from warsim._engine.results.run import Run
from warsim._errors import either
from warsim._figures.table import MEAN, MEDIAN
from warsim._words.numbers import counted, how_many, percent, rounds, spoken_duration


def length_answer(run: Run, seconds: float | None = None) -> str:
    """How long a game takes. Given the seconds that a round takes, in minutes too."""
    mean = MEAN.estimate(run)
    if mean is None:
        if run.cycles == run.games:
            return "No game ends: the same positions come back for ever."
        return f"No game ends within {counted(run.rules.max_rounds, 'round')}."
    time = f", or about {spoken_duration(mean.value * seconds)}" if seconds else ""
    if is_single(run):
        return f"This game lasts {rounds(mean)}{time}."
    if run.ended < run.games:
        ending = percent(run.share(run.ended, run.games))
        return f"{ending} of games end, and those last {rounds(mean)} on average{time}."
    if run.at_limit:
        counted_out = _games_that(run, run.at_limit, "goes", "go")
        return f"A game lasts {rounds(mean)} on average{time}; {counted_out} on to the round limit."
    rest = time or f"; half are over within {rounds(MEDIAN.estimate(run))}"
    return f"A game lasts {rounds(mean)} on average{rest}."


def stopping_short(run: Run) -> str:
    """A clause on the games that did not end, such as `83% of games never end`, or nothing."""
    limit = counted(run.rules.max_rounds, "round")
    clauses = [
        _games_that(run, run.cycles, "never ends", "never end"),
        _games_that(
            run, run.unfinished, f"is still going after {limit}", f"are still going after {limit}"
        ),
    ]
    return " and ".join(filter(None, clauses))


def not_played_out(run: Run) -> str:
    """A sentence on the games that no player ran out of cards in, or nothing."""
    how = f"decided by counting cards after {counted(run.rules.max_rounds, 'round')}"
    counted_out = _games_that(run, run.at_limit, f"is {how}", f"are {how}")
    clauses = list(filter(None, [stopping_short(run), counted_out]))
    return f"Here {either(clauses, 'and')}." if clauses else ""


def is_single(run: Run) -> bool:
    """Whether there is just one game to speak of."""
    return run.games == 1 or run.rules.is_one_game


def _games_that(run: Run, count: int, singular: str, plural: str) -> str:
    share = run.share(count, run.games)
    return how_many(share, count, singular, plural) if count and share else ""
