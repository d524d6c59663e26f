"""Describe one game in words: its deal, its rounds and its ending."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from warsim._cards.deck import Deck
from warsim._engine.game.rounds import Laid, Round, Tie
from warsim._engine.game.rules import Rules
from warsim._engine.running.playback import Playback
from warsim._errors import join_words
from warsim._words.numbers import counted

_WARS = {1: "single", 2: "double", 3: "triple"}


def war_name(depth: int) -> str:
    """Name a war by its number of ties: `single war`, `double war`, `4-fold war`."""
    return f"{_WARS.get(depth, f'{depth}-fold')} war"


def seat_names(seats: Iterable[str]) -> str:
    """List seats by name: `A`, `A and B`, or `A, B and C`."""
    return join_words([seat.upper() for seat in seats], "and")


def deal_text(game: Playback) -> str:
    """Format the starting hands, one to a line, with the top card first."""
    hands = zip(game.rules.seats, game.hands, strict=True)
    return "\n".join(f"{seat.upper()}: {game.rules.deck.names(hand)}" for seat, hand in hands)


def laid_text(deck: Deck, cards: Iterable[Laid]) -> str:
    """Format the cards that a player laid, with face-down ones in brackets: `K [4] 9`."""
    return " ".join(deck.name(c) if up else f"[{deck.name(c)}]" for c, up in cards)


def round_row(rules: Rules, round_: Round) -> dict[str, object]:
    """Return a round as a table's row, keyed by column name."""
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
    """Say who won a round. With over two players, also say who tied, gave up or went out."""
    gave_up = [seat for tie in round_.ties for seat in tie.gave_up]
    if sum(map(bool, round_.laid)) > 2:
        sentences = [*_tell_ties(round_.ties), _tell_winner(round_)]
    elif round_.winner and gave_up:
        sentences = [f"{seat_names(gave_up)} has too few cards to go on after the tie."]
    else:
        sentences = [_tell_winner(round_)]
    if round_.out and len(round_.laid) > 2:
        sentences.append(_one_or_several(round_.out, "{} is out.", "{} are out."))
    return " ".join(sentences)


def _tell_ties(ties: Iterable[Tie]) -> Iterator[str]:
    """Yield sentences on a round's ties. Ties in a row among the same players share one."""
    groups = groupby(ties, lambda tie: (tie.tied, tie.fighters))
    for index, ((tied, fighters), group) in enumerate(groups):
        alike = list(group)
        yield _tell_tie(seat_names(tied), len(alike), is_first=index == 0)
        if joining := [seat for seat in fighters if seat not in tied]:
            yield _one_or_several(joining, "{} joins the war.", "{} join the war.")
        if gave_up := alike[-1].gave_up:
            yield _one_or_several(
                gave_up,
                "{} has too few cards, and gives up.",
                "{} have too few cards, and give up.",
            )


def _tell_tie(who: str, times: int, *, is_first: bool) -> str:
    if times == 1:
        return f"{who} tie." if is_first else f"{who} tie next."
    if times == 2:
        return f"{who} tie twice." if is_first else f"{who} tie twice more."
    return f"{who} tie {times} times." if is_first else f"{who} tie {times} more times."


def _tell_winner(round_: Round) -> str:
    """Say who takes a round's cards, and how many."""
    if round_.winner is None:
        return f"A {war_name(round_.wars)} cannot be finished."
    winner, taken = round_.winner.upper(), sum(map(len, (*round_.laid, *round_.handed_over)))
    if not round_.wars:
        return f"{winner} takes both cards." if taken == 2 else f"{winner} takes all {taken} cards."
    last_tie = round_.ties[-1]
    if round_.winner not in last_tie.fighters:
        return f"{winner} has the best card of those who are left, and takes {taken} cards."
    if set(last_tie.fighters) - set(last_tie.gave_up) == {round_.winner}:
        return f"{winner} is left alone in the war, and takes {taken} cards."
    return f"{winner} wins a {war_name(round_.wars)} and takes {taken} cards."


def tell_ending(game: Playback) -> str:
    """Say in one sentence how a game ended, or why it did not."""
    if game.cycle_start is not None and game.cycle_period is not None:
        start, period = game.cycle_start, counted(game.cycle_period, "round")
        if start == 0:
            return f"It never ends: the hands of the deal come back every {period}."
        return f"It never ends: the hands after round {start:,} come back every {period}."
    rounds = counted(game.length, "round")
    if game.outcome == "unfinished":
        return f"It is still going after {rounds}, which is the round limit."
    if game.ending == "limit":
        return _tell_ending_at_limit(game, rounds)
    if game.ending is None:
        return f"It is a draw after {rounds}: a war could not be finished."
    (last,) = game.rounds(game.length, game.length)
    winner, losers = game.outcome.upper(), seat_names(last.out)
    if len(last.out) > 1:  # each may have gone out in a different way
        return f"{winner} wins after {rounds}: {losers} go out together."
    return {
        "card": f"{winner} wins after {rounds}: {losers} loses their last card.",
        "war": f"{winner} wins after {rounds}: {losers} loses their last cards in a war.",
        "short-war": f"{winner} wins after {rounds}: {losers} has too few cards for a full war.",
    }[game.ending]


def _tell_ending_at_limit(game: Playback, rounds: str) -> str:
    """Say how a game was decided by counting cards at the round limit."""
    held = dict(zip(game.rules.seats, game.counts_after(game.length), strict=True))
    *_, second, most = sorted(held.values())
    if game.outcome != "draw":
        winner = game.outcome.upper()
        return f"{winner} wins after {rounds}, the limit, by {most} cards to {second}."
    leaders, cards = [seat for seat in held if held[seat] == most], counted(most, "card")
    if len(leaders) == len(held):
        return f"It is a draw after {rounds}, the limit: each holds {cards}."
    return f"It is a draw after {rounds}, the limit: {seat_names(leaders)} each hold {cards}."


def _one_or_several(seats: Sequence[str], singular: str, plural: str) -> str:
    """Put the seats' names into whichever of the two sentences fits their number."""
    return (singular if len(seats) == 1 else plural).format(seat_names(seats))
