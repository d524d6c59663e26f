"""Real cards: a class's own games beside the computer's."""

from collections.abc import Iterator
from dataclasses import replace

from warsim._engine.game.scenario import rules_of
from warsim._engine.results.run import Run
from warsim._figures.bins import bins_between, split_counts
from warsim._figures.parity import PARITIES
from warsim._figures.table import ODD_SHARE
from warsim._input.links import Link
from warsim._pages.common import blocks as ui
from warsim._pages.common.files import Row, csv_file, lengths_file
from warsim._pages.common.layout import Layout
from warsim._pages.common.page import Needs, Results, findings_of, needing, view_of
from warsim._pages.common.studies import FIRST_LOOK_WORK, work_for
from warsim._pages.real_cards.at_the_table import at_the_table, too_long
from warsim._pages.real_cards.charts import settling
from warsim._pages.real_cards.luck import could_it_be_luck
from warsim._pages.real_cards.settling import Settling, SettlingStudy
from warsim._pages.real_cards.verdict import Verdict
from warsim._words.numbers import counted, percent
from warsim._words.sentences import describe
from warsim._words.summary import stopping_short

INVITATION = "Is it just the computer? Play War with real cards, and count the rounds."


def layout(_: Link) -> Layout:
    return ["answer", "entry", "games"]


def needs(link: Link) -> Needs:
    return needing([link.scenario], _study(link))


def content(link: Link, results: Results) -> ui.Sections:
    run, view = results[link.scenario], view_of(link)
    observed = tuple(view["observed"])
    found: Settling = results.findings or findings_of(replace(_study(link), work=FIRST_LOOK_WORK))
    return {
        "answer": [
            ui.Headline(_answer(observed)),
            ui.Note(describe(link.scenario)),
            *too_long(run, view["seconds"]),
            *at_the_table(link.scenario, is_open=not observed),
        ],
        "entry": [ui.LengthsBox(observed)],
        "games": [*_findings(run, found, observed), _downloads(run, observed)],
    }


def _study(link: Link) -> SettlingStudy:
    return SettlingStudy(rules_of(link.scenario), link.games, link.seed, work_for(link.games))


def _answer(observed: tuple[int, ...]) -> str:
    if not observed:
        return INVITATION
    odd = sum(length % 2 for length in observed)
    if len(observed) == 1:
        return f"Your first game with real cards took an {PARITIES[odd]} number of rounds."
    split = f"{len(observed) - odd:,} took an even number of rounds and {odd:,} an odd number"
    return f"Of your {len(observed):,} real games, {split}."


def _findings(run: Run, found: Settling, observed: tuple[int, ...]) -> Iterator[ui.Block]:
    """With nothing entered, the computer's first games stand in for a class."""
    lengths, name = observed or found.example, "Your class" if observed else "The example"
    if not run.ended or not lengths:
        yield ui.Prose("Too few of the computer's games have ended to compare real ones with.")
        return
    verdict = Verdict(lengths, run.lengths)
    yield _dots(verdict, is_example=not observed)
    yield ui.Note(" ".join(_key(run, verdict, is_example=not observed)))
    yield from could_it_be_luck(verdict, name, is_example=not observed)
    if found.points:
        yield from _why_so_many(run, found, verdict, name)


def _dots(verdict: Verdict, *, is_example: bool) -> ui.Scene:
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
    whose = "An example class's" if is_example else "Your"
    summary = (
        f"{verdict.even:,} even and {verdict.odd:,} odd. The shortest took "
        f"{counted(min(verdict.lengths), 'round')}, and the longest {max(verdict.lengths):,}."
    )
    return ui.Scene("dots", props, f"{whose} games as dots, on the computer's", summary=summary)


def _key(run: Run, verdict: Verdict, *, is_example: bool) -> Iterator[str]:
    if is_example:
        dots = f"the dots are the computer's first {verdict.games:,} games"
        dots = "the dot is the computer's first game" if verdict.games == 1 else dots
        yield f"**What a class might see:** until you add yours, {dots}."
    else:
        yield "Each dot is one of your games."
    odd = percent(ODD_SHARE.estimate(run))
    yield f"The pale bars show the computer's {counted(run.ended, 'game')}, {odd} of them odd."
    if endless := stopping_short(run):
        yield f"Here {endless}, and those are left out."
    if run.at_limit:
        yield f"A game stopped at the limit counts as {counted(run.rules.max_rounds, 'round')}."


def _why_so_many(run: Run, found: Settling, verdict: Verdict, name: str) -> Iterator[ui.Block]:
    last = found.points[-1]
    share = f"After {counted(last.games, 'game')}, {percent(run.share(last.odd, last.games))}"
    yield ui.Heading("Why the computer plays so many")
    yield ui.Prose(
        "With only a few games, luck can put the odd share far from its true value. The grey band "
        "shows how far. It takes **a hundred times as many games** to make it ten times narrower."
        if 0 < last.odd < last.games
        else f"Usually it takes many games for the odd share to settle. {share} are odd here."
    )
    figure = settling(found.points, verdict.games, verdict.odd, name)
    title = "The odd share as games add up"
    yield ui.Chart("settling", title, figure, games=last.games, summary=f"{share} are odd.")


def _downloads(run: Run, observed: tuple[int, ...]) -> ui.Buttons:
    def csv_rows() -> Iterator[Row]:
        for number, length in enumerate(observed, start=1):
            yield {"game": number, "length": length, "parity": PARITIES[length % 2]}

    computer = replace(lengths_file(run), label="The computer's lengths (CSV)")
    if not observed:
        return ui.Buttons([computer])
    clear = ui.Go("Start again with no games", view={"observed": ()})
    return ui.Buttons([csv_file("Your games", "real-cards", csv_rows), computer, clear])
