"""hearsay voices"""

import sys
import textwrap
import time
from contextlib import closing
from pathlib import Path

import click

from components.errors import HearsayError

REDRAW_SECONDS = 0.1
COLUMNS = 80


@click.command()
@click.option("--download", is_flag=True, help="Fetch the natural voices first.")
@click.option("--polly", is_flag=True, help="Also ask Amazon Polly for its voices.")
def voices(download: bool, polly: bool) -> None:
    """List the speech engines and their voices."""
    from game.folders import Home
    from game.voices.engine import ENGINES
    from game.voices.natural import SIZE_MEGABYTES
    from game.voices.studio import Studio

    cache = Home.of_user().cache
    if download:
        _download(cache)
    with closing(Studio(cache, "polly" if polly else "auto")) as studio:
        found = studio.voices().result()
    remedies = {
        "piper": f"Not downloaded ({SIZE_MEGABYTES} MB). Run: hearsay voices --download",
        "polly": "Needs the extra polly and an AWS account. List with: hearsay voices --polly",
    }
    for name, spec in ENGINES.items():
        listed = "; ".join(found.get(name, [])) or remedies.get(name, "It cannot be loaded here.")
        click.echo(f"{name}: {spec.title}")
        click.echo(textwrap.indent(textwrap.fill(listed, COLUMNS, break_on_hyphens=False), "  "))


def _download(cache: Path) -> None:
    from game.voices.natural import SIZE_MEGABYTES, Download

    label = f"Downloading natural voices ({SIZE_MEGABYTES} MB)"
    with (
        closing(Download(cache)) as download,
        click.progressbar(length=100, label=label, file=sys.stderr) as bar,
    ):
        download.start()
        while download.running:
            time.sleep(REDRAW_SECONDS)
            bar.update(int(download.fraction * 100) - bar.pos)
    if download.error:
        raise HearsayError(download.error)
