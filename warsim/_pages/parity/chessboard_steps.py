"""The lesson's two steps that show a real game on a chessboard: the rule, and its exception."""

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

# If more than this share of games break the parity law, the lesson warns of it.
OFTEN = 1 / 3
_RED_STEPS = "Such a step is drawn in red."
_NO_RED_STEPS = "This game has no such step."
_ENDINGS = {
    "card": "The last card is beaten",
    "war": "The last cards go in a normal war",
    "short-war": "Too few cards to finish a war",
    "draw": "A draw in a war",
}


def chessboard_step(scenario: Scenario, finding: ParityFinding) -> Step:
    """Build the step that animates a game on the chessboard, and then explains its colours."""
    title, run = "Put a game on a chessboard", finding.run
    if (walk := usual_walk(FirstGames.of(run))) is None:
        return Step(title, [Prose("None of the first games has a loser to follow.")], [])
    watch = [
        "Follow the player who ends up losing. Each round is **one square to the right**.",
        "Winning cards moves them up, and losing cards moves them down. "
        "On the bottom row they have 0 cards, and the game is over.",
        "**Watch the colour of the squares they land on.**",
    ]
    why = [*_colour_explanation(run.rules, walk), *frequent_exceptions_warning(finding)]
    words = Reveal(list(map(Prose, watch)), list(map(Prose, why)))
    return Step(title, [words], [walk_scene(walk, scenario, "chessboard", ON_A_CHESSBOARD)])


def _colour_explanation(rules: Rules, walk: Walk) -> Iterator[str]:
    """Yield the paragraphs that explain why this walk keeps its colour, or why it does not."""
    yield _step_sizes(rules)
    if wars_change_colour(rules):
        rule = "One square across and an even number up or down **changes colour**."
        yield f"{rule} {_RED_STEPS if walk.colour_changes else _NO_RED_STEPS}"
        yield (
            "The bottom row is blue at even rounds and orange at odd ones, "
            "so the length depends on how often the colour has changed."
        )
        return
    yield "One square across changes colour, and an odd number up or down **changes it back**."
    colour, parity = SQUARE_COLOURS[walk.start % 2], PARITIES[walk.start % 2]
    start = f"Player {walk.loser.upper()} starts with {counted(walk.start, 'card')}, on {colour}."
    if not walk.keeps_colour:
        yield f"{start} The bottom row is {colour} only at {parity} rounds."
        exception = (
            "**But this game is an exception:** someone had too few cards for a war, so it moved "
            "an even number."
        )
        red_steps = [_RED_STEPS] if walk.colour_changes else []
        yield " ".join([exception, *red_steps, running_out_sentence(walk)])
        return
    yield (
        f"{start} The bottom row is {colour} only at {parity} rounds, "
        "**so that is when they can run out.**"
    )
    if rules.deal.size % 2:
        other = PARITIES[1 - walk.start % 2]
        yield f"The other player starts with an {other} number, so for them it is the reverse."


def frequent_exceptions_warning(finding: ParityFinding) -> Iterator[str]:
    """Yield a warning if full wars keep the colour, and yet many games break the parity law."""
    share = finding.unusual_share
    if share and share.value > OFTEN and not wars_change_colour(finding.run.rules):
        yield (
            "With these rules, though, players often have too few cards to finish a war. "
            f"So {percent(share)} of {counted_games(finding)} break this pattern."
        )


def _step_sizes(rules: Rules) -> str:
    """Say how many cards a round and a war move, and whether those numbers are odd."""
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
            f"A tie starts a war, which here also moves an **odd** number, such as {war}."
        )
    return (
        "A round moves the loser up or down by 1 card. A tie starts a war, which moves "
        f"{war} ({2 * war - 1} if they tie twice): all **odd** numbers."
    )


def exception_step(scenario: Scenario, finding: ParityFinding) -> Step:
    """Build the step on how a game can change colour, with an example and a table of endings."""
    rules = finding.run.rules
    walk = exception_walk(FirstGames.of(finding.run)) if rules.parity.holds else None
    words: list[Block] = list(map(Prose, _how_colour_changes(rules)))
    totals: list[Block] = list(map(Prose, _totals(finding)))
    picture: list[Block] = [_endings_table(finding)] if finding.games else []
    if walk:
        odd_step = Prose("Such a war keeps the colour if it moves an odd number, like 1 card.")
        words.append(Reveal([Prose(_exception_sentence(walk))], [odd_step, *totals]))
        board = walk_scene(walk, scenario, "exception", "A game that changes colour as it ends")
        picture = [_last_round(walk), Reveal([board], picture)]
    else:
        words += totals
    is_exception = rules.parity is ParityLaw.ODD_WARS
    return Step(
        "The only way to change colour" if is_exception else "How games end", words, picture
    )


def _how_colour_changes(rules: Rules) -> Iterator[str]:
    """Yield paragraphs on what kind of round, if any, changes colour under these rules."""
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


def _exception_sentence(walk: Walk) -> str:
    """Say how the last round of this walk changes colour."""
    loser, held = walk.loser.upper(), walk.cards[-2]
    if held == 2:
        what = f"Here {loser} starts the round with just 2 cards, ties, and loses both."
    else:
        what = f"Here {loser} starts the round with just {held} cards, ties, and loses them all."
    return f"{what} **{held} is even, so that step changes colour.**"


def _totals(finding: ParityFinding) -> Iterator[str]:
    """Yield paragraphs on the share of games that end on the other colour, and on the draws."""
    if not finding.games:
        return
    games, share = counted_games(finding), percent(finding.unusual_share)
    if finding.usual is None:
        yield f"In **{share}** of {games}, the loser starts on one colour and ends on the other."
        if any(finding.draws):
            yield f"Draws, which have no loser, make up {percent(finding.draw_share)}."
        return
    yield f"In all, **{share}** of {games} finish in an {PARITIES[1 - finding.usual]} round."
    if finding.unusual_draws:
        yield (
            f"{_draws_sentence(finding.unusual_draws, finding.unusual)} "
            "A draw can come in any round, since nobody has to reach the bottom row."
        )


def _draws_sentence(draws: int, games: int) -> str:
    """Say that `draws` of the `games` just mentioned are draws. There is at least one."""
    if games == 1:
        return "That is one game, and it is a draw."
    if draws == games:
        return f"That is {games:,} games, and all of them are draws."
    if draws == 1:
        return f"That is {games:,} games, and one of them is a draw."
    return f"That is {games:,} games, and {draws:,} of them are draws."


def _last_round(walk: Walk) -> Felt:
    """Show the cards of a walk's last round, with any that the loser held but could not play."""
    rules, last = walk.game.rules, walk.rounds[-1]
    table, text = seats(rules.deck, last), f"**Round {last.number:,}**, the last of its game."
    if left := len(last.handed_over[walk.side]):
        needed = rules.war_cards(last.ties[-1].card)
        loser = walk.loser.upper()
        text = f"{text} The war needs {needed} more cards, but {loser} has {left} (dashed)."
        table = [seat._replace(won=False) for seat in table]
    return Felt(text, table)


def _endings_table(finding: ParityFinding) -> Table:
    """Return a table of the games by how they ended, and by even or odd length."""
    names = dict(_ENDINGS)
    if finding.run.rules.short == "draw":  # every short war is a draw, and every draw a short war
        names["draw"] = "Too few cards to finish a war: a draw"
        del names["short-war"]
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
    """Return a CSV download of the games by ending and parity, with the parity law's exceptions."""

    def csv_rows() -> Iterator[Row]:
        exceptions = exceptions_by_ending(finding.run) if finding.run.rules.parity.holds else {}
        for ending, counts in finding.endings.items():
            yield {"ending": ending, **counts, "exceptions": exceptions.get(ending)}

    return csv_file("How games end", "endings", csv_rows)
