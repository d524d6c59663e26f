"""The Streamlit component that carries requests from the browser, and answers back to it."""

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
    """Mount the page's component, and return the browser's latest request, if it has sent one.

    Until it has, the component's data also holds the page's scripts and styles. They need no
    download of their own, which could fail.
    """
    is_running = bool(st.session_state.get("page", {}).get("request"))
    data = _data(slot="page") if is_running else _data_with_scripts()
    mounted = _bridge()(key="page", data=data, on_request_change=lambda: None)
    request: dict[str, Any] | None = mounted.get("request")
    return request


def slot(name: str) -> None:
    """Mount an empty container of this name, which answers will fill with HTML.

    Its data never changes, so Streamlit never rebuilds it.
    """
    _bridge()(key=name, data=_data(slot=name))


def send_answer(answer: Answer) -> None:
    """Send one answer to the page's scripts."""
    # Streamlit replaces a repeated message with a reference to the earlier one, which a slow
    # browser may have dropped by then. Adding the time keeps every answer from being a repeat.
    _bridge()(data=_data(answer=answer, time=monotonic()))


@st.cache_resource(show_spinner=False)
def _bridge() -> Any:
    """Register the component that runs `bridge.js`, and return the function that mounts it."""
    script = (_STATIC / "bridge.js").read_text("utf-8")
    return st.components.v2.component("warsim", js=script, isolate_styles=False)


@st.cache_resource(show_spinner=False)
def _data_with_scripts() -> bytes:
    """Return the component's data for a new tab: the scripts, the styles and Plotly's address."""
    program = {
        "modules": list(modules(_STATIC / "streamlit.js").items()),
        "style": stylesheet(_STATIC / "streamlit.css", LIVE_STYLE),
        "plotly": _serve_script(plotly_script()),
    }
    return _data(slot="page", program=program)


def _data(**fields: object) -> bytes:
    """Encode a component's data as JSON bytes.

    Given a dict instead, Streamlit would encode it, decode it and encode it again.
    """
    return json.dumps(fields).encode()


def _serve_script(script: Path) -> str:
    """Have Streamlit serve a script file, and return its relative address.

    The file is served as part of a component's folder, which is the only way that works on every
    host.
    """
    version = hashlib.sha256(script.read_bytes()).hexdigest()[:10]  # so no browser keeps an old one
    return f"component/{declare_component(version, path=script.parent).name}/{script.name}"
