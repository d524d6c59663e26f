"""What is being played: a deck, a deal and the rules."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, InitVar, dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any

from warsim._engine.cards import ACE, Card, Cards, card_name, ranks_among, read_cards
from warsim._engine.deal import Deal, plan_deal
from warsim._engine.errors import SettingError, quote, refusal
from warsim._engine.settings import DEAL, DECK, HANDS, RANDOM_PICKUPS, SETTINGS, CardList

CardsLike = str | Sequence[int | str] | None
CARD_SETTINGS = [name for name, setting in SETTINGS.items() if isinstance(setting.kind, CardList)]


@dataclass(frozen=True, repr=False)
class Scenario:
    """A deck, a deal and the rules: frozen, hashable, and valid once built.

    Cards are given as a string (`"A A 10"`) or a sequence, and kept as a tuple of numbers and
    `"joker"`. An impossible scenario raises `SettingError`.
    """

    _: KW_ONLY
    ranks: int = 13
    suits: int = 4
    jokers: int = 0
    a_cards: int | str = "half"
    a_aces: int | str = "any"
    a_holds: CardsLike = None
    b_holds: CardsLike = None
    a_hand: CardsLike = None
    b_hand: CardsLike = None
    cards_down: int = 1
    short: str = "forfeit"
    pickup: str = "shuffled"
    b_pickup: str = "same"
    low_beats_high: bool = False
    max_rounds: int = 1_000_000
    # What a preset supplied. `dataclasses.replace` passes it on, so exact hands can drop it.
    _preset: InitVar[Mapping[str, Any] | None] = None

    def __post_init__(self, _preset: Mapping[str, Any] | None) -> None:
        self._set("_preset", _preset)
        for name, setting in SETTINGS.items():
            if name not in CARD_SETTINGS:
                self._set(name, setting.check(getattr(self, name)))
        lettered = self._read_cards()
        if self.a_hand or self.b_hand:
            self._check_exact_hands(_preset or {})
        if lettered and self._highest > ACE:
            name, typed = lettered[0]
            beside = f"the card {self._highest}" if self.a_hand else f"ranks={self.ranks}"
            reason = f"beside {beside} an ace would not be the highest card, so use numbers."
            raise refusal(name, typed, reason)
        _ = self._deal  # planning the deal checks that it fits the deck

    def __repr__(self) -> str:
        return f"Scenario({', '.join(f'{k}={v!r}' for k, v in self._changes().items())})"

    @cached_property
    def _deal(self) -> Deal:
        return plan_deal(self)

    @cached_property
    def _highest(self) -> int:
        """The top rank."""
        exact = self._cards("a_hand") + self._cards("b_hand")
        return max(ranks_among(exact), default=0) if exact else max(self.ranks, ACE)

    @property
    def _essence(self) -> Hashable:
        """Equal for two spellings of the same game, such as `a_cards=26` and `a_cards="half"`."""
        rules = self.cards_down, self.short, self._pickups, self._upset, self.max_rounds
        return self._deal, rules

    @cached_property
    def _pickups(self) -> tuple[str, str]:
        return self.pickup, self.pickup if self.b_pickup == "same" else self.b_pickup

    @cached_property
    def _can_tie(self) -> bool:
        return len(set(self._deal.deck)) < self._deal.size

    @cached_property
    def _can_cycle(self) -> bool:
        return not any(pickup in RANDOM_PICKUPS for pickup in self._pickups)

    @property
    def _has_parity_law(self) -> bool:
        """Whether every round but a game's last moves an odd number of cards."""
        return not self._can_tie or (self.cards_down % 2 == 1 and self.short != "match")

    @property
    def _is_one_game(self) -> bool:
        """Whether chance plays no part, so that every game is the same."""
        return self._deal.exact and self._can_cycle

    @property
    def _upset(self) -> tuple[int, int] | None:
        """The low rank and the high rank that it beats, if there is such a pair."""
        ranks = ranks_among(self._deal.deck)
        return (ranks[0], ranks[-1]) if self.low_beats_high and len(ranks) > 1 else None

    def _settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SETTINGS}

    def _changes(self) -> dict[str, Any]:
        """The settings that are off their defaults."""
        return {k: value for k, value in self._settings().items() if value != SETTINGS[k].default}

    def _cards(self, name: str) -> Cards:
        return getattr(self, name) or ()

    def _name(self, card: Card) -> str:
        return card_name(card, letters=self._highest <= ACE)

    def _names(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self._name, cards))

    def _text(self, name: str) -> str:
        """A setting's value as a person would type it."""
        value = getattr(self, name)
        return self._names(value) if isinstance(value, tuple) else str(value).lower()

    def _quote(self, name: str) -> str:
        return f"{name}={quote(self._text(name))}"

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
        return lettered

    def _check_exact_hands(self, preset: Mapping[str, Any]) -> None:
        if not (self.a_hand and self.b_hand):
            given, missing = HANDS if self.a_hand else reversed(HANDS)
            raise SettingError(f"{self._quote(given)}: an exact deal needs {missing} too.")
        for name, value in self._changes().items():
            if name not in DECK | DEAL:
                continue
            if preset.get(name) != value:
                raise SettingError(
                    f"{self._quote(name)}: not allowed beside a_hand and b_hand, "
                    "because those cards are the deck and the deal."
                )
            self._set(name, SETTINGS[name].default)


def _preset(**settings: Any) -> Scenario:
    return Scenario(**settings, _preset=settings)


PRESETS: Mapping[str, Scenario] = MappingProxyType(
    {
        "fair": _preset(),
        "aces": _preset(a_cards=4, a_aces=4),
        "drunkard": _preset(ranks=9, low_beats_high=True, short="reuse"),
        "continuous": _preset(ranks=36, suits=1),
        "three-down": _preset(cards_down=3, short="last-up", pickup="won-pile"),
    }
)


def require_scenario(scenario: object) -> None:
    if not isinstance(scenario, Scenario):
        raise refusal("scenario", scenario, "must be a Scenario, such as PRESETS['fair'].")
