"""The kinds of thing that a page is made of. In any sentence, `**` marks bold and nothing else."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from warsim._engine.game.scenario import Scenario
from warsim._input.links import Pin

T = TypeVar("T")


def literal(text: str) -> str:
    """A visitor's words, fit for a sentence: an unseen joiner keeps `**` from marking bold."""
    return re.sub(r"\*(?=\*)", "*\u2060", text)


@dataclass(frozen=True)
class Headline:
    """The page's answer."""

    text: str
    kicker: str = ""  # a smaller line above it, for someone who has just arrived


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Note:
    """Small print. With a `url`, the text is a link to another site."""

    text: str
    url: str = ""


class Tile(NamedTuple):
    label: str
    value: str
    note: str = ""
    colour: str = ""  # a name from the charts' COLOURS


@dataclass(frozen=True)
class Tiles:
    tiles: Sequence[Tile]
    quiet: bool = False


@dataclass(frozen=True)
class File:
    """A download. It is written only when someone asks for it."""

    label: str
    name: str
    write: Callable[[], str] = field(compare=False)
    in_saved_page: bool = True  # false for one too large to travel inside a saved page


@dataclass(frozen=True)
class Go:
    """A button that leads to another view. Whatever it does not name stays as it is."""

    label: str
    page: str | None = None
    scenario: Scenario | None = None
    view: Mapping[str, Any] = field(default_factory=dict)
    chosen: bool = False
    follows_run: bool = False  # its target may change while games are still being played
    primary: bool = False  # the page's one obvious next step


@dataclass(frozen=True)
class Buttons:
    buttons: Sequence[Go | File]


@dataclass(frozen=True)
class Callout:
    """What is most worth knowing about the picture below, and where that leads."""

    text: str
    next_step: Go


class PinRow(NamedTuple):
    pin: Pin
    label: str
    load: Go


@dataclass(frozen=True)
class Pins:
    """Pinned games, to be renamed, loaded or removed."""

    rows: Sequence[PinRow]


class Tint(NamedTuple):
    colour: str
    strength: float  # 0 to 1


class Cell(NamedTuple):
    text: str
    note: str = ""
    tint: Tint | None = None
    framed: bool = False  # it shows the visitor's own settings
    rough: bool = False  # its games are still being played
    span: int = 1
    wraps: bool = False  # it holds words rather than a figure
    url: str = ""


@dataclass(frozen=True)
class Table:
    """Figures for the screen, and as a file. The first column names the rows."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    file: File | None = None
    stacks: bool = False  # on a phone, each row becomes a small card


@dataclass(frozen=True)
class Chart:
    name: str  # for file names
    title: str
    plot: Mapping[str, Any]  # Plotly's `data` and `layout`
    zooms: bool = False  # buttons and a drag set the link's `from` and `to`
    zoomed: bool = False
    rules: str = ""  # what was played, where that is not the page's own scenario
    games: int = 0  # how many it shows, where that is not the page's own number
    caveat: str = ""  # which games it counts: shown under it, and in a saved picture's caption
    summary: str = ""  # what it shows, for a screen reader


@dataclass(frozen=True)
class Scene:
    """Something that moves in the browser. `kind` names its script, and `props` is its data."""

    kind: Literal["walk", "steer", "pile", "player", "dots"]
    props: Mapping[str, Any]
    title: str
    rules: str = ""
    games: int = 0
    caveat: str = ""  # for a saved picture's caption
    summary: str = ""  # what it shows, for a screen reader


@dataclass(frozen=True)
class LengthsBox:
    """The box for a class's own game lengths, and those entered so far."""

    lengths: Sequence[int]


@dataclass(frozen=True)
class Handout:
    """A button that prints these blocks on one sheet, above boxes for game lengths."""

    label: str
    title: str
    blocks: Sequence[Block]


class Face(NamedTuple):
    """A card as it is drawn."""

    name: str
    side: Literal["up", "down", "kept"]


class Seat(NamedTuple):
    name: str
    cards: Sequence[Face]
    note: str = ""
    won: bool = False


@dataclass(frozen=True)
class Felt:
    """Cards on a table."""

    text: str
    seats: Sequence[Seat]


@dataclass(frozen=True)
class Fold:
    """Blocks that show on request."""

    label: str
    blocks: Sequence[Block]
    starts_open: bool = False


@dataclass(frozen=True)
class Columns:
    """Groups side by side, as many as fit."""

    columns: Sequence[Sequence[Block]]
    narrow: bool = False


@dataclass(frozen=True)
class Question:
    name: str
    options: Mapping[str, str]  # labels by option


@dataclass(frozen=True)
class Replies:
    """A word on the visitor's answer to a question, by the option that they chose."""

    question: str
    texts: Mapping[str, str]


@dataclass(frozen=True)
class Reveal:
    """What a step of the lesson shows first, and what takes its place on Next or an answer."""

    before: Sequence[Block]
    after: Sequence[Block]


@dataclass(frozen=True)
class Step:
    title: str
    words: Sequence[Block]
    picture: Sequence[Block]


@dataclass(frozen=True)
class Lesson:
    steps: Sequence[Step]
    step: int  # the one on show, or 0 for all on one scroll


@dataclass(frozen=True)
class StartLesson:
    text: str


Block = (
    Headline | Heading | Prose | Note | Tiles | Buttons | Table | Chart | Scene | Felt | Pins
    | Fold | Columns | Question | Replies | Reveal | Lesson | StartLesson | LengthsBox | Handout
    | Callout
)  # fmt: skip
# A page's blocks in order, in named groups, between which the dashboard puts its controls.
Sections = Mapping[str, Sequence[Block]]


def find(kind: type[T], blocks: Iterable[object]) -> Iterator[T]:
    """Everything of one kind among the blocks, however deep."""
    for block in blocks:
        if isinstance(block, kind):
            yield block
        yield from find(kind, _inside(block))


def _inside(block: object) -> Sequence[object]:
    match block:
        case Fold(blocks=inner) | Buttons(buttons=inner) | Lesson(steps=inner) | Tiles(tiles=inner):
            return inner
        case Columns(columns):
            return [inner for column in columns for inner in column]
        case Reveal(first, second) | Step(words=first, picture=second):
            return [*first, *second]
        case Table(file=File() as button) | Callout(next_step=button):
            return [button]
        case _:
            return ()
