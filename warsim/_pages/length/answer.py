"""What Game length says first: the game, its surprise, and for a small deck the exact answer."""

from collections.abc import Iterator

from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._engine.running.census import record_deal
from warsim._figures.evidence import clearly_above, favours_a_seat
from warsim._figures.parity import Lead, ParityFinding
from warsim._figures.table import FIRST_OUT_MEAN, PLAYED_OUT_ODD
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Buttons, Go, Prose
from warsim._pages.common.studies import CensusStudy, work_for
from warsim._words.coverage import games_counted, leaves_games_out
from warsim._words.names import game_name
from warsim._words.numbers import counted, percent, rounds, spoken_duration
from warsim._words.summary import is_single
from warsim._words.titles import what_is_special

# The label of the button that replays each of a census's record games.
_WATCH = {"longest": "Watch the longest of all", "first_cycle": "Watch a deal that never ends"}


def what_was_played(scenario: Scenario, run: Run) -> str:
    """The small line above the headline."""
    game, times = game_name(run.rules), "once" if is_single(run) else counted(run.games, "time")
    if special := what_is_special(scenario):
        return f"A computer played the card game {game} {times}, {special}."
    return f"A computer played the card game {game} {times}."


def favourite(run: Run) -> list[Prose]:
    """A sentence on who wins most, if the deal or the rules favour someone."""
    if not favours_a_seat(run) or is_single(run):
        return []
    first, second, *_ = sorted(run.wins, key=run.wins.__getitem__, reverse=True)
    best, next_best = (run.share(run.wins[seat], run.games) for seat in (first, second))
    # If several are level at the top, it is A's chance that differs from the others'.
    seat = first if best and next_best and clearly_above(best, next_best) else "a"
    share = percent(run.share(run.wins[seat], run.games))
    return [Prose(f"**Player {seat.upper()} wins {share} of games.**")]


def surprise(run: Run, seconds: float) -> str:
    """Sentences on odd and even lengths or, with more players, on when the first one is out.

    `seconds` is the time that a round takes.
    """
    if not run.played_out.games:
        return "**No game was played to its end,** so there are no lengths to draw."
    if run.rules.is_one_game:
        return "**This is just one game:** chance plays no part here."
    if is_single(run):
        return "**This is just one game:** it says little of others."
    finding = ParityFinding(run)
    if run.rules.players == 2:
        return _parity(finding)
    if finding.lead is not Lead.NEITHER:
        return _first_out(run, seconds)
    games = games_counted(PLAYED_OUT_ODD, [run])
    return (
        f"{_first_out(run, seconds)} About half the {games} have an even length. "
        "In two-player War, most do."
    )


def _parity(finding: ParityFinding) -> str:
    games = games_counted(PLAYED_OUT_ODD, [finding.run])
    if split := finding.lead_by_loser:
        return (
            f"**The surprise: it matters who loses.** Most {games} take an {split['b'].value} "
            f"number of rounds if B loses, and an {split['a'].value} number if A does."
        )
    lead = finding.lead
    share = finding.even if lead is Lead.EVEN else finding.odd
    if lead is Lead.TOO_FEW or share is None:
        return "**Odd or even: which lengths are more common?** These games are too few to tell."
    if lead is Lead.NEITHER:
        sentences = ["**With these rules, odd and even lengths are about equally common.**"]
        if leaves_games_out(PLAYED_OUT_ODD, [finding.run]):
            sentences.append(f"That counts only the {games}.")
        return " ".join([*sentences, "In ordinary War, most games take an even number of rounds."])
    if share.value == 1:
        return f"**The surprise: all {games} take an {lead.value} number of rounds.**"
    return f"**The surprise: {percent(share)} of {games} take an {lead.value} number of rounds.**"


def _first_out(run: Run, seconds: float) -> str:
    first = FIRST_OUT_MEAN.estimate(run)
    assert first  # someone goes out of every game that is played to its end
    time = spoken_duration(first.value * seconds)
    answer = f"**The first player is out after {rounds(first)} on average, or about {time}.**"
    if leaves_games_out(FIRST_OUT_MEAN, [run]):
        return f"{answer} That counts only the {FIRST_OUT_MEAN.counts.name}."
    return answer


def census_study(link: Link) -> CensusStudy | None:
    """The study that plays every possible deal, if there may be few enough of them."""
    study = CensusStudy(rules_of(link.scenario), work_for(link.games))
    return study if study.may_fit and not study.rules.is_one_game else None


def exact_answer(scenario: Scenario, census: Run | None) -> list[Block]:
    """What a census of every deal found, with buttons that replay its record games."""
    if not census:
        return []
    deals = {label: record_deal(scenario, census, record) for record, label in _WATCH.items()}
    buttons = [Go(label, "replay", deal) for label, deal in deals.items() if deal]
    findings = Prose(f"**{' '.join(_census_findings(census))}**")
    return [findings, Buttons(buttons)] if buttons else [findings]


def _census_findings(census: Run) -> Iterator[str]:
    deals, limit = f"{census.games:,} deals", counted(census.rules.max_rounds, "round")
    longest = counted(census.lengths.quantile(1) or 0, "round")
    if census.ended == census.games:
        yield f"Of all {deals}, every one ends, and the longest takes {longest}."
        return
    if cycles := census.cycles:
        yield f"Of all {deals}, exactly {cycles:,} never {'ends' if cycles == 1 else 'end'}."
    if unfinished := census.unfinished:
        are = "is" if unfinished == 1 else "are"
        yield f"Of all {deals}, exactly {unfinished:,} {are} still going after {limit}."
    if census.ended:
        yield f"The longest of the rest takes {longest}."
