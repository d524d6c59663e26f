"""What the page's buttons ask for. Moves are numbered, so each is made once and in order."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from warsim._content.blocks import File, find
from warsim._dashboard.controls import hear_widgets
from warsim._dashboard.deck_editor import edit_deck
from warsim._dashboard.results import edition_named, job_for, order_of
from warsim._dashboard.session import Reply, Session
from warsim._dashboard.visit import Visit
from warsim._errors import SettingError
from warsim._html.saved import page_file
from warsim._html.sharing import is_local, share_dialog
from warsim._input.addresses import check_base
from warsim._input.environment import share_url
from warsim._input.notices import explain
from warsim._input.pages import HOME, PAGES
from warsim._input.parsing import read_value
from warsim._input.repair import open_link, open_url

Move = Mapping[str, Any]

REROLLED_SEEDS = 1_000_000


def catch_up(session: Session) -> bool:
    """Make every move that the visitor has made since the last run; true if there were any."""
    moves = [move for move in session.moves if move["number"] > session.moves_done]
    # If they arrive together, a slider refines a preset, and is part of what is shared or saved.
    heard = False
    for move in moves:
        if "load" not in move:
            heard |= hear_widgets(session)
        try:
            reply = _make(session, move)
        except SettingError as error:
            reply = {"text": explain(error)}
            if "paste" not in move:
                session.visit.notices = [explain(error)]
        if reply:
            session.replies[move["number"]] = Reply(session.next_revision(), reply)
        session.moves_done = move["number"]
    return hear_widgets(session) or heard or bool(moves)


def _make(session: Session, move: Move) -> dict[str, str] | None:
    visit = session.visit
    match move:
        case {"download": name, "base": base}:
            return _download(session, name, move.get("edition"), _public(base))
        case {"share": base}:
            job = job_for(session)
            link = replace(visit.link(), games=job.results.goal) if job.paused else visit.link()
            return {"text": share_dialog(link, _public(base), paused=job.paused)}
        case {"paste": text}:
            visit.open(*open_url(text))
        case {"resume": _}:
            session.resumed = order_of(visit.link())
        case {"reroll": _}:
            visit.change({"seed": secrets.randbelow(REROLLED_SEEDS)})
        case {"dismiss": _}:
            visit.notices = []
        case {"deck": edit}:
            edit_deck(visit, edit)
        case _:
            _go(visit, move)
    return None


def _go(visit: Visit, move: Move) -> None:
    if move.get("page") in PAGES:
        visit.turn_to(move["page"])
    if "load" in move:
        visit.load(open_link(HOME, parse_qsl(move["load"]))[0].scenario)
    # A script may speak up for a page that the visitor has just left.
    if texts := {name: text for name, text in move.get("set", {}).items() if visit.has(name)}:
        visit.change({name: read_value(visit.setting(name), str(texts[name])) for name in texts})


def _download(session: Session, name: str, shown: str | None, base: str) -> dict[str, str] | None:
    edition = edition_named(session, shown)
    if name == "page.html":
        text = page_file(edition.link, edition.sections, edition.games, base)
        return {"name": f"warsim-{edition.link.page.replace('_', '-')}.html", "text": text}
    blocks = [block for section in edition.sections.values() for block in section]
    file = next((file for file in find(File, blocks) if file.name == name), None)
    return {"name": f"warsim-{name}", "text": file.write()} if file else None


def _public(base: str) -> str:
    """The browser's address for the dashboard, unless it is localhost and a better one is known."""
    base = check_base("address", base)
    return (share_url() or base) if is_local(base) else base
