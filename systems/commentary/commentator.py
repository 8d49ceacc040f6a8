"""The voicelines of a world, and those of them that wait to be said."""

from dataclasses import dataclass
from random import Random

from components.definitions.world import World
from systems.commentary.sequence_queue import SequenceQueue
from systems.commentary.voicelines import Context, Voicelines
from systems.translation import Translator


@dataclass(slots=True)
class Sequence:
    name: str
    priority: int
    expires: float
    cooldown: float
    context: Context


class Commentator:
    def __init__(self, world: World, tr: Translator) -> None:
        chance = Random(world.seed)
        self.voicelines = Voicelines(world, tr, chance)
        self.queue: SequenceQueue[Sequence] = SequenceQueue(chance)

    def enqueue(self, name: str, context: Context, now: float) -> None:
        line = self.voicelines.check(name, context)
        self.queue.enqueue(Sequence(name, line.priority, line.expires, line.cooldown, context), now)

    def clear(self) -> None:
        self.queue.clear()
