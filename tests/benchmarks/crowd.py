"""5,000 villagers walking in one level, against a plain esper loop that does the same."""

import random
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import esper
import numpy as np
import pygame

from systems.speech.speaking import say
from systems.world.idler import pass_time
from tests.benchmarks.big_world import SIDE, write_town
from tests.benchmarks.live import live

VILLAGERS = 5000
DESTINATIONS = 50
TILE_PIXELS = 48


@dataclass
class Body:
    x: float
    y: float
    goal: tuple[int, int]


@dataclass
class Worker:
    id: int
    field: tuple[int, int]
    home: tuple[int, int]


def plain_esper_frames(count):
    """Moves, schedules, syncs, sorts and blits each entity. It draws no ground and no interface.

    Returns a frame's median milliseconds by the clock, and its mean processor time.
    """
    esper.switch_world("baseline")
    chance, records = random.Random(1), [{} for _ in range(VILLAGERS)]

    def spot():
        return chance.randrange(SIDE), chance.randrange(SIDE)

    for number in range(VILLAGERS):
        esper.create_entity(Body(*spot(), spot()), Worker(number, spot(), spot()))
    screen, sprite = pygame.Surface((1280, 720)), pygame.Surface((48, 72), pygame.SRCALPHA)
    sprite.fill((200, 80, 60, 255), (8, 0, 32, 72))
    times, used = [], time.thread_time()
    for frame in range(count):
        began = time.perf_counter()
        for _, (body, worker) in esper.get_components(Body, Worker):
            body.goal = worker.field if 8 <= 8 + frame / 3600 < 17 else worker.home
        for _, body in esper.get_component(Body):
            dx, dy = body.goal[0] - body.x, body.goal[1] - body.y
            if abs(dx) > 0.05:
                body.x += 0.05 if dx > 0 else -0.05
            elif abs(dy) > 0.05:
                body.y += 0.05 if dy > 0 else -0.05
        for _, (body, worker) in esper.get_components(Body, Worker):
            records[worker.id].update(x=body.x, y=body.y, goal=body.goal)
        screen.fill((90, 150, 60))
        for _, body in sorted(esper.get_component(Body), key=lambda found: found[1].y):
            screen.blit(sprite, ((body.x - 50) * TILE_PIXELS, (body.y - 56) * TILE_PIXELS))
        times.append((time.perf_counter() - began) * 1000)
    processor = (time.thread_time() - used) * 1000 / count
    esper.switch_world("default")
    esper.delete_world("baseline")
    return np.median(times), processor


def main():
    with TemporaryDirectory() as folder:
        world = write_town(Path(folder), VILLAGERS, jobs=DESTINATIONS)
        with live(world, engine="espeak") as window:
            stage = window.game.stage
            pass_time(stage, 55)
            window.until(lambda: stage.state.minute >= 8 * 60)
            change = len(window.work) - 1
            for number in range(8):
                say(stage, f"v{number}", "What a lot of people there are about this morning.")
            window.wait(12)
            walking = int(stage.scene.crowd.walking.sum())
            plain, plain_processor = plain_esper_frames(200)
    clock, processor = np.median(window.work[change + 1 :]), np.mean(window.processor[change + 1 :])
    print(f"a frame, {walking:,} still walking at the end: {window.frames_since(change + 1)}")
    print(
        f"  plain esper: {plain:.1f} ms, {plain / clock:.1f}x as long (target 2x)"
        f" (processor, mean: {plain_processor:.1f} ms, {plain_processor / processor:.1f}x)"
    )
    print(
        f"the frame in which all change shift: {window.work[change]:.1f} ms (target 33.3)"
        f" (processor: {window.processor[change]:.1f} ms)"
    )


if __name__ == "__main__":
    main()
