"""Gives the floor to one voice at a time."""

from collections import deque
from enum import Enum, auto

from components.lines import Line
from components.units import FRAMES_PER_SECOND
from systems.speech.delivery import Delivery
from systems.speech.utterance import Lane, Utterance

HISTORY_LINES = 200


class Meet(Enum):
    """How a request meets the speech of its own lane."""

    INTERRUPT = auto()
    INTERRUPT_NO_REPEAT = auto()
    """Clears the queue, but lets the same line finish if it is the one playing."""
    QUEUE = auto()
    QUEUE_NO_REPEAT = auto()
    DROP = auto()
    """Ignored while anything at all speaks."""


CUTS = {
    Lane.NARRATOR: (Lane.OVERHEARD,),
    Lane.DIALOGUE: (Lane.COMMENTARY, Lane.OVERHEARD),
    Lane.NOTICE: (Lane.OVERHEARD,),
    Lane.COMMENTARY: (),
    Lane.OVERHEARD: (),
}
"""Whom each lane cuts off. The narrator holds the others; the others wait for each other."""

WORLD_LANES = (Lane.DIALOGUE, Lane.COMMENTARY, Lane.OVERHEARD)


class Arbiter:
    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._lanes: dict[Lane, deque[Utterance]] = {lane: deque() for lane in Lane}
        self._frames = 0
        self.speaking: Utterance | None = None
        self.history: deque[Line] | list[Line] = deque(maxlen=HISTORY_LINES)
        """The lines that have begun. Put a list here to keep them all."""
        self.memorable: deque[Line] = deque(maxlen=HISTORY_LINES)
        """The same, but for the narrator's reading of menus."""

    @property
    def seconds(self) -> float:
        """Of play, menus included."""
        return self._frames / FRAMES_PER_SECOND

    @property
    def quiet(self) -> bool:
        return not any(self._lanes.values())

    def first(self, lane: Lane) -> Utterance | None:
        return self._lanes[lane][0] if self._lanes[lane] else None

    def last(self, lane: Lane) -> Utterance | None:
        return self._lanes[lane][-1] if self._lanes[lane] else None

    def in_world(self) -> Utterance | None:
        """The line of a character or the commentator that has begun. It may be on hold."""
        firsts = (self.first(lane) for lane in WORLD_LANES)
        return next((one for one in firsts if one and one.begun), None)

    def request(self, utterance: Utterance, meet: Meet) -> None:
        queue = self._lanes[utterance.lane]
        match meet:
            case Meet.INTERRUPT:
                self.clear(utterance.lane)
                wanted = True
            case Meet.INTERRUPT_NO_REPEAT:
                wanted = not queue or queue[0].line.text != utterance.line.text
                for other in list(queue)[0 if wanted else 1 :]:
                    self.end(other, cut=True)
            case Meet.QUEUE:
                wanted = True
            case Meet.QUEUE_NO_REPEAT:
                wanted = all(other.line.text != utterance.line.text for other in queue)
            case Meet.DROP:
                wanted = self.quiet
        if not wanted:
            utterance.over = True
            return
        queue.append(utterance)
        self.clear(*CUTS[utterance.lane])

    def clear(self, *lanes: Lane) -> None:
        if Lane.NARRATOR in lanes and self._delivery.reader:
            self._delivery.reader.stop()
        for lane in lanes:
            while self._lanes[lane]:
                self.end(self._lanes[lane][0], cut=True)

    def end(self, utterance: Utterance, *, cut: bool) -> None:
        if utterance.over:
            return
        utterance.silence()
        utterance.over = True
        utterance.line.end, utterance.line.cut = self.seconds, cut
        self._lanes[utterance.lane].remove(utterance)
        if utterance is self.speaking:
            self.speaking = None

    def step(self, *, paused: bool) -> None:
        """One frame. A pause holds the world's lines; the narrator still speaks."""
        self._frames += 1
        while self._give_floor(paused) and (utterance := self.speaking):
            if not self._delivery.step(utterance):
                if len(queue := self._lanes[utterance.lane]) > 1:
                    self._delivery.prepare(queue[1])
                break
            self.end(utterance, cut=False)

    def _give_floor(self, paused: bool) -> bool:
        firsts = [
            queue[0]
            for lane, queue in self._lanes.items()
            if queue and not (paused and lane in WORLD_LANES)
        ]
        chosen = min(firsts, key=_waits, default=None)
        if chosen is not self.speaking:
            for utterance, held in ((self.speaking, True), (chosen, False)):
                if utterance and utterance.playback:
                    utterance.playback.hold(held)
            self.speaking = chosen
        if chosen and not chosen.begun:
            chosen.begun = True
            chosen.line.start = self.seconds
            self.history.append(chosen.line)
            if chosen.lane is not Lane.NARRATOR:
                self.memorable.append(chosen.line)
        return chosen is not None


def _waits(utterance: Utterance) -> bool:
    """But for the narrator's, a line that has not begun waits for one that has."""
    return utterance.lane is not Lane.NARRATOR and not utterance.begun
