"""hearsay tour"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from components.errors import HearsayError
from game.cli.files import FILE, whole_file
from game.folders import DEMO, Home

if TYPE_CHECKING:
    from game.tour.script import Wing


@click.command()
@click.option("--record", type=FILE, metavar="FILE.mp4", help="Write a video instead of showing.")
@click.option("--wing", metavar="NAME", help="Only this wing of the museum.")
def tour(record: Path | None, wing: str | None) -> None:
    """Watch the game play itself through the museum. Escape ends it."""
    from game.tour.script import load_script

    wings = load_script(DEMO, wing)
    with TemporaryDirectory() as folder:
        # The natural voices are in the player's own cache.
        home = replace(Home.inside(Path(folder)), cache=Home.of_user().cache)
        if record:
            _record(home, wings, record)
        else:
            _show(home, wings)


def _show(home: Home, wings: "list[Wing]") -> None:
    from game.content.loader import load_world
    from game.tour.live import TourWindow

    TourWindow(load_world(DEMO), home, wings).run()


def _record(home: Home, wings: "list[Wing]", path: Path) -> None:
    if path.suffix.lower() != ".mp4":
        raise HearsayError(f"The video is MP4, and {path} is not named so. End the name in .mp4.")
    from game.tour.recording import record

    stops = sum(len(wing.stops) for wing in wings)
    label = f"Recording {stops} stops"
    with (
        whole_file(path) as file,
        click.progressbar(length=stops, label=label, file=sys.stderr) as bar,
    ):
        seconds = record(DEMO, home, wings, file, lambda done: bar.update(done - bar.pos))
        bar.update(stops - bar.pos)
    minutes, seconds = divmod(round(seconds), 60)
    click.echo(f"Wrote {path}, {minutes}:{seconds:02} long.")
