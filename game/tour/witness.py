"""Waits for what a step says must be heard, seen or true."""

from collections.abc import Callable
from functools import partial

from components.definitions.rules import Condition
from components.lines import Line
from game.headless import living_in
from game.tour.hands import Frames, Hands, LetDownError
from game.tour.script import Step
from systems.stage import Stage
from systems.text.plain import plain

Ending = Callable[[Line], bool]


class Witness:
    def __init__(self, stage: Callable[[], Stage], hands: Hands) -> None:
        self.lines: list[Line] = []
        self._stage = stage
        self._hands = hands
        self._next = 0
        """The first line that still counts."""

    def forget(self) -> None:
        self._next = len(self.lines)

    def check(self, step: Step) -> Frames:
        first = self._next
        yield from self._listen(step.cut, lambda line: line.cut, "cut off")
        yield from self._listen(step.hear, lambda line: not line.cut, "heard")
        yield from self._listen(step.unspoken, lambda line: not line.spoken, "left unspoken")
        yield from self._look(step)
        yield from self._hands.pause(step.wait)
        for words in step.never:
            if any(words in line.text for line in self.lines[first:]):
                raise LetDownError(f'"{words}" was heard, and should not be')

    def _listen(self, texts: tuple[str, ...], ending: Ending, how: str) -> Frames:
        for words in texts:
            has_ended = partial(self._has_ended, words, ending)
            yield from self._hands.until(has_ended, f'"{words}" was not {how}')

    def _look(self, step: Step) -> Frames:
        until = self._hands.until
        for words in step.see:
            yield from until(partial(self._shows, words), f'"{words}" was not on the screen')
        for who in step.present:
            yield from until(partial(self._is_here, who, True), f"{who} did not appear")
        for who in step.absent:
            yield from until(partial(self._is_here, who, False), f"{who} did not go")
        if step.true:
            wanted = step.true.model_dump(exclude_unset=True)
            yield from until(partial(self._holds, step.true), f"{wanted} did not come true")

    def _has_ended(self, words: str, ending: Ending) -> bool:
        for index, line in enumerate(self.lines[self._next :], self._next):
            has_words = words in line.text or words in (line.spoken or "")
            if has_words and line.end is not None and ending(line):
                self._next = index + 1
                return True
        return False

    def _shows(self, words: str) -> bool:
        if (screen := self._stage().screens.top) is None:
            return False
        page = screen.page
        pairs = (*page.pairs, *((control.label, control.value) for control in page.controls))
        texts = (page.title, *page.texts, *map(" ".join, pairs))
        return any(words in plain(text) for text in texts)

    def _is_here(self, who: str, wanted: bool) -> bool:
        return (who in living_in(self._stage())) == wanted

    def _holds(self, condition: Condition) -> bool:
        try:
            return self._stage().simulation.facts().hold(condition)
        except KeyError as error:
            raise LetDownError(f"this world has no {error}") from None
