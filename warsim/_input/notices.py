"""Messages that tell a visitor why their input was changed or ignored."""

from dataclasses import dataclass

from warsim._engine.game.settings import GAMES, SEED, SETTINGS, by_name
from warsim._errors import Named, OneOf, Reason, SettingError, join_words
from warsim._input.pages import PAGES

_LABELLED = (
    SETTINGS
    | by_name(GAMES, SEED)
    | {name: setting for page in PAGES.values() for name, setting in page.view.items()}
)


@dataclass(frozen=True)
class Notice:
    """A message in two wordings: with parameter names, and with the controls' labels."""

    for_link: str  # in the words of an address: `a_aces=5 and suits=4: ...`
    for_controls: str  # in the words on the screen: `A's aces went back to any: ...`


def explain(error: SettingError) -> str:
    """Return an error's whole message, with the settings' labels in place of their names."""
    labels, reason = list(map(_label, error.settings)), labelled_reason(error)
    return f"{join_words(labels, 'and')}: {reason}" if labels else reason


def labelled_reason(error: SettingError) -> str:
    """Return just an error's reason, with the settings' labels in place of their names."""
    parts = error.reason.parts if isinstance(error.reason, Reason) else [error.reason]
    return "".join(map(_labelled, parts))


def _labelled(part: str | Named | OneOf) -> str:
    match part:
        case Named(name, value):
            return _label(name) if value is None else f"{_label(name)} set to {value}"
        case OneOf(labels):
            return join_words((f"“{label}”" for label in labels.values()), "or")
        case _:
            return part


def _label(name: str) -> str:
    return _LABELLED[name].label if name in _LABELLED else name.capitalize()
