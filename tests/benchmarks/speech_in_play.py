"""How soon speech starts in the window, and whether lips and frames keep time with it."""

import json
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame
from scipy.signal import correlate

from components.page import Control, Page
from components.voice import SAMPLE_RATE
from systems.play.screen import Screen
from systems.speech.planner import plan_speech
from systems.speech.speaking import say
from systems.world.levels import go_to
from tests.benchmarks.live import lateness, live, spread
from tests.natural import cache_with_voices
from tests.support import HAMLET, hamlet_with

WARM_UP = plan_speech("To warm up.").sentences[0][1]
LINES = [
    "Well now, I did not expect to see anybody up and about this early in the morning.",
    "The miller borrowed my best barrow in April and has never brought it back.",
    "My brother maintains that the pump by the bakery produces better beer than the pub.",
    "Perhaps you might mention it to him when you happen to be passing the mill.",
    "He keeps a remarkably bad tempered pig, so mind where you put your boots.",
    "Come back before supper and I may have a plum pie put by for you.",
]


class LongList(Screen):
    def build(self):
        return Page("Stores", controls=tuple(Control(f"Barrel of plums {n}") for n in range(1000)))


def key_to_samples():
    with live(HAMLET, engine="espeak") as window:
        LongList(window.game.stage).open()
        window.wait(3)
        delays = []
        for _ in range(200):
            count, pressed = len(window.played), window.key(pygame.KSCAN_DOWN)
            window.until(lambda count=count: len(window.played) > count)
            delays.append((window.played[count][0] - pressed) * 1000)
            window.wait(0.05)
        print(f"key to samples, in a list of 1,000 (target 30 ms): {spread(delays)}")

        screen, delays = window.game.stage.screens.top, []
        window.key(pygame.KSCAN_DOWN, pygame.KEYDOWN)
        for _ in range(100):
            focus = screen.focus
            window.until(lambda focus=focus: screen.focus != focus)
            moved = window.began[-1]
            window.until(lambda moved=moved: window.played[-1][0] > moved)
            delays.append((window.played[-1][0] - moved) * 1000)
        print(f"  with the key held down: {spread(delays)}")


def natural_conversation():
    with TemporaryDirectory() as folder:
        world = hamlet_with(Path(folder), story=f"[[talk.bob]]\nsay = {json.dumps(LINES)}")
        with live(world, lambda home: cache_with_voices(home / "cache")) as window:
            stage, arbiter = window.game.stage, window.game.stage.speaker.arbiter
            go_to(stage, "farm.lane")
            for who in stage.world.characters.values():
                window.until(stage.speaker.synthesiser.request(WARM_UP, who.voice).done)
            go_to(stage, "green.east_road")
            for key in [pygame.KSCAN_LEFT] * 11 + [pygame.KSCAN_UP]:
                window.key(key)
                window.wait(0.2)
            window.key(pygame.KSCAN_RETURN)
            delays = []
            for text in LINES:
                window.until(lambda text=text: arbiter.history[-1].text == text)
                began = window.began[-1]
                window.until(lambda began=began: window.played[-1][0] > began)
                delays.append((window.played[-1][0] - began) * 1000)
            work = window.work[1:]
            baseline = piper_directly(window.home / "cache")
    print(f"a natural line starts after: {spread(delays)}; Piper itself: {spread(baseline)}")
    print(f"  at worst {min(np.divide(baseline, delays)):.0f}x sooner (target 5x)")
    print(f"  frames while it loads and speaks: {lateness(work)}")


def piper_directly(cache):
    from piper import PiperVoice

    voice = PiperVoice.load(next(cache.rglob("*john*.onnx")))
    list(voice.synthesize("To warm up."))
    times = []
    for text in LINES:
        began = time.perf_counter()
        next(iter(voice.synthesize(text)))
        times.append((time.perf_counter() - began) * 1000)
    return times


def lips_against_recording():
    """In each frame, compares the mouth's place in its clip with the recording's."""
    with live(HAMLET, engine="espeak", speak_menus=False, mono=True, reading_speed=40) as window:
        file, stage = window.home / "audio.raw", window.game.stage
        go_to(stage, "green.cottage")
        growth, done = [(0.0, 0)], threading.Event()

        def watch():
            while not done.wait(0.001):
                if (size := file.stat().st_size) != growth[-1][1]:
                    growth.append((time.perf_counter(), size))

        threading.Thread(target=watch).start()
        poses = []
        for text in LINES * 3:
            utterance = say(stage, "bob", text)
            while not utterance.over:
                window.next_frame()
                if utterance.playback:
                    poses.append(
                        (window.began[-1], len(window.played) - 1, utterance.playback.position)
                    )
                    poses[-1] += (time.perf_counter() - window.began[-1],)
        window.wait(0.5)
        done.set()
        recording = np.fromfile(file, np.int16)[::2] / 1.0

    starts = []
    for played, clip in window.played:
        near = max(0, int(np.interp(played, *np.array(growth[1:]).T) / 4) - SAMPLE_RATE // 2)
        stretch = recording[near : near + len(clip.samples) + SAMPLE_RATE]
        starts.append(
            (near + correlate(stretch, clip.samples / 1.0, "valid").argmax()) / SAMPLE_RATE
        )
    times, sizes = np.array(growth[1:]).T
    errors = [
        (starts[clip] + position - np.interp(began + after, times, sizes) / 4 / SAMPLE_RATE) * 1000
        for began, clip, position, after in poses
    ]
    seconds = sum(clip.seconds for _, clip in window.played)
    print(f"mouth against {seconds:.0f} s of recorded output (target 45 ms):")
    print(f"  from {min(errors):+.0f} to {max(errors):+.0f} ms")


def main():
    key_to_samples()
    natural_conversation()
    lips_against_recording()


if __name__ == "__main__":
    main()
