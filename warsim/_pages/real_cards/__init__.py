"""The Real cards page, which compares a class's own games with the computer's."""

from collections.abc import Iterator
from dataclasses import replace

from warsim._engine.game.scenario import rules_of
from warsim._engine.results.run import Run
from warsim._figures.bins import bins_between, split_counts
from warsim._figures.parity import PARITIES
from warsim._input.links import Link
from warsim._pages.common import blocks as ui
from warsim._pages.common.files import Row, csv_file, lengths_file
from warsim._pages.common.how_played import headline
from warsim._pages.common.layout import Layout, standard_layout
from warsim._pages.common.page import Needs, Results, findings_of, needing, view_of
from warsim._pages.common.studies import FIRST_SAMPLE_WORK, work_for
from warsim._pages.real_cards.charts import running_share_plot
from warsim._pages.real_cards.instructions import instructions, warn_if_too_long
from warsim._pages.real_cards.luck import could_it_be_luck
from warsim._pages.real_cards.running_share import RunningShare, RunningShareStudy
from warsim._pages.real_cards.verdict import Verdict
from warsim._words.numbers import counted, percent
from warsim._words.sentences import describe
from warsim._words.summary import is_single


def layout(_: Link) -> Layout:
    return standard_layout("entry")


def needs(link: Link) -> Needs:
    return needing([link.scenario], _study(link))


def content(link: Link, results: Results) -> ui.Sections:
    run, view = results[link.scenario], view_of(link)
    observed = tuple(view["observed"])
    found: RunningShare = results.findings or findings_of(
        replace(_study(link), work=FIRST_SAMPLE_WORK)
    )
    picture, details = _findings(run, found, observed)
    rules, sheet = instructions(link.scenario)
    clear = [ui.Buttons([ui.Go("Start again with no games", view={"observed": ()})])]
    return {
        "answer": [
            headline(_answer(run, observed), link.scenario),
            *warn_if_too_long(run, view["seconds"]),
        ],
        "picture": picture,
        "entry": [ui.LengthsBox(observed), sheet],
        "about": [ui.Note(describe(link.scenario)), ui.Downloads(_files(run, observed)), rules],
        "details": [*details, *(clear if observed else [])],
    }


def _study(link: Link) -> RunningShareStudy:
    return RunningShareStudy(rules_of(link.scenario), link.games, link.seed, work_for(link.games))


def _answer(run: Run, observed: tuple[int, ...]) -> str:
    """Return the headline: the class's even and odd games or, with none, the computer's."""
    if not observed:
        return _invitation(run)
    odd = sum(length % 2 for length in observed)
    if len(observed) == 1:
        return f"Your first game with real cards took an {PARITIES[odd]} number of rounds."
    return (
        f"Of your {len(observed):,} real games, {len(observed) - odd:,} took an even number of "
        f"rounds and {odd:,} an odd number."
    )


def _invitation(run: Run) -> str:
    """Return the headline for a page on which no games have been entered."""
    if not run.ended or is_single(run):
        return "Is it just the computer? Play with real cards, and count the rounds."
    even = percent(run.share(run.ended - run.lengths.odd, run.ended)).capitalize()
    if run.ended < run.games:
        finding = f"{even} of the computer's games that end take an even number of rounds."
    else:
        finding = f"{even} of the computer's games take an even number of rounds."
    return f"{finding} Try it with real cards."


def _findings(
    run: Run, found: RunningShare, observed: tuple[int, ...]
) -> tuple[list[ui.Block], list[ui.Block]]:
    """Return the blocks of the picture, and those of the details.

    If no games have been entered, the computer's first games serve as an example class.
    """
    lengths, name = observed or found.example, "The class" if observed else "The example"
    if not run.ended or not lengths:
        too_few = ui.Prose("Too few of the computer's games have ended to compare real ones with.")
        return [too_few], []
    verdict = Verdict(lengths, run.lengths)
    details = list(could_it_be_luck(verdict, name, is_example=not observed))
    if found.points:
        details += _running_share_section(run, found, verdict, name)
    return [_dots(run, verdict, is_example=not observed)], details


def _dots(run: Run, verdict: Verdict, *, is_example: bool) -> ui.Scene:
    """Build the picture: a dot for each of the class's games, over the computer's histogram."""
    # One mistyped length should not squeeze all the others into a corner.
    most_own = sorted(verdict.lengths)[int(0.9 * (verdict.games - 1))]
    bins = bins_between(1, max(verdict.computer.quantile(0.99) or 1, most_own, 10), about=100)
    games = split_counts(verdict.computer, "parity")
    props = {
        "lengths": verdict.lengths,
        "bars": [bins.add_up(verdict.computer.values, games[p]).astype(int) for p in PARITIES],
        "width": bins.width,
        "example": is_example,
    }
    summary = (
        f"{verdict.even:,} even and {verdict.odd:,} odd. The shortest took "
        f"{counted(min(verdict.lengths), 'round')}, and the longest {max(verdict.lengths):,}."
    )
    title = (
        "How long an example class's games took, against the computer's"
        if is_example
        else "How long real games took, against the computer's"
    )
    caption = " ".join(_dots_caption(run, verdict, is_example=is_example))
    return ui.Scene("dots", props, title, "real-cards", summary=summary, caveat=caption)


def _dots_caption(run: Run, verdict: Verdict, *, is_example: bool) -> Iterator[str]:
    """Yield the sentences that explain the picture."""
    if not is_example:
        yield "Each dot is a game with real cards."
    elif verdict.games == 1:
        yield "**What a class might see:** the dot is the computer's first game."
    else:
        yield (
            "**What a class might see:** "
            f"the dots are the computer's first {verdict.games:,} games."
        )
    odd = percent(run.share(run.lengths.odd, run.ended))
    yield f"The pale bars show the computer's {counted(run.ended, 'game')}, {odd} of them odd."
    if run.cycles:
        yield f"They leave out {counted(run.cycles, 'game')} that would never end."
    if run.unfinished:
        yield (
            f"They leave out {counted(run.unfinished, 'game')} that had not ended after "
            f"{counted(run.rules.max_rounds, 'round')}."
        )
    if run.at_limit:
        yield f"A game stopped at the limit counts as {counted(run.rules.max_rounds, 'round')}."


def _running_share_section(
    run: Run, found: RunningShare, verdict: Verdict, name: str
) -> Iterator[ui.Block]:
    """Yield the section on how the odd share settles as more games are played."""
    last = found.points[-1]
    share = percent(run.share(last.odd, last.games))
    summary = f"After {counted(last.games, 'game')}, {share} are odd."
    yield ui.Heading("Why the computer plays so many")
    yield ui.Prose(
        "With only a few games, luck can put the odd share far from its true value. The grey band "
        "shows how far. It takes **a hundred times as many games** to make it ten times narrower."
        if 0 < last.odd < last.games
        else f"Usually it takes many games for the odd share to settle. {summary}"
    )
    figure = running_share_plot(found.points, verdict.games, verdict.odd, name)
    title = "How the share of odd lengths settles as games add up"
    yield ui.Chart("settling", title, figure, games=last.games, summary=summary)


def _files(run: Run, observed: tuple[int, ...]) -> list[ui.File]:
    def csv_rows() -> Iterator[Row]:
        for number, length in enumerate(observed, start=1):
            yield {"game": number, "length": length, "parity": PARITIES[length % 2]}

    computer = replace(lengths_file(run), label="The computer's lengths (CSV)")
    return [csv_file("Your games", "real-cards", csv_rows), computer] if observed else [computer]
