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
from warsim._pages.win_rates.questions import share_unless_rare
from warsim._words.names import spoken, top_cards
from warsim._words.numbers import counted
from warsim._words.sentences import describe_deal
from warsim._words.summary import left_out

# Each row's name and line of explanation, and its cells.
Grid = Sequence[tuple[NamedScenario, Sequence[NamedScenario]]]

NO_WARS = "No wars"

_CORNERS = {"deals": "A's deal", "aces": "A holds", "hand": "A is dealt", "pickups": "Pickup order"}
# Each figure's title, and what its shading means.
_SHOWN = {
    "wins": ("How often {player} wins", "Green leans to A, violet to B."),
    "mean": ("How many rounds a game takes on average", "Stronger shading is longer."),
    "odd": ("How often a game takes an odd number of rounds", "Blue leans to even, orange to odd."),
}
_STANDARD_DECK = "Any deal but the typed hands uses the standard deck."


def is_by_seat(base: Scenario, show: str) -> bool:
    """Among more than two players, wins get a column for each seat, all from one run."""
    return base.players > 2 and show == "wins"


def is_the_riddlers(base: Scenario) -> bool:
    """Whether the game is the standard one, which the Riddler's puzzle is about."""
    return rules_of(base) in (rules_of(PRESETS["fair"]), rules_of(PRESETS["aces"]))


def grid_of(base: Scenario, rows: str, show: str) -> Grid:
    if rows == "pickups":
        return [(NamedScenario(o.label, None), _duels(base, name)) for name, o in PICKUPS.items()]
    family = {"deals": _deals, "aces": _top_cards_held, "hand": _hand_sizes}[rows](base)
    if is_by_seat(base, show):
        return [(_with_hand_sizes(row), [row._replace(label="")]) for row in family]
    if not any(rules_of(scenario).deck.can_tie for scenario in playable(family)):
        return [(row, [row._replace(label=NO_WARS)]) for row in family]
    return [(row, cards_down(row, base.cards_down)) for row in family]


def top_cards_deal(base: Scenario) -> NamedScenario | None:
    """The table's deal that says most about the top cards: the four aces alone, if it can."""
    return next((row for row in _telling_deals(base)[1:3] if row.scenario), None)


def _with_hand_sizes(row: NamedScenario) -> NamedScenario:
    if row.scenario is None:
        return row
    return row._replace(help=f"Dealt {', '.join(map(str, rules_of(row.scenario).deal.sizes))}")


def _duels(base: Scenario, own: str) -> list[NamedScenario]:
    return [vary(base, o.label, pickup=own, b_pickup=name) for name, o in PICKUPS.items()]


def _deals(base: Scenario) -> list[NamedScenario]:
    """Some telling deals, as far as this deck has the cards for them, and the visitor's own."""
    family = _telling_deals(base)
    is_listed = any(row.plays_as(base) for row in family)
    return [row for row in family if row.scenario] + ([] if is_listed else deals(base)[2:])


def _telling_deals(base: Scenario) -> list[NamedScenario]:
    deck = rules_of(_dealt(base)).deck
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
    base = _dealt(base)
    deck = rules_of(base).deck
    count = deck.counts[deck.highest]
    labels = {n: f"{n} of the {count} {top_cards(deck)}" for n in evenly_spaced(0, count, most=9)}
    if count == 1:
        labels = {0: f"No {spoken(deck, deck.highest)}", 1: f"The {spoken(deck, deck.highest)}"}
    return [vary(base, label, a_aces=held) for held, label in labels.items()]


def _hand_sizes(base: Scenario) -> list[NamedScenario]:
    base = _dealt(base)
    deal = rules_of(base).deal
    sizes = sorted({*evenly_spaced(1, deal.size - (base.players - 1), most=7), deal.a_size})
    return [vary(base, counted(size, "card"), a_cards=size) for size in sizes]


def _dealt(base: Scenario) -> Scenario:
    """Exact hands leave nothing to vary, so the standard deck stands in for them."""
    return (redealt(base, "").scenario or base) if rules_of(base).deal.exact else base


def grid_table(grid: Grid, link: Link, results: Results) -> list[Block]:
    """The table, and where the visitor's own game is in it."""
    view, own = view_of(link), rules_of(link.scenario)
    if is_by_seat(link.scenario, view["show"]):
        return _seats_table(grid, link, results)
    runs = [results[game] for game in playable(variant for _, row in grid for variant in row)]
    longest = max((run.lengths.mean or 1 for run in runs), default=1)
    figures = {
        "wins": table.rate_of(f"{view['player']}_wins"),
        "mean": table.MEAN,
        "odd": table.PLAYED_OUT_ODD,
    }
    figure, cites = figures[view["show"]], is_the_riddlers(link.scenario)

    def cells(row: Sequence[NamedScenario]) -> Iterator[Cell]:
        for problem, same in groupby(row, key=lambda variant: variant.problem):
            if problem:
                yield problem_cell(problem, span=len(list(same)))
                continue
            for run in (results[scenario] for scenario in playable(same)):
                cell = _grid_cell(run, figure, longest, cites)
                yield cell._replace(framed=run.rules == own, rough=run.games < results.goal)

    # On a phone the pickup grid's rows become cards, so its labels must say whose they are.
    is_duel = view["rows"] == "pickups"
    of_a, of_b = ("A: ", "B: ") if is_duel else ("", "")
    header = [_CORNERS[view["rows"]], *(of_b + column.label for column in grid[0][1])]
    rows = [[_name_cell(name, of_a), *cells(row)] for name, row in grid]

    title, shading = _SHOWN[view["show"]]
    notes = [shading, *left_out({"This table": figure}, runs)]
    if NO_WARS in header:
        notes.append("No two cards are equal, so there are no wars.")
    elif not is_duel:
        title += ", by the cards laid face down in a war"
    if own.deal.exact and not is_duel:
        notes.append(_STANDARD_DECK)
    title = title.format(player=view["player"].upper())
    return _explained(Table(header, rows, is_duel, title=title), grid, notes)


def _name_cell(row: NamedScenario, whose: str = "") -> Cell:
    as_saved = describe_deal(row.scenario) if row.is_own and row.scenario else ""
    return Cell(whose + row.label, row.help, as_saved=as_saved)


def _explained(figures: Table, grid: Grid, notes: list[str]) -> list[Block]:
    """A saved picture has no frame, so the word on that stands apart."""
    scenarios = playable(variant for _, row in grid for variant in row)
    caveat = " ".join([*notes, RANGES])
    whole = replace(figures, name="win-rates", scenarios=scenarios, caveat=caveat)
    is_framed = any(cell.framed for row in figures.rows for cell in row)
    return [whole, *[Note("Your settings are framed.")] * is_framed]


def _seats_table(grid: Grid, link: Link, results: Results) -> list[Block]:
    own = rules_of(link.scenario)
    runs = [results[scenario] for scenario in playable(name for name, _ in grid)]
    has_no_winner = any(share_unless_rare(run, run.games - run.won) for run in runs)
    columns = [*table.win_rates(own.players), *[table.NOBODY_WINS] * has_no_winner]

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

    notes = ["Stronger shading is more often.", *[_STANDARD_DECK] * own.deal.exact]
    rows = [[_name_cell(name), *cells(name)] for name, _ in grid]
    header = [_CORNERS[view_of(link)["rows"]], *(rate.label for rate in columns)]
    return _explained(Table(header, rows, title="How often each player wins"), grid, notes)


def grid_file(grid: Grid, answers: Sequence[NamedScenario], results: Results) -> File:
    """A line for each cell, and one for each of the page's answers that no cell holds."""

    def csv_rows() -> Iterator[Row]:
        cells = [(name.label, variant) for name, row in grid for variant in row]
        held = set(map(rules_of, playable(variant for _, variant in cells)))
        for label, scenario, *_ in answers:
            if scenario and rules_of(scenario) not in held:
                cells.append((label, NamedScenario("", scenario)))
        for label, variant in cells:
            record = {"row": label, "column": variant.label, **scenario_row(variant, results)}
            yield record | (_notes_row(results[variant.scenario]) if variant.scenario else {})

    return csv_file("Table", "win-rates", csv_rows)


def _grid_cell(run: Run, figure: table.Figure, longest: float, cites: bool) -> Cell:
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
    undecided = share_unless_rare(run, run.games - run.won)
    cell = figure_cell(figure, run, published, undecided and f"{undecided} no winner")
    return cell._replace(tint=Tint("a" if lead > 0 else "b", abs(lead)))


def _notes_row(run: Run) -> dict[str, float | None]:
    published = {"published_a_win_rate": riddler_chance(run.rules)}
    return table.figure_columns(run, [table.NOBODY_WINS, table.NO_END]) | published
