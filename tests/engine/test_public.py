"""The public names: documented, and at home in sets and pickles."""

import ast
import inspect
import pickle
from itertools import pairwise
from pathlib import Path

import pytest

import warsim
from warsim import Replay, Scenario, replay, simulate
from warsim.charts import length_figure

PUBLIC = [getattr(warsim, name) for name in warsim.__all__]


def assert_documented(function):
    arguments = [name for name in inspect.signature(function).parameters if name != "self"]
    assert function.__doc__
    assert [name for name in arguments if f" {name}: " not in function.__doc__] == []


@pytest.mark.parametrize("function", [*filter(inspect.isfunction, PUBLIC), length_figure])
def test_every_argument_is_documented(function):
    assert_documented(function)


@pytest.mark.parametrize("kind", list(filter(inspect.isclass, PUBLIC)))
def test_every_attribute_is_documented(kind):
    package = Path(warsim.__file__).parent
    names = [base.__name__ for base in kind.__mro__]
    definitions = [
        node
        for path in package.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and node.name in names
        if path.relative_to(package).parts[0] in ("_api", "_engine", "_errors.py")
    ]
    assert definitions
    assert vars(kind)["__doc__"]
    for node, following in pairwise(n for each in definitions for n in [*each.body, None]):
        if isinstance(node, ast.AnnAssign) and not node.target.id.startswith("_"):
            assert isinstance(following, ast.Expr), node.target.id
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            member = getattr(kind, node.name)
            assert_documented(getattr(member, "fget", getattr(member, "func", member)))


def test_results_and_replays_are_values():
    scenario = Scenario(ranks=5, pickup="a-first")
    result, game = simulate(scenario, games=50, seed=2), replay(scenario, seed=2, game=3)
    assert (game.length, result.games) == (len(list(game)), 50)
    assert {result} == {pickle.loads(pickle.dumps(result)), simulate(scenario, games=50, seed=2)}
    assert {game} == {pickle.loads(pickle.dumps(game)), Replay(scenario, 2, 3)}
    assert repr(game) == "Replay(scenario=Scenario(ranks=5, pickup='a-first'), seed=2, game=3)"
    assert repr(result).startswith("Result of 50 games, seed 2\n")
