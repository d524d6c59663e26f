"""One row for each game, as CSV. Importing this takes a moment, so do it only when it is needed."""

from collections.abc import Iterable, Iterator

# Arrow writes CSV several times as fast as pandas, which would hold the engine back.
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import csv

from warsim._cards.deck import Deck
from warsim._engine.running.rows import OUTCOME_NAMES, GameRows, column_names


def csv_chunks(deck: Deck, chunks: Iterable[GameRows]) -> Iterator[bytes]:
    """The header, and then each chunk's lines as it comes."""
    names, outcomes = column_names(deck), pa.array(OUTCOME_NAMES)
    options = csv.WriteOptions(include_header=False, quoting_style="none")
    yield f"{','.join(names)}\n".encode()
    for rows in chunks:
        columns = [rows.game, outcomes.take(rows.outcome), rows.length, rows.wars]
        text = pa.BufferOutputStream()
        csv.write_csv(pa.table([*columns, *rows.a_dealt.T], names), text, options)
        yield text.getvalue().to_pybytes()
