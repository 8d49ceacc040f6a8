"""Plays the best waiting sequence, line by line, whenever the floor is free."""

from collections.abc import Callable

from components.lines import Line
from components.scene import Scene
from systems.commentary import outputs
from systems.commentary.calls import call_for
from systems.commentary.sequences import Interruption, Say, Script, Sequence, always
from systems.commentary.voicelines import Call, Context
from systems.race.race_sequences import Finish, Introductions, Recap
from systems.speech.arbiter import Meet
from systems.speech.planner import plan_plain
from systems.speech.speaking import embody
from systems.speech.utterance import Lane, Utterance
from systems.stage import Stage, System

KINDS: dict[str, type[Sequence]] = {
    "lines": Sequence,
    "introductions": Introductions,
    "recap": Recap,
    "finish": Finish,
}

Playing = tuple[Sequence, Script]


class CommentaryQueue(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        stage.commentator.outputs += [
            outputs.play_audio,
            outputs.show_subtitle,
            outputs.write_race_log,
        ]
        self._scene: Scene = stage.scene
        self._playing: Playing | None = None
        self._utterance: Utterance | None = None

    def process(self) -> None:
        stage, queue, now = self.stage, self.stage.commentator.queue, self.stage.scene.seconds
        if stage.scene is not self._scene:
            self._scene = stage.scene
            self._stop(cool=False)
        queue.tidy(now)
        if (top := stage.screens.top) and not top.plays_commentary:
            return
        stage.commentator.moved_player = None
        if self._playing:
            self._playing[0].each_frame(stage)
            self._consider_the_best(self._playing[0])
        while stage.speaker.arbiter.quiet and (playing := self._playing or self._pick()):
            if not self._go_on(*playing):
                return

    def _consider_the_best(self, playing: Sequence) -> None:
        stage, queue = self.stage, self.stage.commentator.queue
        while (best := queue.best(stage.scene.seconds)) and not best.still_true():
            queue.drop_best(stage.scene.seconds)
        how = playing.interruption_by(best) if best else Interruption.NONE
        between_lines = self._utterance is None or self._utterance.over
        if how is Interruption.AT_ONCE or (how is Interruption.BETWEEN_LINES and between_lines):
            self._stop(cool=True)

    def _pick(self) -> Playing | None:
        stage = self.stage
        while sequence := stage.commentator.queue.pick(stage.scene.seconds):
            opening = Say(sequence.name, sequence.context)
            if sequence.still_true() and call_for(stage, *opening, sequence.speaker):
                self._playing = sequence, sequence.script(stage)
                return self._playing
        return None

    def _go_on(self, sequence: Sequence, script: Script) -> bool:
        """False if the sequence waits for the next frame."""
        try:
            line = next(script)
        except StopIteration:
            self._stop(cool=True)
            return True
        if line and (call := call_for(self.stage, *line, sequence.speaker)):
            self._play(call)
            self._take_effect(call, sequence)
        return line is not None

    def _play(self, call: Call) -> None:
        stage, text = self.stage, plan_plain(call.text).text
        stage.commentator.voicelines.said(call)
        if call.speaker:
            utterance = Utterance(Lane.OVERHEARD, Line(call.speaker, "dialogue", text))
            embody(stage, utterance, call.speaker)
        else:
            utterance = Utterance(Lane.COMMENTARY, Line(None, "commentary", text))
        for output in stage.commentator.outputs:
            output(stage, call, utterance)
        stage.speaker.arbiter.request(utterance, Meet.QUEUE)
        self._utterance = utterance

    def _take_effect(self, call: Call, sequence: Sequence) -> None:
        effects = self.stage.world.voicelines[call.name].do
        self.stage.simulation.effects.apply(effects)
        if any(effect.go for effect in effects):
            self.stage.commentator.moved_player = sequence.name

    def _stop(self, *, cool: bool) -> None:
        if self._utterance:
            self.stage.speaker.arbiter.end(self._utterance, cut=True)
        if self._playing:
            self._playing[1].close()
            if cool:
                self.stage.commentator.queue.ended(self._playing[0], self.stage.scene.seconds)
        self._playing = self._utterance = None


def enqueue(
    stage: Stage,
    name: str,
    context: Context,
    still_true: Callable[[], bool] = always,
    speaker: str | None = None,
) -> None:
    """A bad name or context raises, and leaves the queue as it was."""
    voiceline = stage.commentator.voicelines.check(name, context)
    if stage.settings.overheard if speaker else stage.settings.commentary:
        sequence = KINDS[voiceline.sequence](name, voiceline, context, still_true, speaker)
        stage.commentator.queue.enqueue(sequence, stage.scene.seconds)


def remark(
    stage: Stage,
    name: str,
    context: Context,
    still_true: Callable[[], bool] = always,
    speaker: str | None = None,
) -> None:
    """A built-in event. It is narrated if the world has a voiceline of its name."""
    if name in stage.world.voicelines:
        enqueue(stage, name, context, still_true, speaker)
