"""Processor time of each command and each call of the driver, on three sizes of world."""

import os
import shutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from game.folders import DEMO
from game.headless import Headless
from tests.benchmarks.big_world import write_town
from tests.desktop import HEARSAY
from tests.support import HAMLET, NOON

VILLAGERS = 10_000
LINE = "The ferry leaves at noon, so bring the apples down to the river."
SCREENS = ("back", "sheet", "inventory", "journal", "nearby", "history", "wait", "help")
FRAMES = 60


def command(home, *arguments):
    """Milliseconds, with those of its voice workers. Windows does not count them."""
    before = os.times()
    environment = os.environ | {"HEARSAY_HOME": str(home)}
    subprocess.run(
        [*HEARSAY, *map(str, arguments)], env=environment, stdout=subprocess.DEVNULL, check=True
    )
    after = os.times()
    user = after.children_user - before.children_user
    return 1000 * (user + after.children_system - before.children_system)


def commands_without_a_world(home):
    audio = home / "line.wav"
    return {
        "--help": command(home, "--help"),
        "new": command(home, "new", home / "new"),
        "voices": command(home, "voices"),
        "say": command(home, "say", LINE, "--out", audio),
        "lipsync": command(home, "lipsync", audio, "--text", LINE),
    }


def commands(world, home):
    copy = shutil.copytree(world, home / "translated")
    return {
        "check": command(home, "check", world),
        "simulate a week": command(home, "simulate", world, "--hours", 168),
        "translate": command(home, "translate", copy, "--lang", "fr"),
    }


def calls(world, home):
    """Milliseconds of the game's own process, without its voice worker."""
    times = {}

    def timed(name, call, *arguments, repeats=1):
        began = time.process_time()
        for _ in range(repeats):
            result = call(*arguments)
        times[name] = 1000 * (time.process_time() - began) / repeats
        return result

    game = timed("open", lambda: Headless(world, home=home, now=NOON))
    timed("first tick", game.tick)
    timed("tick", game.tick, repeats=FRAMES)
    timed("first draw", game.draw)
    timed("draw", game.draw, repeats=10)
    timed("skip a day", game.skip, 24 * 60)
    game.stage.screens.close_all()
    speaker = game.stage.simulation.village.characters[0].id
    timed("enter", game.enter, game.character(speaker).place)
    timed("say, and a tick", lambda: (game.say(min(game.present), LINE), game.tick()))
    timed("press down", game.press, "down")
    for action in SCREENS:
        game.stage.screens.close_all()
        timed(f"press {action}", game.press, action)
        timed(f"  draw after {action}", game.draw)
    timed("snapshot", game.snapshot)
    timed("save", game.save)
    timed("close", game.close)
    timed("open the save", lambda: Headless(world, home=home, now=NOON)).close()
    return times


def show(columns):
    print(f"{'processor time, ms':24}" + "".join(f"{name:>10}" for name in columns))
    for row in next(iter(columns.values())):
        print(f"{row:24}" + "".join(f"{times[row]:10.1f}" for times in columns.values()))


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        worlds = {"hamlet": HAMLET, "demo": DEMO, "town": write_town(folder / "world", VILLAGERS)}
        show({"": commands_without_a_world(folder)})
        for measure in (commands, calls):
            show({name: measure(world, folder / name) for name, world in worlds.items()})


if __name__ == "__main__":
    main()
