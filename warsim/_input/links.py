"""The `Link` class, which is all that a URL says, and the parsing of a URL's parameters."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from warsim._engine.game.scenario import PRESETS, Scenario, changes, setting_text
from warsim._engine.game.settings import (
    GAMES,
    SEED,
    SETTINGS,
    Choice,
    Count,
    Option,
    Setting,
    by_name,
)
from warsim._errors import SettingError, did_you_mean, join_words, quote, refusal
from warsim._input.addresses import IGNORED_PARAMETER, Params, read_address
from warsim._input.environment import share_url
from warsim._input.observed import PartlyReadError
from warsim._input.pages import CARRIED, HOME, PAGES, settings_on
from warsim._input.parsing import comparable_value, plain_name, read_value, write_value

PRESET_OPTIONS = {
    "fair": Option("Fair", "Standard War: 52 cards, dealt evenly."),
    "aces": Option("Four aces", "A starts with just the four aces, and B with the other 48 cards."),
    "drunkard": Option("Drunkard", "The Russian game: 36 cards, and a six beats an ace."),
    "continuous": Option("No ties", "Every card is different, so there are no wars."),
    "three-down": Option("Three down", "Three cards face down in a war, as many play at home."),
    "classroom": Option("Classroom", "Twelve cards, nine to ace twice: quick to play by hand."),
}
PRESET = Setting(
    "preset",
    "Preset",
    "fair",
    Choice(PRESET_OPTIONS),
    "Starting values; other settings override them.",
)
RUN_SETTINGS = by_name(PRESET) | SETTINGS | by_name(GAMES, SEED)
DASHBOARD_GAMES = replace(GAMES, kind=Count(1, 10**7))
DASHBOARD_SETTINGS = RUN_SETTINGS | by_name(DASHBOARD_GAMES)
PIN = "pin"
_PARAMETER = re.compile(r"(?<=[^a-z_-])(?P<name>[a-z_-]++)=[^;?,\s]*", re.IGNORECASE)


class Pin(NamedTuple):
    """A scenario that the visitor has saved for the Compare page, with an optional name."""

    scenario: Scenario
    name: str = ""

    @property
    def text(self) -> str:
        """The pin as a query string, which is never empty."""
        presets = [{"preset": name} for name in PRESETS if PRESETS[name] == self.scenario]
        settings = presets[0] if presets else Link(self.scenario).params()
        return urlencode(settings | ({"name": self.name} if self.name else {}))


@dataclass(frozen=True)
class Link:
    """All that a URL says: a scenario, the games and seed, a page with its view, and any pins."""

    scenario: Scenario
    games: int = GAMES.default
    seed: int = SEED.default
    page: str = HOME
    view: Mapping[str, Any] = field(default_factory=dict)
    pins: tuple[Pin, ...] = ()

    def on(self, page: str) -> "Link":
        """Return this link for another page, keeping only the view settings that pages share."""
        kept = {k: v for k, v in self.view.items() if page == self.page or k in CARRIED}
        return replace(self, page=page, view=kept)

    def params(self) -> dict[str, str]:
        """Return the settings that are not at their defaults, each as its standard text."""
        settings = by_name(GAMES, SEED) | settings_on(self.page)
        values = {"games": self.games, "seed": self.seed, **self.view}
        # Exact hands say how many play.
        names = [k for k in changes(self.scenario) if k != "players" or not self.scenario.hands]
        return {name: setting_text(self.scenario, name) for name in names} | {
            name: write_value(values[name])
            for name, setting in settings.items()
            if values.get(name, setting.default) != setting.default
        }

    def query(self) -> list[tuple[str, str]]:
        """Return all the URL's parameters: the settings, and one for each pin."""
        return [*self.params().items(), *((PIN, pin.text) for pin in self.pins)]

    def url(self, base: str) -> str:
        """The link's address on the dashboard at `base`.

        The public address may be a static site, where a page is a folder. There a page gets its
        final slash, since S3 drops the query when it adds that slash by a redirect.
        """
        base, path = base.rstrip("/"), "" if self.page == HOME else self.page
        if path and base and base == share_url():
            path += "/"
        return f"{base}/{path}?{urlencode(self.query())}".removesuffix("?")


def read_params(
    params: Params, known: Mapping[str, Setting]
) -> tuple[dict[str, Any], list[SettingError]]:
    """Parse a URL's parameters. Return the good ones' values, and an error for each bad one."""
    texts: dict[str, list[str]] = {}
    for name, text in params:
        if not _is_ignored(plain_name(name)):
            texts.setdefault(plain_name(name), []).append(text)
    values, errors = {}, []
    for name, given in texts.items():
        try:
            values[name] = _read_param(name, given, known)
        except SettingError as error:
            errors.append(error)
            if isinstance(error, PartlyReadError):
                values[name] = error.lengths
    return values, errors


def read_strictly(params: Params, known: Mapping[str, Setting]) -> dict[str, Any]:
    """Parse a URL's parameters, and raise the first error if any is bad."""
    values, errors = read_params(params, known)
    if errors:
        raise errors[0]
    return values


def build_scenario(values: Mapping[str, Any]) -> Scenario:
    """Build a scenario from the preset in `values`, overridden by the other settings in it."""
    preset = PRESETS[values.get("preset", PRESET.default)]
    return replace(preset, **{name: values[name] for name in SETTINGS if name in values})


def is_unrelated_link(url: str) -> bool:
    """Whether a URL has none of warsim's pages or settings, as with a news article."""
    address = read_address(url)
    view = settings_on(address.page)
    # Other sites have `from=rss` or `view=print` too, so a view counts only if it can be read.
    has_view = bool(read_params(address.params, view)[0])
    has_rules = any(plain_name(name) in (PIN, *RUN_SETTINGS) for name, _ in address.params)
    return not (address.names_a_page or has_view or has_rules)


def _is_ignored(name: str) -> bool:
    """Whether a parameter is a tracker's or Streamlit's, and so is skipped without a notice."""
    return name == "embed" or bool(IGNORED_PARAMETER.fullmatch(name))


def _read_param(name: str, texts: list[str], known: Mapping[str, Setting]) -> Any:
    """Parse a parameter, which may be repeated only with the same value."""
    if name not in known:
        owners = [page.title for page in PAGES.values() if name in page.view]
        hint = (
            f" It belongs to {join_words(owners, 'and')}." if owners else did_you_mean(name, known)
        )
        hint = hint or f" Known: {', '.join(known)}."
        raise refusal(name, texts[0], f"no such parameter here.{hint}")
    values = [_read_one(known[name], text, known) for text in texts]
    for text, value in zip(texts[1:], values[1:], strict=True):
        if comparable_value(known[name], value) != comparable_value(known[name], values[0]):
            raise refusal(name, texts[0], f"also given as {quote(text)}. Give one value.")
    return values[0]


def _read_one(setting: Setting, text: str, known: Mapping[str, Setting]) -> Any:
    """Parse one value. If it has another parameter inside, say that an & is missing."""
    try:
        return read_value(setting, text)
    except SettingError:
        for other in _PARAMETER.finditer(text):
            if plain_name(other["name"]) in known:
                reason = f"an & is missing before {quote(other[0])}."
                raise refusal(setting.name, text, reason) from None
        raise
