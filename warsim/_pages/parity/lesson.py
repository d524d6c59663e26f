"""The lesson on why even lengths lead, as one scroll or a step at a time."""

from warsim._engine.game.scenario import PRESETS, Scenario
from warsim._engine.results.estimate import Estimate
from warsim._figures.bins import choose_bins
from warsim._figures.parity import ParityFinding, exception_share, leading_ratio
from warsim._figures.table import ODD_SHARE, PLAYED_OUT_ODD, estimates_of
from warsim._input.links import Link
from warsim._pages.common import blocks as ui
from warsim._pages.common.figures import RANGES
from warsim._pages.common.files import (
    all_lengths_file,
    basis_row,
    csv_file,
    figures_file,
    lengths_file,
    variant_row,
)
from warsim._pages.common.how_played import opening
from warsim._pages.common.length_chart import small_histogram
from warsim._pages.common.page import Needs, Results, needing, view_of
from warsim._pages.common.variants import Variant, own_cards_down, playable, runs_by_label
from warsim._pages.parity import experiments, surprise
from warsim._pages.parity.answer import (
    comb_chart,
    odd_share_note,
    parity_answer,
    parity_tiles,
    without_a_bar,
)
from warsim._pages.parity.board import real_game, way_out
from warsim._pages.parity.coin_toss import CoinTossModel, coin_toss_model, how_often
from warsim._pages.parity.steer import steer
from warsim._words.numbers import percent
from warsim._words.sentences import describe
from warsim._words.summary import run_title

FOUR_PLAYERS = Scenario(players=4, cards_down=3, short="last-up")


def needs(link: Link) -> Needs:
    own = playable(own_cards_down(link.scenario))
    return needing([link.scenario, *own, *experiments.SCENARIOS])


def content(link: Link, results: Results) -> ui.Sections:
    run = results[link.scenario]
    finding = ParityFinding(run)
    steps = [
        surprise.introduction(run),
        surprise.guess(run),
        surprise.pile_up(finding),
        surprise.close_look(finding),
        real_game(run),
        steer(run.rules),
        way_out(finding),
        how_often(finding),
        *experiments.predictions(results),
        conclusion(link.scenario, results),
    ]
    figures = figures_file(lambda: _figures(finding), basis_row(link.scenario, run))
    invitation = "Fifteen minutes, a step at a time, with no spoilers. Or read on below."
    return {
        "answer": [
            *opening(parity_answer(finding), link.scenario),
            ui.StartLesson(invitation),
            *parity_tiles(finding, ranges=True),
            *comb_chart(finding, coloured=True),
            ui.Note(f"{run_title(run)}. {RANGES}"),
        ],
        "lesson": [ui.Lesson(steps, view_of(link)["step"])],
        "files": [*odd_share_note(run), ui.Buttons([figures, lengths_file(run)])],
    }


def conclusion(scenario: Scenario, results: Results) -> ui.Step:
    family = own_cards_down(scenario)
    words: list[ui.Block] = [
        ui.Prose("Whether a number is odd or even is called its **parity**."),
        ui.Prose(
            "If every round moves an odd number of cards, **the game's length has the same parity "
            "as the number of cards that the loser started with.**"
        ),
        ui.Prose(
            "A war that moves an even number breaks this. With 1 or 3 cards face down, that takes "
            "a player who is running out. With 0, 2 or 4, any single war does it."
            if results[scenario].rules.deck.can_tie
            else "This deck has no ties, so the cards face down in a war make no difference."
        ),
        ui.Prose("With more players, odd and even give way to a clock."),
        ui.Buttons(
            [ui.Go("See the clock with four players", scenario=FOUR_PLAYERS, view={"step": 0})]
        ),
    ]
    runs = runs_by_label(family, results)

    def csv_rows() -> list[dict[str, object]]:
        return [{"variant": v.label, **variant_row(v, results)} for v in family]

    files = [
        csv_file("Odd shares", "odd-shares", csv_rows),
        all_lengths_file("Lengths by cards down", "cards-down", runs),
    ]
    real = ui.Go("Try it with real cards", "real_cards", PRESETS["classroom"], primary=True)
    zigzag = ui.Go("See the zigzag", "compare", view={"vary": "cards-down", "plot": "odd"})
    charts = ui.Columns([_histogram(v, ParityFinding(runs[v.label])) for v in family], narrow=True)
    key = ui.Note(
        "Game lengths by the cards face down in a war. Blue is even, striped orange is odd."
    )
    return ui.Step("What you have found", words, [key, charts, ui.Buttons([real, zigzag, *files])])


def _histogram(variant: Variant, finding: ParityFinding) -> list[ui.Block]:
    run = finding.run
    if not finding.games or variant.scenario is None:
        return [ui.Prose(f"**{variant.label}:** no game is played to its end.")]
    figure = small_histogram(run, choose_bins([run], covering=0.95, about=10))
    name, title = variant.label.replace(" ", "-"), f"Even and odd lengths: {variant.label}"
    rules, summary = describe(variant.scenario), parity_answer(finding)
    return [
        ui.Prose(f"**{variant.label}:** {percent(finding.odd)} odd"),
        ui.Chart(name, title, figure, rules=rules, caveat=without_a_bar(finding), summary=summary),
    ]


def _figures(finding: ParityFinding) -> dict[str, Estimate | None]:
    odd, model = finding.odd, coin_toss_model(finding.run)
    figures = {
        "even_share": finding.even,
        **estimates_of(finding.run, [ODD_SHARE, PLAYED_OUT_ODD]),
        "leading_ratio": leading_ratio(odd) if odd and 0 < odd.value < 1 else None,
        "exception_share": exception_share(finding.run),
        "draw_share": finding.share(sum(finding.draws)),
        "other_colour_share": finding.share(finding.unusual),
    }
    if isinstance(model, CoinTossModel):
        names = ("risky_rounds", "tie_chance", "single_ties", "exceptions")
        figures |= {f"estimated_{name}": Estimate(getattr(model, name)) for name in names}
        figures["estimated_other_colour_share"] = Estimate(model.unusual)
    return figures
