"""The section “How much longer?”, estimated from the games that got as far as the visitor's."""

from collections.abc import Iterator
from math import ceil, inf
from typing import NamedTuple

from warsim._engine.game.deal import hand_size
from warsim._engine.game.scenario import rules_of
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.table import in_minutes, rounds_within
from warsim._figures.tail import fit_tail
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Heading, Note, Prose, Sections, Tile, Tiles
from warsim._pages.common.figures import share_tile
from warsim._pages.common.named_scenarios import NamedScenario, redealt
from warsim._pages.common.page import Results, view_of
from warsim._words.numbers import counted, duration, number_range, roughly, rounds, spoken_duration

# A larger share than this is called “most”.
ABOUT_HALF = 0.55


class Wait(NamedTuple):
    """Statistics of the rounds that games have left. Those that did not end count as going on."""

    games: int  # those that got this far
    mean: float  # infinite if some cycle
    mean_is_lower_bound: bool  # some games were cut off, so the true mean is higher
    median: int | None  # None if half or more were not seen to end
    over_by_median: float  # the share that end within it: far over half if many end just then
    chance: Estimate  # of finishing within the rounds available
    chance_is_lower_bound: bool  # the round limit comes before those rounds are up


def rounds_left(run: Run, played: int, available: int) -> Wait | None:
    """The `Wait` after `played` rounds, or None if the run shows nothing beyond them.

    `available` is the number of further rounds that there is time for.
    """
    limit = run.rules.max_rounds
    longer = run.lengths.values > played
    left, counts = run.lengths.values[longer] - played, run.lengths.counts[longer]
    if (unfinished := run.unfinished) and played >= limit:
        return None
    games = int(counts.sum()) + run.cycles + unfinished
    if (chance := run.share(int(counts[left <= available].sum()), games)) is None:
        return None

    total = float(counts @ left.astype(float)) + unfinished * (limit - played)
    half_way = int(counts.cumsum().searchsorted(ceil(games / 2)))
    return Wait(
        games=games,
        mean=inf if run.cycles else total / games,
        mean_is_lower_bound=unfinished > 0,
        median=int(left[half_way]) if half_way < len(left) else None,
        over_by_median=int(counts[: half_way + 1].sum()) / games,
        chance=chance,
        chance_is_lower_bound=unfinished > 0 and played + available > limit,
    )


def cards_held(link: Link) -> tuple[int, range]:
    """The number of cards that the link gives A now, and the range that leaves everyone a card."""
    rules = rules_of(link.scenario)
    held = hand_size(view_of(link)["holding"], rules.deal.size, rules.players)
    return held, range(1, rules.deal.size - rules.players + 2)


def game_from_here(link: Link) -> NamedScenario:
    """The scenario whose games stand for the rest of the visitor's game, or why there is none."""
    view, deal = view_of(link), rules_of(link.scenario).deal
    if view["given"] == "rounds":
        return NamedScenario("", link.scenario)
    if deal.exact:
        problem = (
            "With exact hands, a count does not say who holds what. Type the hands as they are now."
        )
        return NamedScenario("", None, problem)
    held, allowed_hands = cards_held(link)
    if held not in allowed_hands:
        most = allowed_hands[-1]
        problem = f"A cannot hold {held} cards: a deck of {deal.size} allows 1 to {most}."
        return NamedScenario("", None, problem)
    return redealt(link.scenario, "", a_cards=view["holding"])


def outlook_sections(link: Link, results: Results) -> Sections:
    seconds = view_of(link)["seconds"]
    return {
        "time left": [Heading("In the middle of a game: how much longer?")],
        "outlook": [*_outlook(link, results), *_half_life(results[link.scenario], seconds)],
    }


def figures(link: Link, results: Results) -> dict[str, Estimate | None]:
    """This section's rows of `figures.csv`."""
    rest = game_from_here(link).scenario
    if rest is None or (wait := _wait(link, results[rest])) is None:
        return {}
    left = {"mean": wait.mean, "median": wait.median}
    known = {k: Estimate(v) if v is not None and v < inf else None for k, v in left.items()}
    seconds = view_of(link)["seconds"]
    return {
        **{f"{name}_rounds_left": length for name, length in known.items()},
        **{f"{name}_minutes_left": in_minutes(length, seconds) for name, length in known.items()},
        "finishes_in_time": wait.chance,
    }


def settings_used(link: Link) -> dict[str, object]:
    """This section's settings, as columns of `figures.csv`. The unused one of two is None."""
    view = view_of(link)
    used = {name: view[name] for name in ("seconds", "minutes", "given")}
    if view["given"] == "rounds":
        return used | {"played": view["played"], "holding": None}
    return used | {"played": None, "holding": cards_held(link)[0]}


def _wait(link: Link, run: Run) -> Wait | None:
    view = view_of(link)
    played = view["played"] if view["given"] == "rounds" else 0
    return rounds_left(run, played, rounds_within(view["minutes"], view["seconds"]))


def _outlook(link: Link, results: Results) -> list[Block]:
    view, rest = view_of(link), game_from_here(link)
    if rest.scenario is None:
        return [Prose(rest.problem)]
    run = results[rest.scenario]
    if (wait := _wait(link, run)) is None:
        if run.unfinished or run.at_limit:
            limit = counted(run.rules.max_rounds, "round")
            advice = "Enter fewer rounds played, or raise the limit under Other rules."
            return [Prose(f"The round limit stops play after {limit}. {advice}")]
        return [Prose(f"None of these games went on past {counted(view['played'], 'round')}.")]

    tiles = _tiles(wait, view["seconds"], view["minutes"])
    return [Tiles(tiles), Note(" ".join(_source_sentences(link, run, wait)))]


def _source_sentences(link: Link, run: Run, wait: Wait) -> Iterator[str]:
    """Sentences on which games the estimate rests on."""
    view, games = view_of(link), counted(wait.games, "game")
    if view["given"] == "rounds":
        yield f"From {games} that went on past round {view['played']:,}."
    else:
        cards = counted(run.rules.deal.a_size, "card")
        yield f"From {games} in which A starts with {cards}, dealt at random."
        if run.rules.players > 2:
            yield "The others share the rest evenly."
    yield f"Times are at {view['seconds']:g} s a round."
    if run.ended < run.games:
        yield "Games that did not end count as still being played."


def _half_life(run: Run, seconds: float) -> list[Block]:
    """Blocks which say that a long game has no memory, if the run has a half-life."""
    if (tail := fit_tail(run)) is None:
        return []
    half_life = tail.half_life
    fact = (
        f"**A long game has no memory.** Of the games that go past round {tail.start:,}, half end "
        f"in every further {rounds(half_life)}, or about "
        f"{spoken_duration(half_life.value * seconds)}, however long they have lasted."
    )
    notes = [
        f"This half-life is measured from {counted(tail.games, 'long game')}. "
        f"Allowing for luck, it is {number_range(half_life)} rounds (its 95% interval)."
    ]
    if run.cycles:
        notes.append("It leaves out the games that never end.")
    if run.unfinished or run.at_limit:
        notes.append("It holds until the round limit stops play.")
    return [Prose(fact), Note(" ".join(notes))]


def _tiles(wait: Wait, seconds: float, minutes: float) -> list[Tile]:
    def time_left(label: str, left: float) -> Tile:
        about = counted(round(left), "round")
        if left >= 100:
            about = f"about {roughly(left, wait.games)} rounds"
        return Tile(label, duration(left * seconds), about)

    average = Tile("Time left, on average", "No limit", "some games never end")
    if wait.mean < inf:
        average = time_left(average.label, wait.mean)
        if wait.mean_is_lower_bound:
            average = average._replace(value=f"over {average.value}")
    half = Tile("Half are over within", "No end seen", "in half the games or more")
    if wait.median is not None:
        label = half.label if wait.over_by_median <= ABOUT_HALF else "Most are over within"
        half = time_left(label, wait.median)
    chance = share_tile(f"Chance of finishing within {minutes:,g} min", wait.chance)
    if wait.chance_is_lower_bound:
        chance = Tile(chance.label, f"at least {chance.value}", "the round limit comes first")
    return [average, half, chance]
