"""The Parity page's answer on odd and even lengths: its headline, tiles and bar chart."""

from collections.abc import Mapping

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.parity import PARITIES, Lead, ParityFinding, leading_ratio
from warsim._figures.table import PLAYED_OUT_EVEN, PLAYED_OUT_ODD
from warsim._pages.common.blocks import Block, Chart, Note, Tiles
from warsim._pages.common.figures import figure_tile, left_out_note
from warsim._pages.parity.charts import parity_comb, plain_comb
from warsim._words.coverage import not_played_out
from warsim._words.numbers import counted, percent
from warsim._words.summary import even_share_sentence, is_single


def parity_answer(finding: ParityFinding) -> str:
    """Return the page's headline, which says whether odd or even lengths are commoner."""
    run = finding.run
    if (odd := finding.odd) is None:
        return "No game is played to its end, so there are no lengths to call odd or even."
    if is_single(run) or finding.games == 1:
        length = finding.lengths.median or 0
        rounds, parity = counted(length, "round"), PARITIES[length % 2]
        if is_single(run):
            return f"This game lasts {rounds}, an {parity} number."
        return f"The one game played to its end lasts {rounds}, an {parity} number."
    verdict = _which_parity_leads(finding, odd)
    if finding.games == run.games:
        return verdict
    share = percent(run.share(finding.games, run.games))
    return f"{verdict} That counts only the games played to their end ({share} of all games)."


def _which_parity_leads(finding: ParityFinding, odd: Estimate) -> str:
    """Return one sentence on which parity is commoner, given the share of odd lengths."""
    if finding.lead_by_loser.get("a") is Lead.ODD:
        return "Odd lengths lead when A loses, and even ones when B loses."
    if finding.lead_by_loser.get("a") is Lead.EVEN:
        return "Even lengths lead when A loses, and odd ones when B loses."
    if finding.lead is Lead.TOO_FEW:
        return "There are too few games to tell whether odd or even lengths lead."
    if finding.lead is Lead.NEITHER:
        return "Odd and even lengths are about equally common."
    if odd.value in (0, 1):
        return f"All {finding.games:,} games take an {finding.lead.value} number of rounds."
    times = two_digits(leading_ratio(odd).value)
    if finding.lead is Lead.EVEN:
        return f"Even game lengths are {times} times as common as odd ones."
    return f"Odd game lengths are {times} times as common as even ones."


def two_digits(value: float) -> str:
    """Format a number to two significant digits, such as `0.47`, `4.5`, `17` or `1,300`."""
    return f"{float(f'{value:.2g}'):,.12g}"


def counted_games(finding: ParityFinding) -> str:
    """Return the noun for the games that the page counts, to follow words such as “18% of”."""
    return "games" if finding.games == finding.run.games else "the games played to their end"


def odd_share_note(run: Run) -> list[Note]:
    """Return a note on which games the odd share counts, or nothing if it counts them all."""
    return left_out_note({"This page's odd share": PLAYED_OUT_ODD}, [run])


def games_without_a_bar(finding: ParityFinding) -> str:
    """Return a chart's note on the games that were not played to their end, or "" if none."""
    others = not_played_out(finding.run)
    return others and f"{others} Those have no bar."


def parity_tiles(finding: ParityFinding, *, ranges: bool) -> list[Block]:
    """Return tiles for the even and the odd share. `ranges` adds their 95% intervals."""
    tiles = [
        figure_tile(PLAYED_OUT_EVEN, finding.run, "Even number of rounds", "even"),
        figure_tile(PLAYED_OUT_ODD, finding.run, "Odd number of rounds", "odd"),
    ]
    shown = tiles if ranges else [tile._replace(note="") for tile in tiles]
    return [Tiles(shown)] if finding.games else []


def comb_chart(finding: ParityFinding, *, coloured: bool) -> list[Block]:
    """Return a bar chart of the commonest lengths, or nothing if no game was played to its end.

    With `coloured`, odd and even bars differ in colour. Without, nothing names the pattern.
    """
    if not finding.games:
        return []
    bars = finding.comb
    if finding.lead_by_loser:
        title, takeaway = "Games that B loses, by their length", ""
        caveat = "These bars count only the games that B loses."
    else:
        title, takeaway = "Games by their length, up close", even_share_sentence(finding.run)
        caveat = games_without_a_bar(finding)
    plot = parity_comb(bars, finding.comb_shares) if coloured else plain_comb(bars)
    heights = _totals_by_parity(finding) if coloured else _sample_heights(bars)
    summary = f"A bar for each length from {min(bars):,} to {max(bars):,} rounds. {heights}"
    return [
        Chart("neighbouring-lengths", title, plot, finding=takeaway, caveat=caveat, summary=summary)
    ]


def _totals_by_parity(finding: ParityFinding) -> str:
    """Describe the coloured chart to a screen reader: the games in its even and its odd bars."""
    bars = finding.comb
    odd = sum(games for length, games in bars.items() if length % 2)
    even = sum(bars.values()) - odd
    even_share, odd_share = map(percent, finding.comb_shares)
    return (
        f"The even bars hold {counted(even, 'game')}, and the odd bars {odd:,}. "
        f"Their labels say {even_share} even and {odd_share} odd."
    )


def _sample_heights(bars: Mapping[int, int]) -> str:
    """Describe the plain chart to a screen reader: six neighbouring bars, with the tallest."""
    tallest = max(bars, key=bars.__getitem__)
    first = max(min(tallest, max(bars) - 5), min(bars))
    heights = ", ".join(str(bars[length]) for length in range(first, first + 6) if length in bars)
    return f"From length {first:,} on, their heights are {heights}."
