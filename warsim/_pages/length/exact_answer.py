"""One line on every possible deal, where a deck is small enough to play them all."""

from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._engine.running.census import record_deal
from warsim._errors import either
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Buttons, Go, Prose
from warsim._pages.common.studies import CensusStudy, work_for
from warsim._words.numbers import counted

_WATCH = {"longest": "Watch the longest of all", "first_cycle": "Watch a deal that never ends"}


def census_study(link: Link) -> CensusStudy | None:
    study = CensusStudy(rules_of(link.scenario), work_for(link.games))
    return study if study.may_fit and not study.rules.is_one_game else None


def exact_answer(scenario: Scenario, census: Run | None) -> list[Block]:
    if not census:
        return []
    deals = {label: record_deal(scenario, census, record) for record, label in _WATCH.items()}
    buttons = [Go(label, "replay", deal) for label, deal in deals.items() if deal]
    return [Prose(_sentence(census)), *([Buttons(buttons)] if buttons else [])]


def _sentence(census: Run) -> str:
    limit = counted(census.rules.max_rounds, "round")
    facts = [
        f"exactly {count:,} {one if count == 1 else many}"
        for count, one, many in (
            (census.cycles, "never ends", "never end"),
            (census.unfinished, f"is still going after {limit}", f"are still going after {limit}"),
        )
        if count
    ]
    clauses = [either(facts, "and") if facts else "every one ends"]
    if census.ended:
        longest = "the longest of the rest" if facts else "the longest"
        clauses.append(f"{longest} takes {counted(int(census.lengths.values[-1]), 'round')}")
    return f"**Of all {census.games:,} deals, {', and '.join(clauses)}.**"
