"""Apply a visitor's moves to their visit. A move is any input: a slider, a button, Back."""

import logging
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qsl

from warsim._engine.calls.game_limit import GameTooLongError
from warsim._errors import SettingError
from warsim._html.saved import page_file
from warsim._html.sharing import public_base, share_dialog, sheet_code
from warsim._input.links import is_unrelated_link
from warsim._input.notices import explain
from warsim._input.pages import HOME, PAGES
from warsim._input.parsing import read_value
from warsim._input.pins import edit_pins
from warsim._input.repair import open_link, open_url
from warsim._live.deck_editor import edit_deck
from warsim._live.real_games import edit_real_games
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._pages.catalogue import page_content
from warsim._pages.common.blocks import File, find

Move = Mapping[str, Any]
Reply = dict[str, Any] | None

UNRELATED_LINK = (
    "This address has no warsim settings in it. Opening it puts all of yours back to standard."
)
SAVED_PAGE = "page.html"
TOO_LONG = "That needs a very long game to be played first."
MOVE_FAILED = "Something went wrong, and warsim could not do that."


@dataclass
class MoveResults:
    """The number of the last move that was applied, and each move's reply by its number."""

    done: int = 0  # the number of the last move
    replies: dict[str, Reply] = field(default_factory=dict)


def make_moves(tab: Tab, visit: Visit, moves: Iterable[Move], base: str) -> MoveResults:
    """Apply moves to a visit in order. A move that fails leaves a notice, and the rest go on.

    The same moves on the same visit give the same result, so a request may safely arrive twice.
    """
    made = MoveResults()
    for move in moves:
        made.done, before = move["number"], visit.link
        try:
            made.replies[str(made.done)] = _make_move(tab, visit, move, base)
        except SettingError as error:
            visit.notices = [explain(error)]
        except GameTooLongError:
            visit.notices = [TOO_LONG]
        except Exception:
            logging.getLogger("warsim").exception("Could not make the move %.200r", move)
            visit.link, visit.notices = before, [MOVE_FAILED]
    return made


def _make_move(tab: Tab, visit: Visit, move: Move, base: str) -> Reply:
    """Apply one move, and return its reply for the browser, if it has one."""
    match move:
        case {"control": name, "to": text}:
            if visit.has(name):
                visit.type(name, text)
        case {"back": address}:
            visit.open(*open_url(address))
        case {"paste": text}:
            return _paste(visit, text, is_sure=move.get("sure", False))
        case {"download": name, "stage": stage}:
            return _download(tab, visit, name, stage, public_base(base))
        case {"share": _}:
            return _share(tab, visit, public_base(base))
        case {"observed": edit}:
            return edit_real_games(visit, edit)
        case {"qr": _}:
            return {"text": sheet_code(visit.link, public_base(base))}
        case {"resume": _}:
            visit.resume()
        case {"dismiss": _}:
            visit.notices = []
        case {"deck": edit}:
            edit_deck(visit, edit)
        case {"pins": edit}:
            visit.link, visit.notices = edit_pins(visit.link, edit), []
        case _:
            if move.get("page") in PAGES:
                visit.go_to_page(move["page"])
            if "load" in move:
                visit.load(open_link(HOME, parse_qsl(move["load"]))[0].scenario)
            _set(visit, move.get("set", {}))
    return None


def _set(visit: Visit, texts: Mapping[str, object]) -> None:
    """Parse and apply the settings that a control or a script has sent."""
    # Ignore unknown settings: a script may send those of a page that the visitor has just left.
    if names := list(filter(visit.has, texts)):
        visit.change({name: read_value(visit.setting(name), str(texts[name])) for name in names})


def _paste(visit: Visit, text: str, *, is_sure: bool) -> Reply:
    """Open a pasted link. If it does not look like warsim's, first ask the visitor to confirm."""
    try:
        if is_unrelated_link(text) and not is_sure:
            return {"text": UNRELATED_LINK, "asks": "true"}
        visit.open(*open_url(text))
    except SettingError as error:
        return {"text": explain(error)}
    return None


def _download(tab: Tab, visit: Visit, name: str, stage: str, base: str) -> Reply:
    """Write the named file from the results on show, and reply with its name and URL.

    The file is cached, since a browser repeats a request that takes long.
    """
    link, results = visit.link, tab.results_shown(visit, stage)
    saved_as = f"warsim-{link.page.replace('_', '-') + '.html' if name == SAVED_PAGE else name}"

    def write() -> str:
        sections = page_content(link, results)
        if name == SAVED_PAGE:
            return page_file(link, sections, results.games, base)
        files = find(File, (block for section in sections.values() for block in section))
        if (file := next((file for file in files if file.name == name), None)) is None:
            raise SettingError("The page has changed, and no longer has that file.")
        return file.write()

    key = link.url(base), results.stage, name
    with tab.playing():
        text = tab.within_budget(lambda: tab.cache.once(key, write, sys.getsizeof))
    return {"name": saved_as, "url": tab.offer_file(saved_as, text)}


def _share(tab: Tab, visit: Visit, base: str) -> Reply:
    """Reply with the Share dialog. On a paused page, its link asks for just the games on show."""
    link = visit.link
    with suppress(GameTooLongError):
        if not visit.met_long_game and (job := tab.job_for(visit)).paused:
            link = replace(link, games=job.results.goal)
    return {"text": share_dialog(link, base, paused=link != visit.link)}
