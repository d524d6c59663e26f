"""The commands, their flags and their help."""

from collections.abc import Sequence
from typing import Any

import click

from warsim import __version__
from warsim._cli.flags import link_flag, read_flags, setting_flags
from warsim._cli.replaying import print_game
from warsim._cli.running import print_run
from warsim._cli.serving import serve
from warsim._engine.errors import refusal
from warsim._engine.settings import (
    GAME,
    GAMES,
    SEED,
    THREADS,
    Choice,
    Count,
    Option,
    Setting,
    by_name,
)
from warsim._input.links import DASHBOARD_SETTINGS, RUN_SETTINGS, Link, build_scenario
from warsim._input.pages import HOME, PAGES

PORT = Setting("port", "Port", 8501, Count(1, 65_535), "The port to listen on.")
PAGE = Setting(
    "page",
    "Page",
    HOME,
    Choice({name.replace("_", "-"): Option(page.title) for name, page in PAGES.items()}),
    "The page that the link opens.",
)
RUN_FLAGS = RUN_SETTINGS | by_name(THREADS)
LINK_FLAGS = DASHBOARD_SETTINGS | by_name(PAGE)
REPLAY_FLAGS = {name: s for name, s in RUN_SETTINGS.items() if s is not GAMES} | by_name(GAME)


def _examples(*commands: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {command}" for command in commands)


@click.group(
    invoke_without_command=True,
    context_settings={
        "help_option_names": ["-h", "--help"],
        "max_content_width": 100,
        "token_normalize_func": lambda name: name.lower().replace("_", "-"),
    },
    epilog=_examples(
        "warsim",
        "warsim --port 8600 --no-browser",
        "warsim run --preset drunkard --games 1M",
        "warsim replay --game 12",
    ),
)
@setting_flags(by_name(PORT))
@click.option(
    "--host", default="localhost", help="The address to listen on; 0.0.0.0 lets others connect."
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.version_option(__version__, message="warsim %(version)s")
@click.pass_context
def warsim(context: click.Context, /, host: str, no_browser: bool, **flags: Sequence[str]) -> None:
    """Simulate the card games War and Drunkard. With no command, open the dashboard."""
    if context.invoked_subcommand is None:
        port = read_flags(flags, by_name(PORT)).get("port", PORT.default)
        serve(host, port, open_browser=not no_browser)


@warsim.command(
    epilog=_examples(
        "warsim run --preset aces --cards-down 2",
        "warsim run --jokers 2 --games 1M --json",
        "warsim run --link 'http://localhost:8501/parity?cards_down=3&seed=7'",
    )
)
@setting_flags(RUN_FLAGS)
@link_flag
@click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print the games by length as CSV.")
def run(as_json: bool, as_csv: bool, **flags: Sequence[str]) -> None:
    """Play many games and print what happened.

    Ctrl-C prints the games finished so far, marked as partial.
    """
    if as_json and as_csv:
        raise click.UsageError("--json and --csv both fill standard output. Give one of them.")
    values = read_flags(flags, RUN_FLAGS)
    print_run(
        _link(values), values.get("threads"), "json" if as_json else "csv" if as_csv else "text"
    )


@warsim.command(
    epilog=_examples(
        "warsim link --preset drunkard --seed 7",
        "warsim link --page parity --jokers 2 --base https://example.org/war",
    )
)
@setting_flags(LINK_FLAGS)
@click.option(
    "--base",
    default=f"http://localhost:{PORT.default}",
    metavar="URL",
    help="The dashboard's address.",
)
def link(base: str, **flags: Sequence[str]) -> None:
    """Print the dashboard link for these settings."""
    if not base.startswith(("http://", "https://")) or {"?", "#"} & set(base):
        raise refusal("base", base, "must be an address such as https://example.org/war.")
    click.echo(_link(read_flags(flags, LINK_FLAGS)).url(base))


@warsim.command(
    epilog=_examples(
        "warsim replay --preset aces --game 12",
        "warsim replay --a-hand 'A 5 3 9' --b-hand 'K 5 8 2' --pickup winner-first",
    )
)
@setting_flags(REPLAY_FLAGS)
@link_flag
def replay(**flags: Sequence[str]) -> None:
    """Print one game round by round. Face-down cards are in brackets."""
    values = read_flags(flags, REPLAY_FLAGS)
    seed, game = values.get("seed", SEED.default), values.get("game", GAME.default)
    print_game(build_scenario(values), seed, game)


def _link(values: dict[str, Any]) -> Link:
    games, seed = values.get("games", GAMES.default), values.get("seed", SEED.default)
    return Link(build_scenario(values), games, seed, values.get("page", HOME).replace("-", "_"))
