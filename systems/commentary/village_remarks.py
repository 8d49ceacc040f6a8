"""Enqueues the voicelines of village life, for the commentator and for the villagers."""

from components.definitions.people import PLAYER
from components.events import (
    CommentAsked,
    LevelEntered,
    NewsBroke,
    ShiftBegan,
    Stepped,
    WeatherChanged,
)
from systems.commentary.commentary_queue import enqueue, remark
from systems.play.targets import person_near
from systems.race.live_race import live_race
from systems.stage import Stage, System
from systems.talk.hearsay import Hearsay
from systems.world import wording

GREETING_TILES = 3.5
GREETING_EVERY_MINUTES = 180


class VillageRemarks(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._greeted: dict[tuple[str, str], int] = {}
        self._moved = False
        stage.events.subscribe(CommentAsked, self._on_asked)
        stage.events.subscribe(LevelEntered, self._on_level)
        stage.events.subscribe(ShiftBegan, self._on_shift)
        stage.events.subscribe(WeatherChanged, self._on_weather)
        stage.events.subscribe(NewsBroke, self._on_news)
        stage.events.subscribe(Stepped, self._on_step)

    def process(self) -> None:
        stage, moved, self._moved = self.stage, self._moved, False
        person = moved and person_near(stage, stage.state.player.cell, GREETING_TILES)
        if not person or live_race():
            return
        name, context = Hearsay(stage, person.id).in_passing()
        last = self._greeted.get((person.id, name), -GREETING_EVERY_MINUTES)
        if stage.state.minute - last >= GREETING_EVERY_MINUTES:
            self._greeted[person.id, name] = stage.state.minute
            row, scene = stage.state.people.rows[person.id], stage.scene
            addressed = scene.addressed

            def still_apt() -> bool:
                """They are here, and no conversation has come between."""
                return bool(scene.crowd.here[row]) and scene.addressed is addressed

            remark(stage, name, context, still_apt, person.id)

    def _on_step(self, event: Stepped) -> None:
        self._moved = True

    def _on_asked(self, event: CommentAsked) -> None:
        """In a world's files, a value that is no id is a text."""
        world = self.stage.world
        ids = (world.interchangeables, world.characters, world.places, (PLAYER,))
        context = {
            variable: self.stage.tr.of(value)
            if isinstance(value, str) and not any(value in table for table in ids)
            else value
            for variable, value in event.context.items()
        }
        enqueue(self.stage, event.voiceline, context)

    def _on_level(self, event: LevelEntered) -> None:
        """A welcome that moves the player on must not set itself off again."""
        stage = self.stage
        if stage.commentator.moved_player != "level_entered":
            remark(stage, "level_entered", {"level": stage.tr.of(stage.scene.level.name)})

    def _on_shift(self, event: ShiftBegan) -> None:
        stage = self.stage
        rows = event.rows[stage.scene.crowd.here[event.rows]]
        rows = rows[stage.state.people.activity[rows] != 0]
        if len(rows) and event.shift.at and not live_race():
            who = stage.simulation.village.characters[rows[0]].id
            activity = wording.word(stage.tr, event.shift.activity)
            remark(
                stage, "shift_began", {"name": who, "place": event.shift.at, "activity": activity}
            )

    def _on_weather(self, event: WeatherChanged) -> None:
        weather = wording.weather(self.stage.tr, event.weather)
        remark(self.stage, "weather_changed", {"weather": weather})

    def _on_news(self, event: NewsBroke) -> None:
        if event.news.kind == "death" and event.news.serial in self.stage.state.player.heard:
            remark(self.stage, "death_seen", {"name": event.news.subject})
