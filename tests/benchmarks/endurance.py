"""A random player on the demo: python -m tests.benchmarks.endurance [INPUTS] [SEED]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.folders import DEMO
from tests.random_player import RandomPlayer


def main(inputs=50_000, seed=2):
    with TemporaryDirectory() as home:
        player = RandomPlayer(DEMO, Path(home), seed)
        for tenth in range(1, 11):
            player.play(inputs // 10)
            megabytes, threads, files = player.footprint()
            done = f"{inputs // 10 * tenth:,} inputs"
            print(f"{done}: {megabytes:.0f} MB, {threads} threads, {files} open files", flush=True)
        player.game.close()
    print(f"{len(player.screens) - 1} screens: {', '.join(sorted(player.screens))}")
    print(f"levels: {', '.join(sorted(player.levels))}; {dict(player.mishaps)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
