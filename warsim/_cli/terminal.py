"""Output that depends on what the terminal can show."""

import io
import os
import sys
from pathlib import Path

import click
import segno


def prepare_streams() -> None:
    """Make printing safe with a closed standard output, or an encoding that lacks a sign."""
    if sys.stdout is None:  # started with it closed
        sys.stdout = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a terminal may lack a dash or a suit sign
            stream.reconfigure(errors="replace")


def has_blocks() -> bool:
    """Whether standard output can hold block characters."""
    return (sys.stdout.encoding or "").lower().startswith("utf")


def qr_code(text: str) -> str:
    """Draw a QR code for the text, as coloured lines for a terminal."""
    code = segno.make_qr(text)
    if has_blocks():
        drawing = io.StringIO()
        code.terminal(drawing, compact=True)
        rows = drawing.getvalue().splitlines()
    else:
        rows = ["".join("  " if dark else "##" for dark in row) for row in code.matrix_iter()]
    # The characters draw the light squares, so the code needs these colours on any theme.
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows)
