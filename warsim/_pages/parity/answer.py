"""Which lengths lead, in a sentence, in figures and as a comb."""

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.parity import Lead, ParityFinding, leading_ratio
from warsim._figures.table import PLAYED_OUT_ODD
from warsim._pages.common.blocks import Block, Chart, Note, Tiles
from warsim._pages.common.figures import left_out_note, share_tile
from warsim._pages.parity.charts import parity_comb, plain_comb
from warsim._words.coverage import not_played_out
from warsim._words.numbers import counted, percent
from warsim._words.summary import even_share_sentence, is_single


def parity_answer(finding: ParityFinding) -> str:
    run = finding.run
    if (odd := finding.odd) is None:
        return "No game is played to its end, so there are no lengths to call odd or even."
    if is_single(run) or finding.games == 1:
        game = "This game" if is_single(run) else "The one game played to its end"
        kind = "odd" if odd.value else "even"
        return f"{game} lasts {counted(finding.lengths.median or 0, 'round')}, an {kind} number."
    verdict = _verdict(finding, odd)
    if finding.games < run.games:
        share = percent(run.share(finding.games, run.games))
        return f"In the {share} of games that are played to their end, {verdict}."
    return f"{verdict[0].upper()}{verdict[1:]}."


def _verdict(finding: ParityFinding, odd: Estimate) -> str:
    if split := finding.lead_by_loser:
        a_loses, b_loses = split["a"].value, split["b"].value
        return f"{a_loses} lengths lead when A loses, and {b_loses} ones when B loses"
    match lead := finding.lead:
        case Lead.TOO_FEW:
            return "there are too few games to tell whether odd or even lengths lead"
        case Lead.NEITHER:
            return "odd and even lengths are about equally common"
    if odd.value in (0, 1):
        return f"all {finding.games:,} games take an {lead.value} number of rounds"
    other = "odd" if lead is Lead.EVEN else "even"
    times = two_digits(leading_ratio(odd).value)
    return f"{lead.value} game lengths are {times} times as common as {other} ones"


def two_digits(value: float) -> str:
    """`0.47`, `4.5`, `17`, `1,300`."""
    return f"{float(f'{value:.2g}'):,.12g}"


def counted_games(finding: ParityFinding) -> str:
    """What the shares are shares of."""
    return "games" if finding.games == finding.run.games else "the games played to their end"


def odd_share_note(run: Run) -> list[Note]:
    return left_out_note({"This page's odd share": PLAYED_OUT_ODD}, [run])


def games_without_a_bar(finding: ParityFinding) -> str:
    """For a chart's caveat."""
    others = not_played_out(finding.run)
    return others and f"{others} Those have no bar."


def parity_tiles(finding: ParityFinding, *, ranges: bool) -> list[Block]:
    tiles = [
        share_tile("Even number of rounds", finding.even, "even"),
        share_tile("Odd number of rounds", finding.odd, "odd"),
    ]
    shown = tiles if ranges else [tile._replace(note="") for tile in tiles]
    return [Tiles(shown)] if finding.games else []


def comb_chart(finding: ParityFinding, *, coloured: bool) -> list[Block]:
    if not finding.games:
        return []
    bars, split = finding.comb, bool(finding.lead_by_loser)
    title = "Games that B loses, by their length" if split else "Games by their length, up close"
    if coloured:
        odd = sum(games for length, games in bars.items() if length % 2)
        even = counted(sum(bars.values()) - odd, "game")
        shares = "Their labels say {} even and {} odd.".format(*map(percent, finding.comb_shares))
        heights = f"The even bars hold {even}, and the odd bars {odd:,}. {shares}"
    else:  # the visitor is to find the pattern, so it is not named
        tallest = max(bars, key=bars.__getitem__)
        near = [f"{bars[length]:,}" for length in range(tallest, tallest + 6) if length in bars]
        heights = f"From length {tallest:,} on, their heights are {', '.join(near)}."
    summary = f"A bar for each length from {min(bars):,} to {max(bars):,} rounds. {heights}"
    caveat = (
        "These bars count only the games that B loses." if split else games_without_a_bar(finding)
    )
    figure = parity_comb(bars, finding.comb_shares) if coloured else plain_comb(bars)
    even = "" if split else even_share_sentence(finding.run)
    return [
        Chart("neighbouring-lengths", title, figure, finding=even, caveat=caveat, summary=summary)
    ]
