"""Flags made from the settings table, and read by the same parser as a link."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

from warsim._engine.settings import Amount, CardList, Choice, Count, DeckList, Setting, Switch
from warsim._input.links import RUN_SETTINGS, read_strictly, split_link
from warsim._input.pages import PAGES
from warsim._input.parsing import write_value

F = TypeVar("F", bound=Callable[..., Any])
# Every flag may repeat, so that two different values are refused rather than one ignored.
Flags = Mapping[str, Sequence[str]]


def setting_flags(settings: Mapping[str, Setting]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for setting in reversed(list(settings.values())):
            command = _flag(setting)(command)
        return command

    return decorate


def link_flag(command: F) -> F:
    text = "Take the settings from a shared link. Flags beside it override them."
    return click.option("--link", multiple=True, metavar="URL", help=text)(command)


def read_flags(flags: Flags, known: Mapping[str, Setting]) -> dict[str, Any]:
    """The values of the link, if there is one, overridden by those of the other flags."""
    values: dict[str, Any] = {}
    if len(links := set(flags.get("link", ()))) > 1:
        raise click.UsageError("--link is given twice. Give one link.")
    for url in links:
        page, params = split_link(url)
        values = read_strictly(params, RUN_SETTINGS | PAGES[page].view | dict(known))
    given = [(name, text) for name, texts in flags.items() if name != "link" for text in texts]
    return values | read_strictly(given, known)


def _flag(setting: Setting) -> Callable[[F], F]:
    default = "" if setting.default is None else f"; default {write_value(setting.default)}"
    allowed = "" if isinstance(setting.kind, CardList | DeckList) else f" [{setting.kind}{default}]"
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
    return click.option(f"--{setting.name.replace('_', '-')}", setting.name, **options)
