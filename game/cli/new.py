"""hearsay new"""

import os
import shlex
import subprocess
from pathlib import Path

import click

NEXT_STEPS = """\
A new world is in {folder}. Next:

  hearsay play {word} --watch
      Play it. Each edit appears as you save it; begin with story.toml.
  hearsay check {word}
      List any mistakes.

From a clone of Hearsay, write `python3 -m uv run hearsay` for `hearsay`.
Its docs/tutorial.md adds a villager with a job, a conversation and a rumour."""
SCHEMAS_WRITTEN = """\
The schemas in {folder} are up to date.
A file uses one by its first line, such as: #:schema ./schemas/story.json"""


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--schemas", is_flag=True, help="Only refresh the editor's schemas in a world.")
def new(folder: Path, schemas: bool) -> None:
    """Write a small world to make your own. Nothing is overwritten."""
    from game.content.new_world import create_world, refresh_schemas

    if schemas:
        refresh_schemas(folder)
        click.echo(SCHEMAS_WRITTEN.format(folder=click.format_filename(folder / "schemas")))
        return
    create_world(folder)
    shown = click.format_filename(folder)
    click.echo(NEXT_STEPS.format(folder=shown, word=_as_argument(shown)))


def _as_argument(path: str) -> str:
    word = f"./{path}" if path.startswith("-") else path
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)
