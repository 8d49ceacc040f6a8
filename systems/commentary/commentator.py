"""The voicelines of a world, those that wait to be said, and the outputs that play them."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from components.definitions.world import World
from systems.commentary.sequence_queue import SequenceQueue
from systems.commentary.sequences import Sequence
from systems.commentary.voicelines import Call, Voicelines
from systems.speech.utterance import Utterance
from systems.translation import Translator

if TYPE_CHECKING:
    from systems.stage import Stage

Output = Callable[["Stage", Call, Utterance], object]
"""Called with each line as it is played. It may give the utterance a sound or a caption."""


class Commentator:
    def __init__(self, world: World, tr: Translator) -> None:
        chance = Random(world.seed)
        self.voicelines = Voicelines(world, tr, chance)
        self.queue: SequenceQueue[Sequence] = SequenceQueue(chance)
        self.outputs: list[Output] = []
        self.moved_player: str | None = None
        """The sequence whose effects take the player somewhere. It lasts until play goes on."""

    def clear(self) -> None:
        self.queue.clear()
