"""Blocks: the pieces that a page's content is made of, as plain data.

In any sentence of a block, `**` marks bold, and nothing else is markup.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from warsim._engine.game.scenario import Scenario
from warsim._input.links import Link, Pin

T = TypeVar("T")


def literal(text: str) -> str:
    """Escape a visitor's text for use in a block's sentence, so that `**` does not mark bold."""
    return re.sub(r"\*(?=\*)", "*\u2060", text)


@dataclass(frozen=True)
class Headline:
    """The large sentence at the top of a page, which answers its question."""

    text: str
    kicker: str = ""  # a smaller line above it, for someone who has just arrived


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Prose:
    """A paragraph."""

    text: str


@dataclass(frozen=True)
class Note:
    """Small print. With a `url`, the text is a link to another site."""

    text: str
    url: str = ""
    in_saved_page: bool = True  # False if it points to a control, since a saved page has none


class Tile(NamedTuple):
    """One figure in large type, with a label above it and a note below."""

    label: str
    value: str
    note: str = ""
    colour: str = ""  # a name from the charts' COLOURS


@dataclass(frozen=True)
class Tiles:
    """A row of tiles."""

    tiles: Sequence[Tile]
    look: Literal["", "quiet", "sum"] = ""  # a sum is a calculation, with a line for each tile


@dataclass(frozen=True)
class File:
    """A file in the Download menu. `write` makes its text, only when someone asks for it."""

    label: str
    name: str
    write: Callable[[], str] = field(compare=False)
    note: str = ""  # small print beside it in the Download menu
    in_saved_page: bool = True  # false for one too large to travel inside a saved page


@dataclass(frozen=True)
class Go:
    """A button that changes the page, the rules or the view. What it does not name stays."""

    label: str
    page: str | None = None
    scenario: Scenario | None = None
    view: Mapping[str, Any] = field(default_factory=dict)
    chosen: bool = False
    follows_run: bool = False  # its target may change while games are still being played
    primary: bool = False  # the page's one obvious next step


@dataclass(frozen=True)
class Buttons:
    buttons: Sequence[Go]


@dataclass(frozen=True)
class Downloads:
    """The page's one Download menu. `catalogue.py` adds the page's pictures to it."""

    files: Sequence[File]
    pictures: Mapping[str, str] = field(default_factory=dict)  # titles by name


@dataclass(frozen=True)
class Callout:
    """A sentence in a shaded box, with a button beside it."""

    text: str
    next_step: Go


class PinRow(NamedTuple):
    """One pinned game, with the button that loads it."""

    pin: Pin
    label: str
    load: Go


@dataclass(frozen=True)
class Pins:
    """Pinned games, to be renamed, loaded or removed."""

    rows: Sequence[PinRow]


class Tint(NamedTuple):
    """A table cell's background colour."""

    colour: str
    strength: float  # 0 to 1


class Cell(NamedTuple):
    """One cell of a table, with an optional note in small print."""

    text: str
    note: str = ""
    tint: Tint | None = None
    framed: bool = False  # it shows the visitor's own settings
    rough: bool = False  # its games are still being played
    span: int = 1
    wraps: bool = False  # it holds words rather than a figure
    as_saved: str = ""  # its text in a saved picture, if that must not speak of the visitor


@dataclass(frozen=True, kw_only=True)
class Picture:
    """The base of charts, scenes and tables: the words for their caption when they are saved.

    Only one that has a `name` can be saved.
    """

    scenarios: Sequence[Scenario] = ()  # what it shows, where that is not the page's own
    rules: str = ""  # those in words, where what they have in common does not say enough
    games: int = 0  # how many it shows, where that is not the page's own number
    finding: str = ""  # a sentence under its title, on what it shows
    caveat: str = ""  # how to read it, and which games it counts
    summary: str = ""  # what it shows, for a screen reader


@dataclass(frozen=True)
class Table(Picture):
    """A table of text cells, whose first column names the rows."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    stacks: bool = False  # on a phone, each row becomes a small card
    name: str = ""
    title: str = ""


@dataclass(frozen=True)
class Chart(Picture):
    """A Plotly chart."""

    name: str  # for file names
    title: str
    plot: Mapping[str, Any]  # Plotly's `data` and `layout`
    zooms: bool = False  # buttons and a drag set the link's `from` and `to`
    zoomed: bool = False
    up_to: int | None = None  # its lines stop at this round, until a replay plays on
    as_saved: Chart | None = None  # the same without the marks of the visitor's own game


@dataclass(frozen=True)
class Scene(Picture):
    """An interactive drawing. `kind` names the script that draws it, and `props` is its data."""

    kind: Literal["walk", "steer", "pile", "player", "dots"]
    props: Mapping[str, Any]
    title: str
    name: str = ""


@dataclass(frozen=True)
class LengthsBox:
    """The box for entering the lengths of games with real cards, and those entered so far."""

    lengths: Sequence[int]


@dataclass(frozen=True)
class Handout:
    """A button that prints these blocks on one sheet, above boxes for game lengths."""

    label: str
    title: str
    blocks: Sequence[Block]


class Face(NamedTuple):
    """One card as it is drawn: face up, face down, or kept in the hand."""

    name: str
    side: Literal["up", "down", "kept"]
    suit: int = 0


class Seat(NamedTuple):
    """One player's name and cards in a `Felt`."""

    name: str
    cards: Sequence[Face]
    note: str = ""
    won: bool = False


@dataclass(frozen=True)
class Felt:
    """A picture of one round: each player's cards on a card table, under a sentence."""

    text: str
    seats: Sequence[Seat]


@dataclass(frozen=True)
class Fold:
    """Blocks that are hidden until the visitor clicks their label."""

    label: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Columns:
    """Groups of blocks side by side, in as many columns as fit."""

    columns: Sequence[Sequence[Block]]


# The blocks from here to `StartLesson` are the lesson's alone. `_html/lesson.py` renders them.


@dataclass(frozen=True)
class Question:
    """A multiple-choice question, as buttons. Any answer opens the `Reveal`s of its step."""

    name: str
    options: Mapping[str, str]  # labels by option


@dataclass(frozen=True)
class Replies:
    """A reply for each option of a `Question`. Only that of the chosen option is shown."""

    question: str
    texts: Mapping[str, str]


@dataclass(frozen=True)
class Reveal:
    """Blocks that a step shows first, and those that replace them on Next or on an answer."""

    before: Sequence[Block]
    after: Sequence[Block]


@dataclass(frozen=True)
class Step:
    """One slide of the lesson: a title, with words on one side and a picture on the other."""

    title: str
    words: Sequence[Block]
    picture: Sequence[Block]
    on_scroll: bool = True  # false hides it from the scrolling page, whose top says the same
    on_short_route: bool = False  # it is part of the five-minute lesson


@dataclass(frozen=True)
class Lesson:
    """All steps of the lesson, as one scrolling page or presented one at a time."""

    steps: Sequence[Step]
    step: int  # the number of the step being presented, or 0 for the scrolling page
    route: str  # the value of the link's `route`


@dataclass(frozen=True)
class StartLesson:
    """The buttons that start the lesson, by either route."""


@dataclass(frozen=True)
class Stop:
    """One position of a `StopSlider`, and the sections that the page shows there."""

    value: int | str
    label: str
    link: Link
    sections: Sections
    meaning: str  # a line on what this value does to the game


@dataclass(frozen=True)
class StopSlider:
    """A slider for one setting, whose stops are worked out beforehand, so it needs no server."""

    setting: str
    label: str
    stops: Sequence[Stop]
    own: int  # the index of the link's own stop
    stands_alone: bool = False  # no other section depends on it, so it does not change the link


LessonBlock = Question | Replies | Reveal | Lesson | StartLesson
Block = (
    Headline | Heading | Prose | Note | Tiles | Buttons | Table | Chart | Scene | Felt | Pins
    | Fold | Columns | LessonBlock | LengthsBox | Handout | Callout | Downloads | StopSlider
)  # fmt: skip
# A page's blocks in order, in named groups, between which the dashboard puts its controls.
Sections = Mapping[str, Sequence[Block]]


def find(kind: type[T], blocks: Iterable[object]) -> Iterator[T]:
    """Yield every instance of `kind` among the blocks and the blocks inside them."""
    for block in blocks:
        if isinstance(block, kind):
            yield block
        yield from find(kind, _inside(block))


def _inside(block: object) -> Sequence[object]:
    """Return the blocks that a block contains."""
    match block:
        case Fold(blocks=inner) | Buttons(buttons=inner) | Lesson(steps=inner) | Tiles(tiles=inner):
            return inner
        case Columns(columns):
            return [inner for column in columns for inner in column]
        case Reveal(first, second) | Step(words=first, picture=second):
            return [*first, *second]
        case Downloads(files):
            return files
        case Callout(next_step=button):
            return [button]
        case _:
            return ()
