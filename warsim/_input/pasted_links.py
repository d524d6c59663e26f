"""Find the Real cards links in pasted text, and work out which of their games are new."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from urllib.parse import parse_qsl

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._errors import SettingError
from warsim._input.links import DASHBOARD_SETTINGS, read_params
from warsim._input.pages import OBSERVED
from warsim._input.parsing import plain_name
from warsim._input.repair import repair
from warsim._reading.lengths import bare_lengths

MOST_LINKS = 300
# Two tables often have a first game of the same length by chance, but seldom two.
FEWEST_COPIED = 2

_ESCAPED_AMPERSAND = re.compile("&(amp;|#0*38;)+")
_WORD = re.compile(r"[^\s<>\"|()\[\]“”]+")
# A comma or a semicolon before another address, or after the last parameter, starts the next cell.
_BEFORE_ADDRESS = re.compile(r"[,;](?=https?://)", re.IGNORECASE)
_NEXT_CELL = re.compile(r"(=[^=,;]*+)[,;][^=]*+$")
# But with no + among the games, a comma may part two games: `observed=12,7`.
_COMMAS_AMONG_GAMES = re.compile(r"observed=\d+([,;]\d+)+$", re.IGNORECASE)
_IS_LINK = re.compile(r"([?&]|%3F|%26)observed(=|%3D)|/real[-_]cards\b", re.IGNORECASE)


@dataclass
class PastedLink:
    """A link in a paste, or a line of bare numbers between links."""

    label: str  # the text beside or above it
    games: tuple[int, ...]
    scenario: Scenario | None = None  # None for a line of bare numbers
    errors: Sequence[SettingError] = ()
    has_doubtful_commas: bool = False
    # `compare_links` fills in the rest. A link is referred to by its index in the paste.
    has_other_rules: bool = False
    same_as: int | None = None
    shared: int = 0  # how many of its first games are counted elsewhere
    shared_with: int | None = None  # where they are counted: an earlier link, or else the page


def find_links(text: str) -> list[PastedLink]:
    """Return the Real cards links in a text, and any lines of bare numbers between them."""
    if not _IS_LINK.search(text):
        return []
    found, label = list[PastedLink](), ""
    for line in _BEFORE_ADDRESS.sub(" ", _ESCAPED_AMPERSAND.sub("&", text)).splitlines():
        addresses = [word for word in _WORD.findall(line) if _IS_LINK.search(word)]
        others = _WORD.sub(lambda word: "" if _IS_LINK.search(word[0]) else word[0], line)
        words = " ".join(_WORD.findall(others)).strip(",;: \ufeff")
        if len(found) + len(addresses) > MOST_LINKS:
            raise SettingError(f"that is too many links. Paste {MOST_LINKS} at most at a time.")
        if addresses:
            found += [_read_link(address, words or label) for address in addresses]
            label = ""
        elif games := bare_lengths(line):
            found.append(PastedLink("", tuple(games)))
        else:
            label = words or label
    return found


def compare_links(links: Sequence[PastedLink], rules: Rules, on_page: Sequence[int]) -> None:
    """Mark each link that has other rules, repeats a link, or starts with games counted already.

    A pupil who opens the teacher's link and adds a game sends all the teacher's games back.
    """
    earlier: dict[Rules, dict[int, PastedLink]] = {}
    for index, link in enumerate(links):
        if link.scenario is None or not link.games:
            continue
        link.has_other_rules = (own_rules := rules_of(link.scenario)) != rules
        peers = earlier.setdefault(own_rules, {})
        link.same_as = next((i for i, other in peers.items() if other.games == link.games), None)
        if not link.has_other_rules:
            link.shared = _common_start(link.games, on_page)
        if link.same_as is not None:
            twin = peers[link.same_as]
            link.shared, link.shared_with = twin.shared, twin.shared_with
            continue
        # The earliest link wins a tie, and one more game in common is taken for chance.
        for other_index, other in peers.items():
            if (shared := _common_start(link.games, other.games)) >= link.shared + FEWEST_COPIED:
                link.shared, link.shared_with = shared, other_index
        peers[index] = link


def _common_start(one: Sequence[int], other: Sequence[int]) -> int:
    """Count how many games two lists have in common at their start."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _read_link(address: str, label: str) -> PastedLink:
    address = address.rstrip(".,;!'")
    has_commas = bool(_COMMAS_AMONG_GAMES.search(address))
    params = _params(address if has_commas else _NEXT_CELL.sub(r"\1", address))
    known = DASHBOARD_SETTINGS | {OBSERVED.name: OBSERVED}
    values, errors = read_params([p for p in params if plain_name(p[0]) in known], known)
    return PastedLink(label, values.get(OBSERVED.name, ()), repair(values)[0], errors, has_commas)


def _params(address: str) -> list[tuple[str, str]]:
    """Return a link's parameters. Mail services may wrap the link in a parameter of their own."""
    params = parse_qsl(address.partition("#")[0].partition("?")[2])
    wrapped = (text for _, text in params if "://" in text and _IS_LINK.search(text))
    return parse_qsl(inner.partition("?")[2]) if (inner := next(wrapped, "")) else params
