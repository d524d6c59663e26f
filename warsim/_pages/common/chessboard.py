"""A game as a walk over a chessboard, and the search for one that is short enough to read."""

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

SQUARE_COLOURS = (
    "blue",
    "striped orange",
)  # of the squares on which rounds plus cards are even, and odd
ON_A_CHESSBOARD = "One game on a chessboard"
# A phone has room for this many rounds, of a game with such hands.
FEWEST_ROUNDS, MOST_ROUNDS = 8, 14
SMALL_HANDS = (6, 8, 10)
MOST_SEARCHED = 100


class Walk(NamedTuple):
    game: Playback
    loser: str
    rounds: list[Round]
    cards: list[int]  # the loser's, before the first of these rounds and after each
    miniature: Scenario | None = None  # the smaller game that it is from, if it stands in

    @property
    def first(self) -> int:
        """The rounds played before the walk begins."""
        return self.rounds[0].number - 1

    @property
    def side(self) -> int:
        return "ab".index(self.loser)

    @property
    def start(self) -> int:
        """The cards that the loser was dealt."""
        return self.game.rules.deal.sizes[self.side]

    @property
    def keeps_colour(self) -> bool:
        """Whether all of it is on the colour that the game started on."""
        offset = self.first - self.start
        return all((offset + n + held) % 2 == 0 for n, held in enumerate(self.cards))

    @property
    def colour_changes(self) -> int:
        """The steps that change colour."""
        return sum((after - before) % 2 == 0 for before, after in pairwise(self.cards))

    @property
    def is_typical(self) -> bool:
        """Whether it changes colour just if these rules' ordinary wars do."""
        return (
            bool(self.colour_changes) if wars_change_colour(self.game.rules) else self.keeps_colour
        )


def wars_change_colour(rules: Rules) -> bool:
    return rules.parity in (ParityLaw.EVEN_WARS, ParityLaw.MIXED_WARS)


def example_war(rules: Rules) -> int:
    """The cards that a full war moves. Of several sizes, the smallest even one shows most."""
    wars = [1 + rules.war_cards(card) for card, count in rules.deck.stacks if count > 1]
    return min(wars, key=lambda size: (size % 2, size), default=3)


def short_walk(rules: Rules, seed: int) -> Walk | None:
    """A whole game of these rules or, where their games are too long, of a miniature of them."""
    if max(rules.deal.sizes) <= SMALL_HANDS[0] + 1:
        return _clearest_walk(rules, seed)
    small = _miniature(rules)
    walk = small and _clearest_walk(rules_of(small), seed)
    return walk._replace(miniature=small) if walk else None


def _miniature(rules: Rules) -> Scenario | None:
    """The same wars with a few cards. Each hand stays odd or even, and so keeps its colour."""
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
    walks = []
    for walk in _whole_games(rules, seed):
        if not any(_drawbacks(walk)):
            return walk
        walks.append(walk)
    return min(walks, key=_drawbacks, default=None)


def _whole_games(rules: Rules, seed: int) -> Iterator[Walk]:
    """In plain Python, so that the first page waits for nothing more to be compiled."""
    for number in range(1 if rules.is_one_game else MOST_SEARCHED):
        game = Playback(rules, seed, number)
        rounds = list(islice(game, MOST_ROUNDS))
        for loser in rounds[-1].out:
            side = "ab".index(loser)
            cards = [rules.deal.sizes[side], *(round_.cards[side] for round_ in rounds)]
            yield Walk(game, loser, rounds, cards)


def _drawbacks(walk: Walk) -> tuple[bool, ...]:
    """The gravest first. A double war, or one in the last round, would need explaining."""
    wars = [round_.wars for round_ in walk.rounds]
    return (
        not walk.is_typical,
        max(wars) > 1 or wars[-1] > 0,
        walk.game.rules.deck.can_tie and not any(wars),
        len(wars) < FEWEST_ROUNDS,
    )


def walk_scene(walk: Walk, scenario: Scenario, name: str, title: str) -> Scene:
    """`scenario` is the game that the walk is from, or stands in for."""
    loser = walk.loser.upper()
    held = counted(walk.cards[0], "card")
    narration = [f"{loser} starts with {held}."]
    if walk.first:
        narration = [f"After {counted(walk.first, 'round')}, {loser} has {held}."]
    for round_, (before, after) in zip(walk.rounds, pairwise(walk.cards), strict=True):
        move = f"{loser} {'wins' if after > before else 'loses'} {abs(after - before)}"
        narration.append(f"Round {round_.number:,}: {move}{' in a war' if round_.wars else ''}.")
    if walk.cards[-1]:
        narration[-1] += " The game goes on."
    else:
        narration[-1] = running_out_sentence(walk)
    real = rules_of(scenario).deal.sizes[walk.side]
    caveat = f"The last rounds of game {walk.game.number:,}." * bool(
        walk.first and not walk.cards[-1]
    )
    if walk.miniature and real != walk.start:
        like = f"an {PARITIES[real % 2]} number, like {real}"
        caveat = f"This smaller game starts from {walk.start} cards: {like}."
    return Scene(
        "walk",
        {"first": walk.first, "cards": walk.cards, "narration": narration},
        title,
        name,
        scenarios=[walk.miniature or scenario],
        games=1,
        caveat=caveat,
        summary=f"{narration[0]} {_colour_changes_sentence(walk.colour_changes)} {narration[-1]}",
    )


def _colour_changes_sentence(times: int) -> str:
    if not times:
        return "Their path stays on one colour."
    return f"Their path changes colour {counted(times, 'time')}."


def running_out_sentence(walk: Walk) -> str:
    last = walk.rounds[-1].number
    return f"{walk.loser.upper()} runs out in round {last:,}, an {PARITIES[last % 2]} number."
