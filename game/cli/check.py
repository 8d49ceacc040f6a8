"""hearsay check"""

from pathlib import Path

import click

from game.cli.arguments import world_argument


@click.command()
@world_argument
def check(folder: Path) -> None:
    """List every mistake in a world, by default the demo."""
    from components.definitions.spelling import printable
    from game.content.loader import check_world
    from game.content.mistakes import Mistake

    advice: list[Mistake] = []
    world = check_world(folder, advice)
    counts = {
        "level": len(world.levels),
        "character": len(world.characters),
        "rumour": len(world.rumours),
        "voiceline": len(world.voicelines),
    }
    sizes = (f"{count:,} {kind}{'' if count == 1 else 's'}" for kind, count in counts.items())
    click.echo(f"No mistakes in {printable(world.title)}: {', '.join(sizes)}. It is ready to play.")
    if advice:
        click.echo("Unless you meant it so, look at:", err=True)
        click.echo("\n".join(f"  {each}" for each in advice), err=True)
