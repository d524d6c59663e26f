"""The line to the page's scripts: one request comes in, and answers go out."""

import hashlib
import json
from pathlib import Path
from time import monotonic
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

from warsim._html.assets import modules, plotly_script, stylesheet
from warsim._live.exchange import Answer
from warsim._live.frame import LIVE_STYLE

_STATIC = Path(__file__).parent / "static"


def read_request() -> dict[str, Any] | None:
    """Mount the page, and give the browser's request. Until it has sent one, it needs the scripts.

    They travel with the page's first message, so there is no request for them that could be lost.
    """
    is_running = bool(st.session_state.get("page", {}).get("request"))
    data = _data(slot="page") if is_running else _data_with_scripts()
    mounted = _bridge()(key="page", data=data, on_request_change=lambda: None)
    request: dict[str, Any] | None = mounted.get("request")
    return request


def slot(name: str) -> None:
    """A place that answers fill. It never changes, so Streamlit never rebuilds it."""
    _bridge()(key=name, data=_data(slot=name))


def send_answer(answer: Answer) -> None:
    # Streamlit only refers to a message that it has sent before, which a slow browser may have
    # dropped by then. The time makes each answer new.
    _bridge()(data=_data(answer=answer, time=monotonic()))


@st.cache_resource(show_spinner=False)
def _bridge() -> Any:
    script = (_STATIC / "bridge.js").read_text("utf-8")
    return st.components.v2.component("warsim", js=script, isolate_styles=False)


@st.cache_resource(show_spinner=False)
def _data_with_scripts() -> bytes:
    program = {
        "modules": list(modules(_STATIC / "streamlit.js").items()),
        "style": stylesheet(_STATIC / "streamlit.css", LIVE_STYLE),
        "plotly": _serve_script(plotly_script()),
    }
    return _data(slot="page", program=program)


def _data(**fields: object) -> bytes:
    """Given a mapping, Streamlit would write it as JSON, read that, and write it again."""
    return json.dumps(fields).encode()


def _serve_script(script: Path) -> str:
    """The script's address. A component's folder is the one way to serve files on any host."""
    version = hashlib.sha256(script.read_bytes()).hexdigest()[:10]  # so no browser keeps an old one
    return f"component/{declare_component(version, path=script.parent).name}/{script.name}"
