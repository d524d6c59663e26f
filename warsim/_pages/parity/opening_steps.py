"""The lesson's first four steps: the rules, a guess, a histogram, and a close-up of its bars."""

from collections.abc import Iterator

from warsim._engine.results.run import Run
from warsim._figures.bins import Bins, choose_bins
from warsim._figures.parity import COMB_BARS, PARITIES, Lead, ParityFinding
from warsim._pages.common import blocks as ui
from warsim._pages.common import how_played
from warsim._pages.parity.answer import comb_chart, games_without_a_bar, parity_answer, parity_tiles
from warsim._pages.parity.example_games import FirstGames
from warsim._words.coverage import not_played_out
from warsim._words.names import game_name
from warsim._words.numbers import counted
from warsim._words.summary import even_share_sentence

GUESSES = {
    "odd": "Odd, more often",
    "even": "Even, more often",
    "neither": "Neither: half and half",
}
NO_LENGTHS = ui.Prose(
    "With these settings no game is played to its end, so there is nothing to show."
)
MOST_BARS = 3_000
# The histogram shows two hills only if the rarer parity has this share of the games, and the bars
# hold this many games on average.
LOWEST_HILL, GAMES_A_BAR = 0.03, 5


def rules_step(run: Run) -> ui.Step:
    """Build the step that explains the rules, with example rounds."""
    words = list(map(ui.Prose, how_played.the_game(run.rules)))
    fine_print = ui.Note(" ".join(how_played.fine_print(run.rules)))
    picture: list[ui.Block] = [*how_played.example_felts(run.rules), fine_print]
    return ui.Step(f"The card game {game_name(run.rules)}", words, picture, on_scroll=False)


def guess_step(run: Run) -> ui.Step:
    """Build the step that asks the visitor to guess whether odd or even lengths are commoner."""
    words: list[ui.Block] = [
        ui.Prose(
            f"In each round of {game_name(run.rules)}, both players turn up a card, and one wins "
            "both. Count the rounds until someone has lost. That is the game's **length**."
        ),
        ui.Prose("Play thousands of games. **Will the length be odd more often, or even?**"),
        ui.Question("guess", GUESSES),
        ui.Replies("guess", dict.fromkeys(GUESSES, "Keep that in mind. Let's find out.")),
    ]
    examples = {
        game.length % 2: game.length
        for game in reversed(list(FirstGames.of(run)))
        if game.played_out
    }
    tiles = [
        ui.Tile("One computer game took", counted(length, "round"), f"an {PARITIES[parity]} number")
        for parity, length in sorted(examples.items(), reverse=True)
    ]
    picture: list[ui.Block] = [*how_played.example_felts(run.rules)[:1], ui.Tiles(tiles)]
    return ui.Step("Take a guess", words, picture, on_scroll=False)


def histogram_step(finding: ParityFinding) -> ui.Step:
    """Build the step in which games drop into a histogram of their lengths."""
    run, lengths = finding.run, finding.lengths
    if not finding.games:
        return ui.Step("Let the computer play", [NO_LENGTHS, ui.Prose(not_played_out(run))], [])
    bins = choose_bins([run], covering=0.98, about=MOST_BARS)
    bar = "Every length has its own bar."
    if bins.width > 1:
        bar = f"Each bar here stands for {bins.width:,} lengths."
    words: list[ui.Block] = [
        ui.Prose(
            f"{bar} When a game ends, it drops onto its bar. "
            "**The taller the bar, the more games took that long.**"
        ),
    ]
    first_lengths = [game.length if game.played_out else 0 for game in FirstGames.of(run)]
    bars = bins.add_up(lengths.values, lengths.counts).astype(int)
    props = {
        "firstLengths": first_lengths,
        "bars": bars.tolist(),
        "width": bins.width,
        "stages": list(_stages(first_lengths, run.games, _has_two_hills(finding, bins))),
    }
    summary = (
        f"Bars for lengths up to {counted(bins.end, 'round')}. Once all games are in, the tallest "
        f"is at length {bins.firsts[bars.argmax()]:,}, with {counted(int(bars.max()), 'game')}."
    )
    scene = ui.Scene(
        "pile",
        props,
        "Games by their length",
        "pile",
        finding=even_share_sentence(run),
        caveat=games_without_a_bar(finding),
        summary=summary,
    )
    return ui.Step("Let the computer play", words, [scene])


def _has_two_hills(finding: ParityFinding, bins: Bins) -> bool:
    """Return whether the odd and the even bars form two visible outlines, one under the other."""
    rarer = min(finding.lengths.odd, finding.games - finding.lengths.odd)
    return (
        finding.lead in (Lead.EVEN, Lead.ODD)
        and bins.width == 1
        and bins.number >= COMB_BARS
        and LOWEST_HILL <= rarer / finding.games <= 1 / 3
        and finding.games >= GAMES_A_BAR * bins.number
    )


def _stages(first_lengths: list[int], games: int, two_hills: bool) -> Iterator[dict[str, object]]:
    """Yield the stages in which the histogram fills: 1 game, 10, the first thousand, and all.

    `first_lengths` has 0 for a game that was not played to its end.
    """

    def stage(count: int, narration: str) -> dict[str, object]:
        name = f"All {count:,} games" if count == games > 1 else counted(count, "game")
        return {"games": count, "name": name, "narration": narration}

    if first_lengths[0]:
        yield stage(1, f"The first game took {counted(first_lengths[0], 'round')}.")
    else:
        yield stage(1, "The first game was not played to its end.")
    if len(first_lengths) >= 10 and games > 10:
        yield stage(10, _lengths_sentence(first_lengths[:10]))
    if 10 < len(first_lengths) < games:
        yield stage(len(first_lengths), "The games pile up.")
    if two_hills:
        yield stage(games, "Does it look like two hills in one?")
    elif games > 1:
        yield stage(games, "That is all the games.")


def _lengths_sentence(lengths: list[int]) -> str:
    """List some games' lengths. They have no thousands separator, which would read as a comma."""
    listed = ", ".join(str(length) for length in lengths if length)
    if all(lengths):
        return f"Their lengths: {listed}."
    if any(lengths):
        return f"The lengths of those played to their end: {listed}."
    return "None of them was played to its end."


def close_up_step(finding: ParityFinding) -> ui.Step:
    """Build the step that shows the tallest bars up close, and then reveals the answer."""
    if not finding.games:
        return ui.Step("Look closely", [NO_LENGTHS], [], on_scroll=False)
    lead = finding.lead
    replies = {
        guess: "You guessed right." if guess == lead.value else f"You guessed {guess}."
        for guess in GUESSES
    }
    answer: list[ui.Block] = [
        ui.Prose(f"**{parity_answer(finding)}**"),
        *parity_tiles(finding, ranges=False),
    ]
    if lead is not Lead.TOO_FEW:
        answer.append(ui.Replies("guess", replies))
    if finding.lead_by_loser and lead is Lead.NEITHER:
        answer.append(ui.Prose("Over all the games, the two patterns cancel out."))
    if lead in (Lead.EVEN, Lead.ODD) or finding.lead_by_loser:
        answer.append(ui.Prose("Why should a card game care about odd and even?"))
    question = [
        ui.Prose(
            f"The computer played {counted(finding.run.games, 'game')}. Each bar counts the games "
            "of one length. These are the tallest bars, up close."
        ),
        ui.Prose("**Compare each bar with its neighbours. Is there a pattern?**"),
    ]
    charts = ui.Reveal(comb_chart(finding, coloured=False), comb_chart(finding, coloured=True))
    return ui.Step("Look closely", [ui.Reveal(question, answer)], [charts], on_scroll=False)
