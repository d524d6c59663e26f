"""Which lengths lead, in a sentence and in figures."""

from warsim._analysis.parity.coin_toss import CoinTossModel, coin_toss_model
from warsim._analysis.parity.law import exception_share, leading_ratio, odd_share
from warsim._analysis.parity.lead import Lead, lead_by_loser, lead_of
from warsim._content.blocks import Block, Tiles
from warsim._content.figures import share_tile
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._words.answers import is_single
from warsim._words.numbers import counted, number, percent


def parity_answer(run: Run) -> str:
    odd, lengths = odd_share(run), run.played_out
    if odd is None:
        return "No game is played to its end, so there are no lengths to call odd or even."
    if is_single(run) or lengths.games == 1:
        game = "This game" if is_single(run) else "The one game played to its end"
        kind = "odd" if lengths.odd else "even"
        return f"{game} lasts {counted(lengths.median or 0, 'round')}, an {kind} number."
    finding = _finding(run, odd)
    if lengths.games < run.games:
        share = percent(run.share(lengths.games, run.games))
        return f"In the {share} of games that are played to their end, {finding}."
    return f"{finding[0].upper()}{finding[1:]}."


def _finding(run: Run, odd: Estimate) -> str:
    if split := lead_by_loser(run):
        a_loses, b_loses = split["a"].value, split["b"].value
        return f"{a_loses} lengths lead when A loses, and {b_loses} ones when B loses"
    match lead := lead_of(odd):
        case Lead.TOO_FEW:
            return "there are too few games to tell whether odd or even lengths lead"
        case Lead.NEITHER:
            return "odd and even lengths are about equally common"
    if odd.value in (0, 1):
        return f"all {run.played_out.games:,} games take an {lead.value} number of rounds"
    other = "odd" if lead is Lead.EVEN else "even"
    times = number(leading_ratio(odd))
    return f"{lead.value} game lengths are {times} times as common as {other} ones"


def even_share(run: Run) -> Estimate | None:
    return run.share(run.played_out.games - run.played_out.odd, run.played_out.games)


def parity_tiles(run: Run, *, ranges: bool) -> list[Block]:
    tiles = [
        share_tile("Even number of rounds", even_share(run), "even"),
        share_tile("Odd number of rounds", odd_share(run), "odd"),
    ]
    shown = tiles if ranges else [tile._replace(note="") for tile in tiles]
    return [Tiles(shown)] if run.played_out.games else []


def parity_figures(run: Run) -> dict[str, Estimate | None]:
    odd, model = odd_share(run), coin_toss_model(run)
    figures = {
        "even_share": even_share(run),
        "odd_share": odd,
        "leading_ratio": leading_ratio(odd) if odd and 0 < odd.value < 1 else None,
        "exception_share": exception_share(run),
    }
    if isinstance(model, CoinTossModel):
        names = ("risky_rounds", "tie_chance", "single_ties", "exceptions")
        figures |= {f"estimated_{name}": Estimate(getattr(model, name)) for name in names}
    return figures
