"""The question “What is each card worth?”

A card's worth is the slope of the least-squares line through A's wins against the number held. The
hand's size is fixed, so one more card of a rank means one fewer random card of the others.
"""

from collections.abc import Iterator, Mapping
from math import fsum, sqrt
from statistics import NormalDist

from warsim._cards.card import Card
from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal
from warsim._engine.game.scenario import rules_of
from warsim._engine.results.estimate import Z_95, Estimate
from warsim._figures.table import estimate_columns
from warsim._figures.wins import WinsBy, total_wins
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Cell, Chart, Fold, Note, Sections, Table
from warsim._pages.common.chart_style import about_whiskers
from warsim._pages.common.figures import RANGES
from warsim._pages.common.files import Row, csv_file
from warsim._pages.common.page import Needs, Results, needing
from warsim._pages.win_rates import questions
from warsim._pages.win_rates.charts import card_bars
from warsim._pages.win_rates.deal_study import DealFindings, varying_cards
from warsim._words.names import spoken
from warsim._words.numbers import counted, in_points, points, signed_points, signed_range

Values = Mapping[Card, Estimate]

# A slope needs this many games in which A held other than the commonest number of the card.
FEWEST_UNUSUAL_HANDS = 10


def needs(link: Link) -> Needs:
    return needing([], questions.deal_study(link))


def content(link: Link, results: Results) -> Sections:
    scenario, deal = link.scenario, rules_of(link.scenario).deal
    if (study := questions.deal_study(link)) is None:
        return questions.sections(
            questions.SAME_CARDS, scenario, [questions.fair_deal_button(scenario)]
        )
    found: DealFindings = questions.findings_so_far(study, results)
    measured = {card: card_value(found.by_card[card]) for card in varying_cards(deal)}
    values = {card: worth for card, worth in measured.items() if worth}
    games = counted(found.games, "game")
    if not values:
        return questions.sections(
            f"It takes more than {games} to tell what a card is worth.", scenario
        )
    if found.wins.a == found.games:
        return questions.sections(f"A won all of the {games}, whatever the cards.", scenario)
    if not found.wins.a:
        return questions.sections(f"A won none of the {games}, whatever the cards.", scenario)

    deck, clear = deal.deck, clear_of_zero(values)
    picture: list[Block] = []
    notes, left_out = [questions.games_used(found.games, link)], list(_left_out(deal, values))
    if clear:
        answer = _answer(deck, clear)
        bars = card_bars({deck.name(card): worth for card, worth in values.items()})
        below = "A bar below zero is a card worse than the one given back."
        caveat = [below, *about_whiskers(bars), *left_out, *questions.no_winner_caveat(found.wins)]
        picture.append(
            Chart(
                "card-values",
                "What one more card is worth to A",
                bars,
                games=found.games,
                summary=_chart_summary(deck, values),
                caveat=" ".join(caveat),
            )
        )
    else:
        answer = f"In these {games}, no card clearly changes A's chance of winning."
        notes += [*left_out, "A chart would show only luck. More games may tell the cards apart."]
    figures = Fold("The figures", [_table(deck, values), Note(RANGES)])
    files = [
        csv_file("Card values", "card-values", lambda: _csv_rows(link, found, values)),
        questions.games_file(link, found.games, found.work_per_game),
    ]
    details: list[Block] = [Note(" ".join(notes)), figures]
    return questions.sections(answer, scenario, picture, details, files, [_meaning(deal)])


def _answer(deck: Deck, clear: Values) -> str:
    """A headline on the two best cards or, if no card clearly helps, on the worst."""
    helpful = [card for card, worth in clear.items() if worth.value > 0]
    card, *others = helpful or list(clear)[-1:]
    name, worth = spoken(deck, card), points(clear[card])
    if not helpful:
        return f"One more {name} lowers A's chance of winning by {worth}."
    if not others:
        return f"One more {name} raises A's chance of winning by {worth}."
    return (
        f"One more {name} raises A's chance of winning by {worth}; "
        f"one more {spoken(deck, others[0])}, by {points(clear[others[0]])}."
    )


def _chart_summary(deck: Deck, values: Values) -> str:
    worst, best = (pick(values, key=lambda card: values[card].value) for pick in (min, max))
    return (
        f"The bars run from {signed_points(values[worst])} points for the {spoken(deck, worst)} "
        f"to {signed_points(values[best])} points for the {spoken(deck, best)}."
    )


def _meaning(deal: Deal) -> str:
    """A paragraph that explains “point” and “one more”."""
    giver = "B" if len(deal.sizes) == 2 else "another player"
    meaning = (
        "A **point** is one more win in every 100 games. **One more** means a swap: A gets that "
        f"card from {giver}, and gives back a random card of another rank."
    )
    if deal.is_random:
        return meaning
    return f"{meaning} Cards that a player is sure to hold are never swapped."


def _left_out(deal: Deal, values: Values) -> Iterator[str]:
    deck, varying = deal.deck, varying_cards(deal)
    if fixed := [spoken(deck, card) for card in deck.counts if card not in varying]:
        yield f"Left out, because A always gets the same number of them: {', '.join(fixed)}."
    if unsure := [spoken(deck, card) for card in varying if card not in values]:
        yield f"Left out, because too few hands differed in them: {', '.join(unsure)}."


def _table(deck: Deck, values: Values) -> Table:
    rows = [
        [Cell(spoken(deck, card).capitalize()), Cell(signed_points(worth), signed_range(worth))]
        for card, worth in reversed(list(values.items()))
    ]
    return Table(["One more", "Change in A's chance (points)"], rows)


def _csv_rows(link: Link, found: DealFindings, values: Values) -> Iterator[Row]:
    for card, worth in values.items():
        yield {
            "card": found.deck.name(card),
            **estimate_columns("points", in_points(worth)),
            "games": found.games,
            "seed": link.seed,
        }


def card_value(by_held: WinsBy) -> Estimate | None:
    """The change in A's chance per extra copy of a card. None if too few hands differ."""
    games, a_wins, _ = total_wins(by_held.values())
    if games - max(wins.games for wins in by_held.values()) < FEWEST_UNUSUAL_HANDS:
        return None
    mean = sum(held * wins.games for held, wins in by_held.items()) / games
    groups = [(held - mean, wins) for held, wins in by_held.items()]
    spread = fsum(wins.games * gap * gap for gap, wins in groups)
    slope = fsum(wins.a * gap for gap, wins in groups) / spread

    # The sandwich estimate, which does not assume that the line is straight.
    noise = []
    for gap, wins in groups:
        # Two more wins and losses, so that a few games that all went one way do not look certain.
        chance = (wins.a + 2) / (wins.games + 4)
        off_line = wins.a / wins.games - (a_wins / games + slope * gap)
        noise.append(wins.games * gap * gap * (chance * (1 - chance) + off_line * off_line))
    margin = Z_95 * sqrt(fsum(noise)) / spread
    return Estimate(slope, max(slope - margin, -1.0), min(slope + margin, 1.0))


def clear_of_zero(values: Mapping[Card, Estimate]) -> dict[Card, Estimate]:
    """The values that differ from zero at the 1% level (Bonferroni), best first."""
    errors = NormalDist().inv_cdf(1 - 0.005 / max(len(values), 1))

    def is_clear(worth: Estimate) -> bool:
        assert worth.low is not None
        assert worth.high is not None
        reach = worth.value - worth.low if worth.value > 0 else worth.high - worth.value
        return abs(worth.value) > errors * reach / Z_95

    ranked = sorted(values.items(), key=lambda item: -item[1].value)
    return {card: worth for card, worth in ranked if is_clear(worth)}
