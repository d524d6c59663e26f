"""Parity with more than two players: why the even lengths go, and the clock that replaces them."""

from collections.abc import Iterable, Iterator

from warsim._analysis.parity.clock import Clock
from warsim._analysis.parity.finding import ParityFinding
from warsim._analysis.parity.lead import Lead
from warsim._analysis.statistics.figures import odd_shares
from warsim._charts.comb import Teeth, clock_comb
from warsim._content.blocks import Block, Buttons, Chart, Go, Heading, Note, Prose, Sections
from warsim._content.files import Row, basis_row, csv_file, figures_file, lengths_file
from warsim._content.how_played import opening
from warsim._content.page import Needs, Results, needing
from warsim._content.parity.answer import counted_games, parity_answer
from warsim._content.variants import vary
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario
from warsim._engine.results.estimate import Estimate
from warsim._errors import either
from warsim._input.links import Link
from warsim._words.numbers import counted, percent
from warsim._words.summary import run_title


def needs(link: Link) -> Needs:
    return needing([link.scenario])


def content(link: Link, results: Results) -> Sections:
    run = results[link.scenario]
    finding, clock = ParityFinding(run), Clock(run)
    figures = figures_file(lambda: _figures(finding, clock), basis_row(link.scenario, run))
    exits = csv_file("First one out", "first-out", lambda: _exit_rows(clock))
    return {
        "answer": [*opening(_answer(finding, clock), link.scenario), Prose(_why_not_even(finding))],
        "lesson": [
            Heading(f"A clock of {run.rules.players} hours"),
            Prose(_verdict(clock)),
            Buttons(list(_offers(link.scenario, clock))),
            *_comb(clock),
            *map(Prose, [_turning(run.rules), _starts(clock), _wars(run.rules)]),
            Note(f"{run_title(run)}."),
        ],
        "files": [Buttons([figures, exits, lengths_file(run)])],
    }


def _answer(finding: ParityFinding, clock: Clock) -> str:
    said = parity_answer(finding)
    said = f"With {len(clock.hours)} players, {said[0].lower()}{said[1:]}"
    if not clock.shows:
        return said
    rounds = _rounds(clock, clock.due)
    share = f"{percent(clock.on_beat)} of {_counted_games(clock)}"
    return f"{said} But the first player is out in round {rounds} and so on in {share}."


def _counted_games(clock: Clock) -> str:
    return "games" if clock.games == clock.run.games else "the games counted"


def _rounds(clock: Clock, hours: Iterable[int]) -> str:
    """The first few rounds of these hours: `1, 5, 9, 13`."""
    hours = sorted(hours)
    turns = range(4 if len(hours) == 1 else 3 if len(hours) == 2 else 2)
    return ", ".join(str(turn * len(clock.hours) + hour) for turn in turns for hour in hours)


def _why_not_even(finding: ParityFinding) -> str:
    is_gone = finding.lead not in (Lead.EVEN, Lead.ODD)
    share = f" Here {percent(finding.odd)} of {counted_games(finding)} have an odd length."
    return (
        "With two players, a round moves 1 card, so each count flips between odd and even, and "
        "can reach 0 only every other round. But **while three are playing, a round's winner "
        "gains 2 cards**, and that count does not flip. So the two-player rule no longer holds"
        f"{'' if is_gone else ' in every game'}.{share if finding.games else ''}"
    )


def _turning(rules: Rules) -> str:
    hours = rules.players
    return (
        f"Until someone is out, an ordinary round costs each loser 1 card, and its winner gains "
        f"{hours - 1}. Count cards round a clock that has only {hours} hours: {hours - 1} forward "
        "is the same as 1 back. So **win or lose, every count goes back one hour each round.**"
    )


def _starts(clock: Clock) -> str:
    rules, sentences = clock.run.rules, []
    sizes = dict(zip(rules.seats, rules.deal.sizes, strict=True))
    for hour, seats in clock.due.items():
        who = either([seat.upper() for seat in seats], "and")
        who = "Everyone" if len(seats) == rules.players else who
        verb = "start" if 1 < len(seats) < rules.players else "starts"
        *smaller, largest = sorted({sizes[seat] for seat in seats})
        held = either([*map(str, smaller), counted(largest, "card")])
        rounds = _rounds(clock, [hour])
        sentences.append(f"{who} {verb} with {held}, so their clock shows 0 in rounds {rounds}, …")
    return " ".join(sentences)


def _wars(rules: Rules) -> str:
    if not rules.deck.can_tie:
        return "This deck has no ties, so **nothing can knock a count off that beat.**"
    sizes = sorted({rules.war_cards(card) for card, count in rules.deck.stacks if count > 1})
    off_beat = [size for size in sizes if size % rules.players]
    size = counted((off_beat or sizes)[0], "more card")
    war = f"A war here {'takes' if len(sizes) == 1 else 'can take'} {size} from each fighter"
    if off_beat:
        return f"{war}. That is not a whole turn of the clock, so **wars break the beat.**"
    kept = f"{war}, which brings the clock round to the same hour."
    if rules.keeps_clock:
        small = " Here that can happen in round 1." if min(rules.deal.sizes) <= sizes[0] else ""
        return f"{kept} **Only a war that someone has too few cards for breaks the beat.**{small}"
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
    teeth = [
        Teeth(
            f"{_rounds(clock, [hour]).rpartition(',')[0]}, …: {percent(clock.share_at(hour))}",
            {number: games for number, games in bars.items() if clock.hour_of(number) == hour},
            on_beat=hour in clock.due,
        )
        for hour in clock.hours
    ]
    caveat = "Solid bars are on the beat, and striped ones are off it."
    if left_out := clock.run.games - clock.games:
        caveat += f" Not counted: {counted(left_out, 'game')} with no end, or with nobody out."
    summary = f"A bar for each round from {min(bars):,} to {max(bars):,}. {_verdict(clock)}"
    title = "Games by the round in which the first player is out"
    chart = Chart("first-out", title, clock_comb(teeth), caveat=caveat, summary=summary)
    return [chart]


def _verdict(clock: Clock) -> str:
    if not clock.games:
        return "No game ends with a player out, so there is nothing to draw."
    if clock.by_luck == 1:
        return "These hands start at every hour of the clock, so every round is on someone's beat."
    share = f"**{percent(clock.on_beat)}** of {_counted_games(clock)}"
    return (
        "With no wars, the first player to go out can only do so on a **beat**: in round "
        f"{_rounds(clock, clock.due)} and so on. With these rules, that happens in {share}. "
        f"Luck alone would give {percent(Estimate(clock.by_luck))}."
    )


def _figures(finding: ParityFinding, clock: Clock) -> dict[str, Estimate | None]:
    hours = {f"first_out_hour_{hour}_share": clock.share_at(hour) for hour in clock.hours}
    lengths = {"even_share": finding.even, **odd_shares(finding.run)}
    return {**lengths, "first_out_on_beat_share": clock.on_beat, **hours}


def _exit_rows(clock: Clock) -> Iterator[Row]:
    for number, games in zip(clock.exits.values.tolist(), clock.exits.counts.tolist(), strict=True):
        yield {"round": number, "hour": clock.hour_of(number), "games": games}
