"""Measures alignment's speed, memory and robustness: python -m tests.benchmarks.alignment

It needs Linux, flite and sox.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from components.voice import SAMPLE_RATE, Mark
from game.voices.audio_files import read_wave
from game.voices.engine import ESPEAK, SAMPLES_PER_MS
from game.voices.recordings import load_recording
from game.voices.worker import Worker
from systems.speech.planner import plan_speech
from tests.benchmarks.lip_sentences import SENTENCES, VOICES
from tests.benchmarks.lips import report, shut_by_flite, shut_in

HEARSAY = Path(sys.executable).with_name("hearsay")
MINUTES = (2.5, 5, 10)
RUNS = 3
PEAK = """import resource, sys
from game.cli import main
main(sys.argv[1:], standalone_mode=False)
status = dict(line.split(":", 1) for line in open("/proc/self/status"))
print(int(status["VmHWM"].split()[0]) + resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def later(stretches, samples):
    return [(a + samples / SAMPLES_PER_MS, b + samples / SAMPLES_PER_MS) for a, b in stretches]


def joined(lines, pause=0.0):
    """One line of many, with a pause in seconds before each."""
    waves, shut = [], []
    for _, wave, reference in lines:
        waves.append(np.zeros(round(pause * SAMPLE_RATE), np.float32))
        shut += later(reference, sum(map(len, waves)))
        waves.append(wave)
    return " ".join(text for text, _, _ in lines), np.concatenate(waves), shut


def noisy(line, decibels_under):
    text, wave, shut = line
    level = wave[wave != 0].std() * 10 ** (-decibels_under / 20)
    return text, wave + np.random.default_rng(0).normal(0, level, len(wave)), shut


def reworded(line, change):
    return " ".join(change(line[0].split())), *line[1:]


def nuisances(lines):
    """A name, the lines, and sox's options and effects."""
    threes = [joined(lines[i : i + 3], pause=4) for i in range(0, len(lines), 3)]
    yield "clean", lines, ""
    yield "5 s of silence first", [joined([line], pause=5) for line in lines], ""
    yield "4 s pauses", threes, ""
    yield "4 s pauses, noise 20 dB down", [noisy(line, 20) for line in threes], ""
    yield "noise 20 dB down", [noisy(line, 20) for line in lines], ""
    yield "noise 10 dB down", [noisy(line, 10) for line in lines], ""
    yield "stereo, 44.1 kHz", lines, "channels 2 rate 44100"
    yield "stereo, 48 kHz", lines, "channels 2 rate 48000"
    yield "8 kHz", lines, "rate 8000"
    yield "40 dB quieter", lines, "gain -40"
    yield "a constant offset", lines, "gain -6 dcshift 0.1"
    yield "reverberation", lines, "gain -3 reverb 40"
    yield "a word missing", [reworded(x, lambda w: w[:3] + w[4:]) for x in lines], ""
    yield "a word too many", [reworded(x, lambda w: [*w[:3], "really", *w[3:]]) for x in lines], ""


def sox(wave, effects, path):
    plain = path.with_name("plain.wav")
    soundfile.write(plain, wave.clip(-1, 1), SAMPLE_RATE)
    subprocess.run(["sox", "-R", "-V1", plain, path, *effects.split()], check=True)


def robustness(lines, path):
    with closing(Worker(ESPEAK, path.parent)) as espeak:
        espeak.start()
        for name, changed, effects in nuisances(lines):
            pairs, speeds = [], []
            for text, wave, reference in changed:
                sox(wave, effects, path)
                start = time.perf_counter()
                clip = espeak.call(load_recording, path, plan_speech(text), "en")
                speeds.append(clip.seconds / (time.perf_counter() - start))
                pairs.append((shut_in(clip.marks), reference))
            report(f"{name}, {np.median(speeds):.0f}x real time", pairs)


def command(*arguments):
    """The median seconds of the whole process, and its peak megabytes plus its worker's."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run([HEARSAY, *arguments], check=True)
        times.append(time.perf_counter() - start)
    peak = subprocess.check_output([sys.executable, "-c", PEAK, *arguments])
    return np.median(times), int(peak) / 1024


def whole_commands(lines, minutes, path):
    chosen, length = [], 0
    for line in cycle(lines):
        chosen.append(line)
        length += len(line[1])
        if length >= minutes * 60 * SAMPLE_RATE:
            break
    text, wave, reference = joined(chosen)
    script, out, audio = path.with_suffix(".txt"), path.with_name("out"), len(wave) / SAMPLE_RATE
    script.write_text(text, encoding="utf-8")
    sox(wave, "channels 2 rate 48000", path)
    seconds, peak = command("lipsync", path, "--file", script, "--out", out)
    print(f"lipsync, {audio:.0f} s: {seconds:.2f} s, {audio / seconds:.0f}x, {peak:.0f} MB")
    ours = shut_in([Mark(**json.loads(line)) for line in out.read_text().splitlines()])
    last = [[s for s in shut if s[0] > (audio - 60) * 1000] for shut in (ours, reference)]
    report("  all", [(ours, reference)])
    report("  the last minute", [last])
    seconds, peak = command("say", "--file", script, "--out", path, "--marks", out)
    print(f"say, {len(text)} characters: {seconds:.2f} s, {peak:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=SENTENCES, default="held-out")
    parser.add_argument("--only", choices=("robustness", "commands"))
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path, lines = Path(folder) / "line.wav", []
        for voice in VOICES[chosen.set]["flite"]:
            for text in SENTENCES[chosen.set]:
                reference = shut_by_flite(text, voice, path)
                lines.append((text, read_wave(path), reference))
        if chosen.only != "commands":
            robustness(lines, path)
        if chosen.only != "robustness":
            for minutes in (0, *MINUTES):
                whole_commands(lines, minutes, path)


if __name__ == "__main__":
    main()
