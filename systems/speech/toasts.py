"""The notices that are in view."""

from dataclasses import dataclass

from components.units import FRAME_SECONDS
from systems.speech.utterance import Utterance

SHOWN_AT_ONCE = 3
LINGER_SECONDS = 2.0


@dataclass(slots=True)
class _Toast:
    utterance: Utterance
    seconds: float = 0.0


class Toasts:
    """A notice stays until it has been spoken, and for long enough to be read."""

    def __init__(self) -> None:
        self._toasts: list[_Toast] = []
        self.standing: tuple[str, ...] = ()
        """What stays in view whenever no notice is."""

    @property
    def showing(self) -> tuple[str, ...]:
        shown = self._toasts[:SHOWN_AT_ONCE]
        return tuple(toast.utterance.line.text for toast in shown) or self.standing

    def add(self, utterance: Utterance) -> None:
        if all(toast.utterance.line.text != utterance.line.text for toast in self._toasts):
            self._toasts.append(_Toast(utterance))

    def step(self, characters_per_second: float) -> None:
        for toast in self._toasts[:SHOWN_AT_ONCE]:
            toast.seconds += FRAME_SECONDS
            needed = LINGER_SECONDS + len(toast.utterance.line.text) / characters_per_second
            if toast.utterance.over and toast.seconds >= needed:
                self._toasts.remove(toast)
