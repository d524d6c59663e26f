"""What every page says of its game: the line above its headline, and “How it is played”."""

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
from warsim._words.titles import game_names, what_is_special

# Limits on the search for example rounds, which runs in plain Python: games, and how far into each.
GAMES_SEARCHED, ROUNDS_SEARCHED, CARDS_SEARCHED = 12, 60, 1_500


def headline(answer: str, *scenarios: Scenario, names_players: bool = False) -> ui.Headline:
    """The page's answer, under a line that names the game and, if asked, who A is."""
    names = game_names(*scenarios)
    game = (
        f"The card games {join_words(names, 'and')}" if names[1:] else f"The card game {names[0]}"
    )
    players = {scenario.players for scenario in scenarios} if names_players else set()
    between = "between players A and B" if players == {2} else ""
    kicker = ", ".join(filter(None, [game, between, what_is_special(*scenarios)]))
    if players - {2}:
        return ui.Headline(answer, f"{kicker}. The first player is called A.")
    return ui.Headline(answer, f"{kicker}.")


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
    """The basic rules: the deal, a round and a war."""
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
    return (
        f"A tie for highest starts a **war** among {who}: "
        f"each {laying(rules)}, and the highest wins all."
    )


def laying(rules: Rules, card_values: str = "", *, in_bold: bool = False) -> str:
    """What each player does in a war, as a verb phrase: `lays 1 card face down and turns …`."""
    if rules.cards_down == "rank":
        worth = f"worth ({card_values})" if card_values else "worth"
        return f"lays as many cards as the tied card is {worth}, the last one face up"
    if not rules.cards_down:
        return "turns over one more card"
    down = f"{counted(rules.cards_down, 'card')} face down"
    return f"lays {f'**{down}**' if in_bold else down} and turns over one more"


def fine_print(rules: Rules) -> Iterable[str]:
    """Sentences on the rest of the rules: card values, jokers, repeated ties and short hands."""
    if pictures := [card for card in rules.deck.ranks if rules.deck.name(card).isalpha()]:
        order = ", ".join(f"{spoken(rules.deck, c)} ({rules.deck.name(c)}) {c}" for c in pictures)
        yield f"Cards with a letter count as: {order}."
    if rules.deck.jokers:
        if rules.cards_down == "rank":
            yield f"A joker beats every other card, and counts as {rules.war_cards(JOKER)}."
        else:
            yield "A joker beats every other card."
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
    """Pictures of an ordinary round and of a war, if the first games of these rules have them."""
    return [
        ui.Felt(_example_caption(rules, played), list(map(face_down, seats(rules.deck, played))))
        for played in example_rounds(rules)
    ]


def _example_caption(rules: Rules, played: Round) -> str:
    """A caption that says how many cards the round's losers lose."""
    fighters = played.ties[0].fighters if played.ties else rules.seats
    losers = [seat for seat in fighters if seat != played.winner]
    names, lose = seat_names(losers), "loses" if len(losers) == 1 else "each lose"
    if not played.ties:
        return f"**An ordinary round.** {names} {lose} **1 card**."
    laid = max(map(len, played.laid))
    parts = " + ".join(str(part) for part in (1, laid - 2, 1) if part)
    return f"**A war** is one round too. {names} {lose} {parts} = **{laid} cards**."


def face_down(seat: ui.Seat) -> ui.Seat:
    """The seat with the ranks of its face-down cards hidden, as the players would see it."""
    return seat._replace(cards=[ui.Face("", "down") if c.side == "down" else c for c in seat.cards])


def seats(deck: Deck, played: Round) -> list[ui.Seat]:
    """Each player's cards in the round, ready to be drawn."""
    return [
        ui.Seat(seat.upper(), cards, won=seat == played.winner)
        for seat, cards in zip(SEATS, faces(deck, played), strict=False)
    ]


def faces(deck: Deck, played: Round) -> list[list[ui.Face]]:
    """Each seat's cards as faces. The engine has no suits, so equal cards take them in rotation."""
    seen = Counter[Card]()

    def face(card: Card, side: Literal["up", "down", "kept"]) -> ui.Face:
        seen[card] += 1
        suit = (strength(card) + seen[card]) % min(deck.counts[card], 4)
        return ui.Face(deck.name(card), side, suit)

    return [
        [face(card, "up" if is_up else "down") for card, is_up in laid]
        + [face(card, "kept") for card in kept]
        for laid, kept in zip(played.laid, played.handed_over, strict=True)
    ]


def example_rounds(rules: Rules) -> list[Round]:
    """An ordinary round won by the higher card, then a round with one full war, if seen."""
    found: dict[int, Round] = {}
    for played in _early_rounds(rules):
        if played.wars < 2 and _is_plain(rules, played):
            found.setdefault(played.wars, played)
        if len(found) == (2 if rules.deck.can_tie else 1):
            break
    return [found[wars] for wars in sorted(found)]


def _is_plain(rules: Rules, played: Round) -> bool:
    """Whether everyone is in, every war is laid in full, and no low card beats a high one."""
    wanted = dict.fromkeys(rules.seats, 1)
    for tie in played.ties:
        wanted |= {seat: wanted[seat] + rules.war_cards(tie.card) for seat in tie.fighters}
    shown = {card for laid in played.laid for card, face_up in laid if face_up}
    is_upset = rules.upset is not None and shown >= set(rules.upset)
    return [*wanted.values()] == [*map(len, played.laid)] and bool(played.winner) and not is_upset


def _early_rounds(rules: Rules) -> Iterator[Round]:
    rounds = min(ROUNDS_SEARCHED, ceil(CARDS_SEARCHED / rules.cards_per_round))
    for number in range(GAMES_SEARCHED):
        yield from islice(Playback(rules, 0, number), rounds)
