"""The lesson's steps on the chessboard: a real game walks over it, and some leave their colour."""

from collections.abc import Iterator
from itertools import pairwise

from warsim._engine.game.rules import ParityLaw, Rules
from warsim._engine.results.run import Run
from warsim._figures.parity import PARITIES, ParityFinding, exceptions_by_ending
from warsim._pages.common.blocks import (
    Block,
    Cell,
    Face,
    Felt,
    Prose,
    Reveal,
    Scene,
    Step,
    Table,
    Tint,
)
from warsim._pages.common.files import Row, csv_file
from warsim._pages.common.how_played import seats
from warsim._pages.parity.answer import counted_games
from warsim._pages.parity.walks import FirstGames, Walk, exception_walk, usual_walk
from warsim._words.numbers import counted, percent

SQUARES = ("blue", "striped orange")  # of the squares on which rounds plus cards are even, and odd
_ENDINGS = {
    "card": "The last card is beaten",
    "war": "The last cards go in a normal war",
    "short-war": "Too few cards to finish a war",
    "draw": "A draw in a war",
}


def real_game(run: Run) -> Step:
    title = "Put a game on a chessboard"
    if (walk := usual_walk(FirstGames.of(run))) is None:
        return Step(title, [Prose("None of the first games has a loser to follow.")], [])
    watch = [
        "Follow the player who ends up losing. Each round is **one square to the right**.",
        "Winning cards moves them up, and losing cards moves them down. "
        "On the bottom row they have 0 cards, and the game is over.",
        "**Watch the colour of the squares they land on.**",
    ]
    words = Reveal(list(map(Prose, watch)), list(map(Prose, _why(run.rules, walk))))
    return Step(title, [words], [walk_scene(walk)])


def _why(rules: Rules, walk: Walk) -> Iterator[str]:
    yield _step_sizes(rules)
    if rules.parity in (ParityLaw.EVEN_WARS, ParityLaw.MIXED_WARS):
        seen = " (a red step)" if walk.hops else ", though no step here does"
        yield f"One square across and an even number up or down **changes colour**{seen}."
        yield (
            "The bottom row is blue at even rounds and orange at odd ones, "
            "so the length depends on how often the colour has changed."
        )
        return
    colour, parity = SQUARES[walk.start % 2], PARITIES[walk.start % 2]
    yield "One square across changes colour, and an odd number up or down **changes it back**."
    start = (
        f"Player {walk.loser.upper()} starts with {counted(walk.start, 'card')}, on {colour}. "
        f"The bottom row is {colour} only at {parity} rounds"
    )
    if not walk.is_lawful:
        yield f"{start}."
        yield (
            "**But this game is an exception:** someone had too few cards for a war, so it moved "
            f"an even number{' (a red step)' if walk.hops else ''}. {_running_out(walk)}"
        )
        return
    yield f"{start}, **so that is when they can run out.**"
    if rules.deal.size % 2:
        other = PARITIES[1 - walk.start % 2]
        yield f"The other player starts with an {other} number, so for them it is the reverse."


def example_war(rules: Rules) -> int:
    """The cards that a full war moves. Of several sizes, the smallest even one shows most."""
    wars = [1 + rules.war_cards(card) for card, count in rules.deck.stacks if count > 1]
    return min(wars, key=lambda size: (size % 2, size), default=3)


def _step_sizes(rules: Rules) -> str:
    war, ordinary = example_war(rules), "A round moves the loser up or down by 1 card"
    match rules.parity:
        case ParityLaw.NO_TIES:
            return f"{ordinary}, since there are no ties: always an **odd** number."
        case ParityLaw.EVEN_WARS:
            return f"{ordinary}, but a war by {war}: an **even** number."
        case ParityLaw.MIXED_WARS:
            return f"{ordinary}, but a tie of an odd rank by an **even** number, such as {war}."
    sizes = (
        f"{war}, say" if rules.cards_down == "rank" else f"{war} ({2 * war - 1} if they tie twice)"
    )
    return f"{ordinary}, and a normal war by {sizes}: all **odd** numbers."


def walk_scene(walk: Walk, rules: str = "", games: int = 0) -> Scene:
    loser = walk.loser.upper()
    told = [f"After {counted(walk.first, 'round')}, {loser} has {counted(walk.cards[0], 'card')}."]
    for turn, (before, after) in zip(walk.rounds, pairwise(walk.cards), strict=True):
        move = f"{loser} {'wins' if after > before else 'loses'} {abs(after - before)}"
        told.append(f"Round {turn.number:,}: {move}{' in a war' if turn.wars else ''}.")
    if walk.cards[-1]:
        told[-1] += " The game goes on."
    else:
        told[-1] = _running_out(walk)
    title = f"Game {walk.game.number:,} on the chessboard: the loser's cards after each round"
    summary = f"{told[0]} Their path changes colour {counted(walk.hops, 'time')}. {told[-1]}"
    props = {"first": walk.first, "cards": walk.cards, "told": told}
    return Scene("walk", props, title, rules, games, summary=summary)


def _running_out(walk: Walk) -> str:
    last = walk.rounds[-1].number
    return f"{walk.loser.upper()} runs out in round {last:,}, an {PARITIES[last % 2]} number."


def way_out(finding: ParityFinding) -> Step:
    rules = finding.run.rules
    walk = exception_walk(FirstGames.of(finding.run)) if rules.parity.holds else None
    words: list[Block] = list(map(Prose, _ways_off(rules)))
    totals: list[Block] = list(map(Prose, _totals(finding)))
    picture: list[Block] = [_endings(finding)] if finding.games else []
    if walk:
        odd_step = Prose("Running short with an odd number, such as 1 card, keeps the colour.")
        words.append(Reveal([Prose(_example(walk))], [odd_step, *totals]))
        picture = [_last_round(walk), Reveal([walk_scene(walk)], picture)]
    else:
        words += totals
    is_exception = rules.parity is ParityLaw.ODD_WARS
    return Step(
        "The only way to change colour" if is_exception else "How games end", words, picture
    )


def _ways_off(rules: Rules) -> Iterator[str]:
    match rules.parity:
        case ParityLaw.NO_TIES:
            yield "With no ties there are no wars, so **there is no way to change colour**."
        case ParityLaw.EVEN_WARS | ParityLaw.MIXED_WARS:
            yield "Under these rules **an ordinary war can change colour**, at any time."
        case ParityLaw.MATCHED_WARS:
            yield "Normal wars keep the colour. But here, if one player is short, both lay fewer."
            yield "**A shortened war can move an even number of cards**, even if play then goes on."
        case _ if rules.short == "draw":
            yield "It would take **a war that a player has too few cards to finish**."
            yield "Under these rules that is a draw, so no game that is won ever changes colour."
        case _:
            yield "It takes **a war that a player has too few cards to finish**."


def _example(walk: Walk) -> str:
    held = walk.cards[-2]
    lost = "both" if held == 2 else "them all"
    return (
        f"Here {walk.loser.upper()} starts the round with just {held} cards, ties, and loses "
        f"{lost}. **{held} is even, so that step changes colour.**"
    )


def _totals(finding: ParityFinding) -> Iterator[str]:
    """How the table adds up to the page's answer."""
    if not finding.games:
        return
    games, draws = counted_games(finding), sum(finding.draws)
    share = percent(finding.share(finding.unusual))
    if finding.usual is None:
        yield f"In **{share}** of {games}, the loser ends on the other colour."
        if draws:
            yield f"Another {percent(finding.share(draws))} are draws, which have no loser."
        return
    other = PARITIES[1 - finding.usual]
    yield f"In all, **{share}** of {games} finish in an {other} round."
    if drawn := finding.unusual_draws:
        some = "All" if drawn == finding.unusual else f"{drawn:,}"
        these = f"{some} of those {finding.unusual:,} {'is a draw' if drawn == 1 else 'are draws'}"
        these = "That game is a draw" if finding.unusual == 1 else these
        yield f"{these}: a draw can come in any round, since nobody has to reach the bottom row."


def _last_round(walk: Walk) -> Felt:
    """With any card that the loser was left holding."""
    game, turn, side = walk.game, walk.rounds[-1], "ab".index(walk.loser)
    deck, table = game.rules.deck, seats(game.rules.deck, turn)
    laid = [card for card, _ in (turn.a_laid, turn.b_laid)[side]]
    held = list(game.hands_after(game.length - 1)[side])
    for card in laid:
        held.remove(card)
    kept = [Face(deck.name(card), "kept") for card in held]
    table[side] = table[side]._replace(cards=[*table[side].cards, *kept])
    text = f"**Round {turn.number:,}**, the last of its game."
    if kept:
        left, needed = len(kept), game.rules.war_cards(laid[-1])
        text += f" The war needs {needed} more cards, but {walk.loser.upper()} has {left} (dashed)."
        table = [seat._replace(won=False) for seat in table]
    return Felt(text, table)


def _endings(finding: ParityFinding) -> Table:
    names = dict(_ENDINGS)
    if finding.run.rules.short == "draw":  # every short war is a draw, and every draw a short war
        names["draw"] = f"{names.pop('short-war')}: a draw"
    rows = [
        [
            Cell(names[ending]),
            *(Cell(f"{n:,}", tint=Tint(p, n / finding.games)) for p, n in counts.items()),
        ]
        for ending, counts in finding.endings.items()
        if ending in names
    ]

    def csv_rows() -> Iterator[Row]:
        exceptions = exceptions_by_ending(finding.run) if finding.run.rules.parity.holds else {}
        for ending, counts in finding.endings.items():
            yield {"ending": ending, **counts, "exceptions": exceptions.get(ending)}

    header = [f"How {counted(finding.games, 'game')} ended", "Even length", "Odd length"]
    return Table(header, rows, csv_file("Endings", "endings", csv_rows))
