"""Is it decided at the deal?"""

from collections.abc import Iterator, Mapping, Sequence

from warsim._analysis.chances import Band, bands
from warsim._analysis.deals import DealFindings, face_value
from warsim._charts.winning import chance_panels
from warsim._content.blocks import Block, Chart, Note, Prose, Sections, Tiles
from warsim._content.figures import share_tile
from warsim._content.files import Record, csv_file, estimate_columns
from warsim._content.page import Needs, Results, needing
from warsim._content.win_rates.games_file import downloads
from warsim._content.win_rates.studied import (
    PLAYING,
    WHISKERS,
    deal_study,
    fair_deal_button,
    games_used,
    sections,
)
from warsim._content.win_rates.who import wins_answer
from warsim._engine.cards import ACE, JOKER
from warsim._engine.deck import Deck
from warsim._engine.estimate import Estimate
from warsim._engine.rules import Rules
from warsim._engine.scenario import rules_of
from warsim._engine.settings import RANDOM_PICKUPS
from warsim._input.links import Link
from warsim._words.cards import spoken, top_cards
from warsim._words.numbers import counted, percent

MOST_DOTS = 17
# With fewer games than this, a share is mostly luck.
FEWEST_GAMES = 30


def needs(link: Link) -> Needs:
    study = deal_study(link)
    return needing([] if study else [link.scenario], study)


def content(link: Link, results: Results) -> Sections:
    scenario, rules = link.scenario, rules_of(link.scenario)
    if deal_study(link) is None:
        answer = "A is dealt the same cards in every game, so there are no hands to compare."
        if rules.is_one_game:
            answer = "Yes: with these exact hands and no shuffling, every game is the same."
        outcome = Prose(wins_answer(results[scenario], "a"))
        return sections(answer, scenario, [outcome, fair_deal_button(scenario)])
    found: DealFindings | None = results.findings
    if found is None:
        return sections(PLAYING, scenario)
    if reason := _nothing_to_foretell(found):
        return sections(reason, scenario)

    panels = _panels(found)
    file = csv_file("Figures", "deal", lambda: _records(link, found, panels))
    details: list[Block] = [
        *_picture(found, panels),
        Tiles([share_tile(label, share) for label, (share, _) in _figures(found).items()]),
        Prose(" ".join(_method(found, rules))),
        Note(" ".join(_small_print(link, found, panels))),
        *downloads(link, file, found.games, found.work / found.games),
    ]
    return sections(_answer(found, rules), scenario, details)


def _nothing_to_foretell(found: DealFindings) -> str:
    wins, games = found.wins, counted(found.games, "game")
    if found.games >= FEWEST_GAMES and not (wins.a and wins.b):
        if not (wins.a or wins.b):
            return f"None of the {games} had a winner, whatever the cards."
        return f"{'B' if wins.a else 'A'} won none of the {games}, whatever the cards."
    if found.marks.games < FEWEST_GAMES:
        return f"Too few games had a winner to tell: {wins.a + wins.b:,} of {found.games:,}."
    return ""


def _answer(found: DealFindings, rules: Rules) -> str:
    marks = found.marks
    seen, unseen = percent(marks.hit_rate), percent(marks.unseen_rate)
    if not marks.cards_help:
        return (
            "Knowing who got which cards was no clear help here: "
            f"you can pick the winner {unseen} of the time without looking."
        )
    picks = f"you can pick the winner {seen} of the time, against {unseen} without looking."
    if marks.right == marks.games:
        return f"Yes: knowing who got which cards, {picks}"
    return (
        f"{'Partly: knowing' if _shuffles_again(rules) else 'Knowing'} who got which cards, {picks}"
    )


def _shuffles_again(rules: Rules) -> bool:
    return any(pickup in RANDOM_PICKUPS for pickup in rules.pickups)


def _panels(found: DealFindings) -> dict[str, list[Band]]:
    """A's wins by each measure of the hand that varies, under the title of its axis."""
    measures = {
        f"A's {top_cards(found.deck)}": found.by_card[found.deck.highest],
        "A's total": found.by_total,
    }
    return {title: bands(by, MOST_DOTS) for title, by in measures.items() if len(by) > 1}


def _picture(found: DealFindings, panels: Mapping[str, Sequence[Band]]) -> Iterator[Block]:
    solid = {t: [b for b in dots if b.wins.games >= FEWEST_GAMES] for t, dots in panels.items()}
    if drawn := {title: dots for title, dots in solid.items() if len(dots) > 1}:
        title = f"How often A wins with each kind of hand, from {counted(found.games, 'game')}"
        yield Chart("deal", title, chance_panels(drawn))


def _figures(found: DealFindings) -> dict[str, tuple[Estimate, int]]:
    """Each share, and the games that it is a share of."""
    top, total, marks = found.more_top_cards, found.higher_total, found.marks
    figures = {
        f"The hand with more {top_cards(found.deck)} wins": (top.chance, sum(top)),
        "The hand with the higher total wins": (total.chance, sum(total)),
        "Our best guess is right": (marks.hit_rate, marks.games),
        "A guess without looking is right": (marks.unseen_rate, marks.games),
    }
    return {label: (share, games) for label, (share, games) in figures.items() if share}


def _method(found: DealFindings, rules: Rules) -> Iterator[str]:
    yield f"A hand's **total** is its cards added up{_face_values(found.deck)}."
    yield (
        "**Our best guess** scores each card by how much it helps. It learnt the scores from "
        f"{counted(found.fitted, 'game')}, and was tested on {found.marks.games:,} others."
    )
    yield "**Without looking**, you always pick the player who won more of those first games."
    if not _shuffles_again(rules):
        yield (
            "Nothing is shuffled after the deal here, so the **order** of the cards settles "
            "every game. The guess does not know that order."
        )


def _face_values(deck: Deck) -> str:
    named = [c for c in deck.counts if c == JOKER or (deck.lettered and 10 < c <= ACE)]
    values = ", ".join(f"{spoken(deck, card)} {face_value(deck, card)}" for card in named)
    return f" ({values})" if values else ""


def _small_print(
    link: Link, found: DealFindings, panels: Mapping[str, Sequence[Band]]
) -> Iterator[str]:
    yield games_used(found.games, link)
    yield WHISKERS.replace("Thin lines", "Thin lines and ranges")
    yield "The boxes on the stronger hand leave out games in which the two were level."
    if undecided := found.games - found.wins.a - found.wins.b:
        yield f"All the boxes leave out the {counted(undecided, 'game')} with no winner."
    if any(band.wins.games < FEWEST_GAMES for dots in panels.values() for band in dots):
        yield f"Kinds of hand that came up under {FEWEST_GAMES} times are not drawn."


def _records(
    link: Link, found: DealFindings, panels: Mapping[str, Sequence[Band]]
) -> Iterator[Record]:
    def record(figure: str, share: Estimate, games: int) -> dict[str, object]:
        columns = estimate_columns("share", share)
        return {"figure": figure, **columns, "games": games, "seed": link.seed}

    for label, (share, games) in _figures(found).items():
        yield record(label, share, games)
    for title, dots in panels.items():
        for first, last, wins in dots:
            chance = record(f"A wins, by {title}", wins.a_chance, wins.games)
            yield chance | {"from": first, "to": last}
