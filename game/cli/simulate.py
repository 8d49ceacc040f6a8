"""hearsay simulate"""

import sys
from pathlib import Path

import click

from game.cli.arguments import world_argument

MOST_HOURS = 24 * 366 * 100


@click.command()
@world_argument
@click.option("--hours", type=click.IntRange(0, MOST_HOURS), required=True, help="Game hours.")
def simulate(folder: Path, hours: int) -> None:
    """Print what would happen in a new game. No save is read or written."""
    from components.units import TICKS_PER_MINUTE
    from game.content.loader import load_world
    from systems.world.founding import found
    from systems.world.idler import advance_in_slices
    from systems.world.report import Report
    from systems.world.village import Village

    simulation = found(Village(load_world(folder)))
    report = Report(simulation)
    simulation.listener = report.note
    simulation.settle()
    ticks = hours * 60 * TICKS_PER_MINUTE
    with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        advance_in_slices(simulation, ticks, lambda done: bar.update(int(done * 100) - bar.pos))
        bar.update(100 - bar.pos)
    click.echo("\n".join(report.lines()))
