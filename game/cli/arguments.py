"""Arguments that several commands share."""

from pathlib import Path

import click

from game.folders import DEMO

world_argument = click.argument(
    "folder", metavar="[WORLD]", type=click.Path(path_type=Path), default=DEMO
)
