"""Game length's “Why?”: the reason for the parity effect, in brief, with a small chessboard."""

from collections.abc import Iterator

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario
from warsim._engine.results.run import Run
from warsim._figures.parity import PARITIES, Lead, ParityFinding
from warsim._input.pages import CHESSBOARD_STEP
from warsim._pages.common.blocks import Block, Buttons, Go, Heading, Prose
from warsim._pages.common.chessboard import (
    ON_A_CHESSBOARD,
    short_walk,
    walk_scene,
    wars_change_colour,
)
from warsim._words.numbers import counted
from warsim._words.summary import is_single


def why(scenario: Scenario, run: Run) -> list[Block]:
    """The section's blocks. If the reason does not fit these games, it is only a button."""
    finding = ParityFinding(run)
    if not finding.games or is_single(run):
        return [
            _link_to("Watch it →" if is_single(run) else "Watch one of these games →", "replay")
        ]
    if run.rules.players > 2:
        return [_link_to("Is there a pattern? →", "parity")]
    lesson = _link_to("More in the lesson →", "parity", step=CHESSBOARD_STEP)
    if not _games_fit_the_reason(finding):
        return [_link_to("Odd or even? Start the lesson →", "parity", step=CHESSBOARD_STEP)]
    walk = short_walk(run.rules, run.seed)
    board = (
        [walk_scene(walk, scenario, "chessboard", ON_A_CHESSBOARD)]
        if walk and walk.is_typical
        else []
    )
    return [Heading("Why?"), Prose(" ".join(_reason(run.rules))), *board, lesson]


def _link_to(label: str, page: str, **view: int) -> Buttons:
    return Buttons([Go(label, page, view=view, primary=True)])


def _games_fit_the_reason(finding: ParityFinding) -> bool:
    """Whether the games played show what the chessboard argument predicts."""
    if wars_change_colour(finding.run.rules):
        return finding.lead is Lead.NEITHER and not finding.lead_by_loser
    has_a_lead = bool(finding.lead_by_loser) or finding.lead in (Lead.EVEN, Lead.ODD)
    return has_a_lead and 2 * finding.unusual < finding.games


def _reason(rules: Rules) -> Iterator[str]:
    """The chessboard argument for these rules, a sentence at a time."""
    if wars_change_colour(rules):
        yield (
            "An ordinary round moves 1 card, which keeps a player on one colour of a chessboard, "
            "but here **a war can move an even number, which changes colour.**"
        )
        yield "After a few wars, a player is as likely to run out on either."
        return
    if rules.deck.can_tie:
        yield (
            "A round, even one with a tie, moves an odd number of cards, "
            "so a player **stays on one colour** of a chessboard."
        )
    else:
        yield (
            "Every round moves an odd number of cards, "
            "so a player **stays on one colour** of a chessboard."
        )
    a_cards, b_cards = rules.deal.sizes
    a_parity, b_parity = PARITIES[a_cards % 2], PARITIES[b_cards % 2]
    if a_parity == b_parity:
        hands = " or ".join(map(str, dict.fromkeys(rules.deal.sizes)))
        yield f"From {hands} cards, that colour reaches 0 **only in an {a_parity} round.**"
    else:
        yield (
            f"From A's {counted(a_cards, 'card')}, that colour reaches 0 **only in an {a_parity} "
            f"round**, and from B's {b_cards} only in an {b_parity} one."
        )
    if rules.deck.can_tie:
        yield "The exception is when someone has too few cards to settle a tie."
