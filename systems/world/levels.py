"""Takes the player from one level to another."""

from functools import partial

import esper
import numpy as np

from components.definitions.level import Cell, Level
from components.definitions.people import BLANK
from components.errors import HearsayError
from components.events import LevelEntered, StoryEnded
from components.face import Viseme
from components.markers import EntryPoint, ReadWriteManager
from components.people import Walker
from components.scene import Crowd, Figure, Scene
from systems.play.player import player_figure
from systems.stage import Stage
from systems.world.read_write_sync import write
from systems.world.simulation import Simulation
from systems.world.standing_room import standing_room


def go_to(stage: Stage, place: str, *, exactly: bool = False) -> None:
    """Unless sent `exactly`, the player stands beside whoever is in the middle of the place."""
    atlas = stage.simulation.village.atlas
    if not atlas.walkable[atlas.anchor(place)]:
        raise HearsayError(f"Nobody can stand at {place}. Choose a place on open ground.")
    stage.screens.close_scene()
    if exactly:
        travel(stage, atlas.anchor(place))
        return
    staying = stage.world.places[place].level == stage.scene.level.id
    cell, facing = standing_room(stage.simulation if staying else true_simulation(stage), place)
    travel(stage, cell)
    if facing is not None:
        stage.state.player.facing = player_figure().facing = facing


def travel(stage: Stage, number: int) -> None:
    """Put the player on a cell of the atlas."""
    level, cell = stage.simulation.village.atlas.locate(number)
    if level is not stage.scene.level:
        leave(stage)
        enter(stage, level, cell)
        return
    stage.state.player.cell = cell
    for _, (figure, walker) in esper.get_components(Figure, Walker):
        figure.x, figure.y = cell
        walker.frames_left = 0


def leave(stage: Stage) -> None:
    write(stage)
    stage.speaker.leave_level(stage.state)
    stage.simulation, stage.waking = true_simulation(stage), None
    esper.clear_database()


def enter(stage: Stage, level: Level, cell: Cell) -> None:
    player = stage.state.player
    player.level, player.cell = level.id, cell
    if level.read_write == "read":
        stage.waking, stage.simulation = stage.simulation, stage.simulation.fork()
        stage.waking.listener = partial(_pass_on_endings, stage)
    stage.simulation.listener = stage.events.post
    stage.scene = Scene(level, _empty_crowd(stage.simulation))

    esper.create_entity(ReadWriteManager(level.manager))
    numbers = stage.simulation.village.place_numbers
    for place in level.places:
        esper.create_entity(EntryPoint(numbers[place.id], place.cells[0]))
    esper.create_entity(Figure(stage.world.player.looks, *cell, player.facing), Walker(), Viseme())
    stage.commentator.clear()
    stage.events.post(LevelEntered(level.id))


def true_simulation(stage: Stage) -> Simulation:
    """The world that is saved. Of a dream it keeps only the time, and where the dream began."""
    if stage.waking is None:
        return stage.simulation
    stage.waking.advance(stage.state.tick - stage.waking.state.tick)
    return stage.waking


def _pass_on_endings(stage: Stage, event: object) -> None:
    if isinstance(event, StoryEnded):
        stage.events.post(event)


def _empty_crowd(simulation: Simulation) -> Crowd:
    size = len(simulation.village.characters)
    return Crowd(
        here=np.zeros(size, np.bool_),
        x=np.zeros(size, np.float32),
        y=np.zeros(size, np.float32),
        facing=np.zeros(size, np.int8),
        walking=np.zeros(size, np.bool_),
        activity=np.zeros(size, np.int32),
        activities=simulation.village.activities,
        looks=[BLANK] * size,
    )
