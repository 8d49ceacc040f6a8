"""Measures lip closure: python -m tests.benchmarks.lips --help

Closure is the share of p, b and m sounds whose midpoint falls where a clip's marks say `p`.
The reference is flite's own times for its speech, and pocketsphinx's forced alignment for the rest.
"""

import argparse
import re
import subprocess
import tempfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile
import soxr

from components.voice import SAMPLE_RATE, Voice
from game.voices.engine import ESPEAK
from game.voices.recordings import load_recording
from game.voices.studio import Studio
from game.voices.worker import Worker
from systems.speech.planner import plan_speech
from tests.benchmarks.lip_sentences import SENTENCES, VOICES
from tests.natural import cache_with_voices

SOURCES = ("espeak", "piper", "aligned-flite", "aligned-piper")
LIP_SOUNDS = ("p", "b", "m")
SPHINX_RATE = 16_000  # hertz
SPHINX_FRAME = 10  # milliseconds
PADDING = 200  # milliseconds
DITHER = 8  # of 32,767


def stretches(starts, wanted):
    return [(start, end) for (start, name), (end, _) in pairwise(starts) if name in wanted]


def shut_in(marks):
    return stretches([(mark.time, mark.value) for mark in marks if mark.type == "viseme"], ["p"])


def shut_by_flite(text, voice, path):
    """Speak into a file, and return when the lips are shut by flite's own account."""
    command = ["flite", "-voice", voice, "-psdur", "-t", text, "-o", path]
    ends = [entry.split(":") for entry in subprocess.check_output(command, text=True).split()]
    starts = [(float(end) * 1000, name) for (_, end), (name, _) in pairwise(ends)]
    return stretches(starts, LIP_SOUNDS)


def shut_by_sphinx(text, samples):
    """None if pocketsphinx cannot follow the speech."""
    from pocketsphinx import Decoder

    wave = soxr.resample(samples.astype(np.float32), SAMPLE_RATE, SPHINX_RATE)
    wave = np.pad(wave, PADDING * SPHINX_RATE // 1000)
    wave += np.random.default_rng(0).normal(0, DITHER, len(wave))
    data = wave.clip(-32_767, 32_767).astype(np.int16).tobytes()
    decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
    try:
        decoder.set_align_text(" ".join(re.findall(r"[a-z']+", text.lower())))
        _decode(decoder, data)
        decoder.set_alignment()
        _decode(decoder, data)
    except RuntimeError:
        return None
    return [
        (p.start * SPHINX_FRAME - PADDING, (p.start + p.duration) * SPHINX_FRAME - PADDING)
        for p in decoder.get_alignment().phones()
        if p.name.lower() in LIP_SOUNDS
    ]


def _decode(decoder, data):
    decoder.start_utt()
    decoder.process_raw(data, full_utt=True)
    decoder.end_utt()


def score(pairs):
    """From (ours, reference) pairs: closure, time shut against the reference's, and sounds."""
    hits = [
        any(start <= sum(sound) / 2 < end for start, end in ours)
        for ours, reference in pairs
        for sound in reference
    ]
    ours, theirs = (sum(b - a for pair in pairs for a, b in pair[side]) for side in (0, 1))
    return np.mean(hits), ours / theirs, len(hits)


def report(what, pairs):
    followed = [pair for pair in pairs if pair[1] is not None]
    closure, shut, sounds = score(followed)
    print(
        f"{what}: closure {closure:.1%} of {sounds} sounds, lips shut {shut:.2f}x as long "
        f"({len(followed)} of {len(pairs)} sentences have a reference)"
    )


def spoken(studio, engine, name, text):
    sentence = plan_speech(text).sentences[0][1]
    clip = studio.request(sentence, Voice(names=((engine, name),))).result()
    if problems := studio.take_problems():
        raise SystemExit(" ".join(problems))
    return clip


def measure(source, name, texts, path):
    """For each text, when the lips are shut by our marks and by the reference."""
    engine = source.removeprefix("aligned-")
    cache = cache_with_voices(path.parent) if engine == "piper" else path.parent
    studio = Studio(cache, "espeak" if engine == "flite" else engine)
    with closing(studio), closing(Worker(ESPEAK, cache)) as espeak:
        for text in texts:
            if engine == "flite":
                reference = shut_by_flite(text, name, path)
            else:
                clip = spoken(studio, engine, name, text)
                reference = shut_by_sphinx(text, clip.samples)
                soundfile.write(path, clip.samples, SAMPLE_RATE)
            if engine != source:
                clip = espeak.call(load_recording, path, plan_speech(text), "en")
            yield shut_in(clip.marks), reference


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", nargs="+", choices=SOURCES, default=SOURCES)
    parser.add_argument("--set", choices=SENTENCES, default="held-out")
    parser.add_argument("--voices", nargs="+", help="instead of the set's own")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "line.wav"
        for source in chosen.engine:
            pairs = []
            for name in chosen.voices or VOICES[chosen.set][source.removeprefix("aligned-")]:
                found = list(measure(source, name, SENTENCES[chosen.set], path))
                report(f"  {name}", found)
                pairs += found
            report(f"{source}, {chosen.set}", pairs)


if __name__ == "__main__":
    main()
