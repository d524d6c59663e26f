"""The rules in a few sentences and two real rounds, and what every page says of its game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import Literal

from warsim._cards.card import JOKER, Card, strength
from warsim._cards.deck import Deck
from warsim._engine.game.rounds import Round
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.seats import SEATS
from warsim._engine.game.settings import LIMIT_RULES, PICKUPS, SHORT_RULES, Option
from warsim._engine.running.playback import Playback
from warsim._errors import join_words
from warsim._pages.common import blocks as ui
from warsim._words.names import options_among, spoken
from warsim._words.narration import seat_names
from warsim._words.numbers import counted
from warsim._words.sentences import describe
from warsim._words.titles import shared_name, what_is_special

# Plain Python looks for example rounds in this many games, this far into each.
GAMES_SEARCHED, ROUNDS_SEARCHED, CARDS_SEARCHED = 12, 60, 1_500


def headline(answer: str, *scenarios: Scenario, names_players: bool = False) -> ui.Headline:
    """The page's answer, under a line that names the game and, if asked, who A is."""
    game = [f"The card game {shared_name(*scenarios)}", what_is_special(*scenarios)]
    players = {scenario.players for scenario in scenarios} if names_players else set()
    who = " The first player is called A." if players - {2} else ""
    if players == {2}:
        game.insert(1, "between players A and B")
    return ui.Headline(answer, f"{', '.join(filter(None, game))}.{who}")


def about(scenario: Scenario, *files: ui.File, words: str = "") -> list[ui.Block]:
    """What stands below a page's picture: the rules in words, its files, and how it is played."""
    rules = ui.Note(words or describe(scenario))
    return [rules, ui.Downloads(files), how_it_is_played(rules_of(scenario))]


def how_it_is_played(rules: Rules) -> ui.Fold:
    details = [*fine_print(rules), picking_up(rules)]
    if rules.at_limit == "most-cards":
        limit = counted(rules.max_rounds, "round")
        details.append(f"**After {limit}:** {_help(rules, LIMIT_RULES, rules.at_limit)}")
    words = [ui.Prose(" ".join(the_game(rules))), ui.Prose(" ".join(details))]
    return ui.Fold(
        "How it is played", [*words, ui.Columns([[felt] for felt in example_felts(rules)])]
    )


def the_game(rules: Rules) -> list[str]:
    """War in three sentences."""
    *others, last = rules.deal.sizes
    dealt = f"get {join_words([*map(str, others), counted(last, 'card')], 'and')}"
    if set(others) == {last}:
        dealt = f"each get {counted(last, 'card')}"
    if rules.players == 2:
        return [
            f"Two players, called **A** and **B**, {dealt}, and whoever runs out of cards loses.",
            "In each **round** both turn over their top card, and the higher card wins both for "
            "its owner to play again later.",
            _the_war(rules),
        ]
    return [
        f"The players, called **A** to **{rules.seats[-1].upper()}**, {dealt}. Whoever runs out of "
        "cards is out, and the last one left wins.",
        "In each **round** all turn over their top card, and the highest card wins them all for "
        "its owner to play again later.",
        _the_war(rules),
    ]


def _the_war(rules: Rules) -> str:
    if not rules.deck.can_tie:
        return "No two cards here are equal, so there is never a tie, which would start a **war**."
    if rules.players == 2:
        return f"A tie starts a **war**: each {laying(rules)}, and the higher card wins them all."
    who = "everyone in the round" if rules.war_players == "all" else "those who tied"
    war = f"each {laying(rules)}, and the highest wins all"
    return f"A tie for highest starts a **war** among {who}: {war}."


def laying(rules: Rules, card_values: str = "", *, is_news: bool = False) -> str:
    """What each player does in a war."""
    if rules.cards_down == "rank":
        worth = f"worth ({card_values})" if card_values else "worth"
        return f"lays as many cards as the tied card is {worth}, the last one face up"
    if not rules.cards_down:
        return "turns over one more card"
    down = f"{counted(rules.cards_down, 'card')} face down"
    return f"lays {f'**{down}**' if is_news else down} and turns over one more"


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
    return f"**If someone has too few cards for a war:** {_help(rules, SHORT_RULES, rules.short)}"


def picking_up(rules: Rules) -> str:
    a_pickup, b_pickup = (_help(rules, PICKUPS, pickup) for pickup in rules.pickups)
    if a_pickup == b_pickup:
        return f"**Picking up:** {a_pickup}"
    other = "B" if rules.players == 2 else "anyone else"
    return f"**When A wins a round:** {a_pickup} **When {other} does:** {b_pickup}"


def _help(rules: Rules, options: Mapping[str, Option], word: str) -> str:
    return options_among(rules.players, options)[word].help


@lru_cache(maxsize=256)
def example_felts(rules: Rules) -> list[ui.Felt]:
    """An ordinary round and a war, as far as these rules' first games have them."""
    return [
        ui.Felt(_cost(rules, turn), list(map(face_down, seats(rules.deck, turn))))
        for turn in example_rounds(rules)
    ]


def _cost(rules: Rules, turn: Round) -> str:
    """What the round costs those who fought for it and lost."""
    fighters = turn.ties[0].fighters if turn.ties else rules.seats
    losers = [seat for seat in fighters if seat != turn.winner]
    lose = f"{seat_names(losers)} {'loses' if len(losers) == 1 else 'each lose'}"
    if not turn.ties:
        return f"**An ordinary round.** {lose} **1 card**."
    laid = max(map(len, turn.laid))
    parts = " + ".join(str(part) for part in (1, laid - 2, 1) if part)
    return f"**A war** is one round too. {lose} {parts} = **{laid} cards**."


def face_down(seat: ui.Seat) -> ui.Seat:
    """As the players would see it. A replay lets the face-down ranks show through."""
    return seat._replace(cards=[ui.Face("", "down") if c.side == "down" else c for c in seat.cards])


def seats(deck: Deck, turn: Round) -> list[ui.Seat]:
    return [
        ui.Seat(seat.upper(), cards, won=seat == turn.winner)
        for seat, cards in zip(SEATS, faces(deck, turn), strict=False)
    ]


def faces(deck: Deck, turn: Round) -> list[list[ui.Face]]:
    """Each seat's cards. Suits play no part in War, so equal cards simply take them in turn."""
    seen = Counter[Card]()

    def face(card: Card, side: Literal["up", "down", "kept"]) -> ui.Face:
        seen[card] += 1
        suit = (strength(card) + seen[card]) % min(deck.counts[card], 4)
        return ui.Face(deck.name(card), side, suit)

    return [
        [face(card, "up" if is_up else "down") for card, is_up in laid]
        + [face(card, "kept") for card in kept]
        for laid, kept in zip(turn.laid, turn.handed_over, strict=True)
    ]


def example_rounds(rules: Rules) -> list[Round]:
    """An ordinary round won by the higher card, then a round with one full war, if seen."""
    found: dict[int, Round] = {}
    for turn in _early_rounds(rules):
        if turn.wars < 2 and _is_plain(rules, turn):
            found.setdefault(turn.wars, turn)
        if len(found) == (2 if rules.deck.can_tie else 1):
            break
    return [found[wars] for wars in sorted(found)]


def _is_plain(rules: Rules, turn: Round) -> bool:
    """Whether everyone is in, every war is laid in full, and no low card beats a high one."""
    wanted = dict.fromkeys(rules.seats, 1)
    for tie in turn.ties:
        wanted |= {seat: wanted[seat] + rules.war_cards(tie.card) for seat in tie.fighters}
    shown = {card for laid in turn.laid for card, face_up in laid if face_up}
    is_upset = rules.upset is not None and shown >= set(rules.upset)
    return [*wanted.values()] == [*map(len, turn.laid)] and bool(turn.winner) and not is_upset


def _early_rounds(rules: Rules) -> Iterator[Round]:
    rounds = min(ROUNDS_SEARCHED, ceil(CARDS_SEARCHED / rules.cards_per_round))
    for number in range(GAMES_SEARCHED):
        yield from islice(Playback(rules, 0, number), rounds)
