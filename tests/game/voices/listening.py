"""Ways to ask for a clip and to measure it."""

import numpy as np

from components.voice import SAMPLE_RATE, Voice
from systems.speech.planner import plan_speech


def sentence(text):
    return plan_speech(text).sentences[0][1]


def say(studio, text, **traits):
    return studio.request(sentence(text), Voice(**traits)).result(60)


def marks(clip, kind):
    return [mark for mark in clip.marks if mark.type == kind]


def shapes(clip):
    return [mark.value for mark in marks(clip, "viseme")]


def between(clip, start_ms, end_ms):
    return clip.samples[start_ms * SAMPLE_RATE // 1000 : end_ms * SAMPLE_RATE // 1000]


def loudness(samples):
    return np.sqrt(np.mean(samples.astype(float) ** 2))


def semitones(samples):
    """The median pitch of the voiced parts, by autocorrelation."""
    periods = []
    for start in range(0, len(samples) - 1024, 512):
        frame = samples[start : start + 1024].astype(float)
        likeness = np.correlate(frame, frame, "full")[1023:]
        period = 45 + likeness[45:450].argmax()
        if likeness[period] > likeness[0] / 2 > 0:
            periods.append(period)
    return 12 * np.log2(SAMPLE_RATE / np.median(periods))
