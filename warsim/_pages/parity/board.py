"""The lesson's step in which a real game walks over the chessboard."""

from collections.abc import Iterator
from itertools import pairwise

from warsim._engine.game.rules import ParityLaw, Rules
from warsim._engine.results.run import Run
from warsim._figures.parity import PARITIES
from warsim._pages.common.blocks import Prose, Reveal, Scene, Step
from warsim._pages.parity.walks import FirstGames, Walk, usual_walk
from warsim._words.numbers import counted

SQUARES = ("blue", "striped orange")  # of the squares on which rounds plus cards are even, and odd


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
