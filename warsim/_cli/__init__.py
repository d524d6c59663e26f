"""Internal: the `warsim` command. Its flags and output formats are public; this code is not."""

import os

from warsim._cli.interrupts import quiet_interrupts


def main(arguments: list[str] | None = None) -> None:
    """Run the command. Bad input or a system error prints one line on standard error."""
    # NumPy's matrix threads are of no use here, and its import dies if they cannot start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with quiet_interrupts():
        from warsim._cli.commands import warsim
        from warsim._cli.failures import reporting_failures
        from warsim._cli.terminal import prepare_streams
        from warsim._engine.running.first_start import log_compiling_to_stderr

    prepare_streams()
    log_compiling_to_stderr()
    with reporting_failures():
        warsim.main(arguments, "warsim", standalone_mode=False)
