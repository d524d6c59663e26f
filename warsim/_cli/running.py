"""`warsim run` and `warsim census`, and their reports. Ctrl-C cuts a run short and keeps it."""

import json
import sys
from time import monotonic

import click
from rich.console import Console
from rich.progress import Progress

from warsim._api.censuses import census
from warsim._cli.flags import flag_name
from warsim._cli.interrupts import exit_interrupted
from warsim._cli.terminal import has_blocks
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._engine.results.run_data import run_dict, run_frame
from warsim._engine.running.simulation import extend, no_games, workers_for
from warsim._figures.bins import choose_bins, split_counts
from warsim._figures.table import WARS_PER_GAME
from warsim._input.links import Link
from warsim._words.coverage import leaves_games_out
from warsim._words.numbers import counted, number, the_first
from warsim._words.summary import length_answer, plain_summary

STEP_SECONDS = 0.25
QUIET_SECONDS = 0.7
ROWS = 14
BAR_WIDTH = 36
_COLOURS = {"even": "blue", "odd": "yellow"}


def print_run(link: Link, threads: int | None, form: str) -> None:
    """Play the link's games and print the result. After Ctrl-C, print those played so far."""
    run = _play(link, threads)
    if run.games == link.games:
        _print(link.scenario, run, form)
        return

    partial = f"Partial: stopped after {the_first(run.games)} of {link.games:,} games."
    click.echo(partial, err=form != "text")
    if run.games:
        _print(link.scenario, run, form, partial=True, games_requested=link.games)
    exit_interrupted()


def _play(link: Link, threads: int | None) -> Run:
    """Play until all games are done or Ctrl-C is pressed, with a progress bar if it is slow."""
    run, started = no_games(rules_of(link.scenario), link.seed), monotonic()
    console = Console(stderr=True)
    bar = Progress(
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = bar.add_task(f"Playing {link.games:,} games", total=link.games)
    try:
        with workers_for(threads) as workers:
            while run.games < link.games:
                run = extend(run, link.games, workers, STEP_SECONDS)
                bar.update(task, completed=run.games, refresh=True)
                if monotonic() - started > QUIET_SECONDS and run.games < link.games:
                    bar.start()
    except KeyboardInterrupt:
        pass
    finally:
        if bar.live.is_started:
            bar.stop()
    return run


def _print(scenario: Scenario, run: Run, form: str, **marks: int) -> None:
    """Print a run as text, JSON or CSV. `marks` are extra keys or columns for a partial run."""
    if form == "json":
        click.echo(json.dumps(marks | run_dict(scenario, run)))
    elif form == "csv":
        click.echo(
            run_frame(run).assign(**marks).to_csv(index=False, lineterminator="\n"), nl=False
        )
    else:
        print_report(scenario, run)


def print_census(scenario: Scenario, threads: int | None, form: str) -> None:
    try:
        counted = census(scenario, threads=threads, progress=sys.stderr.isatty())
    except KeyboardInterrupt:
        click.echo("Stopped. Part of a census is not a fair sample, so none is shown.", err=True)
        raise
    if form == "json":
        click.echo(json.dumps(counted.to_dict()))
    elif form == "csv":
        click.echo(counted.to_frame().to_csv(index=False, lineterminator="\n"), nl=False)
    else:
        click.echo(repr(counted))
        games = {
            "The longest game that ends": counted.longest,
            "A game that never ends": counted.endless,
        }
        for title, deal in games.items():
            if deal:
                click.echo(f"\n{title}:\n  {replay_command(deal)}")


def print_report(scenario: Scenario, run: Run) -> None:
    """Print a run as text: its figures, a histogram, and commands that replay its records."""
    click.secho(length_answer(run), bold=True)
    click.echo(f"\n{plain_summary(scenario, run)}")
    if (wars := run.wars_per_game) is not None:
        rate = f"{WARS_PER_GAME.label}: {number(Estimate(wars))}"
        if leaves_games_out(WARS_PER_GAME, [run]):
            rate = f"{rate} in {WARS_PER_GAME.counts.name}"
        click.echo(f"  {rate}, a chain of wars counting as one")
    if run.played_out.games:
        click.echo("\n" + "\n".join(_histogram(run)))
    if (longest := run.record("longest")) is not None:
        rounds = counted(int(run.lengths.values[-1]), "round")
        click.echo(f"\nThe longest game that ended is game {longest}, with {rounds}:")
        click.echo(f"  {replay_command(scenario, run.seed, longest)}")
    if (cycle := run.record("first_cycle")) is not None:
        click.echo(f"\nThe first game that cycles is game {cycle}:")
        click.echo(f"  {replay_command(scenario, run.seed, cycle)}")


def replay_command(scenario: Scenario, seed: int = 0, game: int | None = None) -> str:
    """Return the `warsim replay` command line for one game."""
    words, which = ["warsim", "replay"], {} if game is None else {"game": str(game)}
    for name, text in (Link(scenario, seed=seed).params() | which).items():
        # Double quotes are the kind that cmd.exe knows too.
        words += [flag_name(name), f'"{text}"' if " " in text else text]
    return " ".join(words)


def _histogram(run: Run) -> list[str]:
    """Draw the lengths as lines of text, with even ones to the left and odd to the right."""
    bins = choose_bins([run], covering=0.98, about=ROWS)
    series = {
        parity: bins.add_up(run.played_out.values, counts)
        for parity, counts in split_counts(run.played_out, "parity").items()
    }
    tallest = max(games.max() for games in series.values())
    block = "█" if has_blocks() else "#"
    bars = {
        parity: [block * round(BAR_WIDTH * count / tallest) for count in games]
        for parity, games in series.items()
    }
    widths = {parity: max(4, *map(len, column)) for parity, column in bars.items()}

    def row(label: str, even: str, odd: str) -> str:
        left = click.style(even.rjust(widths["even"]), fg=_COLOURS["even"])
        return f"{label:>17}  {left} | {click.style(odd, fg=_COLOURS['odd'])}"

    spans = zip(bins.firsts, bins.lasts, strict=True)
    labels = [f"{first:,}-{last:,}" if bins.width > 1 else f"{first:,}" for first, last in spans]
    lines = [row("Rounds", "Even", "Odd"), *map(row, labels, bars["even"], bars["odd"])]
    beyond = run.played_out.games - int(sum(games.sum() for games in series.values()))
    not_charted = {"longer": beyond, "at the limit": run.at_limit}
    return lines + [f"{why:>17}  {counted(n, 'game')}" for why, n in not_charted.items() if n]
