"""Works out the next step towards the chosen target, and says when it is reached."""

from math import isinf

from components.guide import Guide, Target
from components.scene import facing_along
from components.units import FRAMES_PER_SECOND
from systems.play.interaction import interact_with
from systems.play.player import player_body
from systems.race.live_race import player_is_racing
from systems.speech.arbiter import Meet
from systems.stage import Stage, System
from systems.wayfinding.router import Route, Router
from systems.wayfinding.whereabouts import goals_of, position

NEAR_STEPS = 8
"""This close to someone, the route is checked at every step."""
FAR_CHECK_FRAMES = FRAMES_PER_SECOND
STILL_CHECK_FRAMES = 6


class Guiding(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._router: Router | None = None
        self._planned: tuple[Router, bytes, Route] | None = None
        self._guide: Guide | None = None
        self._cell = 0
        self._age_frames = 0

    def process(self) -> None:
        stage, guide = self.stage, self.stage.guide
        self._age_frames += 1
        if not (guide.target and (guide.walking or guide.beacon) and stage.running):
            return
        if player_body()[1].frames_left or player_is_racing():
            return
        player = stage.state.player
        cell = stage.simulation.village.atlas.number(player.level, player.cell)
        route = self._route(guide.target, cell)
        guide.step = route.step_from(cell, player.facing)
        if isinf(route.steps[cell]):
            stage.guide = Guide()
            stage.sounds.play("bump")
            if guide.target.kind == "spot":
                self._tell(stage.tr("You can go no further this way."))
            else:
                self._tell(stage.tr("There is no way to {name} from here.", name=guide.target.name))
            return
        guide.steps_left = int(route.steps[cell])
        if not guide.steps_left and not guide.arrived:
            self._arrive(guide.target)

    def _route(self, target: Target, cell: int) -> Route:
        stage, locked = self.stage, self.stage.scene.locked
        if self._router is None or self._router.locked != locked:
            self._router = Router(stage.world, stage.simulation.village.atlas, locked)
        plan = self._planned if self._planned and self._planned[0] is self._router else None
        if plan is None or self._is_stale(plan[2], cell):
            goals = goals_of(stage, target)
            if plan is None or plan[1] != goals.tobytes():
                plan = self._router, goals.tobytes(), self._router.route(goals)
            self._planned, self._guide, self._age_frames = plan, stage.guide, 0
        self._cell = cell
        return plan[2]

    def _is_stale(self, route: Route, cell: int) -> bool:
        if self.stage.guide is not self._guide:
            return True
        if route.steps[cell] > NEAR_STEPS:
            return self._age_frames >= FAR_CHECK_FRAMES
        return cell != self._cell or self._age_frames >= STILL_CHECK_FRAMES

    def _arrive(self, target: Target) -> None:
        stage, guide, tr = self.stage, self.stage.guide, self.stage.tr
        point = position(stage, target)
        if target.kind not in ("person", "thing"):
            stage.guide = Guide()
        elif point is None:
            stage.guide = Guide()
            self._tell(tr("There is no sign of {name} here.", name=target.name))
            return
        else:
            self._turn_to(*point)
            # Someone on the move is followed until a key is pressed, or they would be gone by then.
            follows = guide.walking and target.kind == "person" and not guide.uses
            stage.guide = Guide(target, walking=follows, arrived=True)
        if guide.uses:
            interact_with(stage, target)
        elif target.kind != "spot":
            stage.sounds.play("arrival")
            through = target.kind == "place" and stage.world.places[target.id].exit
            name = tr.of(stage.scene.level.name) if through else target.name
            self._tell(tr("You have reached {name}.", name=name))

    def _turn_to(self, x: float, y: float) -> None:
        player = self.stage.state.player
        if (x, y) != player.cell:
            facing = facing_along(x - player.cell[0], y - player.cell[1])
            player_body()[0].facing = player.facing = facing

    def _tell(self, text: str) -> None:
        """Shown as well as spoken, but as narration, so that the next key cuts it short."""
        speaker = self.stage.speaker
        speaker.toasts.add(speaker.narrate(text, Meet.INTERRUPT))


def set_off(stage: Stage, target: Target, *, beacon: bool) -> None:
    stage.screens.close_all()
    stage.guide = Guide(target, walking=not beacon, beacon=beacon)
    if beacon:
        text = stage.tr("The beacon is on {name}.", name=target.name)
    else:
        text = stage.tr("Walking to {name}.", name=target.name)
    stage.speaker.narrate(text, Meet.INTERRUPT)
