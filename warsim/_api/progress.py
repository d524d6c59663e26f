"""A progress bar for a terminal or a notebook."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from warsim._engine.game.settings import Setting, Switch
from warsim._engine.running.pieces import Watcher, unwatched

_PROGRESS = Setting("progress", "Progress", False, Switch())


@contextmanager
def progress_bar(shown: bool, total: int, unit: str) -> Iterator[Watcher]:
    """Context manager that draws a bar on standard error, if `shown`.

    It yields a function, which moves the bar on by the number that it is given.
    """
    if not _PROGRESS.check(shown):
        yield unwatched
        return
    from rich.console import Console
    from rich.progress import Progress

    # A notebook redraws a line as a terminal does, while Rich's own way needs ipywidgets.
    console = Console(stderr=True, force_jupyter=False, force_terminal=Console().is_jupyter or None)
    with Progress(console=console, redirect_stdout=False, redirect_stderr=False) as bar:
        yield partial(bar.advance, bar.add_task(f"{total:,} {unit}", total=total))
