"""Hypothesis strategies for valid scenarios. The rules come from the settings table."""

from hypothesis import strategies as st

from warsim import Scenario
from warsim._cards.card import HIGHEST_NUMBER, JOKER, MAX_DECK
from warsim._cards.deck import Deck
from warsim._engine.game.deal import hand_sizes
from warsim._engine.game.settings import REGULAR_DECK, RULES, SEATING, SEED, Choice, Count, Switch

seeds = st.integers(SEED.kind.low, SEED.kind.high)
TWO = st.just(2)
ANY_PLAYERS = TWO | st.integers(3, SEATING["players"].kind.high)


def values_of(setting, most=None):
    """Any value that the setting allows, with small numbers and the default favoured."""
    match setting.kind:
        case Switch():
            return st.booleans()
        case Choice(options):
            return st.sampled_from(list(options))
        case Count(low, high, word):
            high = min(high, most or high)
            usual = st.sampled_from([min(setting.default, high), *([word] if word else [])])
            return usual | st.integers(low, min(low + 3, high)) | st.integers(low, high)
    raise NotImplementedError(f"There is no strategy yet for the kind of {setting.name}.")


def rules(max_rounds):
    """A value for every rule. No number is above `max_rounds`, which keeps the games short."""
    strategies = {name: values_of(setting, max_rounds) for name, setting in RULES.items()}
    # Some of the kernel's paths need both to pick up alike, and whole games need room.
    strategies["b_pickup"] = st.just("same") | strategies["b_pickup"]
    strategies["max_rounds"] = st.just(max_rounds) | st.integers(1, max_rounds)
    return st.fixed_dictionaries(strategies)


@st.composite
def regular_decks(draw):
    """The settings of a deck, and the deck."""
    jokers, suits = (draw(values_of(REGULAR_DECK[name])) for name in ("jokers", "suits"))
    ranks = draw(
        st.integers(2, 13) | values_of(REGULAR_DECK["ranks"], (MAX_DECK - jokers) // suits)
    )
    return {"ranks": ranks, "suits": suits, "jokers": jokers}, Deck.regular(ranks, suits, jokers)


@st.composite
def own_decks(draw):
    """The same for an uneven deck."""
    rank = draw(st.sampled_from([st.integers(2, 14), st.integers(0, HIGHEST_NUMBER)]))
    ranks = draw(st.lists(rank, min_size=2, max_size=13, unique=True))
    cards = [*ranks, JOKER] if draw(st.booleans()) else ranks
    copies = st.integers(1, draw(st.sampled_from([1, 6, 6, MAX_DECK // len(cards)])))
    counts = {card: draw(copies) for card in cards}
    return {"deck": counts}, Deck.of(counts)


@st.composite
def random_deals(draw, decks, players=TWO):
    settings, deck = draw(decks)
    settings["players"] = players = min(draw(players), deck.size)
    if draw(st.booleans()):
        return settings

    # Conditions read off one real deal are sure to fit together.
    cards = list(deck.cards)
    draw(st.randoms(use_true_random=True)).shuffle(cards)
    cut = draw(st.integers(1, len(cards) - players + 1))
    b_size = hand_sizes(cut, len(cards), players)[1]
    return settings | {
        "a_cards": cut,
        "a_aces": draw(st.sampled_from(["any", cards[:cut].count(deck.highest)])),
        "a_holds": cards[:cut][: draw(st.integers(0, 4))],
        "b_holds": cards[cut:][:b_size][: draw(st.integers(0, 4))],
    }


@st.composite
def exact_deals(draw, players=TWO):
    ranges = [st.integers(2, 4), st.integers(0, 14), st.integers(0, HIGHEST_NUMBER)]
    cards = draw(st.sampled_from(ranges))
    hand = st.lists(cards | cards | st.just(JOKER), min_size=1, max_size=20)
    return {"hands": [draw(hand) for _ in range(draw(players))]}


def scenarios(max_rounds=3000, players=TWO):
    """`players` is a strategy, such as `ANY_PLAYERS`."""
    deals = st.one_of(
        random_deals(regular_decks(), players),
        random_deals(own_decks(), players),
        exact_deals(players),
    )
    return st.builds(
        lambda deal, rule, war_players: Scenario(**deal, **rule, war_players=war_players),
        deals,
        rules(max_rounds),
        st.just("tied") if players is TWO else values_of(SEATING["war_players"]),
    )


# Nearly every card ties, so a round lays the whole deck, and the game never ends by itself.
ENDLESS_WARS = (
    "deck=2x511+3&cards_down=0&short=reuse&pickup=high-first"
    "&low_beats_high=true&at_limit=most-cards"
)
