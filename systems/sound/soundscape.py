"""The sounds of what happens, and of the surroundings."""

from components.events import (
    BlowBlocked,
    BlowLanded,
    Bumped,
    ExitTaken,
    GoldChanged,
    ItemsChanged,
    SoundAsked,
    Stepped,
)
from components.scene import STEPS, Scene
from systems.play.screens.sound_lesson import SoundLesson
from systems.race.live_race import live_race
from systems.sound.race_sounds import RaceSounds
from systems.stage import Stage, System
from systems.wayfinding.bearings import tile_at

DAWN_HOUR = 5.5
DUSK_HOUR = 20
RAIN = {"rain": 0.7, "storm": 1.0}
THROUGH_WALLS = 0.3
SHORTEST_STRIDE_SECONDS = 0.15
BUMP_PAN = 0.6

CUES = {
    ExitTaken: "exit",
    GoldChanged: "coin",
    ItemsChanged: "item",
    BlowLanded: "hit",
    BlowBlocked: "block",
}


class Soundscape(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._next_footstep = 0.0
        self._race: RaceSounds | None = None
        stage.sounds.use(stage.world.sounds)
        stage.events.subscribe(SoundAsked, lambda event: stage.sounds.play(event.sound))
        stage.events.subscribe(Stepped, self._on_step)
        stage.events.subscribe(Bumped, self._on_bump)
        for kind in CUES:
            stage.events.subscribe(kind, lambda event: stage.sounds.play(CUES[type(event)]))

    def process(self) -> None:
        stage, top = self.stage, self.stage.screens.top
        # A visit to another world may have ended.
        stage.sounds.use(stage.world.sounds)
        levels = ambience(stage.scene)
        if race := self._follow_race():
            race.play()
            levels |= race.loops()
        if isinstance(top, SoundLesson):
            levels = top.loops
        line = stage.speaker.arbiter.speaking
        audible = line is not None and bool(line.playback or line.for_reader)
        stage.sounds.step(levels, under_speech=audible)

    def _follow_race(self) -> RaceSounds | None:
        live = live_race()
        if live is None:
            self._race = None
        elif self._race is None or self._race.live is not live:
            self._race = RaceSounds(live, self.stage.sounds)
        return self._race

    def _on_step(self, event: Stepped) -> None:
        stage, now = self.stage, self.stage.speaker.arbiter.seconds
        if now >= self._next_footstep and (tile := tile_at(stage, stage.state.player.cell)):
            self._next_footstep = now + SHORTEST_STRIDE_SECONDS
            stage.sounds.play(f"step_{tile.ground}")

    def _on_bump(self, event: Bumped) -> None:
        self.stage.sounds.play("bump", STEPS[self.stage.state.player.facing][0] * BUMP_PAN)


def ambience(scene: Scene) -> dict[str, float]:
    """The level of each loop."""
    rain = RAIN.get(scene.weather, 0.0)
    if scene.level.ambience is not None:
        own = dict.fromkeys(scene.level.ambience, 1.0)
        return own if scene.level.indoors else {"rain": rain} | own
    if scene.level.indoors:
        return {"indoors": 1.0, "rain": rain * THROUGH_WALLS}
    if rain:
        return {"rain": rain}
    return {"birds" if DAWN_HOUR <= scene.hour < DUSK_HOUR else "crickets": 1.0}
