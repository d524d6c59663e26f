"""Which games are compared, for each thing that can be varied, and for pinned games."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from textwrap import shorten

from warsim._engine.game.scenario import PRESETS, Scenario, changes, rules_of
from warsim._engine.game.seats import SEATS
from warsim._engine.game.settings import DECK, PICKUPS, SHORT_RULES, defaults
from warsim._input.links import PRESET_OPTIONS, Link, Pin
from warsim._input.pins import LONGEST_NAME
from warsim._pages.common.blocks import Block, Go, Heading, PinRow, Pins
from warsim._pages.common.named_scenarios import (
    NamedScenario,
    deals,
    evenly_spaced,
    has_typed_cards,
    own_cards_down,
    playable,
    redealt,
    vary,
)
from warsim._pages.common.page import view_of
from warsim._words.names import Phrase, options_among, setting_phrase, top_cards
from warsim._words.sentences import describe, own_clauses, shared_clauses

YOURS = "Your settings"
# Each setting's few values for overlaid curves, and its useful range for a line of points.
_DECK_VALUES = {
    "ranks": ((4, 6, 9, 13, 16), range(2, 17)),
    "suits": ((1, 2, 3, 4, 6), range(1, 9)),
    "jokers": ((0, 1, 2, 3, 4), range(9)),
}
CURVES, MOST_POINTS = 5, 21  # how many values of A's hand each kind of chart gets


@dataclass(frozen=True)
class Family:
    """The games of one comparison."""

    members: Sequence[NamedScenario]
    numbers: Sequence[int] = ()  # each member's value, if a number is varied
    axis: str = ""  # the title of those numbers' axis
    aside: NamedScenario | None = None  # the visitor's game, if it is shown but is no member
    replaces_typed_cards: bool = False  # the standard deck is varied in place of typed cards
    kept: Sequence[str] = ()  # phrases for what the decks share, if the deck's size is varied

    @property
    def everything(self) -> list[NamedScenario]:
        """The members, and then the visitor's game if it stands aside."""
        return [*self.members, self.aside] if self.aside else list(self.members)

    @property
    def shared_rules(self) -> str:
        """The rules that all members have in common, in words."""
        scenarios = playable(self.members) or playable(self.everything)
        if len(scenarios) == 1:
            return describe(scenarios[0])
        shared = shared_clauses(scenarios, deck=", ".join(self.kept))
        if not shared:
            return "Each has rules of its own."
        if self.aside and self.replaces_typed_cards:
            return f"The same in each but the typed cards: {shared}."
        return f"The same in each: {shared}."

    def own_rules(self, game: NamedScenario) -> str:
        """The rules of one game that `shared_rules` does not give, as clauses."""
        assert game.scenario is not None
        return own_clauses(game.scenario, [game.scenario, *playable(self.members)])


def family_of(link: Link) -> Family:
    """The games that the link compares. The link's own game is always among them."""
    view, base = view_of(link), link.scenario
    is_sweep = view["plot"] != "lengths"
    family = _family(link, view["vary"], is_sweep)
    if any(game.plays_as(base) for game in family.members):
        return family
    yours = NamedScenario(YOURS, base, is_own=True)
    if family.replaces_typed_cards or (family.numbers and is_sweep):
        return replace(family, aside=yours)
    return Family([*family.members, yours])


def _family(link: Link, what: str, is_sweep: bool) -> Family:
    """The games for one value of `vary`. A sweep plots one figure each, so it takes more games."""
    base = link.scenario
    match what:
        case "deal":
            return Family(deals(base))
        case "preset":
            options = PRESET_OPTIONS.items()
            return Family(
                [NamedScenario(o.label, PRESETS[name], help=o.help) for name, o in options]
            )
        case "short":
            shorts = options_among(base.players, SHORT_RULES).items()
            return Family([vary(base, *option, short=name) for name, option in shorts])
        case "pickup":
            orders = options_among(base.players, PICKUPS).items()
            return Family([vary(base, *o, pickup=name, b_pickup="same") for name, o in orders])
        case "pinned":
            return Family(pinned_games(link))
        case "cards-down" if is_sweep:
            return _numbered(base, "cards_down", range(11), "Cards face down in a war")
        case "cards-down":
            by_rank = vary(base, "Down by rank", cards_down="rank")
            return Family(list(dict.fromkeys([*own_cards_down(base), by_rank])))
        case "players":
            return _players(base, is_sweep)
        case "a-cards" | "a-aces":
            return _hands(base, what, is_sweep)
        case _:
            return _decks(base, what, is_sweep)


def _numbered(base: Scenario, setting: str, values: Iterable[int], axis: str) -> Family:
    """A game for each value of a setting that is a number."""
    numbers = sorted(set(values))
    labels = (setting_phrase(base, setting, number).first for number in numbers)
    family = [vary(base, label, **{setting: n}) for label, n in zip(labels, numbers, strict=True)]
    return Family(family, numbers, axis)


def _decks(base: Scenario, setting: str, is_sweep: bool) -> Family:
    """Return the games to compare for `ranks`, `suits` or `jokers`.

    A deck or hands that the visitor typed are replaced by the standard deck. `is_sweep` asks for
    enough values to draw a line through.
    """
    if replaces_typed_cards := has_typed_cards(base):
        base = _with_standard_deck(base)
    few, useful = _DECK_VALUES[setting]
    own = getattr(base, setting)
    values: Iterable[int] = few
    if is_sweep:
        values = useful if own in useful else evenly_spaced(useful[0], own, len(useful))
    family = _numbered(base, setting, [*values, own], f"{setting.capitalize()} in the deck")
    stays = ["ranks", "suits", *(name for name in ("jokers", "a_cards") if name in changes(base))]
    stays = [name for name in stays if name != setting]
    kept = [setting_phrase(base, name, getattr(base, name)).later for name in stays]
    return replace(family, replaces_typed_cards=replaces_typed_cards, kept=kept)


def _players(base: Scenario, is_sweep: bool) -> Family:
    if replaces_typed_cards := rules_of(base).deal.exact:
        base = _with_standard_deck(base)
    players = range(2, len(SEATS) + 1) if is_sweep else (2, 3, 4, 6, 8, base.players)
    return replace(
        _numbered(base, "players", players, "Players"), replaces_typed_cards=replaces_typed_cards
    )


def _hands(base: Scenario, what: str, is_sweep: bool) -> Family:
    """Games that differ in how many cards, or how many top cards, A is dealt."""
    if replaces_typed_cards := rules_of(base).deal.exact:
        base = _with_standard_deck(base)
    deal = rules_of(base).deal
    if what == "a-aces":
        held = evenly_spaced(
            0, deal.deck.counts[deal.deck.highest], MOST_POINTS if is_sweep else CURVES
        )
        held += [base.a_aces] if isinstance(base.a_aces, int) else []
        family = _numbered(base, "a_aces", held, f"A's {top_cards(deal.deck)}")
    else:
        most = deal.size - (base.players - 1)
        sizes = _hand_sizes(deal.a_size, most) if is_sweep else evenly_spaced(1, most, CURVES)
        family = _numbered(base, "a_cards", [*sizes, deal.a_size], "Cards dealt to A")
    return replace(family, replaces_typed_cards=replaces_typed_cards)


def _hand_sizes(own: int, most: int) -> range:
    """Sizes up to `most` that include `own`. The step is odd, so odd and even sizes alternate."""
    step = next(step for step in count(1, 2) if most <= step * MOST_POINTS)
    return range((own - 1) % step + 1, most + 1, step)


def _with_standard_deck(base: Scenario) -> Scenario:
    scenario = redealt(base, "", **defaults(DECK)).scenario
    assert scenario is not None
    return scenario


def pinned_games(link: Link) -> list[NamedScenario]:
    """The pins in order, and then the present game unless it is one of them."""
    pins = list(link.pins)
    if all(rules_of(pin.scenario) != rules_of(link.scenario) for pin in pins):
        pins.append(Pin(link.scenario))
    family = [pin.scenario for pin in pins]
    labels = _made_unique([pin.name or _label(pin.scenario, family) for pin in pins])
    return [
        NamedScenario(label, scenario, help=_own_rules_note(scenario, family))
        for label, scenario in zip(labels, family, strict=True)
    ]


def _own_rules_note(scenario: Scenario, family: Sequence[Scenario]) -> str:
    """The note under a pin's label, on the rules that not all the pins share."""
    own = own_clauses(scenario, family)
    return f"In this one: {own}." if own else ""


def pin_list(link: Link) -> list[Block]:
    """The forms to rename, load and remove pins, if the page compares pins."""
    if view_of(link)["vary"] != "pinned":
        return []
    rows = [
        PinRow(
            pin, game.label, Go("Load", scenario=pin.scenario, chosen=game.plays_as(link.scenario))
        )
        for pin, game in zip(link.pins, pinned_games(link), strict=False)
    ]
    return [Heading("Pinned games"), Pins(rows)] if rows else [Pins(rows)]


def _label(scenario: Scenario, family: Sequence[Scenario]) -> str:
    """A label for an unnamed pin: its preset's name, or its changes from standard War.

    Changes that every pin shares are left out.
    """
    for name, preset in PRESETS.items():
        if rules_of(preset) == rules_of(scenario):
            return "Standard War" if name == "fair" else PRESET_OPTIONS[name].label
    own = changes(scenario)
    apart = {k: v for k, v in own.items() if any(getattr(other, k) != v for other in family)}
    sharing = {  # how many of the games have each change
        setting_phrase(scenario, name, value): sum(getattr(o, name) == value for o in family)
        for name, value in (apart or own).items()
    }
    if len(label := _listed(sharing)) <= LONGEST_NAME:
        return label
    # Shorten it from the end, and so keep the changes that set it apart.
    rarest_first = sorted(sharing, key=sharing.__getitem__)
    return shorten(_listed(rarest_first), LONGEST_NAME, placeholder="…")


def _listed(phrases: Iterable[Phrase]) -> str:
    return ", ".join(each.later if place else each.first for place, each in enumerate(phrases))


def _made_unique(labels: Sequence[str]) -> list[str]:
    """The labels, with “(2)”, “(3)” and so on after repeats."""
    taken: list[str] = []
    for label in labels:
        taken.append(next(option for option in _numbered_labels(label) if option not in taken))
    return taken


def _numbered_labels(label: str) -> Iterator[str]:
    yield label
    yield from (f"{label} ({number})" for number in count(2))
