"""Walks the player from tile to tile."""

from components.definitions.level import Cell
from components.events import Bumped, ExitTaken, Stepped
from components.guide import Guide
from components.intents import Action
from components.scene import STEPS, Facing
from components.units import FRAMES_PER_SECOND
from systems.play.player import player_body
from systems.stage import Stage, System
from systems.world.levels import travel

FRAMES_PER_TILE = 11
OVERTAKING = 1.5
"""How many times as fast as the villagers the player goes after one of them, at the least."""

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
            behind = walker.frames_left / walker.frames
            figure.x, figure.y = x - dx * behind, y - dy * behind
            if not walker.frames_left:
                self._arrive((x, y))

    def _start_step(self) -> None:
        tapped, self._tapped = self._tapped, None
        guide = self.stage.guide
        facing = FACINGS.get(self.stage.input.held) if tapped is None else tapped
        if guide.walking:
            facing = guide.step
        elif guide.arrived and facing is not None:
            self.stage.guide = Guide()
        if facing is None:
            return
        (figure, walker), player = player_body(), self.stage.state.player
        ahead = (player.cell[0] + STEPS[facing][0], player.cell[1] + STEPS[facing][1])
        if is_open(self.stage, ahead):
            player.cell = ahead
            walker.frames = walker.frames_left = self._frames_per_tile()
        elif tapped is not None or figure.walking:
            self.stage.events.post(Bumped(ahead))
        figure.facing = player.facing = facing

    def _frames_per_tile(self) -> int:
        stage, guide = self.stage, self.stage.guide
        if not (guide.walking and guide.target and guide.target.kind == "person"):
            return FRAMES_PER_TILE
        minutes_per_second = stage.world.clock.minutes_per_second * stage.settings.game_speed
        tiles_per_second = stage.simulation.village.pace * minutes_per_second * OVERTAKING
        return max(1, min(FRAMES_PER_TILE, int(FRAMES_PER_SECOND / tiles_per_second)))

    def _arrive(self, cell: Cell) -> None:
        stage = self.stage
        stage.events.post(Stepped(cell))
        for place in stage.scene.level.places:
            if place.exit and cell in place.cells:
                stage.events.post(ExitTaken(place.id))
                travel(stage, stage.simulation.village.atlas.beyond(place.id, cell))
                return


def is_open(stage: Stage, cell: Cell) -> bool:
    """An exit is also shut when the door at its other end is."""
    level, atlas = stage.scene.level, stage.simulation.village.atlas
    if not level.can_walk_on(cell):
        return False
    ends = [atlas.beyond(p.id, cell) for p in level.places if p.exit and cell in p.cells]
    shut = atlas.shut_cells(stage.simulation.facts().locked())
    return not any(end in shut for end in (atlas.number(level.id, cell), *ends))
