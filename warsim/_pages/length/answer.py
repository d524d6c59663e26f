"""What Game length says first: the game, its surprise, and for a small deck the exact answer."""

from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._engine.running.census import record_deal
from warsim._errors import either
from warsim._figures.parity import Lead, ParityFinding
from warsim._figures.table import FIRST_OUT_MEAN
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Buttons, Callout, Go, Prose
from warsim._pages.common.studies import CensusStudy, work_for
from warsim._words.names import game_name
from warsim._words.numbers import counted, percent, rounds, spoken_duration
from warsim._words.summary import is_single, that_count

# A smaller share than this is a lead, but hardly “most games”.
CLEAR_LEAD = 0.55
_DRUNKARD = rules_of(PRESETS["drunkard"])
_WATCH = {"longest": "Watch the longest of all", "first_cycle": "Watch a deal that never ends"}


def what_was_played(run: Run) -> str:
    rules = run.rules
    game = f"the card game {game_name(rules)}"
    if rules.is_one_game:
        return f"A computer played one deal of {game}."
    times = "once" if run.games == 1 else counted(run.games, "time")
    if rules.players > 2:
        return f"A computer played {game} {times}, with {rules.players} players."
    is_usual = rules in (rules_of(PRESETS["fair"]), _DRUNKARD)
    return f"A computer played {game if is_usual else f'a variant of {game}'} {times}."


def surprise(run: Run, seconds: float) -> Callout:
    """The parity effect or, where the rules have none, what is true instead."""
    if not run.played_out.games:
        text = "**No game was played to its end,** so there are no lengths to draw."
        return Callout(text, Go("Watch one of these games →", "replay", primary=True))
    if is_single(run):
        why = "chance plays no part here" if run.rules.is_one_game else "it says little of others"
        text = f"**This is just one game:** {why}."
        return Callout(text, Go("Watch it →", "replay", primary=True))
    finding = ParityFinding(run)
    if run.rules.players > 2:
        text = f"**{_first_out(run, seconds)}**"
        if finding.lead is Lead.NEITHER:
            text += " About half the games have an even length. In two-player War, most do."
        return Callout(text, Go("Is there a pattern? →", "parity", primary=True))
    is_odd_or_even = finding.lead_by_loser or finding.lead in (Lead.EVEN, Lead.ODD)
    label = "Why? Start the lesson →" if is_odd_or_even else "Start the lesson →"
    return Callout(_parity(finding), Go(label, "parity", view={"step": 1}, primary=True))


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
    how_many = (
        "all" if share.value == 1 else "most" if share.value >= CLEAR_LEAD else "over half the"
    )
    return (
        f"**The surprise: {how_many} {games} take an {lead.value} number of rounds.** "
        f"You might expect half. In fact it is {percent(share)}."
    )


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
    clauses = [either(facts, "and") if facts else "every one ends"]
    if census.ended:
        longest = "the longest of the rest" if facts else "the longest"
        clauses.append(f"{longest} takes {counted(int(census.lengths.values[-1]), 'round')}")
    return f"**Of all {census.games:,} deals, {', and '.join(clauses)}.**"
