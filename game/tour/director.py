"""Follows the script: gives each frame's input, speaks the captions, and checks what happens."""

from collections.abc import Callable, Sequence
from functools import partial

from components.errors import HearsayError
from components.lines import Line
from components.voice import Voice
from game.headless import living_in
from game.tour.band import Caption
from game.tour.hands import Frames, Hands, LetDownError
from game.tour.script import Step, Stop, Wing
from systems.speech.arbiter import Meet
from systems.speech.utterance import Lane, Utterance
from systems.stage import Stage
from systems.text.plain import plain
from systems.world.conditions import Facts

SETTINGS = {"welcomed": True, "rate": 1.15, "reading_speed": 24}
"""Brisker than a new player's."""
BREATH_SECONDS = 0.2
LINES_IN_AN_ERROR = 5


class Director:
    def __init__(self, wings: Sequence[Wing], stage: Callable[[], Stage]) -> None:
        self.caption = Caption()
        self._stops = [(wing, stop) for wing in wings for stop in wing.stops]
        self._stage = stage
        self._hands = Hands(stage)
        self._lines: list[Line] = []
        self._unheard = 0
        """The first line that may still answer a `hear`."""

    def frames(self) -> Frames:
        """Play each input before asking for the next."""
        self._stage().speaker.arbiter.history = self._lines
        for number, (wing, stop) in enumerate(self._stops, 1):
            self.caption = Caption(wing.name, stop.name, number, len(self._stops))
            try:
                yield from self._visit(stop)
            except LetDownError as error:
                heard = " | ".join(line.text for line in self._lines[-LINES_IN_AN_ERROR:])
                raise HearsayError(
                    f'The tour failed at "{stop.name}" ({wing.name}): {error}. '
                    f"Mend the exhibit or the script. The last lines were: {heard}"
                ) from None

    def _visit(self, stop: Stop) -> Frames:
        for step in stop.steps:
            if step.say:
                self.caption = self.caption._replace(text=step.say)
                yield from self._speak(step.say)
            yield from self._act(step)
            yield from self._check(step)

    def _speak(self, text: str) -> Frames:
        """In a voice of its own, to be told from the game's narrator by ear."""
        yield from self._silence()
        stage, line = self._stage(), Line(None, "narrator", text)
        voice = Voice(stage.world.language)
        plan, parts = stage.speaker.parts_of(stage.speaker.synthesiser, voice, text, None)
        utterance = Utterance(Lane.NARRATOR, line, plan.spoken, parts)
        stage.speaker.arbiter.request(utterance, Meet.QUEUE)
        yield from self._hands.until(lambda: utterance.over, "the caption never ended")
        if line.spoken is None:
            yield from self._hands.pause(len(text) / stage.settings.reading_speed)
        self._unheard = len(self._lines)
        yield from self._hands.pause(BREATH_SECONDS)

    def _silence(self) -> Frames:
        arbiter = self._stage().speaker.arbiter
        yield from self._hands.pause(BREATH_SECONDS)
        yield from self._hands.until(lambda: not arbiter.speaking, "the talk never ended")

    def _act(self, step: Step) -> Frames:
        hands = self._hands
        if step.walk or step.press or step.focus or step.pick or step.type:
            self._unheard = len(self._lines)
        if step.walk:
            yield from hands.walk(step.walk)
        for action in step.press:
            yield from hands.press(action)
        if step.focus:
            yield from hands.focus(step.focus)
        for label in step.pick:
            yield from hands.pick(label)
        yield from hands.type(step.type)

    def _check(self, step: Step) -> Frames:
        until, first = self._hands.until, self._unheard
        for words in step.hear:
            yield from until(partial(self._has_heard, words), f'"{words}" was not heard')
        for words in step.see:
            yield from until(partial(self._shows, words), f'"{words}" was not on the screen')
        yield from until(lambda: self._cast() >= {*step.present}, f"{step.present} did not appear")
        yield from until(lambda: not self._cast() & {*step.absent}, f"{step.absent} did not go")
        if step.true:
            wanted = step.true.model_dump(exclude_unset=True)
            yield from until(partial(self._holds, step), f"{wanted} did not come true")
        yield from self._hands.pause(step.wait)
        for words in step.never:
            if any(words in line.text for line in self._lines[first:]):
                raise LetDownError(f'"{words}" was heard, and should not be')

    def _has_heard(self, words: str) -> bool:
        """A line counts once it is over."""
        for index, line in enumerate(self._lines[self._unheard :], self._unheard):
            if words in line.text and line.end is not None:
                self._unheard = index + 1
                return True
        return False

    def _shows(self, words: str) -> bool:
        if (screen := self._stage().screens.top) is None:
            return False
        page = screen.page
        pairs = (*page.pairs, *((control.label, control.value) for control in page.controls))
        texts = (page.title, *page.texts, *map(" ".join, pairs))
        return any(words in plain(text) for text in texts)

    def _cast(self) -> set[str]:
        return living_in(self._stage())

    def _holds(self, step: Step) -> bool:
        stage = self._stage()
        try:
            return not step.true or Facts(stage.simulation.village, stage.state).hold(step.true)
        except KeyError as error:
            raise LetDownError(f"this world has no {error}") from None
