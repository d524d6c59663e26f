"""What a link is about, in words that need no game to be played."""

from warsim._engine.game.scenario import rules_of
from warsim._input.links import Link
from warsim._words.names import game_name
from warsim._words.sentences import describe

QUESTIONS = {
    "length": "How long does a game of {} take?",
    "parity": "Odd or even: how many rounds does a game of {} take?",
    "real_cards": "{} with real cards: do your games agree with the computer's?",
    "win_rates": "Who wins at {}?",
    "compare": "What changes a game of {}?",
    "house_rules": "House rules for a game of {} that fits your time",
    "replay": "Watch a game of {}, round by round",
    "published": "What others have found about {}, checked",
}


def preview(link: Link) -> tuple[str, str]:
    """A title and a description."""
    game = game_name(rules_of(link.scenario))
    played = f"A computer plays the card game {game}."
    # That page plays the rules of its sources, and not the link's.
    rules = "" if link.page == "published" else describe(link.scenario)
    return QUESTIONS[link.page].format(game), f"{played} {rules}".strip()
