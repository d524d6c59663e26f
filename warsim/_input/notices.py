"""What to tell someone whose input could not be used as it was."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from warsim._engine.game.settings import GAMES, SEED, SETTINGS, Choice, Setting, by_name
from warsim._errors import SettingError, either
from warsim._input.pages import PAGES

_LABELLED = (
    SETTINGS
    | by_name(GAMES, SEED)
    | {name: setting for page in PAGES.values() for name, setting in page.view.items()}
)
# `ranks=20`, or a name that is not also a plain word, such as `b_hand`.
_MENTION = re.compile(r"\b(?P<name>[a-z]+(?:_[a-z]+)*(?==)|[a-z]+(?:_[a-z]+)+)(?:=(?P<value>\w+))?")


@dataclass(frozen=True)
class Notice:
    for_link: str  # in the words of an address: `a_aces=5 and suits=4: ...`
    for_controls: str  # in the words on the screen: `A's aces went back to any: ...`


def explain(error: SettingError, known: Mapping[str, Setting] = _LABELLED) -> str:
    """The refusal with the settings' labels in place of their names."""
    labels = [known[name].label if name in known else name.capitalize() for name in error.settings]
    reason = labelled_reason(error, known)
    return f"{either(labels, 'and')}: {reason}" if labels else reason


def labelled_reason(error: SettingError, known: Mapping[str, Setting] = _LABELLED) -> str:
    def label(mention: re.Match[str]) -> str:
        if (setting := known.get(mention["name"])) is None:
            return mention[0]
        return f"{setting.label} set to {mention['value']}" if mention["value"] else setting.label

    reason = _MENTION.sub(label, error.reason)
    for name in error.settings.keys() & known.keys():
        if isinstance(choice := known[name].kind, Choice):
            labels = (f"“{option.label}”" for option in choice.options.values())
            reason = reason.replace(str(choice), either(labels))
    return reason
