"""Walks the player from tile to tile."""

from components.definitions.level import Cell
from components.events import Bumped, Stepped
from components.intents import Action
from components.scene import STEPS, Facing
from systems.play.player import player_body
from systems.stage import Stage, System
from systems.world.levels import travel

FRAMES_PER_TILE = 11

FACINGS: dict[object, Facing] = {
    Action.UP: Facing.UP,
    Action.DOWN: Facing.DOWN,
    Action.LEFT: Facing.LEFT,
    Action.RIGHT: Facing.RIGHT,
}


class Walking(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._tapped: Facing | None = None
        """A key that went down in mid-step is not lost."""

    def process(self) -> None:
        stage = self.stage
        figure, walker = player_body()
        if not stage.running:
            figure.walking, self._tapped = False, None
            return
        for intent in stage.input.intents:
            self._tapped = FACINGS.get(intent, self._tapped)
        if not walker.frames_left:
            self._start_step()
        figure.walking = walker.frames_left > 0
        if figure.walking:
            walker.frames_left -= 1
            (x, y), (dx, dy) = stage.state.player.cell, STEPS[figure.facing]
            behind = walker.frames_left / FRAMES_PER_TILE
            figure.x, figure.y = x - dx * behind, y - dy * behind
            if not walker.frames_left:
                self._arrive((x, y))

    def _start_step(self) -> None:
        tapped, self._tapped = self._tapped, None
        facing = FACINGS.get(self.stage.input.held) if tapped is None else tapped
        if facing is None:
            return
        (figure, walker), player = player_body(), self.stage.state.player
        ahead = (player.cell[0] + STEPS[facing][0], player.cell[1] + STEPS[facing][1])
        if is_open(self.stage, ahead):
            player.cell, walker.frames_left = ahead, FRAMES_PER_TILE
        elif tapped is not None or figure.walking:
            self.stage.events.post(Bumped(ahead))
        figure.facing = player.facing = facing

    def _arrive(self, cell: Cell) -> None:
        stage = self.stage
        stage.events.post(Stepped(cell))
        for place in stage.scene.level.places:
            if place.exit and cell in place.cells:
                travel(stage, stage.simulation.village.atlas.beyond(place.id, cell))
                return


def is_open(stage: Stage, cell: Cell) -> bool:
    """An exit is also shut when the door at its other end is."""
    level, atlas = stage.scene.level, stage.simulation.village.atlas
    height, width = level.walkable.shape
    if not (0 <= cell[0] < width and 0 <= cell[1] < height and level.walkable[cell[::-1]]):
        return False
    ends = [atlas.beyond(p.id, cell) for p in level.places if p.exit and cell in p.cells]
    shut = atlas.shut_cells(stage.simulation.facts().locked())
    return not any(end in shut for end in (atlas.number(level.id, cell), *ends))
