"""The demo in a real window: launch, every level, a race, an autosave, a quiet scene, memory."""

import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
import pygame

from game.folders import DEMO
from game.headless import Headless
from systems.race.live_race import live_race
from systems.world.idler import pass_time
from systems.world.levels import go_to
from tests.benchmarks.live import live
from tests.desktop import HEARSAY, desktop
from tests.race_day import LINEUP

WALK = [pygame.KSCAN_DOWN, pygame.KSCAN_LEFT, pygame.KSCAN_UP, pygame.KSCAN_RIGHT]
SCREENS = [pygame.KSCAN_J, pygame.KSCAN_TAB, pygame.KSCAN_C, pygame.KSCAN_ESCAPE]
FIRST_FRAME = """
import pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), print(flush=True))
from game.cli import main
main()
"""


def launch():
    frames, words, helps = [], [], []
    with TemporaryDirectory() as home, desktop(Path(home)) as screen:
        # Ambience would be taken for the first word.
        (Path(home) / "settings.json").write_text('{"sound_volume": 0}')
        options = {"env": screen.environment, "stderr": subprocess.DEVNULL}
        for _ in range(6):
            screen.audio.write_bytes(b"")
            began = time.perf_counter()
            with subprocess.Popen(
                [*HEARSAY[:2], FIRST_FRAME], stdout=subprocess.PIPE, **options
            ) as game:
                game.stdout.readline()
                frames.append(time.perf_counter() - began)
                while np.abs(screen.heard()).max(initial=0) < 500:
                    time.sleep(0.005)
                words.append(time.perf_counter() - began)
                game.kill()
            began = time.perf_counter()
            subprocess.run([*HEARSAY, "--help"], stdout=subprocess.DEVNULL, check=True)
            helps.append(time.perf_counter() - began)
    frame, word, usage = (np.median(times[1:]) for times in (frames, words, helps))
    print(f"launch (target 1.5 s): first frame {frame:.2f} s, first word {word:.2f} s")
    print(f"--help (target 0.2 s): {usage:.2f} s")


def family():
    """The game and its voice workers. The X server is not the game's."""
    game = psutil.Process()
    return [game, *(child for child in game.children() if child.name() != "Xvfb")]


def share_of_a_core(window):
    used, began = sum(sum(one.cpu_times()[:2]) for one in family()), time.perf_counter()
    window.wait(10)
    used = sum(sum(one.cpu_times()[:2]) for one in family()) - used
    return used / (time.perf_counter() - began)


def frames():
    with live(DEMO, engine="espeak") as window:
        stage = window.game.stage
        window.wait(1)

        def report(what, act):
            first = len(window.work)
            act()
            print(f"{what}: {window.frames_since(first)}")

        def visit(level):
            door = next(place for place in level.places if place.exit)
            window.game.after_frame.append(lambda: go_to(stage, door.id))
            window.wait(0.5)
            for key in WALK:
                window.key(key)
                window.wait(0.3)

        def open_screens():
            for key in SCREENS:
                for press in (key, pygame.KSCAN_DOWN, pygame.KSCAN_ESCAPE):
                    window.key(press)
                    window.wait(0.3)

        report("the opening, with its portraits", lambda: window.wait(12))
        for part_of_day in ("by day", "at night"):
            # Each change of level brings on an autosave a second later.
            levels = stage.world.levels.values()
            report(f"into every level {part_of_day}", lambda ls=levels: [visit(one) for one in ls])
            pass_time(stage, 14 * 60)
        report("opening screens", open_screens)

        for weather in ("rain", "clear"):
            stage.state.weather = weather
            print(f"a quiet scene, {weather} (target 15% of a core): {share_of_a_core(window):.0%}")

        go_to(stage, "fairground.stand")
        pass_time(stage, LINEUP - stage.state.minute)
        window.wait(1)
        report("a race", lambda: window.until(lambda: live_race().seconds > 68))
        megabytes = sum(one.memory_info().rss for one in family()) / 2**20
        print(f"memory of all processes (target 300 MB): {megabytes:.0f} MB")


def headless():
    with Headless() as game:
        began = time.perf_counter()
        game.wait(600)
        print(f"headless (target 100x real time): {600 / (time.perf_counter() - began):.0f}x")


def main():
    launch()
    frames()
    headless()


if __name__ == "__main__":
    main()
