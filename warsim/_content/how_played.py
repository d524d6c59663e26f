"""The rules in a few sentences and two real rounds, and the top of every page."""

from collections.abc import Iterable
from functools import lru_cache

from warsim._analysis.parity.examples import example_rounds
from warsim._cards.card import JOKER
from warsim._cards.deck import Deck
from warsim._content.blocks import Block, Columns, Face, Felt, Fold, Headline, Note, Prose, Seat
from warsim._engine.game.plain import Laid, Round
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.settings import LIMIT_RULES, PICKUPS, SHORT_RULES
from warsim._words.card_names import spoken
from warsim._words.numbers import counted
from warsim._words.sentences import describe


def opening(answer: str, scenario: Scenario) -> list[Block]:
    """The page's answer, what is being played, and how."""
    return [Headline(answer), Note(describe(scenario)), how_it_is_played(rules_of(scenario))]


def how_it_is_played(rules: Rules) -> Fold:
    details = [*fine_print(rules), picking_up(rules)]
    if rules.at_limit == "most-cards":
        limit = counted(rules.max_rounds, "round")
        details.append(f"**After {limit}:** {LIMIT_RULES[rules.at_limit].help}")
    words = [Prose(" ".join(the_game(rules))), Prose(" ".join(details))]
    return Fold("How it is played", [*words, Columns([[felt] for felt in example_felts(rules)])])


def the_game(rules: Rules) -> list[str]:
    """War in three sentences."""
    a_size, b_size = rules.deal.a_size, rules.deal.b_size
    dealt = f"get {a_size} and {counted(b_size, 'card')}"
    if a_size == b_size:
        dealt = f"each get {counted(a_size, 'card')}"
    return [
        f"Two players, called **A** and **B**, {dealt}, and whoever runs out of cards loses.",
        "In each **round** both turn over their top card, and the higher card wins both for its "
        "owner to play again later.",
        _the_war(rules),
    ]


def _the_war(rules: Rules) -> str:
    if not rules.deck.can_tie:
        return "No two cards here are equal, so there is never a tie, which would start a **war**."
    laying = "each turns over one more card"
    if rules.cards_down == "rank":
        laying = "each lays as many cards as the tied card is worth, the last one face up"
    elif rules.cards_down:
        down = counted(int(rules.cards_down), "card")
        laying = f"each lays {down} face down and turns over one more"
    return f"A tie starts a **war**: {laying}, and the higher card wins them all."


def fine_print(rules: Rules) -> Iterable[str]:
    """What else it takes to settle a round."""
    if pictures := [card for card in rules.deck.ranks if rules.deck.name(card).isalpha()]:
        order = ", ".join(f"{spoken(rules.deck, c)} ({rules.deck.name(c)}) {c}" for c in pictures)
        yield f"Cards with a letter count as: {order}."
    if rules.deck.jokers:
        worth = f", and counts as {rules.war_cards(JOKER)}" if rules.cards_down == "rank" else ""
        yield f"A joker beats every other card{worth}."
    if rules.upset:
        low, high = (spoken(rules.deck, card) for card in rules.upset)
        yield f"The lowest card, the {low}, beats the {high}."
    if rules.deck.can_tie:
        yield "If a war ends in a tie too, it goes on, and it all counts as one round."
        yield when_short(rules)


def when_short(rules: Rules) -> str:
    return f"**If someone has too few cards for a war:** {SHORT_RULES[rules.short].help}"


def picking_up(rules: Rules) -> str:
    a_pickup, b_pickup = (PICKUPS[pickup].help for pickup in rules.pickups)
    if a_pickup == b_pickup:
        return f"**Picking up:** {a_pickup}"
    return f"**When A wins a round:** {a_pickup} **When B does:** {b_pickup}"


@lru_cache(maxsize=256)
def example_felts(rules: Rules) -> list[Felt]:
    """An ordinary round and a war, as far as these rules' first games have them."""
    felts = []
    for turn in example_rounds(rules):
        loser, laid = ("B", turn.b_laid) if turn.winner == "a" else ("A", turn.a_laid)
        text = f"**An ordinary round.** {loser} loses **1 card**."
        if turn.wars:
            parts = " + ".join(str(part) for part in (1, len(laid) - 2, 1) if part)
            text = f"**A war** is one round too. {loser} loses {parts} = **{len(laid)} cards**."
        felts.append(Felt(text, list(map(face_down, seats(rules.deck, turn)))))
    return felts


def face_down(seat: Seat) -> Seat:
    """As the players would see it. A replay lets the face-down ranks show through."""
    return seat._replace(cards=[Face("", "down") if c.side == "down" else c for c in seat.cards])


def seats(deck: Deck, turn: Round) -> list[Seat]:
    laid = {"a": turn.a_laid, "b": turn.b_laid}
    return [Seat(side.upper(), faces(deck, laid[side]), won=side == turn.winner) for side in laid]


def faces(deck: Deck, cards: Iterable[Laid]) -> list[Face]:
    return [Face(deck.name(card), "up" if face_up else "down") for card, face_up in cards]
