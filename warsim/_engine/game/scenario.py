"""`Scenario`, the public description of a deck, a deal and the rules, and the presets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, InitVar, dataclass
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from warsim._cards.card import ACE
from warsim._engine.game.planning import conflict_error, plan_deal, plan_deck, value_text
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import SEATS
from warsim._engine.game.settings import (
    DEAL,
    DECK,
    HANDS,
    REGULAR_DECK,
    SETTINGS,
    CardList,
    Unstated,
    off_default,
)
from warsim._errors import Named, Reason, refusal
from warsim._reading import read_cards, read_hands

CardsLike = str | Sequence[int | str] | None
HandsLike = str | Sequence[str | Sequence[int | str]] | None
DeckLike = CardsLike | Mapping[Any, int]
CARD_SETTINGS = [name for name, setting in SETTINGS.items() if isinstance(setting.kind, CardList)]
_BOTH_HANDS = (Named("a_hand"), " and ", Named("b_hand"))


@dataclass(frozen=True, repr=False)
class Scenario:
    """A deck, a deal and the rules: frozen, hashable, and valid once built.

    Cards are given as a string (`"A A 10"`) or a sequence, and kept as a tuple of numbers and
    `"joker"`. An impossible scenario raises `SettingError`.
    """

    _: KW_ONLY
    ranks: int = 13
    """2 to 100. Up to 13 they count down from the ace; above, they are the numbers from 1."""
    suits: int = 4
    """Copies of each rank, 1 to 16. Suits never break ties."""
    jokers: int = 0
    """0 to 8. A joker beats every rank and ties with a joker."""
    deck: DeckLike = None
    """Any cards, in place of `ranks`, `suits` and `jokers`: text such as `"2-10x4 Ax6 joker"`, a
    sequence of cards, or a mapping of card to count. It is kept as its compact text."""
    a_cards: int | str = "half"
    """Cards dealt to A, or `half` for an equal share, rounded up. The others share the rest."""
    a_aces: int | str = "any"
    """A holds exactly this many of the top rank, and the others fall to the others; or `any`."""
    a_holds: CardsLike = None
    """Cards that A is always dealt."""
    b_holds: CardsLike = None
    """Cards that B is always dealt."""
    a_hand: CardsLike = None
    """A's exact hand, top card first. With `b_hand`, it is the deck and the deal."""
    b_hand: CardsLike = None
    """B's exact hand, top card first."""
    cards_down: int | str = 1
    """Face-down cards that each player lays in a war, 0 to 10. With `rank`, each lays as many
    cards as the tied rank, the last face up."""
    short: str = "forfeit"
    """With too few cards for a war: `forfeit`, `last-up`, `match`, `reuse` or `draw`."""
    pickup: str = "shuffled"
    """How a round's winner takes the cards: `shuffled`, `won-pile`, `winner-first`,
    `loser-first`, `a-first`, `high-first`, `low-first` or `newest-first`."""
    b_pickup: str = "same"
    """The pickup order of everyone but A, or `same`."""
    low_beats_high: bool = False
    """Whether the deck's lowest rank beats its highest, as six beats ace in Drunkard."""
    max_rounds: int = 1_000_000
    """The most rounds that a game may last, up to 10,000,000."""
    at_limit: str = "unfinished"
    """A game still going after `max_rounds` is `unfinished`, or is won by the `most-cards`."""
    players: int = Unstated(2)
    """2 to 8, seated A to H. Left out, it follows from any exact hands."""
    war_players: str = "tied"
    """Who fights a war: only those `tied` for highest, or `all` who are still in the round."""
    hands: HandsLike = None
    """An exact deal for any number of players, top card first: a sequence of hands, or text such
    as `"A K 3 / Q 7 / 9 9 2"`. Two hands are kept as `a_hand` and `b_hand`."""
    # What a preset supplied. `dataclasses.replace` passes it on, so other cards can drop it.
    _preset: InitVar[Mapping[str, Any] | None] = None

    def __post_init__(self, _preset: Mapping[str, Any] | None) -> None:
        self._set("_preset", _preset)
        is_stated = not isinstance(self.players, Unstated)
        for name, setting in SETTINGS.items():
            if name not in (*CARD_SETTINGS, "hands"):
                self._set(name, setting.check(getattr(self, name)))
        lettered = self._read_cards()
        if self.hands or self.a_hand or self.b_hand:
            self._settle_exact_hands(_preset or {}, is_stated)
        elif self.deck:
            self._check_own_deck(_preset or {})
        if not is_stated:
            self._set("players", Unstated(self.players))
        if lettered and (highest := plan_deck(settings_of(self)).highest) > ACE:
            name, typed = lettered[0]
            beside = (
                f"the card {highest}" if self.a_hand or self.deck else Named("ranks", self.ranks)
            )
            advice = " an ace would not be the highest card, so use numbers."
            raise refusal(name, typed, Reason("beside ", beside, advice))
        rules_of(self)  # planning the deal checks that it fits the deck

    def __repr__(self) -> str:
        return f"Scenario({', '.join(f'{k}={v!r}' for k, v in changes(self).items())})"

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    def _read_cards(self) -> list[tuple[str, object]]:
        """Turn card settings into tuples; return those that were typed with letters."""
        lettered = []
        for name in CARD_SETTINGS:
            if (typed := getattr(self, name)) is None:
                continue
            reading = read_cards(name, typed)
            if name in HANDS and not reading.cards:
                raise refusal(name, typed, "a hand needs at least one card.")
            if reading.lettered:
                lettered.append((name, typed))
            self._set(name, reading.cards or None)
        if (typed := self.hands) is not None:
            self._set("hands", tuple(reading.cards for reading in read_hands(typed)))
        return lettered

    def _settle_exact_hands(self, preset: Mapping[str, Any], players_stated: bool) -> None:
        """Check the exact hands, and set the number of players from them.

        They replace the deck and the deal, so any such setting beside them is refused.
        """
        names = self._check_hands()
        count = len(self.hands or HANDS)
        if players_stated and self.players != count:
            reason = f"that is {count} hands for {self.players} players."
            raise conflict_error(settings_of(self), ["players", *names], reason)
        self._set("players", count)
        if rivals := self._drop_presets(DECK | DEAL, preset):
            hands = [Named("hands")] if self.hands else _BOTH_HANDS
            why = ", because those cards are the deck and the deal."
            reason = Reason("not allowed beside ", *hands, why)
            raise conflict_error(settings_of(self), rivals[:1], reason)
        if self.hands and count == len(HANDS):
            for name, hand in zip(HANDS, self.hands, strict=True):
                self._set(name, hand)
            self._set("hands", None)

    def _check_hands(self) -> list[str]:
        """Check that there is one hand for each player, and name the settings with them."""
        given = [name for name in HANDS if getattr(self, name)]
        if self.hands is None:
            if missing := [name for name in HANDS if name not in given]:
                needs = Reason("an exact deal needs ", Named(missing[0]), " too.")
                raise conflict_error(settings_of(self), given, needs)
            return given
        if len(self.hands) > len(SEATS):
            reason = f"that is {len(self.hands)} hands, and at most {len(SEATS)} can play."
            raise conflict_error(settings_of(self), ["hands"], reason)
        if given:
            raise conflict_error(
                settings_of(self), [*given, "hands"], "give the exact deal only once."
            )
        return ["hands"]

    def _check_own_deck(self, preset: Mapping[str, Any]) -> None:
        if rivals := self._drop_presets(REGULAR_DECK, preset):
            reason = "a deck of your own takes the place of ranks, suits and jokers."
            raise conflict_error(settings_of(self), [*rivals, "deck"], reason)

    def _drop_presets(self, names: Iterable[str], preset: Mapping[str, Any]) -> list[str]:
        """Reset those of the named settings that came from the preset.

        Returns the names of those that still differ from their defaults.
        """
        for name in names:
            if name in preset and preset[name] == getattr(self, name):
                self._set(name, SETTINGS[name].default)
        changed = changes(self)
        return [name for name in names if name in changed]


@lru_cache(maxsize=2048)
def rules_of(scenario: Scenario) -> Rules:
    """Return the scenario's `Rules`, the normal form that the engine plays."""
    deal = plan_deal(settings_of(scenario))
    low, high = deal.deck.lowest, deal.deck.highest
    b_pickup = scenario.pickup if scenario.b_pickup == "same" else scenario.b_pickup
    return Rules(
        deal=deal,
        cards_down="rank" if scenario.cards_down == "rank" else int(scenario.cards_down),
        short=scenario.short,
        pickups=(scenario.pickup, b_pickup),
        upset=(low, high) if scenario.low_beats_high and low < high else None,
        max_rounds=scenario.max_rounds,
        at_limit=scenario.at_limit,
        war_players=scenario.war_players if scenario.players > 2 else "tied",
    )


def settings_of(scenario: Scenario) -> dict[str, Any]:
    """Return every setting of the scenario by name."""
    return {name: getattr(scenario, name) for name in SETTINGS}


def changes(scenario: Scenario) -> dict[str, Any]:
    """Return the scenario's settings that differ from their defaults."""
    return off_default(settings_of(scenario))


def setting_text(scenario: Scenario, name: str) -> str:
    """Format one of the scenario's settings as a person would type it."""
    return value_text(settings_of(scenario), name)


def _preset(**settings: Any) -> Scenario:
    return Scenario(**settings, _preset=settings)


PRESETS: Mapping[str, Scenario] = MappingProxyType(
    {
        "fair": _preset(),
        "aces": _preset(a_cards=4, a_aces=4),
        "drunkard": _preset(ranks=9, low_beats_high=True, short="reuse"),
        "continuous": _preset(ranks=36, suits=1),
        "three-down": _preset(cards_down=3, short="last-up", pickup="won-pile"),
        "classroom": _preset(ranks=6, suits=2, short="last-up"),
    }
)


def require_scenario(scenario: object) -> None:
    """Raise `SettingError` unless the argument is a `Scenario`."""
    if not isinstance(scenario, Scenario):
        raise refusal("scenario", scenario, "must be a Scenario, such as PRESETS['fair'].")
