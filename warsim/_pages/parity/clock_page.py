"""Parity among n players. Each round takes one from every card count, modulo n: a clock."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario
from warsim._engine.game.seats import Side
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures.evidence import FEWEST_GAMES
from warsim._figures.parity import ParityFinding, comb_window
from warsim._figures.table import ODD_SHARE, PLAYED_OUT_ODD, estimates_of
from warsim._input.links import Link
from warsim._pages.common.blocks import (
    Block,
    Buttons,
    Cell,
    Chart,
    Go,
    Heading,
    Note,
    Prose,
    Sections,
    Table,
    Tint,
)
from warsim._pages.common.files import Row, basis_row, csv_file, figures_file, lengths_file
from warsim._pages.common.how_played import about, headline
from warsim._pages.common.named_scenarios import vary
from warsim._pages.common.page import Results
from warsim._pages.parity.answer import counted_games, odd_share_note, parity_answer
from warsim._pages.parity.charts import clock_comb
from warsim._words.coverage import odd_column_note
from warsim._words.numbers import counted, percent
from warsim._words.summary import run_title

# The beat shows once it has this much of the way from what luck would give to all the games.
CLEAR_BEAT = 0.2


@dataclass(frozen=True)
class Clock:
    """The games that ended, by the hour of the round in which a player first went out.

    An hour is named by its first round, so with four players, hour 1 is rounds 1, 5, 9, ...
    """

    run: Run

    @property
    def hours(self) -> range:
        return range(1, self.run.rules.players + 1)

    @property
    def exits(self) -> Lengths:
        return self.run.first_out

    @property
    def games(self) -> int:
        return self.exits.games

    def hour_of(self, number: int) -> int:
        return (number - 1) % len(self.hours) + 1

    @cached_property
    def due(self) -> dict[int, list[Side]]:
        """The hours at which a starting hand can run out, each with the seats that have one."""
        due: dict[int, list[Side]] = {}
        for seat, size in zip(self.run.rules.seats, self.run.rules.deal.sizes, strict=True):
            due.setdefault(self.hour_of(size), []).append(seat)
        return due

    def share_at(self, *hours: int) -> Estimate | None:
        after_hour = (self.exits.values - 1) % len(self.hours)
        games = sum(int(self.exits.counts[after_hour == hour - 1].sum()) for hour in hours)
        return self.run.share(games, self.games)

    @property
    def on_beat(self) -> Estimate | None:
        """The share of games whose first exit comes at an hour that is due."""
        return self.share_at(*self.due)

    @property
    def by_luck(self) -> float:
        """What that share would be if no hour were special."""
        return len(self.due) / len(self.hours)

    @property
    def has_room(self) -> bool:
        """Whether every starting hand can fight a war of one whole turn of the clock.

        If not, many go out in their first war, and are on the beat only by accident.
        """
        rules = self.run.rules
        return not rules.deck.can_tie or min(rules.deal.sizes) > rules.players

    @property
    def shows(self) -> bool:
        """Whether the rules keep the beat, and the games bear it out."""
        share = self.on_beat
        if not (self.run.rules.keeps_clock and self.has_room) or share is None or share.low is None:
            return False
        return self.games >= FEWEST_GAMES and share.low > self.by_luck + CLEAR_BEAT * (
            1 - self.by_luck
        )

    @property
    def comb(self) -> dict[int, int]:
        return comb_window(self.exits.values, self.exits.counts)


def first_screen(link: Link, results: Results) -> Sections:
    run = results[link.scenario]
    finding, clock = ParityFinding(run), Clock(run)
    return {
        "answer": [headline(_answer(finding, clock), link.scenario)],
        "picture": [*_comb(clock), Prose(_verdict(clock))],
    }


def sections(link: Link, results: Results) -> Sections:
    """All that follows the first screen."""
    run = results[link.scenario]
    finding, clock = ParityFinding(run), Clock(run)
    basis = basis_row(link.scenario, run)
    figures = figures_file(lambda: _figures(finding, clock), basis, odd_column_note([run]))
    exits = csv_file("First one out", "first-out", lambda: _exit_rows(clock))
    return {
        "about": about(link.scenario, figures, exits, lengths_file(run)),
        "details": [
            Heading("From the chessboard to a clock"),
            Prose(_why_not_even(finding)),
            Prose(_clock_explanation(run.rules)),
            *_worked_example(run.rules),
            *map(Prose, [_starts(clock), _wars(run.rules)]),
            Buttons([*_offers(link.scenario, clock)]),
            Note(f"{run_title(run)}."),
            *odd_share_note(run),
        ],
    }


def _answer(finding: ParityFinding, clock: Clock) -> str:
    said = parity_answer(finding)
    said = f"With {len(clock.hours)} players, {said[0].lower()}{said[1:]}"
    if not clock.shows:
        return said
    rounds = _rounds(clock, clock.due)
    share = f"{percent(clock.on_beat)} of {_counted_games(clock)}"
    return f"{said} But someone first goes out in round {rounds} and so on in {share}."


def _counted_games(clock: Clock) -> str:
    return "games" if clock.games == clock.run.games else "the games counted"


def _rounds(clock: Clock, hours: Collection[int], earliest: int = 1) -> str:
    """The first few rounds of these hours: `1, 5, 9, 13`. Without wars, a hand lasts its size."""
    rules = clock.run.rules
    earliest = earliest if rules.deck.can_tie else max(earliest, min(rules.deal.sizes))
    numbers = (number for number in count(earliest) if clock.hour_of(number) in hours)
    return ", ".join(map(str, islice(numbers, {1: 4, 2: 6}.get(len(hours), 2 * len(hours)))))


def _why_not_even(finding: ParityFinding) -> str:
    players = finding.run.rules.players
    share = f" Here {percent(finding.odd)} of {counted_games(finding)} have an odd length."
    return (
        "With two players, a round moves 1 card, so each count flips between odd and even, like "
        f"the colours of a chessboard. With {players}, the losers lose 1 card and the winner gains "
        f"{players - 1}, and that changes whenever someone goes out. So **no one rule of odd and "
        f"even lasts the whole game.**{share if finding.games else ''}"
    )


def _clock_explanation(rules: Rules) -> str:
    hours = rules.players
    return (
        f"But until someone is out, there is another pattern. Lay your cards out in piles of "
        f"{hours}, and count the cards **left over**. Gaining {hours - 1} cards is gaining a pile "
        "and losing 1. So **win or lose, one fewer is left over**, and after 0 comes "
        f"{hours - 1} again, like a clock that runs backwards."
    )


def _worked_example(rules: Rules) -> Iterator[Table]:
    """One turn of the clock for A, who wins every third round."""
    hours, held = rules.players, rules.deal.a_size
    if min(rules.deal.sizes) <= hours + 1:  # someone might be out before it is over
        return

    def row(event: str) -> list[Cell]:
        piles, over = divmod(held, hours)
        laid_out = f"{piles} × {hours} + {over}"
        return [
            Cell(event),
            Cell(f"{held} = {laid_out}"),
            Cell(str(over), "" if over else "on the beat", tint=Tint("length", not over)),
        ]

    rows = [row("The deal")]
    for number in range(1, hours + 2):
        wins = number % 3 == 1
        held += hours - 1 if wins else -1
        rows.append(row(f"Round {number}: you {f'win {hours - 1}' if wins else 'lose 1'}"))
    yield Table(["Suppose that you are A", "Your cards", "Left over"], rows)


def _starts(clock: Clock) -> str:
    rules, sentences = clock.run.rules, ["To be out, you need 0 cards, and so 0 left over."]
    sizes = dict(zip(rules.seats, rules.deal.sizes, strict=True))
    for hour, seats in clock.due.items():
        who = join_words([seat.upper() for seat in seats], "and")
        who = "Everyone" if len(seats) == rules.players else who
        verb = "start" if 1 < len(seats) < rules.players else "starts"
        *smaller, largest = sorted({sizes[seat] for seat in seats})
        held = join_words([*map(str, smaller), counted(largest, "card")], "or")
        rounds = _rounds(clock, [hour], min(sizes[seat] for seat in seats))
        sentences.append(
            f"{who} {verb} with {held}, so without wars they can be out only in round {rounds}, …"
        )
    return " ".join([*sentences, "Those rounds are the **beat**."])


def _wars(rules: Rules) -> str:
    if not rules.deck.can_tie:
        return "This deck has no ties, so **nothing can knock anyone off that beat.**"
    sizes = sorted({rules.war_cards(card) for card, copies in rules.deck.stacks if copies > 1})
    off_beat = [size for size in sizes if size % rules.players]
    size = counted((off_beat or sizes)[0], "more card")
    war = f"A war here {'takes' if len(sizes) == 1 else 'can take'} {size} from each fighter"
    if off_beat:
        return f"{war}. That is not a whole pile, so **wars break the beat.**"
    kept = f"{war}. Whole piles leave the same over, but can put you out on an earlier beat."
    if rules.keeps_clock:
        small = " Here that can happen in round 1." if min(rules.deal.sizes) <= sizes[0] else ""
        return f"{kept} **The beat breaks only if someone cannot finish a war.**{small}"
    return f"{kept} But **a war that shrinks to the shortest hand breaks the beat.**"


def _offers(scenario: Scenario, clock: Clock) -> Iterator[Go]:
    rules = clock.run.rules
    if not rules.keeps_clock and clock.has_room:
        down, short = rules.players - 1, "last-up" if rules.short == "match" else rules.short
        label = f"Keep the beat: {down} cards face down in a war"
        label += "" if short == rules.short else ", and no shrinking"
        yield Go(label, scenario=vary(scenario, "", cards_down=down, short=short).scenario)
    if rules.deck.can_tie:
        no_ties = vary(PRESETS["continuous"], "", players=rules.players)
        yield Go("Try a deck with no ties", scenario=no_ties.scenario)


def _comb(clock: Clock) -> list[Block]:
    if not clock.games:
        return []
    bars = clock.comb
    on_beat = {
        number: games for number, games in bars.items() if clock.hour_of(number) in clock.due
    }
    off_beat = {number: games for number, games in bars.items() if number not in on_beat}
    caveat = ""
    if uncounted := clock.run.games - clock.games:
        caveat = f"Not counted: {counted(uncounted, 'game')} with no end, or with nobody out."
    summary = f"A bar for each round from {min(bars):,} to {max(bars):,}. {_verdict(clock)}"
    title = "Games by the round in which someone first goes out"
    figure = clock_comb(on_beat, off_beat, len(clock.hours))
    return [Chart("first-out", title, figure, caveat=caveat, summary=summary)]


def _verdict(clock: Clock) -> str:
    if not clock.games:
        return "No game ends with a player out, so there is nothing to draw."
    if clock.by_luck == 1:
        return "These hands are of so many sizes that every round is on someone's beat."
    law = (
        "With no wars, the first player to go out can only do so on a **beat**: in round "
        f"{_rounds(clock, clock.due, min(clock.run.rules.deal.sizes))} and so on."
    )
    if clock.games < FEWEST_GAMES:
        return f"{law} It takes more games to tell how often these rules keep the beat."
    share = f"**{percent(clock.on_beat)}** of {_counted_games(clock)}"
    is_ever_early = clock.exits.values[0] < min(clock.run.rules.deal.sizes)
    early = ", counting the earlier beats that wars make possible" if is_ever_early else ""
    return (
        f"{law} With these rules, that happens in {share}{early}. "
        f"Luck alone would give {percent(Estimate(clock.by_luck))}."
    )


def _figures(finding: ParityFinding, clock: Clock) -> dict[str, Estimate | None]:
    hours = {f"first_out_hour_{hour}_share": clock.share_at(hour) for hour in clock.hours}
    lengths = {"even_share": finding.even, **estimates_of(finding.run, [ODD_SHARE, PLAYED_OUT_ODD])}
    return {**lengths, "first_out_on_beat_share": clock.on_beat, **hours}


def _exit_rows(clock: Clock) -> Iterator[Row]:
    for number, games in zip(clock.exits.values.tolist(), clock.exits.counts.tolist(), strict=True):
        yield {"round": number, "hour": clock.hour_of(number), "games": games}
