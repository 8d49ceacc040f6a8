"""The commentary queue as it grows, stitching against synthesis, and the size of inflections."""

import time
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from components.voice import Voice
from game.headless import Headless
from game.voices.studio import Studio
from systems.commentary.sequence_queue import SequenceQueue
from systems.commentary.stitching import stitched
from systems.ports import Urgency
from systems.speech.planner import plan_plain
from tests.game.voices.inflections import rise_and_fall
from tests.natural import cache_with_voices
from tests.support import HAMLET
from tests.systems.commentary.test_queue_model import Item

MIXES = {
    "30 names": lambda n: f"line {n % 30}",
    "nine in ten on cooldown": lambda n: "cooling" if n % 10 else f"line {n // 10 % 30}",
    "all names distinct": lambda n: f"line {n}",
}
WORDS = ("Beatrice", "Tom", "Ferdinand", "Grace", "the high barn", "Little Snoring", "third", "28")


def microseconds_a_turn(size, name_of):
    """A turn is one pick, and one enqueue that keeps the queue at its size."""
    chance = Random(1)
    queue = SequenceQueue(chance)
    queue.ended(Item("cooling", cooldown=1e9), 0)
    for number in range(size):
        queue.enqueue(Item(name_of(number), chance.randrange(10), 1e6), 0)
    began = time.process_time()
    for _ in range(100_000):
        queue.enqueue(Item(queue.pick(1).name, chance.randrange(10), 1e6), 1)
    return (time.process_time() - began) * 10


def stitching(cache):
    with Headless(HAMLET) as game:
        world, voicelines = game.stage.world, game.stage.commentator.voicelines
        call = voicelines.call("overtake", {"leader": "bob", "trailer": "mara"}, lambda guard: True)
    studio, voice = Studio(cache, "piper"), world.commentator.voice
    stitched(world, studio, voice, call.pieces, Urgency.NOW).result()
    ready, whole = [], []
    for turn in range(9):
        began = time.perf_counter()
        stitched(world, studio, voice, call.pieces, Urgency.NOW).result()
        ready.append(time.perf_counter() - began)
        # A rate that it has not had yet keeps the line out of the caches.
        sentence, fresh = (
            plan_plain(call.text).sentences[0][1],
            replace(voice, rate=1 + turn / 1000),
        )
        began = time.perf_counter()
        studio.request(sentence, fresh).result()
        whole.append(time.perf_counter() - began)
    studio.close()
    fast, slow = np.median(ready) * 1000, np.median(whole) * 1000
    print(f"stitched: {fast:.1f} ms; Piper, whole: {slow:.0f} ms; {slow / fast:.0f}x (target 10x)")


def inflections(cache, engine):
    studio = Studio(cache, engine)
    voices = [Voice(gender=gender, seed=seed) for gender in ("man", "woman") for seed in (11, 12)]
    spans = np.array([rise_and_fall(studio, text, voice) for voice in voices for text in WORDS])
    studio.close()
    for name, column in zip(("up", "down"), spans.T, strict=True):
        middle, least, enough = np.nanmedian(column), np.nanmin(column), (column >= 2).sum()
        print(f"{engine}, {name}: median {middle:.1f} semitones, least {least:.1f}")
        print(f"  {enough} of {len(column)} reach 2")


def main():
    for mix, name_of in MIXES.items():
        small, large = (min(microseconds_a_turn(n, name_of) for _ in "ab") for n in (1000, 100_000))
        print(f"{mix}: {small:.1f} µs at 1,000, {large:.1f} at 100,000; {large / small:.1f}x")
    with TemporaryDirectory() as folder:
        cache = cache_with_voices(Path(folder))
        stitching(cache)
        for engine in ("espeak", "piper"):
            inflections(cache, engine)


if __name__ == "__main__":
    main()
