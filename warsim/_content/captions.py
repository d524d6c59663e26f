"""What a saved picture says of itself."""

from warsim._input.links import Link
from warsim._words.numbers import counted
from warsim._words.sentences import describe

LONGEST_FILE_NAME = 100


def picture_caption(link: Link, games: int, rules: str = "", caveat: str = "") -> str:
    played = f"{counted(games, 'game')}, seed {link.seed}."
    parts = [caveat, rules or describe(link.scenario), played, "Made with warsim."]
    return " ".join(filter(None, parts)).replace("**", "")


def picture_file_name(link: Link, picture: str) -> str:
    """Such as `warsim-lengths-cards-down-3-seed-7`."""
    settings = Link(link.scenario, link.games, link.seed).params()
    words = " ".join(["warsim", picture, *(f"{name} {text}" for name, text in settings.items())])
    return "-".join(words.replace("_", " ").lower().split())[:LONGEST_FILE_NAME]
