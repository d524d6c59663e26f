"""What the four questions have in common: their sections, games without a winner, and files."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import StringIO
from typing import Any

import numpy as np

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.estimate import share_estimate
from warsim._engine.results.game_rows import OUTCOME_NAMES
from warsim._engine.results.run import Run
from warsim._engine.running.rows import column_names, game_rows
from warsim._engine.running.workers import THIS_THREAD
from warsim._figures.table import NOBODY_WINS
from warsim._figures.wins import Wins
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Buttons, File, Go, Prose, Sections
from warsim._pages.common.figures import WORTH_A_MENTION
from warsim._pages.common.how_played import about, headline
from warsim._pages.common.named_scenarios import redealt
from warsim._pages.common.page import Results, findings_of
from warsim._pages.common.studies import FIRST_SAMPLE_WORK, rounded_down, work_for
from warsim._pages.win_rates.deal_study import DealStudy, varying_cards
from warsim._pages.win_rates.duels import DuelStudy
from warsim._words.numbers import counted, percent, the_first

SAME_CARDS = "A is dealt the same cards in every game, so there are no hands to compare."


# Limits on the file of games: it is made while the visitor waits, and is sent in one message.
FILE_ROWS, FILE_CELLS, FILE_WORK = 100_000, 2_000_000, 250_000_000


def deal_study(link: Link) -> DealStudy | None:
    """The study of A's hands. None if A is dealt the same cards in every game."""
    rules = rules_of(link.scenario)
    if not varying_cards(rules.deal):
        return None
    return DealStudy(rules, link.games, link.seed, work_for(link.games))


def findings_so_far(study: DealStudy | DuelStudy, results: Results) -> Any:
    """The study's findings or, until it is done, a small study's, so that the page is not blank."""
    return results.findings or findings_of(replace(study, work=FIRST_SAMPLE_WORK))


def sections(
    answer: str,
    scenario: Scenario,
    picture: Sequence[Block] = (),
    details: Sequence[Block] = (),
    files: Sequence[File] = (),
    aside: Sequence[str] = (),
) -> Sections:
    """A question's sections. `aside` holds paragraphs between the headline and the picture."""
    return {
        "answer": [headline(answer, scenario, names_players=True), *map(Prose, aside)],
        "picture": picture,
        "about": about(scenario, *files),
        "details": details,
    }


def fair_deal_button(scenario: Scenario) -> Buttons:
    return Buttons([Go("Try a shuffled, even deal", scenario=redealt(scenario, "").scenario)])


def games_used(games: int, link: Link) -> str:
    """A sentence on how many of the link's games a study used."""
    if games == link.games:
        return f"From {counted(games, 'game')}."
    return f"From {the_first(games)} of your {link.games:,} games, to keep this page quick."


def no_winner_share(run: Run) -> str:
    """The share of games that nobody won, such as `83%`, or "" if it is not worth a mention."""
    is_rare = run.games - run.won < WORTH_A_MENTION * run.games
    return "" if is_rare else percent(NOBODY_WINS.estimate(run))


def no_winner_sentences(run: Run) -> list[str]:
    """A sentence on the games that nobody won, unless they are rare."""
    share = no_winner_share(run)
    return [f"{share.capitalize()} of games have no winner."] if share else []


def no_winner_caveat(wins: Wins) -> Iterator[str]:
    """A sentence on how a chart of A's wins counts games that nobody won, unless they are rare."""
    if (count := wins.games - wins.a - wins.b) >= WORTH_A_MENTION * wins.games:
        share = percent(share_estimate(count, wins.games)).capitalize()
        yield f"{share} of games had no winner, and count as games that A did not win."


def games_file(link: Link, games: int, work_per_game: float) -> File:
    """A CSV file with a row for each of the first `games`, or for as many as one file can hold."""
    rules = rules_of(link.scenario)
    most = min(FILE_ROWS, FILE_CELLS / len(column_names(rules.deck)), FILE_WORK / work_per_game)
    rows = games if games <= most else rounded_down(most)
    held = counted(games, "game") if rows == games else f"{the_first(rows)} of {games:,} games"
    note = "The command “warsim games” writes any number of games." if rows < link.games else ""
    write = partial(_games_csv, rules, link.seed, rows)
    return File(f"One row per game (CSV, {held})", "games.csv", write, note, in_saved_page=False)


def _games_csv(rules: Rules, seed: int, games: int) -> str:
    writer = csv.writer(text := StringIO(), lineterminator="\n")
    writer.writerow(column_names(rules.deck))
    for rows in game_rows(rules, seed, 0, games, THIS_THREAD):
        outcomes = np.array(OUTCOME_NAMES)[rows.outcome]
        columns = [rows.game, outcomes, rows.length, rows.wars, *rows.a_dealt.T]
        writer.writerows(zip(*(column.tolist() for column in columns), strict=True))
    return text.getvalue()
