"""The lesson's last step: the idea gets its name."""

from warsim._analysis.lengths.bins import choose_bins
from warsim._analysis.parity.finding import ParityFinding
from warsim._charts.lengths import small_histogram
from warsim._content.blocks import Block, Buttons, Chart, Columns, Go, Note, Prose, Step
from warsim._content.files import all_lengths_file, csv_file, variant_row
from warsim._content.page import Results
from warsim._content.parity.answer import left_out, parity_answer
from warsim._content.variants import Variant, own_cards_down, runs_by_label
from warsim._engine.game.scenario import PRESETS, Scenario
from warsim._words.numbers import percent
from warsim._words.sentences import describe

FOUR_PLAYERS = Scenario(players=4, cards_down=3, short="last-up")


def conclusion(scenario: Scenario, results: Results) -> Step:
    family = own_cards_down(scenario)
    words: list[Block] = [
        Prose("Whether a number is odd or even is called its **parity**."),
        Prose(
            "If every round moves an odd number of cards, **the game's length has the same parity "
            "as the number of cards that the loser started with.**"
        ),
        Prose(
            "A war that moves an even number breaks this. With 1 or 3 cards face down, that takes "
            "a player who is running out. With 0, 2 or 4, any single war does it."
            if results[scenario].rules.deck.can_tie
            else "This deck has no ties, so the cards face down in a war make no difference."
        ),
        Prose("With more players, odd and even give way to a clock."),
        Buttons([Go("See the clock with four players", scenario=FOUR_PLAYERS, view={"step": 0})]),
    ]
    runs = runs_by_label(family, results)

    def csv_rows() -> list[dict[str, object]]:
        return [{"variant": v.label, **variant_row(v, results)} for v in family]

    files = [
        csv_file("Odd shares", "odd-shares", csv_rows),
        all_lengths_file("Lengths by cards down", "cards-down", runs),
    ]
    real = Go("Try it with real cards", "real_cards", PRESETS["classroom"], primary=True)
    zigzag = Go("See the zigzag", "compare", view={"vary": "cards-down", "plot": "odd"})
    charts = Columns([_histogram(v, ParityFinding(runs[v.label])) for v in family], narrow=True)
    key = Note("Game lengths by the cards face down in a war. Blue is even, striped orange is odd.")
    return Step("What you have found", words, [key, charts, Buttons([real, zigzag, *files])])


def _histogram(variant: Variant, finding: ParityFinding) -> list[Block]:
    run = finding.run
    if not finding.games or variant.scenario is None:
        return [Prose(f"**{variant.label}:** no game is played to its end.")]
    figure = small_histogram(run, choose_bins([run], covering=0.95, about=10))
    name, title = variant.label.replace(" ", "-"), f"Even and odd lengths: {variant.label}"
    rules, summary = describe(variant.scenario), parity_answer(finding)
    return [
        Prose(f"**{variant.label}:** {percent(finding.odd)} odd"),
        Chart(name, title, figure, rules=rules, caveat=left_out(finding), summary=summary),
    ]
