"""A choice's labels and help for a table of any size. The settings' own speak of two players."""

from collections.abc import Mapping

from warsim._engine.game.settings import Option

_LABELS_AMONG_MANY = {"match": "All lay fewer", "loser-first": "Losers' cards first"}
_HELP_AMONG_MANY = {
    "forfeit": "A player who is short is out. If all in the war are, one with the most stays.",
    "last-up": "Whoever is short lays all they have, the last face up. With none, they are out.",
    "match": "All in the war lay only as many as the shortest has. With none, a player is out.",
    "winner-first": "The winner's cards go under first, then the others' round the table.",
    "loser-first": "The others' cards go under first, round the table, and the winner's last.",
    "a-first": "Cards go under in the order of the seats, A's first, whoever won.",
    "same": "Everyone picks up as A does.",
    "most-cards": "Whoever holds the most cards wins. If several do, it is a draw.",
}


def options_among(players: int, options: Mapping[str, Option]) -> Mapping[str, Option]:
    if players == 2:
        return options
    return {
        word: Option(_LABELS_AMONG_MANY.get(word, label), _HELP_AMONG_MANY.get(word, help))
        for word, (label, help) in options.items()
    }
