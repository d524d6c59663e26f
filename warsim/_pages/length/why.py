"""The short why: the reason for the surprise, in two sentences and one small chessboard."""

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario
from warsim._engine.results.run import Run
from warsim._figures.parity import PARITIES, Lead, ParityFinding
from warsim._pages.common.blocks import Block, Buttons, Go, Heading, Prose
from warsim._pages.common.chessboard import (
    ON_A_CHESSBOARD,
    short_walk,
    walk_scene,
    wars_change_colour,
)
from warsim._words.summary import is_single

# The lesson's first steps ask for a guess at what this page has just told.
CHESSBOARD_STEP = 5


def why(scenario: Scenario, run: Run) -> list[Block]:
    """Where the games show no reason to give, only the next step."""
    finding = ParityFinding(run)
    if not finding.games or is_single(run):
        return [
            _onwards("Watch it →" if is_single(run) else "Watch one of these games →", "replay")
        ]
    if run.rules.players > 2:
        return [_onwards("Is there a pattern? →", "parity")]
    lesson = _onwards("More in the lesson →", "parity", step=CHESSBOARD_STEP)
    if not _bears_the_reason_out(finding):
        return [_onwards("Odd or even? Start the lesson →", "parity", step=CHESSBOARD_STEP)]
    walk = short_walk(run.rules, run.seed)
    board = (
        [walk_scene(walk, scenario, "chessboard", ON_A_CHESSBOARD)]
        if walk and walk.is_typical
        else []
    )
    return [Heading("Why?"), Prose(_reason(run.rules)), *board, lesson]


def _onwards(label: str, page: str, **view: int) -> Buttons:
    return Buttons([Go(label, page, view=view, primary=True)])


def _bears_the_reason_out(finding: ParityFinding) -> bool:
    if wars_change_colour(finding.run.rules):
        return finding.lead is Lead.NEITHER and not finding.lead_by_loser
    has_a_lead = bool(finding.lead_by_loser) or finding.lead in (Lead.EVEN, Lead.ODD)
    return has_a_lead and 2 * finding.unusual < finding.games


def _reason(rules: Rules) -> str:
    if wars_change_colour(rules):
        return (
            "An ordinary round moves 1 card, which keeps a player on one colour of a chessboard, "
            "but here **a war can move an even number, which changes colour.** After a few wars, "
            "a game is as likely to end on either."
        )
    can_tie = rules.deck.can_tie
    moves = "A round, even one with a tie, moves" if can_tie else "Every round moves"
    a_cards, b_cards = rules.deal.sizes
    hands = " or ".join(map(str, dict.fromkeys(rules.deal.sizes)))
    ending = (
        f"From {hands} cards, that colour reaches 0 **only in an {PARITIES[a_cards % 2]} round**"
    )
    if (a_cards + b_cards) % 2:
        ending = (
            f"From A's {a_cards} cards, that colour reaches 0 **only in an {PARITIES[a_cards % 2]} "
            f"round**, and from B's {b_cards} only in an {PARITIES[b_cards % 2]} one"
        )
    exception = ", unless someone has too few cards to settle a tie" * can_tie
    return (
        f"{moves} an odd number of cards, so a player **stays on one colour** of a chessboard. "
        f"{ending}{exception}."
    )
