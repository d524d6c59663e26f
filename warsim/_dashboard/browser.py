"""The line to the page's scripts: content goes out in feeds, and moves come in."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.delta_generator import DeltaGenerator

from warsim._dashboard.session import Session
from warsim._html.assets import STATIC, plotly_script, stylesheet
from warsim._html.markup import tag

_HERE = Path(__file__).parent


def slot(name: str) -> None:
    """An empty element for content. It never changes, so Streamlit never rebuilds it."""
    st.html(tag("div", class_="content", data_slot=name))


def open_inbox(session: Session) -> DeltaGenerator:
    """Read what the browser has sent, and give the hidden place for what goes back."""
    backstage = st.container(key="backstage")
    with backstage:
        st.html(_style())
        inbox = _mount("inbox", on_sent_change=_ignore, on_seen_change=_ignore)
    if (seen := inbox.get("seen")) and seen["session"] == session.name:
        session.seen = seen["revision"]
    if (sent := inbox.get("sent")) and sent["session"] == session.name:
        session.moves = sent["moves"]
    return backstage


def send_receipt(session: Session, backstage: DeltaGenerator) -> None:
    """Tell the browser which of its moves are made. This must follow every widget."""
    session.replies = {n: r for n, r in session.replies.items() if r.revision > session.seen}
    receipt = {
        "session": session.name,
        "revision": session.revision,
        "done": session.moves_done,
        "replies": {str(number): reply.body for number, reply in session.replies.items()},
    }
    with backstage:
        _mount("receipt", {"receipt": receipt})


def _mount(key: str, data: Mapping[str, Any] | None = None, **callbacks: Any) -> Any:
    bridge, addresses = _bridge()
    return bridge(key=key, data={**addresses, **(data or {})}, **callbacks)


@st.cache_resource(show_spinner=False)
def _bridge() -> tuple[Any, dict[str, str]]:
    bridge = st.components.v2.component("warsim", js=(_HERE / "bridge.js").read_text("utf-8"))
    return bridge, {"scripts": _served(STATIC / "live.js"), "plotly": _served(plotly_script())}


def _served(script: Path) -> str:
    """The script's address. A component's folder is the one way to serve files on any host."""
    scripts = b"".join(path.read_bytes() for path in sorted(script.parent.glob("*.js")))
    version = hashlib.sha256(scripts).hexdigest()[:10]  # or browsers would keep an old release's
    return f"component/{declare_component(version, path=script.parent).name}/{script.name}"


@cache
def _style() -> str:
    return f"<style>{stylesheet()}{(_HERE / 'style.css').read_text('utf-8')}</style>"


def _ignore() -> None:
    """Streamlit passes on only those values that have a callback."""
