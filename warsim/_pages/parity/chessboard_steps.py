"""The lesson's steps on the chessboard: a real game walks over it, and some leave their colour."""

from collections.abc import Iterator

from warsim._engine.game.rules import ParityLaw, Rules
from warsim._engine.game.scenario import Scenario
from warsim._figures.parity import PARITIES, ParityFinding, exceptions_by_ending
from warsim._pages.common.blocks import Block, Cell, Felt, File, Prose, Reveal, Step, Table, Tint
from warsim._pages.common.chessboard import (
    ON_A_CHESSBOARD,
    SQUARE_COLOURS,
    Walk,
    example_war,
    running_out_sentence,
    walk_scene,
    wars_change_colour,
)
from warsim._pages.common.files import Row, csv_file
from warsim._pages.common.how_played import seats
from warsim._pages.parity.answer import counted_games
from warsim._pages.parity.example_games import FirstGames, exception_walk, usual_walk
from warsim._words.numbers import counted, percent

# With more exceptions than this share, the parity law would mislead without a word on them.
OFTEN = 1 / 3
_ENDINGS = {
    "card": "The last card is beaten",
    "war": "The last cards go in a normal war",
    "short-war": "Too few cards to finish a war",
    "draw": "A draw in a war",
}


def chessboard_step(scenario: Scenario, finding: ParityFinding) -> Step:
    title, run = "Put a game on a chessboard", finding.run
    if (walk := usual_walk(FirstGames.of(run))) is None:
        return Step(title, [Prose("None of the first games has a loser to follow.")], [])
    watch = [
        "Follow the player who ends up losing. Each round is **one square to the right**.",
        "Winning cards moves them up, and losing cards moves them down. "
        "On the bottom row they have 0 cards, and the game is over.",
        "**Watch the colour of the squares they land on.**",
    ]
    why = [*_why(run.rules, walk), *frequent_exceptions_warning(finding)]
    words = Reveal(list(map(Prose, watch)), list(map(Prose, why)))
    return Step(title, [words], [walk_scene(walk, scenario, "chessboard", ON_A_CHESSBOARD)])


def _why(rules: Rules, walk: Walk) -> Iterator[str]:
    yield _step_sizes(rules)
    if wars_change_colour(rules):
        seen = " (a red step)" if walk.colour_changes else ", though no step here does"
        yield f"One square across and an even number up or down **changes colour**{seen}."
        yield (
            "The bottom row is blue at even rounds and orange at odd ones, "
            "so the length depends on how often the colour has changed."
        )
        return
    colour, parity = SQUARE_COLOURS[walk.start % 2], PARITIES[walk.start % 2]
    yield "One square across changes colour, and an odd number up or down **changes it back**."
    start = (
        f"Player {walk.loser.upper()} starts with {counted(walk.start, 'card')}, on {colour}. "
        f"The bottom row is {colour} only at {parity} rounds"
    )
    if not walk.keeps_colour:
        yield f"{start}."
        yield (
            "**But this game is an exception:** someone had too few cards for a war, so it moved "
            f"an even number{' (a red step)' if walk.colour_changes else ''}. {running_out_sentence(walk)}"
        )
        return
    yield f"{start}, **so that is when they can run out.**"
    if rules.deal.size % 2:
        other = PARITIES[1 - walk.start % 2]
        yield f"The other player starts with an {other} number, so for them it is the reverse."


def frequent_exceptions_warning(finding: ParityFinding) -> Iterator[str]:
    """A warning, where full wars keep the colour and yet most games do not."""
    share = finding.share(finding.unusual)
    if share and share.value > OFTEN and not wars_change_colour(finding.run.rules):
        yield (
            "With these rules, though, players often have too few cards to finish a war. "
            f"So {percent(share)} of {counted_games(finding)} break this pattern."
        )


def _step_sizes(rules: Rules) -> str:
    war = example_war(rules)
    match rules.parity:
        case ParityLaw.NO_TIES:
            return "With no ties, a round always moves the loser by 1 card: an **odd** number."
        case ParityLaw.EVEN_WARS:
            return (
                "A round moves the loser up or down by 1 card. "
                f"But a tie starts a war, which moves {war}: an **even** number."
            )
        case ParityLaw.MIXED_WARS:
            return (
                "A round moves the loser up or down by 1 card. But a tie starts a war, and a tie "
                f"of an odd rank moves an **even** number, such as {war}."
            )
    if rules.cards_down == "rank":
        return (
            "A round moves the loser up or down by 1 card. "
            f"A tie starts a war, which moves {war}, say: all **odd** numbers."
        )
    return (
        "A round moves the loser up or down by 1 card. A tie starts a war, which moves "
        f"{war} ({2 * war - 1} if they tie twice): all **odd** numbers."
    )


def exception_step(scenario: Scenario, finding: ParityFinding) -> Step:
    rules = finding.run.rules
    walk = exception_walk(FirstGames.of(finding.run)) if rules.parity.holds else None
    words: list[Block] = list(map(Prose, _how_colour_changes(rules)))
    totals: list[Block] = list(map(Prose, _totals(finding)))
    picture: list[Block] = [_endings(finding)] if finding.games else []
    if walk:
        odd_step = Prose("Running short with an odd number, such as 1 card, keeps the colour.")
        words.append(Reveal([Prose(_example(walk))], [odd_step, *totals]))
        board = walk_scene(walk, scenario, "exception", "A game that changes colour as it ends")
        picture = [_last_round(walk), Reveal([board], picture)]
    else:
        words += totals
    is_exception = rules.parity is ParityLaw.ODD_WARS
    return Step(
        "The only way to change colour" if is_exception else "How games end", words, picture
    )


def _how_colour_changes(rules: Rules) -> Iterator[str]:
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
    rules, round_ = walk.game.rules, walk.rounds[-1]
    table, text = seats(rules.deck, round_), f"**Round {round_.number:,}**, the last of its game."
    if left := len(round_.handed_over[walk.side]):
        needed = rules.war_cards(round_.ties[-1].card)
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
    header = [f"How {counted(finding.games, 'game')} ended", "Even length", "Odd length"]
    return Table(header, rows)


def endings_file(finding: ParityFinding) -> File:
    def csv_rows() -> Iterator[Row]:
        exceptions = exceptions_by_ending(finding.run) if finding.run.rules.parity.holds else {}
        for ending, counts in finding.endings.items():
            yield {"ending": ending, **counts, "exceptions": exceptions.get(ending)}

    return csv_file("How games end", "endings", csv_rows)
