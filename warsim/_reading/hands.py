"""Parse normalised text into one hand, or into a hand for each player."""

from itertools import groupby, pairwise

from warsim._reading import columns, structure
from warsim._reading.headings import Section, sections
from warsim._reading.spelling import UnreadableError

_USE_SLASHES = "Put the hands on one line, with / between them."


def parse_hand(text: str, seat: int | None = None, *, is_deck: bool = False) -> structure.Hand:
    """Parse one hand. If the text has a heading for each of two players, return `seat`'s hand."""
    found = sections(text)
    # Parse every section first, so that a stray title gets the clearer error of “not a card”.
    hands = [_parse_section(section, is_deck=is_deck) for section in found]
    if len(hands) == 1:
        return hands[0]
    if seat is None or len(hands) > 2 or any(section.player is None for section in found):
        raise structure.several_hands_error(len(hands))
    return _in_seat_order(found, hands)[seat]


def parse_hands(text: str) -> list[structure.Hand]:
    """Parse all the hands in a text, in the order of the seats."""
    if len(found := sections(text)) > 1:
        return _in_seat_order(found, [_parse_section(section) for section in found])
    (section,) = found
    parsed = structure.parse_structure(section.text, section.foreign)
    if parsed.top.dividers:
        _refuse_divided_lines(parsed.top)
    if parsed.top.dividers or len(lines := _split_by_lines(parsed.top.parts[0], section.text)) < 2:
        hands = structure.group_level(parsed.top).hands
    else:
        if not parsed.has_counts and all(item.form == "word" for item in parsed.top.parts[0]):
            columns.refuse_row_numbers(columns.rows_of(parsed.written))
        hands = [structure.one_hand(structure.group_items(line)) for line in lines]
        if not parsed.has_counts and all(item.form == "word" for item in lines[0]):
            _refuse_counts_on_first_line(hands)
    _refuse_headed_columns(section, parsed)
    if section.size is not None:
        structure.check_size(section.size, sum(map(len, hands)))
    return hands


def _parse_section(section: Section, *, is_deck: bool = False) -> structure.Hand:
    """Parse a section as one hand, and check it against what its heading says."""
    parsed = structure.parse_structure(section.text, section.foreign, ranges=is_deck)
    cards = structure.one_hand(structure.group_level(parsed.top))
    if not parsed.has_counts:
        rows = columns.rows_of(parsed.written)
        columns.refuse_row_numbers(rows)
        if is_deck:
            columns.refuse_count_column(rows)
        columns.refuse_suit_numbers(rows)
    _refuse_headed_columns(section, parsed)
    if section.size is not None:
        structure.check_size(section.size, len(cards))
    return cards


def _refuse_headed_columns(section: Section, parsed: structure.Structure) -> None:
    """Refuse a section whose heading names several columns and whose rows have several cards."""
    if section.has_columns and len(parsed.written) > len(columns.rows_of(parsed.written)):
        raise UnreadableError("the heading names several columns. Give one column of cards.")


def _in_seat_order(found: list[Section], hands: list[structure.Hand]) -> list[structure.Hand]:
    """Sort hands by their headings' letters or numbers, if they have any."""
    players = [section.player for section in found if section.player is not None]
    if not players:
        return hands
    first = min(*players, 1)  # programs may count from 0
    if sorted(players) != list(range(first, first + len(hands))):
        raise UnreadableError(
            f"the headings of these {len(hands)} hands skip or repeat a player. "
            "Head them A, B, C or Player 1, 2, 3."
        )
    return [hands[players.index(player)] for player in sorted(players)]


def _split_by_lines(items: list[structure.Item], text: str) -> list[list[structure.Item]]:
    """Group items into a hand for each line or, if each card has a line, for each paragraph."""
    lines = [list(line) for _, line in groupby(items, lambda item: item.line)]
    rows = text.split("\n")
    starts = [at for at, line in enumerate(lines) if not at or not rows[line[0].line - 1].strip()]
    if len(starts) in (1, len(lines)):
        return lines
    if len(items) > len(lines):
        raise UnreadableError(f"a hand may end at each line or at each gap. {_USE_SLASHES}")
    return [items[start:end] for start, end in pairwise([*starts, len(items)])]


def _refuse_counts_on_first_line(hands: list[structure.Hand]) -> None:
    """Refuse a first line that gives the size of a later hand, or the sizes of them all."""
    first, sizes = hands[0], [len(hand) for hand in hands[1:]]
    if not all(card.is_number and not card.suit for card in first):
        return
    numbers = [int(card.card) for card in first]
    if max(numbers) > 1 and (numbers == sizes or (len(numbers) == 1 and numbers[0] in sizes)):
        raise UnreadableError(
            "the numbers at the top may be counts or hands. "
            "Leave out any counts, and put the hands on one line, with / between them."
        )


def _refuse_divided_lines(top: structure.Level) -> None:
    """Refuse several lines with dividers inside, since hands could be rows, columns or cells."""
    parts = [part for part in top.parts if part]
    is_inside_a_line = any(left[-1].line == right[0].line for left, right in pairwise(parts))
    if is_inside_a_line and parts[0][0].line != parts[-1][-1].line:
        divider = top.dividers[0][1]
        raise UnreadableError(f"a hand may end at each line or at each {divider}. {_USE_SLASHES}")
