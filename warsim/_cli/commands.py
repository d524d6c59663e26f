"""The commands, their flags and their help."""

from collections.abc import Sequence

import click

from warsim import __version__
from warsim._api.sweeps import SWEEPABLE
from warsim._cli.exporting import export_page
from warsim._cli.flags import (
    flag_name,
    form_flags,
    given_address,
    link_flag,
    link_of,
    output_form,
    read_flags,
    read_view,
    setting_flags,
)
from warsim._cli.games import print_game, print_games
from warsim._cli.running import print_census, print_run
from warsim._cli.serving import PORT, serve, set_variables
from warsim._cli.sweeping import print_sweep
from warsim._engine.game.settings import (
    GAME,
    GAMES,
    SEED,
    THREADS,
    Choice,
    Option,
    Setting,
    by_name,
)
from warsim._input.addresses import check_base, is_local
from warsim._input.environment import CPU_LIMIT, share_url
from warsim._input.links import DASHBOARD_SETTINGS, RUN_SETTINGS, build_scenario
from warsim._input.pages import HOME, PAGES
from warsim._input.sweeps import read_sweep

PAGE = Setting(
    "page",
    "Page",
    HOME,
    Choice({name.replace("_", "-"): Option(page.title) for name, page in PAGES.items()}),
    "The dashboard's page.",
)
LOCAL_BASE = f"http://localhost:{PORT.default}"
SERVER_FLAGS = by_name(PORT, THREADS, CPU_LIMIT)
RUN_FLAGS = RUN_SETTINGS | by_name(THREADS)
LINK_FLAGS = DASHBOARD_SETTINGS | by_name(PAGE)
CENSUS_FLAGS = {name: s for name, s in RUN_FLAGS.items() if s not in (GAMES, SEED)}
REPLAY_FLAGS = {name: s for name, s in RUN_SETTINGS.items() if s is not GAMES} | by_name(GAME)


def _examples(*commands: str) -> str:
    """Format example commands for the end of a help text, so that Click does not wrap them."""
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
        "warsim --lan",
        "warsim --port 8600 --no-browser",
        "warsim run --preset drunkard --games 1M",
        "warsim replay --game 12",
    ),
)
@setting_flags(SERVER_FLAGS)
@click.option("--host", metavar="ADDRESS", help="The address to listen on; by default, localhost.")
@click.option("--lan", is_flag=True, help="Serve the local network, and print a QR code for it.")
@click.option("--link", multiple=True, metavar="URL", help="Open a link's view on this machine.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.version_option(__version__, message="warsim %(version)s")
@click.pass_context
def warsim(
    context: click.Context,
    /,
    host: str | None,
    lan: bool,
    link: Sequence[str],
    no_browser: bool,
    **flags: Sequence[str],
) -> None:
    """Simulate the card games War and Drunkard. With no command, open the dashboard."""
    if command := context.invoked_subcommand:
        for name in ("link", "threads", "cpu_limit", "lan"):
            if context.params[name]:
                raise click.UsageError(
                    f"{flag_name(name)} before {command} is for the dashboard. "
                    "A command's own flags come after its name."
                )
        return
    view, values = read_view({"link": link}, DASHBOARD_SETTINGS), read_flags(flags, SERVER_FLAGS)
    set_variables(values)
    serve(view, host, values.get("port"), lan=lan, no_browser=no_browser)


@warsim.command(
    epilog=_examples(
        "warsim run --preset aces --cards-down 2",
        "warsim run --jokers 2 --games 1M --json",
        'warsim run --link "http://localhost:8501/parity?cards_down=3&seed=7"',
    )
)
@setting_flags(RUN_FLAGS)
@link_flag
@form_flags("Print the whole result as JSON.", "Print the games by length as CSV.")
def run(as_json: bool, as_csv: bool, **flags: Sequence[str]) -> None:
    """Play many games and print what happened.

    Ctrl-C prints the games finished so far, marked as partial.
    """
    form, values = output_form(as_json, as_csv), read_flags(flags, RUN_FLAGS)
    print_run(link_of(values), values.get("threads"), form)


@warsim.command(
    epilog=_examples(
        "warsim sweep cards_down=0..10 players=2,4",
        "warsim sweep pickup --preset drunkard --csv",
        "warsim sweep a_cards=2..50:4 --games 1M",
    )
)
@click.argument("swept", nargs=-1, required=True, metavar="SETTING=VALUES...")
@setting_flags(RUN_FLAGS)
@link_flag
@click.option("--csv", "as_csv", is_flag=True, help="Print every figure and interval as CSV.")
def sweep(swept: Sequence[str], as_csv: bool, **flags: Sequence[str]) -> None:
    """Print a row for each combination of some settings.

    Commas part the values, 0..10 is a range, and 0..10:2 has steps of 2. A setting of words needs
    no values, and then takes them all. Ctrl-C prints the rows finished so far.
    """
    settings, values = read_sweep(swept, SWEEPABLE), read_flags(flags, RUN_FLAGS)
    for name in settings:
        if flags[name]:
            raise click.UsageError(f"{name} is both swept and set by {flag_name(name)}. Give one.")
    print_sweep(link_of(values), settings, values.get("threads"), as_csv=as_csv)


@warsim.command(
    epilog=_examples(
        "warsim census --ranks 3 --cards-down 0 --pickup newest-first",
        "warsim census --ranks 8 --suits 1 --pickup winner-first --json",
    )
)
@setting_flags(CENSUS_FLAGS)
@link_flag
@form_flags("Print all the counts as JSON.", "Print the deals by length as CSV.")
def census(as_json: bool, as_csv: bool, **flags: Sequence[str]) -> None:
    """Play every deal of a small deck once, for exact counts.

    Nothing but the deal may be left to chance, so give a fixed --pickup.
    """
    form, values = output_form(as_json, as_csv), read_flags(flags, CENSUS_FLAGS)
    print_census(build_scenario(values), values.get("threads"), form)


@warsim.command(
    epilog=_examples(
        "warsim games --games 1M > games.csv",
        "warsim games --preset drunkard --seed 7 --games 20",
    )
)
@setting_flags(RUN_FLAGS)
@link_flag
def games(**flags: Sequence[str]) -> None:
    """Print one CSV row for each game.

    A row has the game's number, outcome, length and wars, and how many cards of each rank A was
    dealt.
    """
    values = read_flags(flags, RUN_FLAGS)
    print_games(link_of(values), values.get("threads"))


@warsim.command(
    epilog=_examples(
        "warsim link --preset drunkard --seed 7",
        "warsim link --page parity --jokers 2 --base https://example.org/war",
    )
)
@setting_flags(LINK_FLAGS)
@click.option(
    "--base",
    default=LOCAL_BASE,
    metavar="URL",
    help="The dashboard's address.",
)
def link(base: str, **flags: Sequence[str]) -> None:
    """Print the dashboard link for these settings."""
    click.echo(link_of(read_flags(flags, LINK_FLAGS)).url(check_base("base", base)))


@warsim.command(
    epilog=_examples(
        "warsim replay --preset aces --game 12",
        'warsim replay --a-hand "A 5 3 9" --b-hand "K 5 8 2" --pickup winner-first',
    )
)
@setting_flags(REPLAY_FLAGS)
@link_flag
def replay(**flags: Sequence[str]) -> None:
    """Print one game round by round. Face-down cards are in brackets."""
    values = read_flags(flags, REPLAY_FLAGS)
    seed, game = values.get("seed", SEED.default), values.get("game", GAME.default)
    print_game(build_scenario(values), seed, game)


@warsim.command(
    epilog=_examples(
        "warsim export --page parity -o parity.html",
        'warsim export --link "http://localhost:8501/compare?vary=suits" -o suits.html',
    )
)
@setting_flags(LINK_FLAGS)
@link_flag
@click.option(
    "--base",
    metavar="URL",
    help="The dashboard that the file links to. By default it is that of --link, or else "
    f"{LOCAL_BASE}. WARSIM_SHARE_URL takes the place of a local one.",
)
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, readable=False, writable=True, allow_dash=True),
    help="The HTML file to write, or - for standard output.",
)
def export(base: str | None, output: str, **flags: Sequence[str]) -> None:
    """Save a page as one HTML file, which opens with no server and no network."""
    view, address = read_view(flags, LINK_FLAGS), given_address(flags)
    linked = address.base if address else None
    usual = linked if linked and not is_local(linked) else share_url() or linked or LOCAL_BASE
    export_page(view, check_base("base", base or usual), output)
