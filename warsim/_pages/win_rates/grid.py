"""The table of “Who wins?”: which games it holds, on the screen and as a file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._engine.game.settings import PICKUPS
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures import table
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Cell, File, Note, Table, Tint
from warsim._pages.common.figures import RANGES, figure_cell, problem_cell
from warsim._pages.common.files import Row, csv_file, scenario_row
from warsim._pages.common.named_scenarios import (
    NamedScenario,
    cards_down,
    deals,
    evenly_spaced,
    playable,
    redealt,
    riddler_chance,
    vary,
)
from warsim._pages.common.page import Results, view_of
from warsim._pages.win_rates.questions import no_winner_share
from warsim._words.coverage import left_out, odd_column_note
from warsim._words.names import spoken, top_cards
from warsim._words.numbers import counted
from warsim._words.sentences import describe_deal

# The table's games. Each row is a game that names it, and the games in its cells.
Grid = Sequence[tuple[NamedScenario, Sequence[NamedScenario]]]

NO_WARS = "No wars"

_ROW_HEADINGS = {
    "deals": "A's deal",
    "aces": "A holds",
    "hand": "A is dealt",
    "pickups": "Pickup order",
}
_TITLES = {
    "deals": "{}, by the deal and the cards face down in a war",
    "aces": "{}, by A's top cards and the cards face down in a war",
    "hand": "{}, by the size of A's hand and the cards face down in a war",
    "pickups": "{}, by the order in which each player picks up winnings",
}
_STANDARD_DECK = "Any deal but the typed hands uses the standard deck."


def is_by_seat(base: Scenario, show: str) -> bool:
    """Whether the columns are seats, as they are for wins among more than two players."""
    return base.players > 2 and show == "wins"


def is_the_riddlers(base: Scenario) -> bool:
    """Whether the game is the standard one, which the Riddler's puzzle is about."""
    return rules_of(base) in (rules_of(PRESETS["fair"]), rules_of(PRESETS["aces"]))


def grid_of(base: Scenario, rows: str, show: str) -> Grid:
    """The table's games, for the link's `rows` and `show`."""
    if rows == "pickups":
        return [(NamedScenario(o.label, None), _duels(base, name)) for name, o in PICKUPS.items()]
    family = {"deals": _deals, "aces": _top_cards_held, "hand": _hand_sizes}[rows](base)
    if is_by_seat(base, show):
        return [(_with_hand_sizes(row), [row._replace(label="")]) for row in family]
    if not any(rules_of(scenario).deck.can_tie for scenario in playable(family)):
        return [(row, [row._replace(label=NO_WARS)]) for row in family]
    return [(row, cards_down(row, base.cards_down)) for row in family]


def top_cards_deal(base: Scenario) -> NamedScenario | None:
    """A deal that gives A the top cards: four of them alone, or else all of them and more."""
    return next((row for row in _example_deals(base)[1:3] if row.scenario), None)


def _with_hand_sizes(row: NamedScenario) -> NamedScenario:
    if row.scenario is None:
        return row
    return row._replace(help=f"Dealt {', '.join(map(str, rules_of(row.scenario).deal.sizes))}")


def _duels(base: Scenario, own: str) -> list[NamedScenario]:
    """A's pickup order `own` against each of B's."""
    return [vary(base, o.label, pickup=own, b_pickup=name) for name, o in PICKUPS.items()]


def _deals(base: Scenario) -> list[NamedScenario]:
    """The example deals that this deck has the cards for, and the visitor's own."""
    family = _example_deals(base)
    is_listed = any(row.plays_as(base) for row in family)
    return [row for row in family if row.scenario] + ([] if is_listed else deals(base)[2:])


def _example_deals(base: Scenario) -> list[NamedScenario]:
    """A fair deal, four aces alone, and equal shares with all the top cards and with none."""
    deck = rules_of(_shuffled_deal(base)).deck
    count = deck.counts[deck.highest]
    every, none = f"all {top_cards(deck)}", f"no {top_cards(deck)}"
    if count == 1:
        every, none = (f"{word} the {spoken(deck, deck.highest)}" for word in ("with", "without"))
    share = "Half the deck" if base.players == 2 else "An equal share"
    return [
        *deals(base)[:2],
        redealt(base, f"{share}, {every}", a_aces=count),
        redealt(base, f"{share}, {none}", a_aces=0),
    ]


def _top_cards_held(base: Scenario) -> list[NamedScenario]:
    base = _shuffled_deal(base)
    deck = rules_of(base).deck
    count = deck.counts[deck.highest]
    labels = {n: f"{n} of the {count} {top_cards(deck)}" for n in evenly_spaced(0, count, most=9)}
    if count == 1:
        labels = {0: f"No {spoken(deck, deck.highest)}", 1: f"The {spoken(deck, deck.highest)}"}
    return [vary(base, label, a_aces=held) for held, label in labels.items()]


def _hand_sizes(base: Scenario) -> list[NamedScenario]:
    base = _shuffled_deal(base)
    deal = rules_of(base).deal
    sizes = sorted({*evenly_spaced(1, deal.size - (base.players - 1), most=7), deal.a_size})
    return [vary(base, counted(size, "card"), a_cards=size) for size in sizes]


def _shuffled_deal(base: Scenario) -> Scenario:
    """The scenario, with the standard deck in place of exact hands, which leave nothing to vary."""
    return (redealt(base, "").scenario or base) if rules_of(base).deal.exact else base


def shown_figure(link: Link) -> table.Figure:
    """The figure in the table's cells."""
    view = view_of(link)
    return table.chosen_figure(view["show"], view["player"])


def grid_table(grid: Grid, link: Link, results: Results) -> list[Block]:
    """The table and its notes. The cell of the visitor's own game is framed."""
    view, own = view_of(link), rules_of(link.scenario)
    if is_by_seat(link.scenario, view["show"]):
        return _seats_table(grid, link, results)
    runs = [results[game] for game in playable(cell for _, row in grid for cell in row)]
    longest = max((run.lengths.mean or 1 for run in runs), default=1)
    figure, cites = shown_figure(link), is_the_riddlers(link.scenario)

    def cells(row: Sequence[NamedScenario]) -> Iterator[Cell]:
        for problem, same in groupby(row, key=lambda cell: cell.problem):
            if problem:
                yield problem_cell(problem, span=len(list(same)))
                continue
            for run in (results[scenario] for scenario in playable(same)):
                cell = _grid_cell(run, figure, longest, cites)
                yield cell._replace(framed=run.rules == own, rough=run.games < results.goal)

    # On a phone the pickup grid's rows become cards, so its labels must say whose they are.
    is_duel = view["rows"] == "pickups"
    of_a, of_b = ("A: ", "B: ") if is_duel else ("", "")
    header = [_ROW_HEADINGS[view["rows"]], *(of_b + column.label for column in grid[0][1])]
    rows = [[_name_cell(name, of_a), *cells(row)] for name, row in grid]

    title, shading = _subject_and_shading(figure)
    notes = [shading, *left_out({"This table": figure}, runs)]
    if NO_WARS in header:
        notes.append("No two cards are equal, so there are no wars.")
    else:
        title = _TITLES[view["rows"]].format(title)
    if own.deal.exact and not is_duel:
        notes.append(_STANDARD_DECK)
    return _with_notes(Table(header, rows, is_duel, title=title), grid, notes)


def _subject_and_shading(figure: table.Figure) -> tuple[str, str]:
    """The start of the table's title, and a sentence on what its shading means."""
    if figure is table.MEAN:
        return "How many rounds a game takes on average", "Stronger shading is longer."
    if figure is table.PLAYED_OUT_ODD:
        return "The share of odd lengths", "Blue leans to even, orange to odd."
    return f"How often {figure.label}", "Green leans to A, violet to B."


def _name_cell(row: NamedScenario, whose: str = "") -> Cell:
    """A row's first cell. A saved picture describes the visitor's deal, in place of “Your deal”."""
    as_saved = describe_deal(row.scenario) if row.is_own and row.scenario else ""
    return Cell(whose + row.label, row.help, as_saved=as_saved)


def _with_notes(figures: Table, grid: Grid, notes: list[str]) -> list[Block]:
    """The table with its caveat. The note on frames stands apart, as a saved picture has none."""
    scenarios = playable(cell for _, row in grid for cell in row)
    caveat = " ".join([*notes, RANGES])
    whole = replace(figures, name="win-rates", scenarios=scenarios, caveat=caveat)
    is_framed = any(cell.framed for row in figures.rows for cell in row)
    return [whole, Note("Your settings are framed.")] if is_framed else [whole]


def _seats_table(grid: Grid, link: Link, results: Results) -> list[Block]:
    """The table with a column for each player's wins."""
    own = rules_of(link.scenario)
    runs = [results[scenario] for scenario in playable(name for name, _ in grid)]
    has_no_winner = any(no_winner_share(run) for run in runs)
    columns = table.win_rates(own.players) + ([table.NOBODY_WINS] if has_no_winner else [])

    def cells(row: NamedScenario) -> Iterator[Cell]:
        if row.scenario is None:
            yield problem_cell(row.problem, span=len(columns))
            return
        run = results[row.scenario]
        colours = [*own.seats, "all"]
        for rate, colour in zip(columns, colours, strict=False):
            yield figure_cell(rate, run)._replace(
                tint=Tint(colour, (rate.estimate(run) or Estimate(0)).value),
                framed=run.rules == own,
                rough=run.games < results.goal,
            )

    notes = ["Stronger shading is more often."] + ([_STANDARD_DECK] if own.deal.exact else [])
    rows = [[_name_cell(name), *cells(name)] for name, _ in grid]
    header = [_ROW_HEADINGS[view_of(link)["rows"]], *(rate.label for rate in columns)]
    return _with_notes(Table(header, rows, title="How often each player wins"), grid, notes)


def grid_file(grid: Grid, answers: Sequence[NamedScenario], results: Results) -> File:
    """The table as a CSV file: a line for each cell, and for each of `answers` that is in none."""

    def csv_rows() -> Iterator[Row]:
        cells = [(name.label, cell) for name, row in grid for cell in row]
        held = set(map(rules_of, playable(cell for _, cell in cells)))
        for label, scenario, *_ in answers:
            if scenario and rules_of(scenario) not in held:
                cells.append((label, NamedScenario("", scenario)))
        for label, cell in cells:
            record = {"row": label, "column": cell.label, **scenario_row(cell, results)}
            yield record | (_note_columns(results[cell.scenario]) if cell.scenario else {})

    return csv_file("Table", "win-rates", csv_rows, odd_column_note(results.runs.values()))


def _grid_cell(run: Run, figure: table.Figure, longest: float, cites: bool) -> Cell:
    """A shaded cell. `longest` gets the darkest shade, and `cites` adds published chances."""
    if figure is table.MEAN:
        tint = Tint("length", (run.lengths.mean or 0) / longest)
        return figure_cell(figure, run)._replace(tint=tint)
    if figure is table.PLAYED_OUT_ODD:
        lead = 2 * odd.value - 1 if (odd := figure.estimate(run)) else 0
        tint = Tint("odd" if lead > 0 else "even", abs(lead))
        return figure_cell(figure, run)._replace(tint=tint)
    lead, published = (run.a_wins - run.b_wins) / run.games, ""
    if cites and (chance := riddler_chance(run.rules)):
        published = f"published: {chance if figure is table.A_WINS else 1 - chance:.1%}"
    undecided = no_winner_share(run)
    cell = figure_cell(figure, run, published, undecided and f"{undecided} no winner")
    return cell._replace(tint=Tint("a" if lead > 0 else "b", abs(lead)))


def _note_columns(run: Run) -> dict[str, float | None]:
    """The CSV columns for the small print in a cell."""
    published = {"published_a_win_rate": riddler_chance(run.rules)}
    return table.figure_columns(run, [table.NOBODY_WINS, table.NO_END]) | published
