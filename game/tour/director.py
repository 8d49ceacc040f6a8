"""Follows the script: gives each frame's input, speaks the captions, and checks what happens."""

from collections.abc import Callable, Sequence

from components.errors import HearsayError
from components.intents import Action
from components.lines import Line
from components.voice import Voice
from game.tour.band import Caption
from game.tour.hands import Frames, Hands, LetDownError
from game.tour.script import Step, Stop, Wing
from game.tour.witness import Witness
from systems.speech.arbiter import Meet
from systems.speech.utterance import Lane, Utterance
from systems.stage import Stage

SETTINGS = {"welcomed": True, "rate": 1.15, "reading_speed": 24}
"""Brisker than a new player's."""
BREATH_SECONDS = 0.2
MOST_PICKS = 20
MOST_LINES_IN_A_ROW = 50
LINES_IN_AN_ERROR = 5


class Director:
    def __init__(self, wings: Sequence[Wing], stage: Callable[[], Stage]) -> None:
        self.caption = Caption()
        self._stops = [(wing, stop) for wing in wings for stop in wing.stops]
        self._stage = stage
        self._hands = Hands(stage)
        self._witness = Witness(stage, self._hands)

    def frames(self) -> Frames:
        """Play each input before asking for the next."""
        self._stage().speaker.arbiter.history = self._witness.lines
        for number, (wing, stop) in enumerate(self._stops, 1):
            opening = next((step.say for step in stop.steps if step.say), "")
            self.caption = Caption(wing.name, stop.name, number, len(self._stops), opening)
            try:
                yield from self._visit(stop)
            except LetDownError as error:
                heard = " | ".join(line.text for line in self._witness.lines[-LINES_IN_AN_ERROR:])
                raise HearsayError(
                    f'The tour failed at "{stop.name}" ({wing.name}): {error}. '
                    f"Mend the exhibit or the script. The last lines were: {heard}"
                ) from None

    def _visit(self, stop: Stop) -> Frames:
        for step in stop.steps:
            if step.walk:
                self._witness.forget()
                yield from self._hands.walk(step.walk)
            if step.use:
                yield from self._use(step.use)
            if step.say:
                yield from self._speak(step.say)
            yield from self._act(step)
            yield from self._witness.check(step)

    def _use(self, name: str) -> Frames:
        """Only its title is heard out. The caption stands in for its label."""
        yield from self._hands.walk(name)
        self._witness.forget()
        yield from self._hands.press(Action.INTERACT)
        yield from self._witness.check(Step(hear=(name,)))
        yield from self._hands.press(Action.HUSH)

    def _keep_picking(self, label: str) -> Frames:
        """Chance decides how many turns a fight takes."""
        for _ in range(MOST_PICKS):
            yield from self._hands.pick(label)
            yield from self._silence()
            if not self._hands.is_offered(label):
                return
        raise LetDownError(f'"{label}" was still offered after {MOST_PICKS} picks')

    def _speak(self, text: str) -> Frames:
        """In a voice of its own, to be told from the game's narrator by ear."""
        yield from self._silence()
        self.caption = self.caption._replace(text=text)
        stage, line = self._stage(), Line(None, "narrator", text)
        voice = Voice(stage.world.language)
        plan, parts = stage.speaker.parts_of(stage.speaker.synthesiser, voice, text, None)
        utterance = Utterance(Lane.NARRATOR, line, plan.spoken, parts)
        stage.speaker.arbiter.request(utterance, Meet.QUEUE)
        yield from self._hands.until(lambda: utterance.over, "the caption never ended")
        if line.spoken is None:
            yield from self._hands.pause(len(text) / stage.settings.reading_speed)
        self._witness.forget()
        yield from self._hands.pause(BREATH_SECONDS)

    def _silence(self) -> Frames:
        """A gap between two lines is shorter than a breath."""
        arbiter = self._stage().speaker.arbiter
        for _ in range(MOST_LINES_IN_A_ROW):
            yield from self._hands.until(lambda: not arbiter.speaking, "a line never ended")
            yield from self._hands.pause(BREATH_SECONDS)
            if not arbiter.speaking:
                return
        raise LetDownError("the talk never ended")

    def _act(self, step: Step) -> Frames:
        hands = self._hands
        if step.press or step.focus or step.pick or step.keep_picking or step.type:
            self._witness.forget()
        for action in step.press:
            yield from hands.press(action)
        if step.focus:
            yield from hands.focus(step.focus)
        for label in step.pick:
            yield from hands.pick(label)
        if step.keep_picking:
            yield from self._keep_picking(step.keep_picking)
        yield from hands.type(step.type)
