"""Times `hearsay check` as a whole process: on the demo, at scale, and past each limit."""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.content.loader import check_world
from game.folders import DEMO
from tests.game.content.past_limits import PAST_LIMITS
from tests.support import hamlet_with

RUNS = 5
MEMORY_CAP_BYTES = 2**30
SIDE = 40  # tiles
VILLAGERS_A_LEVEL = 100


def write_land(folder, levels):
    """A chain of levels, each with a job, its villagers, and talk that sets and tests a flag."""
    files = {"world": 'title = "Land"\nstart.at = "l0.home"', "jobs": "", "characters": ""}
    for n in range(levels):
        rows = ["." * SIDE] * (SIDE - 1) + ["ahwz".ljust(SIDE, ".")]
        legend = 'a.place = "gate"\nh.place = "home"\nw.place = "work"\n'
        legend += f'z.exit = "l{n + 1}.gate"' if n + 1 < levels else 'z = "grass"'
        files[f"maps/l{n}"] = "map = '''\n" + "\n".join(rows) + f"\n'''\n[legend]\n{legend}"
        files["jobs"] += f'[[j{n}.shifts]]\nto = "17:00"\nactivity = "dig"\nat = "l{n}.work"\n'
        cast = [f"v{n}_{number}" for number in range(VILLAGERS_A_LEVEL)]
        for id in cast:
            files["characters"] += f'[{id}]\nname = "{id}"\nhome = "l{n}.home"\njob = "j{n}"\n'
        files[f"story/s{n}"] = "".join(
            f'[[talk.{id}]]\nunless.flag = "{id}"\nsay = "Hello."\ndo.set = "{id}"\n' for id in cast
        )
    for name, text in files.items():
        path = folder / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return folder


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP_BYTES, MEMORY_CAP_BYTES))


def timed(folder, says, runs=RUNS):
    """The median seconds on the clock, and of processor time, which a busy machine spoils less."""
    command = [sys.executable, "-c", "from game.cli import main; main()", "check", str(folder)]
    clock, processor = [], []
    for _ in range(runs):
        start, before = time.perf_counter(), os.times()
        done = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap_memory)
        clock.append(time.perf_counter() - start)
        processor.append(sum(os.times()[2:4]) - sum(before[2:4]))
        assert says in done.stdout + done.stderr, done.stderr
    return f"{median(clock):.2f} s ({median(processor):.2f} s of processor)"


def cost(folder):
    """Processor seconds without start-up, which would flatter the ratio."""
    seconds = []
    for _ in range(3):
        start = time.process_time()
        check_world(folder)
        seconds.append(time.process_time() - start)
    return median(seconds)


def main():
    with TemporaryDirectory() as temporary:
        root = Path(temporary)
        # An installed package has its bytecode, so a first run makes that.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(root / "bytecode")
        timed(DEMO, "No mistakes", runs=1)
        print(f"the demo: {timed(DEMO, 'No mistakes')}; the target is 1 s")
        lands = {levels: write_land(root / str(levels), levels) for levels in (10, 100)}
        for levels, land in lands.items():
            print(f"{levels} levels: {timed(land, 'No mistakes', runs=1)}")
        small, large = map(cost, lands.values())
        print(f"without start-up: {small:.2f} and {large:.2f} s, {large / small:.1f}x; at most 12x")
        for limit, (file, write, says) in PAST_LIMITS.items():
            world = hamlet_with(root / limit, **{file: write()})
            print(f"past the limit on {limit}: {timed(world, says, runs=1)}; the target is 2 s")


if __name__ == "__main__":
    main()
