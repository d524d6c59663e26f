"""The parity law: a won game's length has the parity of the loser's starting hand."""

from warsim._engine.game.rules import Rules
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._engine.results.tally import ENDINGS

PARITIES = ("even", "odd")


def odd_share(run: Run) -> Estimate | None:
    """Of the games played to their end: those decided at the limit all have one length."""
    return run.share(run.played_out.odd, run.played_out.games)


def expected_parities(rules: Rules) -> tuple[int, int]:
    """The parity of a game that A wins, and of one that B wins."""
    return rules.deal.b_size % 2, rules.deal.a_size % 2


def exceptions_by_ending(run: Run) -> dict[str, int]:
    """Won games whose length does not have the parity of the loser's starting hand."""
    a_parity, b_parity = expected_parities(run.rules)
    endings = run.tally.endings
    exceptions = endings[:, 0, 1 - a_parity] + endings[:, 1, 1 - b_parity]
    return dict(zip(ENDINGS, exceptions.tolist(), strict=True))


def exception_share(run: Run) -> Estimate | None:
    """Exceptions as a share of the games won in play: the law says nothing of the limit."""
    return run.share(sum(exceptions_by_ending(run).values()), run.won_in_play)


def leading_ratio(odd: Estimate) -> Estimate:
    """How many times as common the commoner parity is. Both must have occurred."""
    shares = [share for share in odd if share is not None]
    value, *bounds = ((s / (1 - s)) ** (1 if odd.value > 0.5 else -1) for s in shares)
    return Estimate(value, *sorted(bounds))
