"""Times saves of 10,000 villagers with a full chronicle: python -m tests.benchmarks.saves"""

import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

import numpy as np

from components.chronicle import TOLD_BY_ROW
from components.definitions.world import GossipRules
from components.units import FRAME_SECONDS
from game.content.loader import load_world
from game.saves.slot import Slot
from systems.translation import Translator
from systems.world.founding import found
from systems.world.village import Village
from tests.support import HAMLET

VILLAGERS = 10_000
MEMORIES = (200, 1000)  # pieces of news: the default, and the most
RUNS = 9
FRAMES_WATCHED = 20


def crowd(memory):
    world = load_world(HAMLET)
    people = (replace(world.characters["bob"], id=f"villager_{n}") for n in range(VILLAGERS))
    cast = {who.id: who for who in people}
    return replace(world, characters=cast, gossip=GossipRules(memory=memory))


def full_game(world):
    """Everyone knows everything."""
    simulation = found(Village(world))
    for who in list(world.characters)[: world.gossip.memory]:
        simulation.effects.kill(who)
    source = simulation.state.chronicle.source
    source[:] = np.random.default_rng(0).integers(VILLAGERS, size=source.shape) + TOLD_BY_ROW
    return simulation


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def worst_delay():
    """How much the writing thread holds up a loop that sleeps between frames."""
    sleeps = (seconds(lambda: time.sleep(FRAME_SECONDS)) for _ in range(FRAMES_WATCHED))
    return max(sleeps) - FRAME_SECONDS


def report(label, times):
    print(f"  {label:28} median {median(times) * 1000:6.1f} ms, worst {max(times) * 1000:6.1f} ms")


def measure(folder, memory):
    world, now, tr = crowd(memory), datetime.now(UTC), Translator("en")
    game = full_game(world)
    print(f"{VILLAGERS:,} villagers, {memory} pieces of news")
    with closing(Slot(folder, game.village, "main", tr)) as slot:
        report("save", [seconds(lambda: slot.save(game, now)) for _ in range(RUNS)])
        report("load", [seconds(slot.load) for _ in range(RUNS)])
        copies, delays = [], []
        for _ in range(RUNS):
            copies.append(seconds(lambda: slot.save_in_background(game, now)))
            delays.append(worst_delay())
        report("background save: the copy", copies)
        report("background save: next frames", delays)
        report("frames with no save", [worst_delay() for _ in range(RUNS)])
    reordered = replace(world, characters=dict(reversed(world.characters.items())))
    with closing(Slot(folder, Village(reordered), "main", tr)) as slot:
        report("load, villagers reordered", [seconds(slot.load) for _ in range(RUNS)])
    print(f"  file: {next(folder.rglob('current.save')).stat().st_size / 1e6:.1f} MB")


def main():
    for memory in MEMORIES:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), memory)


if __name__ == "__main__":
    main()
