"""The lesson on why even lengths lead, as one scroll or a step at a time."""

from warsim._analysis.parity.finding import ParityFinding
from warsim._content.blocks import Buttons, Lesson, Note, Sections, StartLesson
from warsim._content.figures import RANGES
from warsim._content.files import basis_row, figures_file, lengths_file
from warsim._content.how_played import opening
from warsim._content.page import Needs, Results, needing, view_of
from warsim._content.parity import experiments, surprise
from warsim._content.parity.answer import comb_chart, parity_answer, parity_figures, parity_tiles
from warsim._content.parity.board import real_game
from warsim._content.parity.conclusion import conclusion
from warsim._content.parity.estimate import how_often
from warsim._content.parity.steer import steer
from warsim._content.parity.way_out import way_out
from warsim._content.variants import own_cards_down, playable
from warsim._input.links import Link
from warsim._words.summary import run_title


def needs(link: Link) -> Needs:
    own = playable(own_cards_down(link.scenario))
    return needing([link.scenario, *own, *experiments.SCENARIOS])


def content(link: Link, results: Results) -> Sections:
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
    figures = figures_file(lambda: parity_figures(finding), basis_row(link.scenario, run))
    invitation = "Fifteen minutes, a step at a time, with no spoilers. Or read on below."
    return {
        "answer": [
            *opening(parity_answer(finding), link.scenario),
            StartLesson(invitation),
            *parity_tiles(finding, ranges=True),
            *comb_chart(finding, coloured=True),
            Note(f"{run_title(run)}. {RANGES}"),
        ],
        "lesson": [Lesson(steps, view_of(link)["step"])],
        "files": [Buttons([figures, lengths_file(run)])],
    }
