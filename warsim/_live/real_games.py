"""Edit the list of games on the Real cards page: add typed or pasted games, or take some back."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from warsim._engine.game.scenario import Scenario, rules_of
from warsim._errors import SettingError, quote
from warsim._input.observed import NOT_A_LENGTH, too_many_games
from warsim._input.pasted_links import PastedLink, compare_links, find_links
from warsim._live.visit import Visit
from warsim._reading.lengths import MOST_GAMES, bare_lengths, parse_length, propose
from warsim._words.titles import game_title

Reply = dict[str, Any]

# Room for a form's answers with a time and a name in each row. The csv module allows no more.
MOST_PASTED = 130 * MOST_GAMES
LONGEST_LABEL = 80


def edit_real_games(visit: Visit, edit: Mapping[str, Any]) -> Reply:
    """Apply one edit to the visit's games, and return the reply for `entry.js`.

    The edits are:

    - `{"add": text}`: add what was typed or pasted, or send it back for review.
    - `{"accept": lengths}`: add the games that were chosen in a review.
    - `{"drop": "last"}`: take back the last entry. With `"games"`, take back exactly those.
    - `{"drop": length, "after": n}`: remove the game of that length that follows n equal ones.

    The reply has a `text`, a `problem`, or a `table` or `links` to review. It also has the
    `lengths` afterwards, and how many of them the `last_entry` added.
    """
    try:
        if "add" in edit:
            reply = _add_text(visit, str(edit["add"]))
        elif "accept" in edit:
            reply = _add(visit, [_length(str(length)) for length in edit["accept"]])
        elif edit["drop"] == "last":
            reply = _take_back(visit, edit.get("games"))
        else:
            reply = _remove_game(visit, edit["drop"], edit["after"])
    except (SettingError, csv.Error) as error:
        reply = {"problem": f"Nothing was added: {error}"}
    return reply | {"lengths": visit["observed"], "last_entry": _last_entry_size(visit)}


def _add_text(visit: Visit, text: str) -> Reply:
    if len(text) > MOST_PASTED:
        raise SettingError(f"that is too much text. The page holds {MOST_GAMES:,} games at most.")
    room = MOST_GAMES - len(visit["observed"])
    links = find_links(text)
    if any(link.scenario and (link.games or link.errors) for link in links):
        compare_links(links, rules_of(visit.link.scenario), visit["observed"])
        rows = [_link_row(link, visit.link.scenario) for link in links]
        is_alone = (
            len(links) == sum(bool(re.search(r"\d", line)) for line in text.splitlines()) == 1
        )
        if is_alone and not visit["observed"] and not rows[0]["notes"]:
            return _add(visit, links[0].games)
        return {"links": {"rows": rows, "room": room}}
    if len(text.split()) == len(links) == 1:
        raise SettingError("that link has no games in it.")
    if not re.search(r"\d", text) or re.fullmatch(r"\s*[-−]?\d+(\.\d+)?\s*", text):
        return _add(visit, [_length(text.strip())])
    if lengths := bare_lengths(text):
        return _add(visit, lengths)
    return {"table": propose(text)._asdict() | {"room": room}}


def _length(word: str) -> int:
    if (length := parse_length(word)) is None:
        raise SettingError(f"“{quote(word)}” is not a length: {NOT_A_LENGTH}")
    return length


def _link_row(link: PastedLink, scenario: Scenario) -> dict[str, Any]:
    """Build a link's row of the review: its games, whether to use it, and the reasons why not."""
    is_own_game = link.scenario is not None and not link.has_other_rules and link.same_as is None
    is_all_shared = link.shared == len(link.games)
    return {
        "label": link.label[:LONGEST_LABEL],
        "games": link.games,
        # A row with nothing new is unticked instead, so that one tick adds its games.
        "shared": 0 if is_all_shared else link.shared,
        "use": is_own_game and not is_all_shared,
        "notes": list(_link_notes(link, scenario)),
    }


def _link_notes(link: PastedLink, scenario: Scenario) -> Iterator[str]:
    if link.scenario is None:
        yield "These numbers are not in a link. Tick them if they are games."
        return
    if not link.games:
        yield "This link has no games."
    if link.has_other_rules:
        yield "Its rules are not this page's."
        if (title := game_title(link.scenario)) != game_title(scenario):
            yield f"It is for {title}."
    if link.same_as is not None:
        yield f"It is the same as row {link.same_as + 1}. Tick it if it came from another table."
    elif link.shared:
        yield _shared_games_note(link)
    if link.has_doubtful_commas:
        yield "Check that the numbers after its commas are games."
    for error in link.errors:
        yield f"Ignored {error}"


def _shared_games_note(link: PastedLink) -> str:
    where = "on this page" if link.shared_with is None else f"in row {link.shared_with + 1}"
    if link.shared == len(link.games):
        return f"Every game in it is {where} already."
    if link.shared == 1:
        return f"Its first game is {where} already."
    return f"Its first {link.shared:,} games are {where} already."


def _add(visit: Visit, new: Sequence[int]) -> Reply:
    if len(lengths := (*visit["observed"], *new)) > MOST_GAMES:
        raise SettingError(too_many_games(len(lengths)))
    _store(visit, lengths, [*visit.entry_sizes, len(new)])
    return {"text": f"Added {_named(new)}."}


def _take_back(visit: Visit, promised: Sequence[int] | None) -> Reply:
    """Remove the last entry, or the games that the button named, if the list ends with them."""
    lengths = visit["observed"]
    start = max(len(lengths) - (len(promised) if promised else _last_entry_size(visit)), 0)
    if promised and lengths[start:] != tuple(promised):
        return {"text": "The list has changed, so nothing was taken back."}
    return _remove(visit, range(start, len(lengths)))


def _remove_game(visit: Visit, length: int, after: int) -> Reply:
    equal = [at for at, other in enumerate(visit["observed"]) if other == length]
    return _remove(visit, equal[after : after + 1])


def _remove(visit: Visit, positions: Sequence[int]) -> Reply:
    """Remove the games at these positions, and shrink the entries that added them."""
    if not positions:
        return {"text": "There is nothing to take back."}
    lengths = visit["observed"]
    start, sizes = len(lengths) - sum(visit.entry_sizes), []
    for size in visit.entry_sizes:
        sizes.append(sum(at not in positions for at in range(start, start + size)))
        start += size
    _store(visit, tuple(game for at, game in enumerate(lengths) if at not in positions), sizes)
    return {"text": f"Took back {_named([lengths[at] for at in positions])}."}


def _store(visit: Visit, lengths: tuple[int, ...], entry_sizes: list[int]) -> None:
    visit.change({"observed": lengths})
    visit.entry_sizes = [size for size in entry_sizes if size]


def _last_entry_size(visit: Visit) -> int:
    """Count the games of the last entry. Each game that came in the address is an entry."""
    return visit.entry_sizes[-1] if visit.entry_sizes else 1


def _named(lengths: Sequence[int]) -> str:
    """Name one game by its length, and several by their number: `14`, or `3 games`."""
    return f"{lengths[0]:,}" if len(lengths) == 1 else f"{len(lengths):,} games"
