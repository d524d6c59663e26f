"""What the four questions have in common: their frame, games without a winner, and files."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import StringIO
from typing import Any

import numpy as np

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.estimate import share_estimate
from warsim._engine.results.game_rows import OUTCOME_NAMES
from warsim._engine.results.run import Run
from warsim._engine.running.rows import column_names, game_rows
from warsim._engine.running.workers import THE_CALLER
from warsim._figures.wins import Wins
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Buttons, File, Go, Prose, Sections
from warsim._pages.common.figures import WORTH_A_MENTION
from warsim._pages.common.how_played import about, headline
from warsim._pages.common.named_scenarios import redealt
from warsim._pages.common.page import Results, findings_of
from warsim._pages.common.studies import FIRST_LOOK_WORK, rounded_down, work_for
from warsim._pages.win_rates.deal_study import DealStudy, varying_cards
from warsim._pages.win_rates.duels import DuelStudy
from warsim._words.numbers import counted, percent, the_first

SAME_CARDS = "A is dealt the same cards in every game, so there are no hands to compare."


# The games are played again while the visitor waits, and the file travels in one message.
FILE_ROWS, FILE_CELLS, FILE_WORK = 100_000, 2_000_000, 250_000_000


def deal_study(link: Link) -> DealStudy | None:
    """None where A is dealt the same cards in every game."""
    rules = rules_of(link.scenario)
    if not varying_cards(rules.deal):
        return None
    return DealStudy(rules, link.games, link.seed, work_for(link.games))


def findings_so_far(study: DealStudy | DuelStudy, results: Results) -> Any:
    """Until the study is done a small one stands in, so that a moved slider leaves no gap."""
    return results.findings or findings_of(replace(study, work=FIRST_LOOK_WORK))


def sections(
    answer: str,
    scenario: Scenario,
    picture: Sequence[Block] = (),
    details: Sequence[Block] = (),
    files: Sequence[File] = (),
    aside: Sequence[str] = (),
) -> Sections:
    """`aside` is what else must be said before the picture."""
    return {
        "answer": [headline(answer, scenario, names_players=True), *map(Prose, aside)],
        "picture": picture,
        "about": about(scenario, *files),
        "details": details,
    }


def fair_deal_button(scenario: Scenario) -> Buttons:
    return Buttons([Go("Try a shuffled, even deal", scenario=redealt(scenario, "").scenario)])


def games_used(games: int, link: Link) -> str:
    if games == link.games:
        return f"From {counted(games, 'game')}."
    return f"From {the_first(games)} of your {link.games:,} games, to keep this page quick."


def share_unless_rare(run: Run, count: int) -> str:
    """`83%` of the run's games, or nothing."""
    return percent(run.share(count, run.games)) if count >= WORTH_A_MENTION * run.games else ""


def not_won(wins: Wins) -> Iterator[str]:
    """For a chart of A's wins, which are a share of all games."""
    if (count := wins.games - wins.a - wins.b) >= WORTH_A_MENTION * wins.games:
        share = percent(share_estimate(count, wins.games))
        yield f"{share} of games had no winner, and count as games that A did not win."


def no_winner_clause(run: Run) -> str:
    """`; 83% have no winner`, or nothing."""
    share = share_unless_rare(run, run.games - run.won)
    return f"; {share} have no winner" if share else ""


def games_file(link: Link, games: int, work_per_game: float) -> File:
    """The `games` that a question's figures come from, as many as one file can have."""
    rules = rules_of(link.scenario)
    most = min(FILE_ROWS, FILE_CELLS / len(column_names(rules.deck)), FILE_WORK / work_per_game)
    rows = games if games <= most else rounded_down(most)
    held = counted(games, "game") if rows == games else f"{the_first(rows)} of {games:,} games"
    more = "; the command “warsim games” writes any number" * (rows < link.games)
    label = f"One row per game (CSV, {held}{more})"
    return File(label, "games.csv", lambda: _games_csv(rules, link.seed, rows), in_saved_page=False)


def _games_csv(rules: Rules, seed: int, games: int) -> str:
    writer = csv.writer(text := StringIO(), lineterminator="\n")
    writer.writerow(column_names(rules.deck))
    for rows in game_rows(rules, seed, 0, games, THE_CALLER):
        outcomes = np.array(OUTCOME_NAMES)[rows.outcome]
        columns = [rows.game, outcomes, rows.length, rows.wars, *rows.a_dealt.T]
        writer.writerows(zip(*(column.tolist() for column in columns), strict=True))
    return text.getvalue()
