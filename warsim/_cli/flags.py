"""Flags made from the settings table, and read by the same parser as a link."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

from warsim._engine.game.settings import (
    GAMES,
    SEED,
    Amount,
    CardList,
    Choice,
    Count,
    DeckList,
    HandsList,
    Setting,
    Switch,
)
from warsim._input.addresses import Address, read_address
from warsim._input.links import RUN_SETTINGS, Link, build_scenario, read_strictly
from warsim._input.pages import HOME, settings_on
from warsim._input.parsing import write_value
from warsim._input.pins import split_off_pins

F = TypeVar("F", bound=Callable[..., Any])
# Every flag may repeat, so that two different values are refused rather than one ignored.
Flags = Mapping[str, Sequence[str]]


def setting_flags(settings: Mapping[str, Setting]) -> Callable[[F], F]:
    """Return a decorator that adds a Click option for each setting."""

    def decorate(command: F) -> F:
        for setting in reversed(list(settings.values())):
            command = _flag(setting)(command)
        return command

    return decorate


def link_flag(command: F) -> F:
    """Decorator that adds the `--link` option."""
    text = "Take the settings from a shared link. Flags beside it override them."
    return click.option("--link", multiple=True, metavar="URL", help=text)(command)


def form_flags(json_help: str, csv_help: str) -> Callable[[F], F]:
    """Return a decorator that adds the `--json` and `--csv` options."""
    as_json = click.option("--json", "as_json", is_flag=True, help=json_help)
    as_csv = click.option("--csv", "as_csv", is_flag=True, help=csv_help)
    return lambda command: as_json(as_csv(command))


def output_form(as_json: bool, as_csv: bool) -> str:
    """Return `json`, `csv` or `text`, and refuse both flags together."""
    if as_json and as_csv:
        raise click.UsageError("--json and --csv both fill standard output. Give one of them.")
    return "json" if as_json else "csv" if as_csv else "text"


def flag_name(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def given_address(flags: Flags) -> Address | None:
    """Parse the `--link` flag, or return None if it is not given."""
    if len(links := set(flags.get("link", ()))) > 1:
        raise click.UsageError("--link is given twice. Give one link.")
    return read_address(links.pop()) if links else None


def read_flags(flags: Flags, known: Mapping[str, Setting]) -> dict[str, Any]:
    """Return the settings' values: those of `--link`, overridden by the other flags."""
    values: dict[str, Any] = {}
    if address := given_address(flags):
        params, pins, bad_pins = split_off_pins(address.params)
        if bad_pins:
            raise bad_pins[0]
        values = read_strictly(params, RUN_SETTINGS | settings_on(address.page) | dict(known))
        values["pins"] = pins
    given = [(name, text) for name, texts in flags.items() if name != "link" for text in texts]
    return values | read_strictly(given, known)


def link_of(values: Mapping[str, Any], page: str = HOME) -> Link:
    """Build a `Link` from the settings' values. `page` is used if they name no page."""
    page = values.get("page", page).replace("-", "_")
    games, seed = values.get("games", GAMES.default), values.get("seed", SEED.default)
    view = {name: values[name] for name in settings_on(page) if name in values}
    return Link(build_scenario(values), games, seed, page, view, values.get("pins", ()))


def read_view(flags: Flags, known: Mapping[str, Setting]) -> Link:
    """Build a `Link` from the flags, for a command that shows a page.

    Unlike `read_flags`, it keeps the page that `--link` names.
    """
    values, address = read_flags(flags, known), given_address(flags)
    if address and address.doubt and "page" not in values:
        click.echo(f"warsim: {address.doubt.for_link} This is the first page.", err=True)
    return link_of(values, address.page if address else HOME)


def _flag(setting: Setting) -> Callable[[F], F]:
    """Return the Click option for one setting, with its range and default in the help."""
    default = "" if setting.default is None else f"; default {write_value(setting.default)}"
    is_cards = isinstance(setting.kind, CardList | DeckList | HandsList)
    allowed = "" if is_cards else f" [{setting.kind}{default}]"
    options: dict[str, Any] = {
        "multiple": True,
        "help": f"{setting.help or setting.label + '.'}{allowed}",
    }
    match setting.kind:
        case Switch():
            options |= {"is_flag": False, "flag_value": "true", "metavar": "[true|false]"}
        case Count() | Amount():
            options["metavar"] = "N"
        case Choice():
            options["metavar"] = "NAME"
        case CardList() | DeckList():
            options["metavar"] = "CARDS"
        case HandsList():
            options["metavar"] = "HANDS"
    return click.option(flag_name(setting.name), setting.name, **options)
