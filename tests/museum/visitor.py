"""Gets to the museum's exhibits without the walk."""

from pathlib import Path

from systems.play.things import use
from tests.support import texts, until

ROOT = Path(__file__).parents[2]
MUSEUM = ROOT / "levels" / "museum"


def visit(game, name):
    """Use an exhibit, and wait for its controls."""
    stage = game.stage
    id = next(id for id, thing in stage.world.things.items() if thing.name == name)
    stage.screens.close_all()
    game.enter(f"{stage.world.places[stage.world.things[id].at].level}.door")
    use(stage, id)
    until(game, lambda: stage.screens.top and stage.screens.top.page.controls)


def meters(game):
    return dict(game.stage.screens.top.page.pairs)


def values(game):
    return {control.label: control.value for control in game.stage.screens.top.page.controls}


def commentary(game, seconds):
    game.wait(seconds)
    return texts(game, "commentary")
