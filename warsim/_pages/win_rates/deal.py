"""The question “Is it decided at the deal?”: how well the cards dealt predict the winner."""

from collections.abc import Iterator, Mapping, Sequence

from warsim._cards.card import ACE, JOKER
from warsim._cards.deck import Deck
from warsim._engine.game.scenario import rules_of
from warsim._engine.results.estimate import Estimate
from warsim._figures.evidence import FEWEST_GAMES, is_vague
from warsim._figures.table import estimate_columns
from warsim._figures.wins import Band, bands, face_value
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Chart, File, Note, Prose, Sections, Tiles
from warsim._pages.common.chart_style import about_whiskers
from warsim._pages.common.figures import RANGES, WORTH_A_MENTION, share_tile
from warsim._pages.common.files import Row, csv_file
from warsim._pages.common.page import Needs, Results, needing
from warsim._pages.win_rates import questions
from warsim._pages.win_rates.charts import chance_panels
from warsim._pages.win_rates.deal_study import Accuracy, DealFindings
from warsim._pages.win_rates.who import own_answer
from warsim._words.names import spoken, top_cards
from warsim._words.numbers import counted, percent

MOST_DOTS = 17
# The share of right guesses from which the deal “mostly” decides the game.
MOSTLY = 0.9


def needs(link: Link) -> Needs:
    study = questions.deal_study(link)
    return needing([] if study else [link.scenario], study)


def content(link: Link, results: Results) -> Sections:
    scenario, is_decided = link.scenario, rules_of(link.scenario).has_fixed_pickups
    picture, details, files = list[Block](), list[Block](), list[File]()
    if (study := questions.deal_study(link)) is None:
        answer = questions.SAME_CARDS
        picture = [Prose(own_answer(results[scenario], "a")), questions.fair_deal_button(scenario)]
    else:
        found: DealFindings = questions.findings_so_far(study, results)
        if not (answer := _why_no_prediction(found)):
            verdict = [] if is_decided else _verdict(found.accuracy)
            answer, panels = " ".join([*verdict, _answer(found)]), _panels(found)
            tiles = [share_tile(label, share) for label, (share, _) in _figures(found).items()]
            picture = [*_picture(found, panels), Tiles(tiles)]
            details = [Prose(" ".join(_method(found))), Note(" ".join(_small_print(link, found)))]
            files = [
                csv_file("Figures", "deal", lambda: _csv_rows(link, found, panels)),
                questions.games_file(link, found.games, found.work_per_game),
            ]
    aside = []
    if is_decided:
        aside = [f"But suppose that you cannot see the cards' order. {answer}"] if study else []
        answer = "The deal decides everything here, since no cards are shuffled after it."
    return questions.sections(answer, scenario, picture, details, files, aside)


def _why_no_prediction(found: DealFindings) -> str:
    """A headline for games with too few winners to predict, or "" if there are enough."""
    wins, games = found.wins, counted(found.games, "game")
    if found.games >= FEWEST_GAMES and not (wins.a and wins.b):
        if not (wins.a or wins.b):
            return f"None of the {games} had a winner, whatever the cards."
        return f"{'B' if wins.a else 'A'} won none of the {games}, whatever the cards."
    return _too_few(found) if found.accuracy.games < FEWEST_GAMES else ""


def _too_few(found: DealFindings) -> str:
    games = counted(found.wins.a + found.wins.b, "game")
    return f"It takes more than {games} with a winner to tell how much the cards decide."


def _answer(found: DealFindings) -> str:
    """Sentences on how often the winner can be picked from the cards dealt."""
    accuracy = found.accuracy
    assert accuracy.hit_rate is not None
    seen, unseen = percent(accuracy.hit_rate), percent(accuracy.unseen_rate)
    has_winner = found.wins.a + found.wins.b > (1 - WORTH_A_MENTION) * found.games
    games = "games" if has_winner else "the games that have one"
    if accuracy.cards_help:
        return (
            f"Knowing who got which cards, you can pick the winner in {seen} of {games}, "
            f"against {unseen} without looking."
        )
    if is_vague(accuracy.hit_rate):
        return _too_few(found)
    return (
        "Knowing who got which cards is no clear help: "
        f"without looking, you can pick the winner in {unseen} of {games}."
    )


def _verdict(accuracy: Accuracy) -> Iterator[str]:
    """A sentence on how far the deal decides the game, unless luck leaves that open."""
    if not accuracy.cards_help or accuracy.hit_rate is None:
        return
    _, low, high = accuracy.hit_rate
    if accuracy.right == accuracy.games:
        yield "The deal decided every game tested."
    elif low is not None and low >= MOSTLY:
        yield "The deal mostly decides the game."
    elif high is not None and high < MOSTLY:
        yield "The deal partly decides the game."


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
        title = "How often A wins with each kind of hand"
        summary = " ".join(_panel_summary(measure, dots) for measure, dots in drawn.items())
        figure = chance_panels(drawn)
        caveat = " ".join([*about_whiskers(figure), *_caveats(found, panels)])
        yield Chart("deal", title, figure, games=found.games, summary=summary, caveat=caveat)


def _caveats(found: DealFindings, panels: Mapping[str, Sequence[Band]]) -> Iterator[str]:
    if any(band.wins.games < FEWEST_GAMES for dots in panels.values() for band in dots):
        yield f"Kinds of hand that came up under {FEWEST_GAMES} times are not drawn."
    yield from questions.no_winner_caveat(found.wins)


def _panel_summary(measure: str, dots: Sequence[Band]) -> str:
    lowest, highest = (percent(dots[end].wins.a_chance) for end in (0, -1))
    return f"By {measure}, A wins {lowest} of games at the low end and {highest} at the high end."


def _figures(found: DealFindings) -> dict[str, tuple[Estimate, int]]:
    """The tiles' shares by label, each with the number of games that it is a share of."""
    top, total, accuracy = found.more_top_cards, found.higher_total, found.accuracy
    deck = found.deck
    is_alone = deck.counts[deck.highest] == 1
    more = f"the {spoken(deck, deck.highest)}" if is_alone else f"more {top_cards(deck)}"
    figures = {
        f"If one hand has {more}, it wins": (top.chance, sum(top)),
        "If one hand has a higher total, it wins": (total.chance, sum(total)),
        "Our best guess is right": (accuracy.hit_rate, accuracy.games),
        "A guess without looking is right": (accuracy.unseen_rate, accuracy.games),
    }
    return {label: (share, games) for label, (share, games) in figures.items() if share}


def _method(found: DealFindings) -> Iterator[str]:
    """Sentences on how the guesses are made."""
    if values := _face_values(found.deck):
        yield f"A hand's **total** is its cards added up ({values})."
    else:
        yield "A hand's **total** is its cards added up."
    yield (
        "**Our best guess** gives each card a score, and must pick even when the hands look alike. "
        f"It learnt the scores from {counted(found.fitted, 'game')}, "
        f"and was tested on {found.accuracy.games:,} others."
    )
    if found.accuracy.is_even:
        yield "**Without looking**, it is a coin toss, since neither player is favoured."
    else:
        yield "**Without looking**, you always pick the player who wins more often."


def _face_values(deck: Deck) -> str:
    """What the deck's picture cards and jokers count as: `jack 11, queen 12`."""
    named = [c for c in deck.counts if c == JOKER or (deck.lettered and 10 < c <= ACE)]
    return ", ".join(f"{spoken(deck, card)} {face_value(deck, card)}" for card in named)


def _small_print(link: Link, found: DealFindings) -> Iterator[str]:
    yield questions.games_used(found.games, link)
    yield RANGES
    if undecided := found.games - found.wins.a - found.wins.b:
        games = counted(undecided, "game")
        yield f"The figures below the chart leave out the {games} with no winner."


def _csv_rows(
    link: Link, found: DealFindings, panels: Mapping[str, Sequence[Band]]
) -> Iterator[Row]:
    def record(figure: str, share: Estimate, games: int) -> dict[str, object]:
        columns = estimate_columns("share", share)
        return {"figure": figure, **columns, "games": games, "seed": link.seed}

    for label, (share, games) in _figures(found).items():
        yield record(label, share, games)
    for title, dots in panels.items():
        for first, last, wins in dots:
            chance = record(f"A wins, by {title}", wins.a_chance, wins.games)
            yield chance | {"from": first, "to": last}
