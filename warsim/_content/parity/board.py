"""The lesson's middle steps: a game on the chessboard, a walk to steer, and the way off it."""

from collections.abc import Iterator
from itertools import pairwise

from warsim._analysis.parity.examples import FirstGames
from warsim._analysis.parity.law import (
    PARITIES,
    exception_share,
    exceptions_by_ending,
    expected_parities,
)
from warsim._analysis.parity.steering import Landing, Practice, RoundKind, practice
from warsim._analysis.parity.walks import Walk, exception_walk, usual_walk
from warsim._content.blocks import (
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
from warsim._content.files import Record, csv_file
from warsim._content.how_played import seats
from warsim._engine.game.rules import ParityLaw, Rules
from warsim._engine.results.run import Run
from warsim._words.numbers import counted, percent

COLOURS = ("blue", "striped orange")  # of the squares on which rounds plus cards are even, and odd
_MOVES = {
    RoundKind.WIN: "Win",
    RoundKind.LOSE: "Lose",
    RoundKind.WIN_A_WAR: "Win a war",
    RoundKind.LOSE_A_WAR: "Lose a war",
}
_ENDINGS = {
    "card": "The last card is beaten",
    "war": "The last cards go in a normal war",
    "short-war": "Too few cards to finish a war",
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
        yield "One square across and an even number up or down **changes colour** (a red step)."
        yield (
            "The bottom row is blue at even rounds and orange at odd ones, "
            "so the length depends on how often the colour has changed."
        )
        return
    start = walk.game.counts_after(0)["ab".index(walk.loser)]
    colour, parity = COLOURS[start % 2], PARITIES[start % 2]
    yield "One square across changes colour, and an odd number up or down **changes it back**."
    yield (
        f"Player {walk.loser.upper()} starts with {counted(start, 'card')}, on {colour}. "
        f"The bottom row is {colour} only at {parity} rounds, **so that is when they can run out.**"
    )
    if rules.deal.size % 2:
        yield f"The other hand is {PARITIES[1 - start % 2]}, so for its losses it is the reverse."


def _step_sizes(rules: Rules) -> str:
    war, ordinary = practice(rules).war_size, "A round moves the loser up or down by 1 card"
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


def walk_scene(walk: Walk, rules: str = "") -> Scene:
    loser = walk.loser.upper()
    told = [f"After {counted(walk.first, 'round')}, {loser} has {counted(walk.cards[0], 'card')}."]
    for turn, (before, after) in zip(walk.rounds, pairwise(walk.cards), strict=True):
        move = f"{loser} {'wins' if after > before else 'loses'} {abs(after - before)}"
        told.append(f"Round {turn.number:,}: {move}{' in a war' if turn.wars else ''}.")
    last = walk.rounds[-1].number
    if walk.cards[-1]:
        told[-1] += " The game goes on."
    else:
        told[-1] = f"{loser} runs out in round {last:,}, an {PARITIES[last % 2]} number."
    title = f"Game {walk.game.number:,} on the chessboard: the loser's cards after each round"
    return Scene("walk", {"first": walk.first, "cards": walk.cards, "told": told}, title, rules)


def steer(run: Run) -> Step:
    hand = practice(run.rules)
    usual, wanted = PARITIES[hand.start % 2], PARITIES[1 - hand.start % 2]
    war = f", and a normal war moves {hand.war_size}" if run.rules.deck.can_tie else ""
    words = [
        Prose(f"Now you steer. You have {hand.start} cards, and you choose how each round goes."),
        Prose(f"A round moves 1 card{war}."),
        Prose(f"**Try to lose your last card in an {wanted} round.**"),
        Prose(f"To get there, you have to land on {COLOURS[1 - hand.start % 2]}. Is there a way?"),
    ]
    endings = {
        usual: f"You finished in an {usual} round. Start again and try another way.",
        wanted: f"You finished in an {wanted} round. You did it!",
    }
    moves = [move for move in RoundKind if run.rules.deck.can_tie or not move.is_war]
    props = {
        "start": hand.start,
        "names": [_MOVES[move] for move in moves],
        "opening": f"You start with {hand.start} cards, on {COLOURS[hand.start % 2]}.",
        "endings": [endings[parity] for parity in PARITIES],
        "moves": {
            held: [
                _move(hand, held, landings[move]) if move in landings else None for move in moves
            ]
            for held, landings in hand.landings.items()
        },
    }
    return Step(
        f"Can you finish in an {wanted} round?",
        words,
        [Scene("steer", props, "A walk on the chessboard")],
    )


def _move(hand: Practice, held: int, landing: Landing) -> dict[str, object]:
    change = landing.cards - held
    told = f"you {'win' if change > 0 else 'lose'} {counted(abs(change), 'card')}"
    told += " and change colour." if change % 2 == 0 else "."
    if landing.drawn:
        told = "the game is a draw, so nobody runs out."
    if landing.short:
        told = f"a war takes {hand.war_size} cards and you have {held}, so {told}"
    return {"cards": landing.cards, "told": told, "drawn": landing.drawn}


def way_out(run: Run) -> Step:
    walk = exception_walk(FirstGames.of(run)) if run.rules.parity.holds else None
    words: list[Block] = list(map(Prose, _ways_off(run, walk)))
    picture: list[Block] = [_endings(run)] if run.won_in_play else []
    if walk:
        odd_step = Prose("Running short with an odd number, such as 1 card, keeps the colour.")
        words.append(Reveal([], [odd_step]))
        picture = [_last_round(walk), Reveal([walk_scene(walk)], picture)]
    is_exception = run.rules.parity is ParityLaw.ODD_WARS
    return Step(
        "The only way to change colour" if is_exception else "How games end", words, picture
    )


def _ways_off(run: Run, walk: Walk | None) -> Iterator[str]:
    match run.rules.parity:
        case ParityLaw.NO_TIES:
            yield "With no ties there are no wars, so **there is no way to change colour**."
            return
        case ParityLaw.EVEN_WARS | ParityLaw.MIXED_WARS:
            yield "Under these rules **an ordinary war can change colour**, at any time."
            return
        case ParityLaw.MATCHED_WARS:
            yield "Normal wars keep the colour. But here, if one player is short, both lay fewer."
            yield "**A shortened war can move an even number of cards**, even if play then goes on."
        case _ if run.rules.short == "draw":
            yield "It would take **a war that a player has too few cards to finish**."
            yield "Under these rules that is a draw, so no game that is won ever changes colour."
            return
        case _:
            yield "It takes **a war that a player has too few cards to finish**."
    if walk:
        held = walk.cards[-2]
        lost = "both" if held == 2 else "them all"
        yield (
            f"Here {walk.loser.upper()} starts the round with just {held} cards, ties, and loses "
            f"{lost}. **{held} is even, so that step changes colour.**"
        )
    if (share := exception_share(run)) is not None:
        games = "games" if run.won_in_play == run.games else "the games in which someone runs out"
        yield f"In **{percent(share)}** of {games}, the loser ends {off_colour(run.rules)}."


def off_colour(rules: Rules) -> str:
    when_a_wins, when_b_wins = expected_parities(rules)
    if when_a_wins != when_b_wins:
        return "on the other colour"
    return f"on the other colour, in an {PARITIES[1 - when_a_wins]} round"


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


def _endings(run: Run) -> Table:
    won = run.won_in_play
    rows = [
        [
            Cell(_ENDINGS[ending]),
            *(Cell(f"{n:,}", tint=Tint(p, n / won)) for p, n in counts.items()),
        ]
        for ending, counts in run.endings.items()
    ]

    def records() -> Iterator[Record]:
        exceptions = exceptions_by_ending(run) if run.rules.parity.holds else {}
        for ending, counts in run.endings.items():
            yield {"ending": ending, **counts, "exceptions": exceptions.get(ending)}

    header = [
        f"How {counted(won, 'game')} {'was' if won == 1 else 'were'} lost",
        "Even length",
        "Odd length",
    ]
    return Table(header, rows, csv_file("Endings", "endings", records))
