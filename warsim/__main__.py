"""`python -m warsim` is the `warsim` command."""

from warsim._cli import main

main()
