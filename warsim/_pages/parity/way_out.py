"""The lesson's step on the games that leave their colour."""

from collections.abc import Iterator

from warsim._engine.game.rules import ParityLaw, Rules
from warsim._figures.parity import PARITIES, ParityFinding, exceptions_by_ending
from warsim._pages.common.blocks import Block, Cell, Face, Felt, Prose, Reveal, Step, Table, Tint
from warsim._pages.common.files import Row, csv_file
from warsim._pages.common.how_played import seats
from warsim._pages.parity.answer import counted_games
from warsim._pages.parity.board import walk_scene
from warsim._pages.parity.walks import FirstGames, Walk, exception_walk
from warsim._words.numbers import counted, percent

_ENDINGS = {
    "card": "The last card is beaten",
    "war": "The last cards go in a normal war",
    "short-war": "Too few cards to finish a war",
    "draw": "A draw in a war",
}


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
    rows = [
        [
            Cell(_ENDINGS[ending]),
            *(Cell(f"{n:,}", tint=Tint(p, n / finding.games)) for p, n in counts.items()),
        ]
        for ending, counts in finding.endings.items()
    ]

    def csv_rows() -> Iterator[Row]:
        exceptions = exceptions_by_ending(finding.run) if finding.run.rules.parity.holds else {}
        for ending, counts in finding.endings.items():
            yield {"ending": ending, **counts, "exceptions": exceptions.get(ending)}

    header = [f"How {counted(finding.games, 'game')} ended", "Even length", "Odd length"]
    return Table(header, rows, csv_file("Endings", "endings", csv_rows))
