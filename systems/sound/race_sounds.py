"""The crowd and the bells of a race, and all that a runner needs to run it by ear."""

from components.definitions.people import PLAYER
from components.race import Pace, Stride
from systems.race.live_race import LiveRace
from systems.race.running import STAMINA_PER_SECOND
from systems.sound.sounds import Sounds

MURMUR = 0.6
SWELL = 0.7
"""How loud the cheering is as the leader reaches the line."""

FOOTFALL_SECONDS = {Pace.JOG: 0.45, Pace.RUN: 0.3, Pace.SPRINT: 0.19}
SPENT_FOOTFALL_SECONDS = 0.65
BREATH_SECONDS = (0.55, 2.2)
"""Between breaths, with no stamina and with all of it."""
HEAVY_BREATH = 0.45
WARNING_SECONDS = 4.0
"""The warning begins when the stamina would last this long at the present pace."""
WARNING_GAP_SECONDS = 0.7
SETTLE_SECONDS = 0.3
"""A new place is told once it has been held this long, or a duel would be all cues."""


class RaceSounds:
    """Follows one race by its own clock, so it falls silent while the game is paused."""

    def __init__(self, live: LiveRace, sounds: Sounds) -> None:
        self.live = live
        self._sounds = sounds
        self._bells = self._bells_due()
        self._played: dict[str, float] = {}
        self._spent = False
        self._place: int | None = None
        self._place_held = 0.0

    def loops(self) -> dict[str, float]:
        live = self.live
        lead = max(map(live.progress, live.runners), default=0.0)
        swell = SWELL * lead**3 if len(live.results()) < len(live.runners) else 0.0
        cheering = max(live.direction.cheer, min(SWELL, swell))
        return {"crowd": MURMUR if live.seconds < 0 else 1.0, "cheering": cheering}

    def play(self) -> None:
        live, bells = self.live, self._bells_due()
        if bells != self._bells and bells and not live.results():
            self._sounds.play(bells[-1])
        self._bells = bells
        if (stride := live.heat.player) and live.seconds >= 0 and stride.finish is None:
            gap = SPENT_FOOTFALL_SECONDS if stride.spent else FOOTFALL_SECONDS[stride.pace]
            self._repeat("feet", "race_step", gap)
            self._breathe(stride)
            self._tell_place()

    def _bells_due(self) -> list[str]:
        """A player who runs hears the bell for their own last lap."""
        live = self.live
        if live.seconds < 0:
            return []
        lap = max(map(live.lap_of, [PLAYER] if live.heat.player else live.runners), default=1)
        return ["race_start", "race_last_lap"] if 1 < lap == live.race.laps else ["race_start"]

    def _breathe(self, stride: Stride) -> None:
        shortest, longest = BREATH_SECONDS
        breath = "breath_heavy" if stride.stamina < HEAVY_BREATH else "breath_light"
        self._repeat("breath", breath, shortest + (longest - shortest) * stride.stamina)
        if stride.spent and not self._spent:
            self._sounds.play("stamina_spent")
        self._spent = stride.spent
        if not stride.spent and stride.stamina < -STAMINA_PER_SECOND[stride.pace] * WARNING_SECONDS:
            self._repeat("warning", "stamina_low", WARNING_GAP_SECONDS)

    def _tell_place(self) -> None:
        now, place = self.live.seconds, self.live.order().index(PLAYER)
        # Off the line, places mean nothing.
        if self._place is None or place == self._place or now < 1:
            self._place, self._place_held = place, now
        elif now - self._place_held >= SETTLE_SECONDS:
            self._sounds.play("place_gained" if place < self._place else "place_lost")
            self._place, self._place_held = place, now

    def _repeat(self, rhythm: str, sound: str, gap: float) -> None:
        now = self.live.seconds
        if rhythm not in self._played or now - self._played[rhythm] >= gap:
            self._played[rhythm] = now
            self._sounds.play(sound)
