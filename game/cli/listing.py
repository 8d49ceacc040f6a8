"""hearsay list"""

from pathlib import Path

import click

from game.folders import ASSETS


@click.command("list")
@click.argument("kind", type=click.Choice(["tiles", "sounds"], case_sensitive=False))
def listing(kind: str) -> None:
    """Name the tiles or the sounds that every world can use."""
    click.echo("\n".join(_tiles() if kind == "tiles" else _sounds(ASSETS / "sounds")))


def _tiles() -> list[str]:
    from game.content.tiles import catalogue

    marks = {tile: mark.replace(" ", "space") for mark, tile in catalogue().legend.items()}
    rows = [("tile", "mark", "walkable")]
    rows += [
        (id, marks.get(id, ""), "yes" if tile.walkable else "no")
        for id, tile in sorted(catalogue().tiles.items())
    ]
    return [f"{id:<18}{mark:<7}{walkable}" for id, mark, walkable in rows]


def _sounds(folder: Path) -> list[str]:
    from game.content.own_sounds import name_of

    return sorted(set(map(name_of, folder.iterdir())))
