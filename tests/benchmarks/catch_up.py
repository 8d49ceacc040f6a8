"""A year away, against a Mesa model that only pays wages hour by hour."""

import multiprocessing
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from game.headless import Headless
from tests.benchmarks.big_world import write_town
from tests.support import NOON, SILENT

MESA_DAYS = 14
STORY = """
events.news = { when = "daily 10:00", do.rumour = "news" }
[rumours.news]
at = "town.work0"
known_by = "v0"
text = "a pig jumped"
becomes = "a pig flew"
"""


def mesa_year(villagers):
    import mesa

    class Villager(mesa.Agent):
        gold = 0

        def step(self):
            day, hour = divmod(self.model.steps, 24)
            if day % 7 < 5 and 8 <= hour < 17:
                self.gold += 1

    class Town(mesa.Model):
        def step(self):
            self.agents.do("step")

    town = Town()
    Villager.create_agents(town, villagers)
    began = time.perf_counter()
    for _ in range(MESA_DAYS * 24):
        town.step()
    return (time.perf_counter() - began) * 365 / MESA_DAYS


def hearsay_year(villagers):
    """From a cold start: no route has been planned, and the scene is brought up to date."""
    with TemporaryDirectory() as folder:
        world = write_town(Path(folder), villagers, story=STORY)
        with Headless(world, now=NOON, settings=SILENT) as game:
            game.now += timedelta(days=365)
            began = time.perf_counter()
            game.tick()
            seconds = time.perf_counter() - began
            chronicle = game.stage.state.chronicle
            reach = (chronicle.source[chronicle.news[-30].slot] > 0).mean()
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, reach


def apart(work, villagers):
    """Each in a new process, so that memory is its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, villagers).result()


def main():
    baseline = min(apart(mesa_year, 10_000) for _ in range(3))
    small, large = (min(apart(hearsay_year, n) for _ in range(3)) for n in (1000, 10_000))
    print(f"a year, 10,000 villagers: {large[0]:.2f} s, Mesa {baseline:.1f} s")
    print(f"  {baseline / large[0]:.1f}x faster (target 20x), {large[1]:.0f} MB (target 300)")
    print(f"  a month-old rumour is known to {large[2]:.0%}")
    print(f"  1,000 villagers: {small[0]:.2f} s; ten times as many cost {large[0] / small[0]:.1f}x")


if __name__ == "__main__":
    main()
