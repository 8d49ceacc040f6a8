"""A level's handle on the speech engines."""

from concurrent.futures import Future
from weakref import WeakSet

from components.plan import Plan, Sentence
from components.voice import Clip, Voice
from systems.ports import Synthesiser, Urgency


class SpeechObject:
    """Made when a character first speaks in a level, and destroyed when the level is left."""

    def __init__(self, synthesiser: Synthesiser) -> None:
        self._synthesiser = synthesiser
        self._orders: WeakSet[Future[Clip | None]] = WeakSet()

    def request(
        self, sentence: Sentence, voice: Voice, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        return self._note(self._synthesiser.request(sentence, voice, urgency))

    def recording(
        self, file: str, plan: Plan, language: str, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        return self._note(self._synthesiser.recording(file, plan, language, urgency))

    def destroy(self) -> None:
        """Nothing that the level asked for is worked on any longer."""
        for order in list(self._orders):
            order.cancel()

    def _note(self, order: Future[Clip | None]) -> Future[Clip | None]:
        self._orders.add(order)
        return order
