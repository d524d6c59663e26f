import errno
import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import threading
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import Mock

import click
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.serving import ROOT, WARSIM
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import PRESETS, Scenario, __version__, game_table, replay, simulate
from warsim._cli import commands, main
from warsim._cli.interrupts import INTERRUPTED
from warsim._engine.game.settings import SETTINGS
from warsim._input.links import Link

NO_THREAD = RuntimeError("can't start new thread")


def test_json_is_the_results_dict_and_nothing_else(warsim):
    out = warsim(
        "run", "--Preset=ACES", "--cards_down", "2", "--games", "5k", "--threads=1", "--json"
    )
    assert (
        json.loads(out)
        == simulate(Scenario(a_cards=4, a_aces=4, cards_down=2), games=5000).to_dict()
    )


def test_csv_is_the_results_frame(warsim):
    expected = simulate(Scenario(low_beats_high=True), games=100).to_frame().to_csv(index=False)
    assert warsim("run", "--low-beats-high", "--games=100", "--csv").split() == expected.split()


@pytest.mark.parametrize(
    "settings", [{"jokers": 2, "pickup": "a-first", "max_rounds": 300}, {"ranks": 2, "suits": 1}]
)
def test_games_are_the_rows_of_the_game_table(warsim, settings):
    flags = [f"--{name}={value}" for name, value in settings.items()]
    table = game_table(Scenario(**settings), games=40_000, seed=5)
    expected = table.to_csv(index=False, lineterminator="\n")
    assert warsim("games", *flags, "--games=40k", "--link=seed=5") == expected


def test_games_are_streamed_and_stop_when_the_reader_does():
    with start("games", "--games=1e12") as process:
        assert process.stdout.readline().startswith(b"game,outcome,length,wars,a_2,")
        assert process.stdout.readline().startswith(b"0,")
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ([], "Even | Odd"),
        (["--max-rounds=1"], "No game ends"),
        (
            ["--max-rounds=5", "--at-limit=most-cards"],
            "100% of games are decided by counting cards after 5 rounds",
        ),
        (["--max-rounds=200", "--at-limit=most-cards"], "at the limit  "),
    ],
)
def test_the_summary(warsim, flags, said):
    assert said in warsim("run", "--games=500", *flags)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(scenarios(40, ANY_PLAYERS), st.sampled_from([1, 2, 50]))
def test_any_run_can_be_printed_in_every_form(warsim, scenario, games):
    link = f"--link={Link(scenario, games).url('http://localhost')}"
    for form in ([], ["--json"], ["--csv"]):
        assert not re.search(r"\b(nan|inf|infinity)\b", warsim("run", link, *form), re.IGNORECASE)


def test_a_run_of_three_has_each_seats_wins_and_the_wars(warsim):
    out, result = (
        warsim("run", "--players=3", "--games=500"),
        simulate(Scenario(players=3), games=500),
    )
    assert re.findall(r"(.) wins +(\d+)%", out) == [
        (seat.upper(), f"{wins / 5:.0f}") for seat, wins in result.wins.items()
    ]
    assert f"Wars per game: {result.wars_per_game:.1f}," in out


def test_a_replay_of_many_can_be_pasted_back(warsim):
    out = warsim("replay", "--players=5", "--ranks=4", "--pickup=a-first", "--max-rounds=30")
    again = warsim("replay", "--hands", out, "--pickup=a-first", "--max-rounds=30")
    assert again.splitlines()[1:] == out.splitlines()[1:]


def test_a_printed_link_reproduces_the_run(warsim):
    flags = ["--preset=drunkard", "--a-holds=6♠ A♥", "--games=2,000", "--seed=9"]
    url = warsim("link", *flags, "--page=win_rates", "--base=https://example.org/war").strip()
    assert url.startswith("https://example.org/war/win_rates?ranks=9&a_holds=6+A&")
    shared = f"{url}&rows=aces&utm_source=mail"
    assert warsim("run", "--link", shared, "--json") == warsim("run", *flags, "--json")
    assert json.loads(warsim("run", "--link", url, "--seed=1", "--json"))["seed"] == 1


def test_replay_prints_every_round_of_the_links_game(warsim):
    out = warsim("replay", "--link", "localhost:8501/replay?preset=aces&game=12&round=3")
    numbers = [int(line[:7]) for line in out.splitlines() if line[:7].strip().isdigit()]
    assert numbers == [turn.number for turn in replay(PRESETS["aces"], game=12)]


def test_a_run_names_its_longest_game_and_a_cycling_one(warsim):
    flags = ["--deck=9-Ax2", "--a-holds=A K", "--pickup=a-first", "--seed=4"]
    out = warsim("run", *flags, "--games=300")
    longest, cycling = (shlex.split(line) for line in re.findall("  warsim (.*)", out))
    lengths = json.loads(warsim("run", *flags, "--games=300", "--json"))["lengths"]
    assert f"after {max(map(int, lengths))} rounds" in warsim(*longest)
    assert "final pile" not in warsim(*cycling)
    assert "never ends" in warsim(*cycling)


def test_what_replay_prints_can_be_pasted_back(warsim):
    rules = ["--pickup=high-first", "--short=last-up"]
    out = warsim("replay", "--ranks=4", "--suits=2", "--jokers=2", "--game=3", *rules)
    again = warsim("replay", "--a-hand", out, "--b-hand", out, *rules)
    assert again.splitlines()[1:] == out.splitlines()[1:]
    pile = Scenario(a_hand=out.splitlines()[-1], b_hand="2").a_hand
    assert Counter(pile) == dict.fromkeys([11, 12, 13, 14, "joker"], 2)


@pytest.mark.parametrize("command", ["", *commands.warsim.commands])
def test_help_examples_use_no_quotes_that_cmd_exe_would_keep(warsim, command):
    examples = warsim(*command.split(), "--help").partition("Examples:")[2]
    assert examples
    assert not {"'", "&"} & set(re.sub('"[^"]*"', "", examples))


def test_help_and_version(warsim):
    text = warsim("run", "--help")
    assert all(f"--{name.replace('_', '-')} " in text for name in SETTINGS)
    assert "Examples:" in text
    assert warsim("--version") == f"warsim {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run --games 1,5", "games=1,5"),
        ("run --seed -1", "seed=-1"),
        ("run --seed 1 --seed 2", "also given as 2"),
        ("run --card-down 2", "--cards-down"),
        ("run --preset aces --suits 2", "a_aces=4 and suits=2"),
        ("run --json --csv", "one of them"),
        ("run --link hello", "link=hello"),
        ("run --link ?pickup=shufled", "Did you mean shuffled?"),
        ("replay --a-hand AK", "needs b_hand"),
        ("run --hands 2/3/4 --players 2", "players=2 and hands=2 / 3 / 4"),
        ("sweep", "Missing argument"),
        ("sweep card_down=1", "Did you mean cards_down?"),
        ("sweep ranks", "needs its values"),
        ("sweep ranks=9..3", "write 3..9"),
        ("sweep ranks=3-9", "write a range as 3..9"),
        ("sweep ranks=3..101", "ranks=101: must be"),
        ("sweep ranks=3..9:0", "step=0"),
        ("sweep cards_down=0..rank", "cards_down=rank: must be a whole number from 0 to 10."),
        ("sweep max_rounds=1,000", "commas part the values"),
        ("sweep a_holds=A,A", "commas part the values"),
        ("sweep max_rounds=1..10M", "at most 10,000"),
        ("sweep ranks=3 ranks=4", "swept twice"),
        ("sweep ranks=3,4 --ranks 5", "both swept and set by --ranks"),
        ("census --ranks 3", "fixed order"),
        ("census --pickup a-first", "deals, and a census plays at most"),
        ("link --games 20M", "10,000,000"),
        ("link --base example.org", "base=example.org"),
        ("--port 99999", "port=99999"),
        ("rnu", "No such command"),
        ("run \x1b]0;title\x07", r"\x1b]0;title\x07"),
        ("run --\x1b[2J", "No such option"),
        ("link --base http://x/\x1b[2J", "base="),
        ("--threads 2 run", "come after its name"),
        ("--threads 0", "threads=0"),
        ("--cpu-limit soon", "cpu_limit=soon"),
        ("--link ?port=1", "port=1: no such parameter"),
        ("--lan --host 127.0.0.1", "only this machine"),
    ],
)
def test_bad_input_is_one_message_and_status_2(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stopped:
        main(arguments.split())
    out, err = capsys.readouterr()
    assert (stopped.value.code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert err.rstrip().isprintable()


def test_a_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit) as stopped:
        main(["--port", str(taken.getsockname()[1])])
    assert stopped.value.code == 2
    assert "in use" in capsys.readouterr().err


def test_a_machine_that_can_start_no_thread_still_plays(warsim, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", Mock(side_effect=NO_THREAD))
    assert "Result of 100 games" in warsim("run", "--threads=2", "--games=100")


@pytest.mark.parametrize(
    ("failure", "said"),
    [(NO_THREAD, "a thread could not be started"), (MemoryError(), "there is not enough memory")],
)
def test_a_machine_that_cannot_run_the_server(capsys, monkeypatch, failure, said):
    monkeypatch.setattr(commands, "serve", Mock(side_effect=failure))
    with pytest.raises(SystemExit) as stopped:
        main([])
    assert stopped.value.code == 1
    assert capsys.readouterr().err.startswith(f"warsim: {said}")


def test_a_pipe_closed_on_windows_is_quiet(capsys, monkeypatch):
    monkeypatch.setattr(click, "echo", Mock(side_effect=OSError(errno.EINVAL, "Invalid argument")))
    with pytest.raises(SystemExit) as stopped:
        main(["link"])
    assert (stopped.value.code, *capsys.readouterr()) == (1, "", "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_message():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*WARSIM, "link"], cwd=ROOT, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr == b"warsim: cannot write the output: No space left on device.\n"


def test_ctrl_c_while_numpy_loads_is_quiet():
    code = (
        "import runpy, signal, sys\n"
        "def interrupt(event, arguments):\n"
        "    if event == 'import' and arguments[0] == 'numpy':\n"
        "        signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(interrupt)\n"
        "runpy.run_module('warsim')"
    )
    with start("link", command=[sys.executable, "-c", code]) as process:
        assert (*process.communicate(), process.returncode) == (b"", b"", INTERRUPTED)


@contextmanager
def start(*arguments, command=WARSIM, **environment):
    process = subprocess.Popen(
        [*command, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A background job inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("command", ["replay", "run"])
def test_a_closed_pipe_is_quiet(command):
    with start(command) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_ctrl_c_prints_the_games_so_far_marked_as_partial():
    with start(
        "run", "--games=1e12", "--json", TTY_COMPATIBLE="1", TERM="xterm", TTY_INTERACTIVE="1"
    ) as process:
        bar = b""
        while b"Playing" not in bar:
            bar += (chunk := process.stderr.read1())
            assert chunk
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    result = json.loads(out)
    assert (process.returncode, result.pop("partial")) == (INTERRUPTED, True)
    assert result.pop("games_requested") == 10**12
    assert result == simulate(Scenario(), games=result["games"]).to_dict()
    assert b"Partial" in err


def test_a_first_run_of_two_players_says_that_it_compiles_and_compiles_only_theirs(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    command = [*WARSIM, "run", "--games", "10", "--json"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert json.loads(done.stdout)["games"] == 10
    assert done.stderr == (
        "warsim is compiling its games for two players. "
        "This takes some seconds, and happens only once.\n"
    )
    assert len(list(tmp_path.rglob("*.nbc"))) == 1
