"""Plays the best waiting voiceline whenever the floor is free."""

from components.events import CommentAsked, LevelEntered, NewsBroke, ShiftBegan, WeatherChanged
from systems.commentary.commentator import Sequence
from systems.speech.utterance import Lane, Utterance
from systems.stage import Stage, System
from systems.world import wording


class CommentaryQueue(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._playing: tuple[Sequence, Utterance] | None = None
        stage.events.subscribe(CommentAsked, self._on_asked)
        stage.events.subscribe(LevelEntered, self._on_level)
        stage.events.subscribe(ShiftBegan, self._on_shift)
        stage.events.subscribe(WeatherChanged, self._on_weather)
        stage.events.subscribe(NewsBroke, self._on_news)

    def process(self) -> None:
        stage, queue, now = self.stage, self.stage.commentator.queue, self.stage.scene.seconds
        if self._playing and self._playing[1].over:
            queue.ended(self._playing[0], now)
            self._playing = None
        queue.tidy(now)
        if not stage.settings.commentary:
            queue.clear()
        if not (stage.running and stage.speaker.arbiter.quiet):
            return
        while sequence := queue.pick(now):
            if stage.simulation.facts().allow(stage.world.voicelines[sequence.name]):
                self._play(sequence)
                return

    def _play(self, sequence: Sequence) -> None:
        stage = self.stage
        call = stage.commentator.voicelines.call(sequence.name, sequence.context)
        persona = stage.world.commentator
        utterance = stage.speaker.say(stage.state, None, persona, call.text, Lane.COMMENTARY)
        utterance.line.channel = "commentary"
        self._playing = sequence, utterance

    def _remark(self, name: str, /, **context: object) -> None:
        if name in self.stage.world.voicelines:
            self.stage.commentator.enqueue(name, context, self.stage.scene.seconds)

    def _on_asked(self, event: CommentAsked) -> None:
        self._remark(event.voiceline, **event.context)

    def _on_level(self, event: LevelEntered) -> None:
        self._playing = None
        self._remark("level_entered", level=self.stage.tr.of(self.stage.scene.level.name))

    def _on_shift(self, event: ShiftBegan) -> None:
        stage = self.stage
        rows = event.rows[stage.scene.crowd.here[event.rows]]
        rows = rows[stage.state.people.activity[rows] != 0]
        if len(rows) and event.shift.at:
            who = stage.simulation.village.characters[rows[0]].id
            activity = wording.word(stage.tr, event.shift.activity)
            self._remark("shift_began", name=who, place=event.shift.at, activity=activity)

    def _on_weather(self, event: WeatherChanged) -> None:
        self._remark("weather_changed", weather=wording.weather(self.stage.tr, event.weather))

    def _on_news(self, event: NewsBroke) -> None:
        if event.news.kind == "death" and event.news.serial in self.stage.state.player.heard:
            self._remark("death_seen", name=event.news.subject)
