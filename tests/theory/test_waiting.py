from math import inf
from statistics import mean, median_low

import pytest

from warsim import Scenario, replay, simulate
from warsim._api.results import run_of
from warsim._pages.length.time_left import rounds_left


def test_the_outlook_is_that_of_the_games_that_got_as_far():
    lengths = [replay(Scenario(), game=n).length for n in range(300)]
    left = [length - 200 for length in lengths if length > 200]
    wait = rounds_left(run_of(simulate(Scenario(), games=300)), played=200, available=100)
    assert (wait.games, wait.median) == (len(left), median_low(left))
    assert wait.mean == pytest.approx(mean(left))
    assert wait.chance.value == sum(rounds <= 100 for rounds in left) / len(left)


def test_cycles_are_still_playing():
    result = run_of(simulate(Scenario(pickup="a-first"), games=1000))
    wait = rounds_left(result, played=0, available=10**7)
    assert (wait.mean, wait.median, wait.chance.value) == (inf, None, result.ended / 1000)


def test_unfinished_games_make_the_answers_lower_bounds():
    result = run_of(simulate(Scenario(max_rounds=400), games=1000))
    wait = rounds_left(result, played=0, available=500)
    assert wait.median == run_of(simulate(Scenario(), games=1000)).lengths.median
    assert wait.mean_is_lower_bound
    assert wait.chance_is_lower_bound
    assert not rounds_left(result, played=0, available=400).chance_is_lower_bound


def test_nothing_is_said_beyond_the_games_seen():
    assert rounds_left(run_of(simulate(Scenario(max_rounds=400), games=100)), 400, 10) is None
    assert rounds_left(run_of(simulate(Scenario(), games=100)), 10**5, 10) is None
