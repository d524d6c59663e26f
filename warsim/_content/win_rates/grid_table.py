"""The table of “Who wins?”, for the screen and as a file."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from warsim._analysis.parity.law import odd_share
from warsim._analysis.published.figures import riddler_claim
from warsim._analysis.statistics.figures import estimate_columns
from warsim._content.blocks import Block, Cell, File, Note, Table, Tint
from warsim._content.figures import RANGES, number_cell, problem_cell, share_cell
from warsim._content.files import Row, csv_file, variant_row
from warsim._content.page import Results, view_of
from warsim._content.variants import Variant, playable
from warsim._content.win_rates.grid import NO_WARS, Grid, is_by_seat
from warsim._content.win_rates.undecided import share_unless_rare
from warsim._engine.game.scenario import rules_of
from warsim._engine.results.run import Run
from warsim._input.links import Link

_CORNERS = {"deals": "A's deal", "aces": "A holds", "hand": "A is dealt", "pickups": "Pickup order"}
_LEGENDS = {
    "wins": "How often {player} wins. Green leans to A, violet to B.",
    "mean": "Average rounds of the games that ended. Stronger shading is longer.",
    "odd": "How often a game lasts an odd number of rounds. Blue leans to even, orange to odd.",
}
_STANDARD_DECK = "Any deal but your exact hands uses the standard deck."


def grid_table(grid: Grid, link: Link, results: Results) -> list[Block]:
    """How to read the table, and the table."""
    view, own = view_of(link), rules_of(link.scenario)
    if is_by_seat(link.scenario, view["show"]):
        return _seats_table(grid, link, results)
    shown = playable(variant for _, row in grid for variant in row)
    longest = max((results[scenario].lengths.mean or 1 for scenario in shown), default=1)

    def cells(row: Sequence[Variant]) -> Iterator[Cell]:
        for problem, same in groupby(row, key=lambda variant: variant.problem):
            if problem:
                yield problem_cell(problem, span=len(list(same)))
                continue
            for run in (results[scenario] for scenario in playable(same)):
                cell = _grid_cell(run, view["show"], view["player"], longest)
                yield cell._replace(framed=run.rules == own, rough=run.games < results.goal)

    # On a phone the pickup grid's rows become cards, so its labels must say whose they are.
    is_duel = view["rows"] == "pickups"
    of_a, of_b = ("A: ", "B: ") if is_duel else ("", "")
    header = [_CORNERS[view["rows"]], *(of_b + column.label for column in grid[0][1])]
    rows = [[Cell(of_a + name.label, name.help), *cells(row)] for name, row in grid]

    notes = [_LEGENDS[view["show"]].format(player=view["player"].upper())]
    if NO_WARS in header:
        notes.append("No two cards are equal, so there are no wars.")
    elif not is_duel:
        notes.append("“2 down” means two cards face down in a war.")
    if any(cell.framed for row in rows for cell in row):
        notes.append("The framed cell is your settings.")
    if own.deal.exact and not is_duel:
        notes.append(_STANDARD_DECK)
    return [Note(" ".join([*notes, RANGES])), Table(header, rows, stacks=is_duel)]


def _seats_table(grid: Grid, link: Link, results: Results) -> list[Block]:
    own = rules_of(link.scenario)
    runs = [results[scenario] for scenario in playable(name for name, _ in grid)]
    has_no_winner = any(share_unless_rare(run, run.games - run.won) for run in runs)
    columns = [*(f"{seat.upper()} wins" for seat in own.seats), *["No winner"] * has_no_winner]

    def cells(row: Variant) -> Iterator[Cell]:
        if row.scenario is None:
            yield problem_cell(row.problem, span=len(columns))
            return
        run = results[row.scenario]
        counts = [*run.wins.values(), run.games - run.won][: len(columns)]
        colours = ["a", *["b"] * (own.players - 1), "all"]
        for count, colour in zip(counts, colours, strict=False):
            yield share_cell(run.share(count, run.games))._replace(
                tint=Tint(colour, count / run.games),
                framed=run.rules == own,
                rough=run.games < results.goal,
            )

    notes = ["How often each player wins. Stronger shading is more often."]
    if any(run.rules == own for run in runs):
        notes.append("The framed row is your settings.")
    if own.deal.exact:
        notes.append(_STANDARD_DECK)
    rows = [[Cell(name.label, name.help), *cells(name)] for name, _ in grid]
    header = [_CORNERS[view_of(link)["rows"]], *columns]
    return [Note(" ".join([*notes, RANGES])), Table(header, rows)]


def grid_file(grid: Grid, answers: Sequence[Variant], results: Results) -> File:
    """A line for each cell, and one for each of the page's answers that no cell holds."""

    def csv_rows() -> Iterator[Row]:
        cells = [(name.label, variant) for name, row in grid for variant in row]
        held = set(map(rules_of, playable(variant for _, variant in cells)))
        for label, scenario, *_ in answers:
            if scenario and rules_of(scenario) not in held:
                cells.append((label, Variant("", scenario)))
        for label, variant in cells:
            record = {"row": label, "column": variant.label, **variant_row(variant, results)}
            yield record | (_notes_row(results[variant.scenario]) if variant.scenario else {})

    return csv_file("Table", "win-rates", csv_rows)


def _grid_cell(run: Run, show: str, player: str, longest: float) -> Cell:
    if show == "wins":
        return _wins_cell(run, player)
    if show == "mean":
        cell = number_cell(run.estimate("mean"))
        tint = Tint("all", (run.lengths.mean or 0) / longest)
    else:
        odd = odd_share(run)
        lead = 2 * odd.value - 1 if odd else 0
        cell, tint = share_cell(odd), Tint("odd" if lead > 0 else "even", abs(lead))
    endless = share_unless_rare(run, run.games - run.ended)
    return _annotated(cell, tint, endless and f"{endless} did not end")


def _wins_cell(run: Run, player: str) -> Cell:
    lead, published = (run.a_wins - run.b_wins) / run.games, ""
    if claim := riddler_claim(run.rules):
        published = f"published: {claim.value if player == 'a' else 1 - claim.value:.1%}"
    undecided = share_unless_rare(run, run.games - run.won)
    cell, tint = (
        share_cell(run.estimate(f"{player}_wins")),
        Tint("a" if lead > 0 else "b", abs(lead)),
    )
    return _annotated(cell, tint, published, undecided and f"{undecided} no winner")


def _annotated(cell: Cell, tint: Tint, *notes: str) -> Cell:
    return cell._replace(note="\n".join(filter(None, [cell.note, *notes])), tint=tint)


def _notes_row(run: Run) -> dict[str, float | None]:
    claim = riddler_claim(run.rules)
    return {
        **estimate_columns("no_winner_rate", run.share(run.games - run.won, run.games)),
        **estimate_columns("no_end_rate", run.share(run.games - run.ended, run.games)),
        "published_a_win_rate": claim.value if claim else None,
    }
