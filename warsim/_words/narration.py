"""One game in words: its deal, its rounds and its ending."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from warsim._cards.deck import Deck
from warsim._engine.game.rounds import Laid, Round, Tie
from warsim._engine.game.rules import Rules
from warsim._engine.running.playback import Playback
from warsim._errors import join_words
from warsim._words.numbers import counted

_ENDINGS = {
    "card": "{who} {loses} their last card",
    "war": "{who} {loses} their last cards in a war",
    "short-war": "{who} {has} too few cards for a full war",
}
_FIRST_TIES, _LATER_TIES = ("", " twice", " {} times"), (" next", " twice more", " {} more times")
_WARS = {1: "single", 2: "double", 3: "triple"}


def war_name(depth: int) -> str:
    return f"{_WARS.get(depth, f'{depth}-fold')} war"


def seat_names(seats: Iterable[str]) -> str:
    """`A`, `A and B`, `A, B and C`."""
    return join_words([seat.upper() for seat in seats], "and")


def deal_text(game: Playback) -> str:
    """A line for each starting hand, top card first."""
    hands = zip(game.rules.seats, game.hands, strict=True)
    return "\n".join(f"{seat.upper()}: {game.rules.deck.names(hand)}" for seat, hand in hands)


def laid_text(deck: Deck, cards: Iterable[Laid]) -> str:
    """Face-down cards are in brackets: `K [4] 9`."""
    return " ".join(deck.name(c) if up else f"[{deck.name(c)}]" for c, up in cards)


def round_row(rules: Rules, round_: Round) -> dict[str, object]:
    """A round as a row of a table."""
    laid = zip(rules.seats, round_.laid, strict=True)
    held = zip(rules.seats, round_.cards, strict=True)
    return {
        "round": round_.number,
        **{f"{seat}_laid": laid_text(rules.deck, cards) for seat, cards in laid},
        "wars": round_.wars,
        "winner": round_.winner,
        **{f"{seat}_cards": count for seat, count in held},
    }


def tell_round(round_: Round) -> str:
    """Among more than two, it also says who fought, who gave up and who is out."""
    sentences = [_tell_winner(round_)]
    if sum(map(bool, round_.laid)) > 2:
        sentences[:0] = _tell_ties(round_.ties)
    elif round_.winner and (quitters := [seat for tie in round_.ties for seat in tie.gave_up]):
        sentences = [f"{seat_names(quitters)} has too few cards to go on after the tie."]
    if round_.out and len(round_.laid) > 2:
        sentences.append(_about(round_.out, "{who} {is_} out."))
    return " ".join(sentences)


def _tell_ties(ties: Iterable[Tie]) -> Iterator[str]:
    groups = groupby(ties, lambda tie: (tie.tied, tie.fighters))
    for place, ((tied, fighters), alike) in enumerate(groups):
        *earlier, last = alike
        times = (_LATER_TIES if place else _FIRST_TIES)[min(len(earlier), 2)].format(
            len(earlier) + 1
        )
        joining = [seat for seat in fighters if seat not in tied]
        others = _about(joining, ", and {who} {joins} the war") if joining else ""
        yield f"{seat_names(tied)} tie{times}{others}."
        if last.gave_up:
            yield _about(last.gave_up, "{who} {has} too few cards, and {gives} up.")


def _tell_winner(round_: Round) -> str:
    if round_.winner is None:
        return f"A {war_name(round_.wars)} cannot be finished."
    winner, taken = round_.winner.upper(), sum(map(len, (*round_.laid, *round_.handed_over)))
    if not round_.wars:
        return f"{winner} takes {'both' if taken == 2 else f'all {taken}'} cards."
    if round_.winner not in round_.ties[-1].fighters:
        return f"{winner} has the best card of those who are left, and takes {taken} cards."
    if set(round_.ties[-1].fighters) - set(round_.ties[-1].gave_up) == {round_.winner}:
        return f"{winner} is left alone in the war, and takes {taken} cards."
    return f"{winner} wins a {war_name(round_.wars)} and takes {taken} cards."


def tell_ending(game: Playback) -> str:
    """How the game ended."""
    if game.cycle_start is not None and game.cycle_period is not None:
        start = f"after round {game.cycle_start:,}" if game.cycle_start else "of the deal"
        period = counted(game.cycle_period, "round")
        return f"It never ends: the hands {start} come back every {period}."
    rounds = counted(game.length, "round")
    if game.outcome == "unfinished":
        return f"It is still going after {rounds}, which is the round limit."
    if game.ending == "limit":
        return _at_the_limit(game, rounds)
    if game.ending is None:
        return f"It is a draw after {rounds}: a war could not be finished."
    (last,) = game.rounds(game.length, game.length)
    # Of several who go out together, each may do so in their own way.
    how = _ENDINGS[game.ending] if len(last.out) == 1 else "{who} go out together"
    return f"{game.outcome.upper()} wins after {rounds}: {_about(last.out, how)}."


def _at_the_limit(game: Playback, rounds: str) -> str:
    held = dict(zip(game.rules.seats, game.counts_after(game.length), strict=True))
    *_, second, most = sorted(held.values())
    if game.outcome != "draw":
        winner = game.outcome.upper()
        return f"{winner} wins after {rounds}, the limit, by {most} cards to {second}."
    leaders = [seat for seat, cards in held.items() if cards == most]
    who = "each holds" if len(leaders) == len(held) else f"{seat_names(leaders)} each hold"
    return f"It is a draw after {rounds}, the limit: {who} {counted(most, 'card')}."


def _about(seats: Sequence[str], words: str) -> str:
    """The words with `{who}` filled in, and their verbs made to agree."""
    plurals = {"is_": "are", "has": "have", "gives": "give", "joins": "join", "loses": "lose"}
    verbs = {one: one.rstrip("_") if len(seats) == 1 else many for one, many in plurals.items()}
    return words.format(who=seat_names(seats), **verbs)
