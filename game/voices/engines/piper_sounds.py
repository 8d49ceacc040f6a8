"""From spans to the IPA that a Piper model reads, and from its times to a mouth."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate, groupby

import numpy as np
from numpy.typing import NDArray
from piper.config import PiperConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

from components.plan import Span
from game.voices.engines.notation import respelt
from systems.speech.phonemes import REST, VISEME_OF, Timed
from systems.speech.words import bare_word, join_spans

PAUSES = ",.;:!?"
LEAD_MS = 35
"""The model's times run this far behind its sound."""
LIPS_MARGIN_MS = 15
"""Lips shut this long before their sound, and open this long after it."""
USUAL_IPA = str.maketrans({"g": "ɡ", "ʧ": "tʃ", "ʤ": "dʒ", "ɝ": "ɜː", "'": "ˈ", ".": None})


class Transcriber:
    def __init__(self) -> None:
        # eSpeak fails on a data path of 160 characters.
        os.chdir(ESPEAK_DATA_DIR)
        self._espeak = EspeakPhonemizer(".")

    def transcribe(self, spans: Sequence[Span], config: PiperConfig) -> tuple[str, list[int]]:
        """The sounds, and where each span starts among them."""
        sounds = ""
        starts: list[int] = []
        for _, group in groupby(spans, key=lambda span: span if span.ipa else None):
            run = list(group)
            whole = self._sounds_of(run, config)
            parts = [self._sounds_of([span], config) for span in run]
            starts += [len(sounds) + start for start in _places(parts, whole)]
            sounds += whole
        sounds = sounds.rstrip()
        return sounds, [min(start, len(sounds)) for start in starts]

    def _sounds_of(self, run: list[Span], config: PiperConfig) -> str:
        if ipa := run[0].ipa:
            ending = run[0].say[bare_word(run[0].say)[1] :]
            sounds = unicodedata.normalize("NFD", ipa.translate(USUAL_IPA))
            sounds += "".join(mark for mark in ending if mark in PAUSES)
        else:
            text, _ = join_spans(respelt(replace(span, ipa=None), "") for span in run)
            sentences = self._espeak.phonemize(config.espeak_voice, text)
            sounds = " ".join("".join(sentence) for sentence in sentences)
        return "".join(sound for sound in sounds.strip() if sound in config.phoneme_id_map) + " "


def _places(parts: list[str], whole: str) -> list[int]:
    """Words sound a little different in company, so each is found by its likeness."""
    alone = "".join(parts)
    before, after = [0], [0]
    for start, place, size in SequenceMatcher(None, alone, whole, False).get_matching_blocks():
        before += [start, start + max(size - 1, 0)]
        after += [place, place + max(size - 1, 0)]
    starts = [0, *accumulate(map(len, parts[:-1]))]
    return [0, *(round(place) for place in np.interp(starts[1:], before, after))]


def mouth_of(
    sounds: str, times: NDArray[np.float64], stretch: float, starts: list[int]
) -> tuple[list[Timed], list[float]]:
    """The visemes, and when each span begins."""
    moments = (times - LEAD_MS * stretch).clip(0).tolist()
    visemes: list[Timed] = []
    for index, sound in enumerate(sounds):
        pair = sounds[index : index + 2]
        shape = REST if sound in PAUSES else VISEME_OF.get(pair) or VISEME_OF.get(sound)
        if not shape or (visemes and visemes[-1][1] == shape):
            continue
        time = moments[index]
        if visemes and shape == "p":
            time = max(time - LIPS_MARGIN_MS * stretch, (visemes[-1][0] + time) / 2)
        elif visemes and visemes[-1][1] == "p":
            time = min(time + LIPS_MARGIN_MS * stretch, (time + moments[index + 1]) / 2)
        visemes.append((time, shape))
    return [*visemes, (moments[-1], REST)], [moments[start] for start in starts]
