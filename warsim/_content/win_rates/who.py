"""Who wins from this deal, and from others like it?"""

from collections.abc import Iterator
from itertools import groupby
from math import ceil, floor

from warsim._analysis.duels import duels_among
from warsim._analysis.parity import odd_share
from warsim._analysis.published import riddler_claim
from warsim._content import variants
from warsim._content.blocks import Block, Cell, Note, Prose, Sections, Table, Tint
from warsim._content.figures import RANGES, number_cell, problem_cell, share_cell
from warsim._content.files import Record, csv_file, estimate_columns, variant_record
from warsim._content.how_played import opening
from warsim._content.page import Needs, Results, needing, view_of
from warsim._content.variants import Variant, playable
from warsim._content.win_rates import pickups
from warsim._content.win_rates.games_file import downloads
from warsim._engine.estimate import share_estimate
from warsim._engine.run import Run
from warsim._engine.scenario import PRESETS, Scenario, rules_of
from warsim._engine.settings import PICKUPS
from warsim._input.links import Link
from warsim._words.answers import is_single
from warsim._words.numbers import percent

Grid = dict[str, list[Variant]]

_CORNERS = {"deals": "Deal", "aces": "A holds", "hand": "A is dealt", "pickups": "Pickup order"}
# A rarer kind of game would only crowd the cell.
WORTH_A_MENTION = 0.005
# With a wider margin, even a whole percentage could be wrong.
WHOLE_PERCENT_MARGIN = 0.004


def needs(link: Link) -> Needs:
    cells = [variant for row in _grid(link).values() for variant in row]
    return needing([link.scenario, *playable(cells)])


def content(link: Link, results: Results) -> Sections:
    answer = wins_answer(results[link.scenario], view_of(link)["player"])
    return {
        "answer": [*opening(answer, link.scenario), *_riddler(results)],
        "details": _details(link, results),
    }


def wins_answer(run: Run, player: str) -> str:
    if not is_single(run):
        wins = percent(run.estimate(f"{player}_wins"))
        return f"From your deal, {player.upper()} wins {wins} of games."
    if run.won:
        return f"{'A' if run.a_wins else 'B'} wins this game."
    return "This game is a draw." if run.draws else "This game has no winner: it does not end."


def _grid(link: Link) -> Grid:
    base = link.scenario
    match view_of(link)["rows"]:
        case "pickups":
            return {option.label: _duels(base, name) for name, option in PICKUPS.items()}
        case "aces":
            rows = variants.aces_held(base)
        case "hand":
            rows = variants.hand_sizes(base)
        case _:
            rows = variants.deals(base, more=True)
    return {row.label: variants.cards_down(row, base.cards_down) for row in rows}


def _duels(base: Scenario, own: str) -> list[Variant]:
    return [variants.vary(base, o.label, pickup=own, b_pickup=name) for name, o in PICKUPS.items()]


def _riddler(results: Results) -> Iterator[Block]:
    """The puzzle's answer, if the table holds its game, in no more digits than luck allows."""
    run = results.runs.get(rules_of(PRESETS["aces"]))
    if run is None:
        return
    # Wider than the table's ranges, since this sentence is read as a fact.
    share, low, high = share_estimate(run.b_wins, run.games, z=3)
    assert low is not None
    assert high is not None
    if (share_estimate(run.b_wins, run.games).margin or 0) <= WHOLE_PERCENT_MARGIN:
        answer = f"they win about **{share:.0%}** of games"
    elif high - low < 0.25:
        answer = f"they win **between {floor(100 * low)}% and {ceil(100 * high)}%** of games"
    else:
        answer = "it takes more games than these to say how often they do"
    yield Prose(
        "FiveThirtyEight's Riddler puzzle asked: can the other 48 cards beat the four aces? "
        f"With one card face down in a war, {answer}."
    )


def _details(link: Link, results: Results) -> list[Block]:
    view, run = view_of(link), results[link.scenario]
    file = csv_file("Table", "win-rates", lambda: _records(link, results))
    files = downloads(link, file, run.games, run.work / run.games)
    if view["rows"] != "pickups":
        return [*_table(link, results), *files]
    duels = duels_among(run.rules, view["player"], results.runs.__getitem__)
    strategy = [pickups.WHAT_IT_IS, pickups.strategy_answer(duels), *pickups.where_it_fails(duels)]
    return [
        Prose(" ".join(strategy)),
        pickups.orders_explained(),
        *_table(link, results),
        Note(" ".join(pickups.same_by_definition(run.rules, "ab"))),
        *files,
    ]


def _records(link: Link, results: Results) -> Iterator[Record]:
    for label, row in _grid(link).items():
        for variant in row:
            record = {"row": label, "column": variant.label, **variant_record(variant, results)}
            if variant.scenario:
                run = results[variant.scenario]
                for name, count in (("no_winner_rate", run.won), ("no_end_rate", run.ended)):
                    record |= estimate_columns(name, run.share(run.games - count, run.games))
                claim = riddler_claim(run.rules)
                record["published_a_win_rate"] = claim and claim.value
            yield record


def _table(link: Link, results: Results) -> list[Block]:
    view, grid = view_of(link), _grid(link)
    means = (run.lengths.mean or 1 for run in results.runs.values())
    longest = max(means, default=1)

    def cells(row: list[Variant]) -> Iterator[Cell]:
        for problem, same in groupby(row, key=lambda variant: variant.problem):
            if problem:
                yield problem_cell(problem, span=len(list(same)))
                continue
            for variant in playable(same):
                run = results[variant]
                cell = _cell(run, view["show"], view["player"], longest)
                yours = run.rules == rules_of(link.scenario)
                yield cell._replace(framed=yours, rough=run.games < results.goal)

    # On a phone the pickup grid's rows become cards, so its labels must say whose they are.
    is_duel = view["rows"] == "pickups"
    of_a, of_b = ("A: ", "B: ") if is_duel else ("", "")
    rows = [[Cell(of_a + label), *cells(row)] for label, row in grid.items()]
    header = [_CORNERS[view["rows"]], *(of_b + v.label for v in next(iter(grid.values())))]
    notes = [
        {
            "wins": f"How often {view['player'].upper()} wins. Green leans to A, violet to B.",
            "mean": "Average rounds of the games that ended. Stronger shading is longer.",
            "odd": "How often the length is odd. Blue leans to even, orange to odd.",
        }[view["show"]]
    ]
    if not is_duel:
        notes.append("“2 down” means two cards face down in a war.")
    if any(cell.framed for row in rows for cell in row):
        notes.append("The framed cell is your settings.")
    if link.scenario.a_hand and view["rows"] == "deals":
        notes.append("The other deals use the standard deck.")
    return [Note(" ".join([*notes, RANGES])), Table(header, rows, stacks=is_duel)]


def _cell(run: Run, show: str, player: str, longest: float) -> Cell:
    if show == "mean":
        cell, tint = (
            number_cell(run.estimate("mean")),
            Tint("all", (run.lengths.mean or 0) / longest),
        )
    elif show == "odd":
        odd = odd_share(run)
        lead = 2 * odd.value - 1 if odd else 0
        cell, tint = share_cell(odd), Tint("odd" if lead > 0 else "even", abs(lead))
    else:
        lead = (run.a_wins - run.b_wins) / run.games
        cell, tint = (
            share_cell(run.estimate(f"{player}_wins")),
            Tint("a" if lead > 0 else "b", abs(lead)),
        )
    notes = [cell.note]
    if show == "wins" and (claim := riddler_claim(run.rules)):
        notes.append(f"published: {claim.value if player == 'a' else 1 - claim.value:.1%}")
    others, what = (
        (run.games - run.won, "no winner") if show == "wins" else (run.games - run.ended, "no end")
    )
    if others >= WORTH_A_MENTION * run.games:
        notes.append(f"{percent(run.share(others, run.games))} {what}")
    return cell._replace(note="\n".join(filter(None, notes)), tint=tint)
