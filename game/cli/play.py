"""hearsay play"""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from components.errors import HearsayError
from game.cli.arguments import world_argument
from game.collecting import without_collecting
from game.voices.names import AUTO, ENGINE_NAMES

if TYPE_CHECKING:
    from game.window import Window


@click.command()
@world_argument
@click.option("--slot", metavar="NAME", help="The save slot. By default, the last one played.")
@click.option("--level", metavar="ID", help="Begin in this level, or at this level.place.")
@click.option("--engine", type=click.Choice([AUTO, *ENGINE_NAMES]), help="Who speaks.")
@click.option("--lang", metavar="CODE", help="The language, such as de.")
@click.option("--watch", is_flag=True, help="Apply each edit of the world as it is saved.")
@click.option("--at", metavar="LEVEL.PLACE", help="Try a scene: a fresh, unsaved game from here.")
@click.option("--time", metavar='"DAY HH:MM"', help="Try a scene at this time.")
@click.option("--flag", "flags", metavar="NAME", multiple=True, help="Try one with this flag set.")
@click.option("--item", "items", metavar="ID", multiple=True, help="Try one with this item held.")
def play(
    folder: Path,
    slot: str | None,
    level: str | None,
    engine: str | None,
    lang: str | None,
    watch: bool,
    **scene: str | tuple[str, ...] | None,
) -> None:
    """Play a world, by default the demo."""
    asked = {key: value for key, value in scene.items() if value}
    window = _open_window(folder, slot, level, engine, lang, asked)
    if watch:
        window.game.watch()
    if not asked:
        window.game.show_title()
    window.run()


@without_collecting()
def _open_window(
    folder: Path,
    slot: str | None,
    level: str | None,
    engine: str | None,
    lang: str | None,
    asked: Mapping[str, object],
) -> "Window":
    from game.content.loader import check_world
    from game.content.openings import idle_flags, place_in, visit_for
    from game.folders import Home
    from game.languages import Languages
    from game.loop import DEFAULT_SLOT
    from game.saves.listing import list_slots
    from game.window import Window

    world, home = check_world(folder), Home.of_user()
    lang = lang and Languages(world).require(lang)
    place = level and place_in(world, level)
    if asked and slot:
        raise HearsayError("Trying a scene touches no save. Leave out --slot.")
    saves = (saved.name for saved in list_slots(home.saves, world))
    source = visit_for(world, asked) if asked else slot or next(saves, DEFAULT_SLOT)

    window = Window(world, home, source, {"engine": engine, "language": lang})
    if place:
        window.go_to(place)
    for remark in () if isinstance(source, str) else idle_flags(world, source):
        click.echo(remark, err=True)
        window.game.stage.speaker.notify(remark)
    return window
