"""Keeps the scene's light, weather, crops and things in step with the game state."""

from components.scene import Scene
from components.units import MINUTES_PER_DAY, TICKS_PER_MINUTE
from systems.stage import Stage, System
from systems.world.conditions import stage_of


class Scenery(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._seen: tuple[Scene, int, int] | None = None

    def process(self) -> None:
        scene, state = self.stage.scene, self.stage.state
        scene.hour = state.tick / TICKS_PER_MINUTE % MINUTES_PER_DAY / 60
        scene.weather = state.weather
        now = (scene, state.minute, self.stage.simulation.revision)
        if state.disturbed or self._seen != now:
            self._seen = now
            self._look_again()

    def _look_again(self) -> None:
        world, scene, facts = self.stage.world, self.stage.scene, self.stage.simulation.facts()
        scene.things = {
            name: thing
            for name, thing in world.things.items()
            if world.places[thing.at].level == scene.level.id
            and not thing.on_step
            and facts.allow(thing)
        }
        scene.locked = facts.locked()
        plots = self.stage.state.plots
        scene.crops = {
            crop.at: (stage_of(crop, plots[name]), min(1, plots[name].grown / crop.grows_in))
            for name, crop in world.crops.items()
            if world.places[crop.at].level == scene.level.id
        }
