"""Hypothesis strategies for valid scenarios."""

from hypothesis import strategies as st

from warsim import Scenario
from warsim._engine.settings import PICKUPS, SHORT_RULES

seeds = st.integers(0, 2**53 - 1)


def rules(max_rounds):
    return st.fixed_dictionaries(
        {
            "cards_down": st.integers(0, 3) | st.integers(0, 10),
            "short": st.sampled_from(list(SHORT_RULES)),
            "pickup": st.sampled_from(list(PICKUPS)),
            "b_pickup": st.just("same") | st.sampled_from(list(PICKUPS)),
            "low_beats_high": st.booleans(),
            "max_rounds": st.just(max_rounds) | st.integers(1, max_rounds),
        }
    )


@st.composite
def random_deals(draw):
    jokers = draw(st.just(0) | st.integers(0, 8))
    suits = draw(st.integers(1, 4) | st.integers(1, 16))
    ranks = draw(st.integers(2, 13) | st.integers(2, min(100, (512 - jokers) // suits)))
    settings = {"ranks": ranks, "suits": suits, "jokers": jokers}
    if draw(st.booleans()):
        return settings

    # Conditions read off one real deal are sure to fit together.
    top = max(ranks, 14)
    deck = [*range(top, top - ranks, -1)] * suits + ["joker"] * jokers
    draw(st.randoms(use_true_random=True)).shuffle(deck)
    cut = draw(st.integers(1, len(deck) - 1))
    return settings | {
        "a_cards": cut,
        "a_aces": draw(st.sampled_from(["any", deck[:cut].count(top)])),
        "a_holds": deck[:cut][: draw(st.integers(0, 4))],
        "b_holds": deck[cut:][: draw(st.integers(0, 4))],
    }


@st.composite
def exact_deals(draw):
    cards = draw(st.sampled_from([st.integers(2, 4), st.integers(0, 14), st.integers(0, 100)]))
    hand = st.lists(cards | cards | st.just("joker"), min_size=1, max_size=20)
    return {"a_hand": draw(hand), "b_hand": draw(hand)}


def scenarios(max_rounds=3000):
    deals = random_deals() | random_deals() | exact_deals()
    return st.builds(lambda deal, rule: Scenario(**deal, **rule), deals, rules(max_rounds))
