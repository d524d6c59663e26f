"""The Parity page for three or more players, where a clock takes the place of odd and even.

`_figures/clock.py` has the arithmetic, and defines the hours and the beat.
"""

from collections.abc import Collection, Iterator
from itertools import count, islice

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario
from warsim._engine.results.estimate import Estimate
from warsim._errors import join_words
from warsim._figures.clock import Clock
from warsim._figures.evidence import FEWEST_GAMES
from warsim._figures.parity import ParityFinding
from warsim._figures.table import ON_BEAT, estimates_of, parity_figures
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
from warsim._words.coverage import games_counted, odd_column_note
from warsim._words.numbers import counted, percent
from warsim._words.summary import run_title


def first_screen(link: Link, results: Results) -> Sections:
    """Return the sections above the slider: the headline and the chart."""
    run = results[link.scenario]
    finding, clock = ParityFinding(run), Clock(run)
    return {
        "answer": [headline(_answer(finding, clock), link.scenario)],
        "picture": [*_exits_chart(clock), Prose(_chart_reading(clock))],
    }


def sections(link: Link, results: Results) -> Sections:
    """Return the sections below the slider: the rules, the files and the explanation."""
    run = results[link.scenario]
    finding, clock = ParityFinding(run), Clock(run)
    basis = basis_row(link.scenario, run)
    figures = figures_file(
        lambda: estimates_of(run, parity_figures(run.rules.players)), basis, odd_column_note([run])
    )
    exits = csv_file("First one out", "first-out", lambda: _exit_rows(clock))
    return {
        "about": about(link.scenario, figures, exits, lengths_file(run)),
        "details": [
            Heading("From the chessboard to a clock"),
            Prose(_why_parity_fails(finding)),
            Prose(_clock_explanation(run.rules)),
            *_worked_example(run.rules),
            *map(Prose, [_beat_explanation(clock), _effect_of_wars(run.rules)]),
            Buttons([*_buttons_to_other_rules(link.scenario, clock)]),
            Note(f"{run_title(run)}."),
            *odd_share_note(run),
        ],
    }


def _answer(finding: ParityFinding, clock: Clock) -> str:
    """Return the headline: which lengths lead, and then the beat if the games show it clearly."""
    if not clock.has_clear_beat:
        return parity_answer(finding)
    rounds, games = _rounds_at(clock, clock.beat_hours), games_counted(ON_BEAT, [clock.run])
    return (
        f"{parity_answer(finding)} But someone first goes out in round {rounds} and so on "
        f"in {percent(clock.on_beat)} of {games}."
    )


def _rounds_at(clock: Clock, hours: Collection[int], earliest: int = 1) -> str:
    """List the first few rounds at these hours, from `earliest` on, such as `1, 5, 9, 13`.

    If the deck cannot tie, it starts no sooner than the smallest hand can run out.
    """
    rules = clock.run.rules
    earliest = earliest if rules.deck.can_tie else max(earliest, min(rules.deal.sizes))
    numbers = (number for number in count(earliest) if clock.hour_of(number) in hours)
    return ", ".join(map(str, islice(numbers, {1: 4, 2: 6}.get(len(hours), 2 * len(hours)))))


def _why_parity_fails(finding: ParityFinding) -> str:
    """Explain why the two-player rule of odd and even does not hold for more players."""
    players = finding.run.rules.players
    reason = (
        "With two players, a round moves 1 card, so each count flips between odd and even, like "
        f"the colours of a chessboard. With {players} players, each loser loses 1 card and the "
        f"winner gains {players - 1}, and that changes whenever someone goes out. So **no one rule "
        "of odd and even lasts the whole game.**"
    )
    if not finding.games:
        return reason
    return f"{reason} Here {percent(finding.odd)} of {counted_games(finding)} have an odd length."


def _clock_explanation(rules: Rules) -> str:
    """Explain counting cards modulo the number of players, as what is left over from piles."""
    players = rules.players
    return (
        "But until someone is out, there is another pattern. Lay your cards out in piles of "
        f"{players}, and count the cards **left over**. Gaining {players - 1} cards is gaining a "
        "pile and losing 1. So **win or lose, one fewer is left over**, and after 0 comes "
        f"{players - 1} again, like a clock that runs backwards."
    )


def _worked_example(rules: Rules) -> Iterator[Table]:
    """Yield a table of A's cards over a few made-up rounds, with what is left over from piles.

    It yields nothing if the hands are so small that someone might go out in those rounds.
    """
    players, held = rules.players, rules.deal.a_size
    if min(rules.deal.sizes) <= players + 1:  # someone might be out before it is over
        return

    def row(event: str) -> list[Cell]:
        piles, over = divmod(held, players)
        laid_out = f"{piles} × {players} + {over}"
        return [
            Cell(event),
            Cell(f"{held} = {laid_out}"),
            Cell(str(over), "" if over else "on the beat", tint=Tint("length", not over)),
        ]

    rows = [row("The deal")]
    for number in range(1, players + 2):
        wins = number % 3 == 1
        held += players - 1 if wins else -1
        event = f"Round {number}: you win {players - 1}" if wins else f"Round {number}: you lose 1"
        rows.append(row(event))
    yield Table(["Suppose that you are A", "Your cards", "Left over"], rows)


def _beat_explanation(clock: Clock) -> str:
    """Say in which rounds each starting hand can run out, and name those rounds the beat."""
    rules, sentences = clock.run.rules, ["To be out, you need 0 cards, and so 0 left over."]
    sizes = dict(zip(rules.seats, rules.deal.sizes, strict=True))
    for hour, seats in clock.beat_hours.items():
        who = join_words([seat.upper() for seat in seats], "and")
        *smaller, largest = sorted({sizes[seat] for seat in seats})
        held = join_words([*map(str, smaller), counted(largest, "card")], "or")
        if len(seats) == rules.players:
            sentences.append(f"Everyone starts with {held}.")
        elif len(seats) == 1:
            sentences.append(f"{who} starts with {held}.")
        else:
            sentences.append(f"{who} start with {held}.")
        rounds = _rounds_at(clock, [hour], min(sizes[seat] for seat in seats))
        sentences.append(f"So without wars, they can be out only in round {rounds} and so on.")
    return " ".join([*sentences, "Those rounds are the **beat**."])


def _effect_of_wars(rules: Rules) -> str:
    """Say whether the wars of these rules keep the beat, and why."""
    if not rules.deck.can_tie:
        return "This deck has no ties, so **nothing can knock anyone off that beat.**"
    sizes = sorted({rules.war_cards(card) for card, copies in rules.deck.stacks if copies > 1})
    off_beat = [size for size in sizes if size % rules.players]
    cards = counted((off_beat or sizes)[0], "more card")
    if len(sizes) == 1:
        sentences = [f"A war here takes {cards} from each player in it."]
    else:
        sentences = [f"A war here can take {cards} from each player in it."]
    if off_beat:
        return f"{sentences[0]} That is not a whole pile, so **wars break the beat.**"
    sentences.append(
        "Losing whole piles does not change what is left over, though it can put you out on an "
        "earlier beat."
    )
    if not rules.keeps_clock:
        sentences.append("But **a war that shrinks to the shortest hand breaks the beat.**")
    else:
        sentences.append("**The beat breaks only if someone cannot finish a war.**")
        if min(rules.deal.sizes) <= sizes[0]:
            sentences.append("Here that can happen in round 1.")
    return " ".join(sentences)


def _buttons_to_other_rules(scenario: Scenario, clock: Clock) -> Iterator[Go]:
    """Yield buttons to rules that show the beat better: wars of whole piles, and no ties."""
    rules = clock.run.rules
    if not rules.keeps_clock and clock.hands_fit_a_war:
        down = rules.players - 1
        label, short = f"Keep the beat: {down} cards face down in a war", rules.short
        if rules.short == "match":
            label = f"Keep the beat: {down} cards face down in a war, and no shrinking"
            short = "last-up"
        yield Go(label, scenario=vary(scenario, "", cards_down=down, short=short).scenario)
    if rules.deck.can_tie:
        no_ties = vary(PRESETS["continuous"], "", players=rules.players)
        yield Go("Try a deck with no ties", scenario=no_ties.scenario)


def _exits_chart(clock: Clock) -> list[Block]:
    """Return a bar chart of the rounds in which a player first goes out, if any ever does."""
    if not clock.games:
        return []
    bars = clock.comb
    on_beat = {n: games for n, games in bars.items() if clock.hour_of(n) in clock.beat_hours}
    off_beat = {n: games for n, games in bars.items() if n not in on_beat}
    caveat = ""
    if uncounted := clock.run.games - clock.games:
        caveat = f"Not counted: {counted(uncounted, 'game')} with no end, or with nobody out."
    summary = f"A bar for each round from {min(bars):,} to {max(bars):,}. {_chart_reading(clock)}"
    title = "Games by the round in which someone first goes out"
    plot = clock_comb(on_beat, off_beat, len(clock.hours))
    return [Chart("first-out", title, plot, caveat=caveat, summary=summary)]


def _chart_reading(clock: Clock) -> str:
    """Return the paragraph under the chart: what the beat is, and how many games keep it."""
    if not clock.games:
        return "No game ends with a player out, so there is nothing to draw."
    if clock.on_beat_by_luck == 1:
        return "These hands are of so many sizes that every round is on someone's beat."
    smallest_hand = min(clock.run.rules.deal.sizes)
    beat = (
        "With no wars, the first player to go out can only do so on a **beat**: in round "
        f"{_rounds_at(clock, clock.beat_hours, smallest_hand)} and so on."
    )
    if clock.games < FEWEST_GAMES:
        return f"{beat} It takes more games to tell how often these rules keep the beat."
    games = games_counted(ON_BEAT, [clock.run])
    sentences = [
        beat,
        f"With these rules, that happens in **{percent(clock.on_beat)}** of {games}.",
    ]
    if clock.first_exits.values[0] < smallest_hand:
        sentences.append("That includes earlier beats, which wars make possible.")
    sentences.append(f"Luck alone would give {percent(Estimate(clock.on_beat_by_luck))}.")
    return " ".join(sentences)


def _exit_rows(clock: Clock) -> Iterator[Row]:
    """Yield a CSV row for each round in which a player first went out in some game."""
    exits = clock.first_exits
    for number, games in zip(exits.values.tolist(), exits.counts.tolist(), strict=True):
        yield {"round": number, "hour": clock.hour_of(number), "games": games}
