"""hearsay play"""

from pathlib import Path

import click

from components.errors import HearsayError
from game.cli.arguments import world_argument

ENGINES = ("auto", "espeak", "system", "piper", "polly")


@click.command()
@world_argument
@click.option("--slot", metavar="NAME", help="The save slot. By default, the last one played.")
@click.option("--level", metavar="ID", help="Begin in this level, or at this level.place.")
@click.option("--engine", type=click.Choice(ENGINES), help="Who speaks.")
@click.option("--lang", metavar="CODE", help="The language, such as de.")
def play(
    folder: Path, slot: str | None, level: str | None, engine: str | None, lang: str | None
) -> None:
    """Play a world, by default the demo."""
    from game.content.loader import load_world
    from game.folders import Home
    from game.languages import Languages
    from game.loop import DEFAULT_SLOT
    from game.saves.listing import list_slots
    from game.window import Window

    world, home = load_world(folder), Home.of_user()
    lang = lang and Languages(world).require(lang)
    places = [
        place.id
        for place in world.places.values()
        if level in (place.id, place.level)
        and world.levels[place.level].walkable[place.cells[0][::-1]]
    ]
    if level and not places:
        raise HearsayError(f"There is no level {level!r}. Choose from {', '.join(world.levels)}.")
    slot = slot or next((saved.name for saved in list_slots(home.saves, world)), DEFAULT_SLOT)
    window = Window(world, home, slot, {"engine": engine, "language": lang})
    if places:
        window.go_to(places[0])
    window.game.show_title()
    window.run()
