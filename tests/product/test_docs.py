"""The manual's examples run, and print what it says they print."""

import doctest
import re
import shlex

import pytest

from tests.pages.reading import sheet, words_in
from tests.serving import ROOT
from warsim._cli import main
from warsim._input.links import RUN_SETTINGS
from warsim._input.pages import PAGES

DOCS = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def blocks(language):
    pattern = rf"^```{language}\n(.*?)^```"
    texts = (path.read_text(encoding="utf-8") for path in DOCS.values())
    return [block for text in texts for block in re.findall(pattern, text, re.S | re.M)]


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: block[:40])
def test_python_examples(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert outcome.attempted > outcome.failed == 0


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        pair
        for block in blocks("console")
        for pair in re.findall(r"^\$ warsim (.*)\n([^$]*)", block, re.M)
    ],
)
def test_command_examples(command, shown, capsys):
    main(shlex.split(command))
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, capsys.readouterr().out, flags)


def test_every_parameter_is_documented():
    text = "".join(DOCS[name].read_text(encoding="utf-8") for name in ("rules.md", "links.md"))
    names = [*RUN_SETTINGS, *(name for page in PAGES.values() for name in page.view)]
    assert [name for name in names if f"`{name}`" not in text] == []


@pytest.mark.parametrize("name", DOCS)
def test_links_between_pages_lead_somewhere(name):
    targets = re.findall(r"\]\((?!http)([^)#]+)", DOCS[name].read_text(encoding="utf-8"))
    assert [target for target in targets if not (DOCS[name].parent / target).exists()] == []


def test_the_homeworks_answers_are_what_its_links_show():
    homework = DOCS["teaching.md"].read_text(encoding="utf-8").partition("## Homework")[2]
    rows = re.findall(r"^\| \d \| (.*) \|$", homework, re.M)
    assert len(rows) == 10
    for question, answer in zip(rows[:5], rows[5:], strict=True):
        shown = sheet(question.split("`")[1]).sections
        top = words_in([shown["answer"], shown["picture"]]).lower()
        figures = re.findall(r"\*\*(.*?)\*\*", answer)
        assert figures
        assert [figure for figure in figures if figure not in top] == []
        assert "%" not in re.sub(r"\*\*.*?\*\*", "", answer)  # so none goes unchecked
