"""Has the lines that are likely to come next synthesised before they are needed."""

from collections.abc import Iterable
from concurrent.futures import Future
from itertools import islice

from components.voice import Clip
from systems.play.cues import Cue
from systems.play.targets import person_near
from systems.ports import Urgency
from systems.speech.speaking import persona_of
from systems.stage import Stage, System
from systems.talk.remarks import Remarks

EARSHOT_TILES = 8
LOOK_EVERY_FRAMES = 15
MOST_LINES = 8
PARTS_OF_A_LINE = 2


class Foresight(System):
    """In a conversation the screen knows what may come. Outside, it is the nearest greeting."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._frames = 0
        self._orders: dict[Cue, list[Future[Clip | None]]] = {}

    def process(self) -> None:
        stage = self.stage
        self._frames += 1
        # Polly charges for each line, heard or not.
        if self._frames % LOOK_EVERY_FRAMES or stage.settings.engine == "polly":
            return
        if screen := stage.screens.top:
            self._expect(screen.coming_lines())
        elif person := person_near(stage, stage.state.player.cell, EARSHOT_TILES):
            self._expect(Remarks(stage, person.id).opening()[1])

    def _expect(self, cues: Iterable[Cue]) -> None:
        stale, self._orders = self._orders, {}
        for cue in dict.fromkeys(islice(cues, MOST_LINES)):
            self._orders[cue] = stale.pop(cue) if cue in stale else self._order(cue)
        for orders in stale.values():
            for order in orders:
                order.cancel()

    def _order(self, cue: Cue) -> list[Future[Clip | None]]:
        speaker = self.stage.speaker
        voice = persona_of(self.stage, cue.who).voice
        _, parts = speaker.parts_of(speaker.synthesiser, voice, cue.text, cue.clip)
        return [part.fetch(Urgency.AHEAD) for part in parts[:PARTS_OF_A_LINE]]
