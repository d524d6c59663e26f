"""Playing every deal of a small deck once. A deal's number is that of its order of the deck."""

from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import islice

from warsim._engine.game.deal import count_orders, order_at
from warsim._engine.game.planning import conflict_error
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, changes, rules_of, settings_of
from warsim._engine.game.settings import DEAL, DECK, PICKUPS, RANDOM_PICKUPS, defaults
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Tally
from warsim._engine.running.pieces import Cost, Watcher, pieces, unwatched, watched
from warsim._engine.running.simulation import add_up
from warsim._engine.running.workers import Workers
from warsim._errors import join_words

MOST_DEALS = 10**12


def count_deals(rules: Rules) -> int | None:
    """Count the deals of a census, or return None if there can be no census.

    There can be one only if all deals are equally likely and the deal decides the game.
    """
    if not rules.has_fixed_pickups or not (rules.deal.exact or rules.deal.is_random):
        return None
    return 1 if rules.deal.exact else count_orders(rules.deck)


def deals_to_play(scenario: Scenario) -> int:
    """Count the deals of a census, or raise a `SettingError` that says why there can be none."""
    rules, values = rules_of(scenario), settings_of(scenario)
    if shuffling := [name for name in ("pickup", "b_pickup") if values[name] in RANDOM_PICKUPS]:
        fixed = join_words((pickup for pickup in PICKUPS if pickup not in RANDOM_PICKUPS), "or")
        reason = f"a census needs won cards to be picked up in a fixed order: {fixed}."
        raise conflict_error(values, shuffling, reason)
    if (deals := count_deals(rules)) is None:
        sure = [name for name in ("a_aces", "a_holds", "b_holds") if name in changes(scenario)]
        raise conflict_error(
            values, sure, "a census plays every deal, so nobody can be sure of a card."
        )
    if deals > MOST_DEALS:
        names = [name for name in DECK if name in changes(scenario)] or ["ranks", "suits"]
        many = f"{deals:,}" if deals < 10**21 else f"about {Decimal(deals):.1e}"
        reason = f"that deck has {many} deals, and a census plays at most {MOST_DEALS:,}."
        raise conflict_error(values, names, reason)
    return deals


def take_census(rules: Rules, workers: Workers, watch: Watcher = unwatched) -> Run:
    """Play every deal once, and return the exact run."""
    deals = count_deals(rules)
    assert deals is not None, "see `deals_to_play`"
    played = pieces(partial(play_deals, rules), range(deals), workers, Cost())
    return Run(rules, 0, add_up(Tally.empty(rules.players), watched(played, watch)), is_census=True)


def play_deals(rules: Rules, first: int, stop: int, budget: int) -> Tally:
    """Play deals `first` to `stop - 1` and count them. Stop early once `budget` work is done."""
    from warsim._engine.calls.batches import census_batch

    return census_batch(rules, first, stop, budget)


def record_deal(scenario: Scenario, census: Run, record: str) -> Scenario | None:
    """Return the deal that set a record, such as `longest`, among all of a deck's possible deals.

    It comes as a scenario of exact hands, or None if no deal has such a record.
    """
    deal = census.rules.deal
    if (number := census.record(record)) is None:
        return None
    if deal.exact:
        return scenario
    cards = iter(order_at(deal.deck, number))
    hands = [tuple(islice(cards, size)) for size in deal.sizes]
    return replace(scenario, **defaults(DECK | DEAL), hands=hands)
