"""The parity law: a won game's length has the parity of the loser's starting hand."""

from warsim._engine.estimate import Estimate
from warsim._engine.result import Result
from warsim._engine.scenario import Scenario
from warsim._engine.tally import ENDINGS

PARITIES = ("even", "odd")


def expected_parities(scenario: Scenario) -> tuple[int, int]:
    """The parity of a game that A wins, and of one that B wins."""
    return scenario._deal.b_size % 2, scenario._deal.a_size % 2


def why_no_law(scenario: Scenario) -> str | None:
    if scenario._has_parity_law:
        return None
    if scenario.cards_down % 2 == 0:
        return (
            f"with {scenario.cards_down} down, a round with one war moves "
            f"{scenario.cards_down + 2} cards, an even number, so each war flips the parity"
        )
    return "under the match rule, a shortened war can move an even number of cards in mid-game"


def exceptions_by_ending(result: Result) -> dict[str, int]:
    """Won games whose length does not have the parity of the loser's starting hand."""
    a_parity, b_parity = expected_parities(result.scenario)
    endings = result._tally.endings
    exceptions = endings[:, 0, 1 - a_parity] + endings[:, 1, 1 - b_parity]
    return dict(zip(ENDINGS, exceptions.tolist(), strict=True))


def exception_share(result: Result) -> Estimate | None:
    """Exceptions as a share of the won games."""
    return result._share(sum(exceptions_by_ending(result).values()), result.a_wins + result.b_wins)


def leading_ratio(odd: Estimate) -> Estimate:
    """How many times as common the commoner parity is. Both must have occurred."""
    shares = [share for share in odd if share is not None]
    value, *bounds = ((s / (1 - s)) ** (1 if odd.value > 0.5 else -1) for s in shares)
    return Estimate(value, *sorted(bounds))
