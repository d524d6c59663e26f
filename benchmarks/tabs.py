"""A visitor without a browser, so that thirty of them leave the cores to the server."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import inf
from time import monotonic

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Subprotocol

from tests.serving import PATIENCE_SECONDS, Server


@dataclass
class Answer:
    """The seconds that one request took. Infinity means not before the visitor moved on."""

    drawn: float = inf
    final: float = inf
    paused: bool = False


class Tab:
    """Speaks Streamlit's own protocol, as its page does."""

    def __init__(self, socket: ClientConnection, server: Server, page: str) -> None:
        self._socket = socket
        self._state = ClientState(page_name=page)
        self._state.context_info.url = f"{server.url}/{page}"
        self._slider_ids: dict[str, str] = {}

    def open(self, query: str) -> Answer:
        self._state.query_string = query
        return self._ask(self._state, PATIENCE_SECONDS)

    def slide(self, name: str, value: object, patience: float = PATIENCE_SECONDS) -> Answer:
        state = ClientState()
        state.CopyFrom(self._state)
        slider = state.widget_states.widgets.add(id=self._slider_ids[name])
        slider.string_array_value.data.append(str(value))
        return self._ask(state, patience)

    def _ask(self, state: ClientState, patience: float) -> Answer:
        answer, sent, is_stale = Answer(), monotonic(), True
        self._socket.send(BackMsg(rerun_script=state).SerializeToString())
        with suppress(TimeoutError):
            while answer.final == inf:
                data = self._socket.recv(sent + patience - monotonic(), decode=False)
                message = ForwardMsg.FromString(data)
                self._remember(message)
                is_stale &= not message.HasField("new_session")  # which starts every run
                if not is_stale:
                    _note(answer, message, monotonic() - sent)
        return answer

    def _remember(self, message: ForwardMsg) -> None:
        if message.HasField("navigation"):
            self._state.page_script_hash = message.navigation.page_script_hash
        elif message.HasField("page_info_changed"):
            self._state.query_string = message.page_info_changed.query_string
        elif slider_id := message.delta.new_element.slider.id:
            self._slider_ids[slider_id.rpartition("-")[2]] = slider_id


def _note(answer: Answer, message: ForwardMsg, seconds: float) -> None:
    element: Element = message.delta.new_element
    if element.HasField("exception"):
        raise RuntimeError(element.exception.message)
    data = element.bidi_component.bytes.decode()
    if data.startswith('{"answer"'):
        answer.drawn = min(answer.drawn, seconds)
        answer.paused |= "<b>Paused." in data
    is_over = message.HasField("script_finished")
    if is_over and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
        answer.final = seconds


@contextmanager
def new_tab(server: Server, page: str) -> Iterator[Tab]:
    address, protocols = f"ws://localhost:{server.port}/_stcore/stream", [Subprotocol("streamlit")]
    with connect(address, subprotocols=protocols, proxy=None, max_size=None) as socket:
        yield Tab(socket, server, page)
