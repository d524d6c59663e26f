"""What Game length says first: the game, its surprise, and for a small deck the exact answer."""

from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._engine.running.census import record_deal
from warsim._errors import join_words
from warsim._figures.evidence import clearly_above, favours_a_seat
from warsim._figures.parity import Lead, ParityFinding
from warsim._figures.table import FIRST_OUT_MEAN
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Buttons, Go, Prose
from warsim._pages.common.studies import CensusStudy, work_for
from warsim._words.names import game_name
from warsim._words.numbers import counted, percent, rounds, spoken_duration
from warsim._words.summary import is_single, that_count
from warsim._words.titles import what_is_special

_WATCH = {"longest": "Watch the longest of all", "first_cycle": "Watch a deal that never ends"}


def what_was_played(scenario: Scenario, run: Run) -> str:
    times = "once" if is_single(run) else counted(run.games, "time")
    played = f"A computer played the card game {game_name(run.rules)} {times}"
    return ", ".join(filter(None, [played, what_is_special(scenario)])) + "."


def favourite(run: Run) -> list[Prose]:
    """Who wins most, where the deal or the rules favour someone."""
    if not favours_a_seat(run) or is_single(run):
        return []
    first, second, *_ = sorted(run.wins, key=run.wins.__getitem__, reverse=True)
    best, next_best = (run.share(run.wins[seat], run.games) for seat in (first, second))
    # Several may be level at the top, and then A's own chance is what is special.
    seat = first if best and next_best and clearly_above(best, next_best) else "a"
    share = percent(run.share(run.wins[seat], run.games))
    return [Prose(f"**Player {seat.upper()} wins {share} of games.**")]


def surprise(run: Run, seconds: float) -> str:
    """The parity effect or, where the rules have none, what is true instead."""
    if not run.played_out.games:
        return "**No game was played to its end,** so there are no lengths to draw."
    if is_single(run):
        why = "chance plays no part here" if run.rules.is_one_game else "it says little of others"
        return f"**This is just one game:** {why}."
    finding = ParityFinding(run)
    if run.rules.players == 2:
        return _parity(finding)
    text = f"**{_first_out(run, seconds)}**"
    if finding.lead is Lead.NEITHER:
        text += " About half the games have an even length. In two-player War, most do."
    return text


def _parity(finding: ParityFinding) -> str:
    if split := finding.lead_by_loser:
        return (
            "**The surprise: it matters who loses.** Most games take an "
            f"{split['b'].value} number of rounds if B loses, and an {split['a'].value} number "
            "if A does."
        )
    lead = finding.lead
    share = finding.even if lead is Lead.EVEN else finding.odd
    if lead is Lead.TOO_FEW or share is None:
        return "**Odd or even: which lengths are more common?** These games are too few to tell."
    if lead is Lead.NEITHER:
        return (
            "**With these rules, odd and even lengths are about equally common.** "
            "In ordinary War, most games take an even number of rounds."
        )
    games = "games" if finding.games == finding.run.games else "games played to the end"
    how_many = "all" if share.value == 1 else f"{percent(share)} of"
    return f"**The surprise: {how_many} {games} take an {lead.value} number of rounds.**"


def _first_out(run: Run, seconds: float) -> str:
    first = FIRST_OUT_MEAN.estimate(run)
    assert first  # someone goes out of every game that is played to its end
    among = (that := that_count(FIRST_OUT_MEAN, [run])) and f" in games{that}"
    return (
        f"The first player is out after {rounds(first)} on average{among}, "
        f"or about {spoken_duration(first.value * seconds)}."
    )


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
    clauses = [join_words(facts, "and") if facts else "every one ends"]
    if census.ended:
        longest = "the longest of the rest" if facts else "the longest"
        clauses.append(f"{longest} takes {counted(int(census.lengths.values[-1]), 'round')}")
    return f"**Of all {census.games:,} deals, {', and '.join(clauses)}.**"
