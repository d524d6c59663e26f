"""A game drawn on a chessboard, and the search for a game that is short enough to draw.

The board has rounds across and the loser's cards up, and the loser's path over it is a walk. A
round that moves an odd number of cards keeps the walk on one colour. The lesson and the Length
page both show it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from warsim._cards.deck import Deck
from warsim._engine.game.rounds import Round
from warsim._engine.game.rules import ParityLaw, Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.running.playback import Playback
from warsim._figures.parity import PARITIES
from warsim._pages.common.blocks import Scene
from warsim._words.numbers import counted

# The colour of a square, indexed by (rounds played + cards held) % 2.
SQUARE_COLOURS = ("blue", "striped orange")
ON_A_CHESSBOARD = "One game on a chessboard"
# The wanted length of an example game. A phone's board has no room for more rounds.
FEWEST_ROUNDS, MOST_ROUNDS = 8, 14
SMALL_HANDS = (6, 8, 10)  # hand sizes to try for a scaled-down game
MOST_SEARCHED = 100  # games to look through for an example


class Walk(NamedTuple):
    """Consecutive rounds of one game, with the card counts of the player who ends up losing."""

    game: Playback
    loser: str
    rounds: list[Round]
    cards: list[int]  # the loser's, before the first of these rounds and after each
    miniature: Scenario | None = None  # the scaled-down scenario that the game is from, if any

    @property
    def first(self) -> int:
        """The number of rounds that were played before the walk begins."""
        return self.rounds[0].number - 1

    @property
    def side(self) -> int:
        """The loser's index: 0 for A, and 1 for B."""
        return "ab".index(self.loser)

    @property
    def start(self) -> int:
        """The number of cards that the loser was dealt."""
        return self.game.rules.deal.sizes[self.side]

    @property
    def keeps_colour(self) -> bool:
        """Whether every square of the walk has the colour that the game started on."""
        offset = self.first - self.start
        return all((offset + n + held) % 2 == 0 for n, held in enumerate(self.cards))

    @property
    def colour_changes(self) -> int:
        """The number of rounds that move an even number of cards, and so change colour."""
        return sum((after - before) % 2 == 0 for before, after in pairwise(self.cards))

    @property
    def is_typical(self) -> bool:
        """Whether the walk changes colour if full wars do so under its rules, and else not."""
        return (
            bool(self.colour_changes) if wars_change_colour(self.game.rules) else self.keeps_colour
        )


def wars_change_colour(rules: Rules) -> bool:
    """Return whether a war that both players can finish may move an even number of cards."""
    return rules.parity in (ParityLaw.EVEN_WARS, ParityLaw.MIXED_WARS)


def example_war(rules: Rules) -> int:
    """Return the number of cards that change hands in a round with one full war.

    If wars have several sizes, it is the smallest even one, or failing that the smallest.
    """
    wars = [1 + rules.war_cards(card) for card, count in rules.deck.stacks if count > 1]
    return min(wars, key=lambda size: (size % 2, size), default=3)


def short_walk(rules: Rules, seed: int) -> Walk | None:
    """Find a whole game that is short enough to draw, or return None.

    If the hands are too big for that, the game comes from a scaled-down version of the rules.
    """
    if max(rules.deal.sizes) <= SMALL_HANDS[0] + 1:
        return _clearest_walk(rules, seed)
    small = _miniature(rules)
    walk = small and _clearest_walk(rules_of(small), seed)
    return walk._replace(miniature=small) if walk else None


def _miniature(rules: Rules) -> Scenario | None:
    """Return a scenario with the same war rules and small hands, or None if there is none.

    Each hand stays odd or even, so that the walk starts on the same colour.
    """
    hand = next((size for size in SMALL_HANDS if size > example_war(rules)), None)
    if hand is None:
        return None
    a_cards, b_cards = (hand + size % 2 for size in rules.deal.sizes)
    copies = 3 if rules.deck.can_tie else 1
    deck = Deck.of(2 + place // copies for place in range(a_cards + b_cards))
    small = Scenario(
        deck=deck.text,
        a_cards=a_cards,
        cards_down=rules.cards_down,
        short=rules.short,
        low_beats_high=bool(rules.upset),
    )
    return small if rules_of(small).parity is rules.parity else None


@lru_cache(maxsize=256)
def _clearest_walk(rules: Rules, seed: int) -> Walk | None:
    """Return the first short game with no drawbacks, or else the one with the mildest."""
    walks = []
    for walk in _whole_games(rules, seed):
        if not any(_drawbacks(walk)):
            return walk
        walks.append(walk)
    return min(walks, key=_drawbacks, default=None)


def _whole_games(rules: Rules, seed: int) -> Iterator[Walk]:
    """Yield a walk for each of the seed's first games that is lost within `MOST_ROUNDS` rounds.

    They are played in plain Python, so that the first page need not wait for more compiling.
    """
    for number in range(1 if rules.is_one_game else MOST_SEARCHED):
        game = Playback(rules, seed, number)
        rounds = list(islice(game, MOST_ROUNDS))
        for loser in rounds[-1].out:
            side = "ab".index(loser)
            cards = [rules.deal.sizes[side], *(round_.cards[side] for round_ in rounds)]
            yield Walk(game, loser, rounds, cards)


def _drawbacks(walk: Walk) -> tuple[bool, ...]:
    """Return a flag for each way in which a walk is a poor example, the worst first.

    They are: it is not typical, it has a double war or a war in its last round, it has no war
    although the deck can tie, and it is too short.
    """
    wars = [round_.wars for round_ in walk.rounds]
    return (
        not walk.is_typical,
        max(wars) > 1 or wars[-1] > 0,
        walk.game.rules.deck.can_tie and not any(wars),
        len(wars) < FEWEST_ROUNDS,
    )


def walk_scene(walk: Walk, scenario: Scenario, name: str, title: str) -> Scene:
    """Return the block that animates a walk on a chessboard.

    `scenario` is the full-size game that the walk illustrates, and `name` is for file names.
    """
    narration = _narration(walk)
    return Scene(
        "walk",
        {"first": walk.first, "cards": walk.cards, "narration": narration},
        title,
        name,
        scenarios=[walk.miniature or scenario],
        games=1,
        caveat=_caveat(walk, rules_of(scenario)),
        summary=f"{narration[0]} {_colour_changes_sentence(walk.colour_changes)} {narration[-1]}",
    )


def _narration(walk: Walk) -> list[str]:
    """Return a line of text for the start of a walk, and one for each of its rounds."""
    loser, held = walk.loser.upper(), counted(walk.cards[0], "card")
    if walk.first:
        lines = [f"After {counted(walk.first, 'round')}, {loser} has {held}."]
    else:
        lines = [f"{loser} starts with {held}."]
    for round_, (before, after) in zip(walk.rounds, pairwise(walk.cards), strict=True):
        line = _ROUND_LINES[after > before, round_.wars > 0]
        lines.append(line.format(number=round_.number, loser=loser, cards=abs(after - before)))
    last = f"{lines[-1]} The game goes on." if walk.cards[-1] else running_out_sentence(walk)
    return [*lines[:-1], last]


# By whether the player wins the round, and whether it has a war.
_ROUND_LINES = {
    (True, False): "Round {number:,}: {loser} wins {cards}.",
    (True, True): "Round {number:,}: {loser} wins {cards} in a war.",
    (False, False): "Round {number:,}: {loser} loses {cards}.",
    (False, True): "Round {number:,}: {loser} loses {cards} in a war.",
}


def _caveat(walk: Walk, full_size: Rules) -> str:
    """Return a note if the walk is from a scaled-down game, or is only the end of a game."""
    real_hand = full_size.deal.sizes[walk.side]
    if walk.miniature and real_hand != walk.start:
        return (
            f"This smaller game starts from {walk.start} cards: "
            f"an {PARITIES[real_hand % 2]} number, like {real_hand}."
        )
    if walk.first and not walk.cards[-1]:
        return f"The last rounds of game {walk.game.number:,}."
    return ""


def _colour_changes_sentence(times: int) -> str:
    if times == 0:
        return "Their path stays on one colour."
    if times == 1:
        return "Their path changes colour once."
    return f"Their path changes colour {times} times."


def running_out_sentence(walk: Walk) -> str:
    """Say in which round the loser runs out of cards, and whether that round is odd or even."""
    last = walk.rounds[-1].number
    return f"{walk.loser.upper()} runs out in round {last:,}, an {PARITIES[last % 2]} number."
