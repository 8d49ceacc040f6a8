"""The built-in voice: eSpeak NG, which gives the time of every phoneme."""

from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from components.errors import HearsayError
from components.plan import Span
from components.voice import Voice
from game.voices.casting import leaning, manner_of, name_for, pick, sounds_like
from game.voices.engine import SAMPLES_PER_MS, Take, Timing, UnknownVoiceError
from game.voices.engines.espeak_library import Library, Utterance
from game.voices.engines.notation import for_espeak
from systems.speech.phonemes import visemes_of
from systems.speech.words import base_language, join_spans, language_tag

NAME = "espeak"
WORDS_A_MINUTE = 175
# Above this the library speeds up its samples and leaves its times behind.
WORDS_A_MINUTE_RANGE = (80, 449)
USUAL_SETTING = 50
PITCH_SETTINGS = {-5.5: 10, -3.6: 25, 0.0: 50, 4.2: 75, 8.6: 99}
"""Semitones, and the setting that gives them."""
MELODY_SPREAD = 15
VARIANTS = {
    "man": ("", "m1", "m2", "m3", "m4", "m6", "m7"),
    "woman": ("f2", "f3", "f5"),
}


class Espeak:
    def __init__(self, _folder: Path) -> None:
        self._library = Library()

    def speak(self, spans: Sequence[Span], voice: Voice) -> Take:
        manner = manner_of(voice, NAME)
        wanted = round(WORDS_A_MINUTE * manner.rate)
        speed = max(WORDS_A_MINUTE_RANGE[0], min(wanted, WORDS_A_MINUTE_RANGE[1]))
        pitch = max(min(PITCH_SETTINGS), min(manner.pitch, max(PITCH_SETTINGS)))
        setting = np.interp(pitch, list(PITCH_SETTINGS), list(PITCH_SETTINGS.values()))
        melody = USUAL_SETTING + round(MELODY_SPREAD * leaning(voice, "melody"))
        self._library.set_voice(self._cast(voice), speed, round(setting), melody)

        text, starts = join_spans(for_espeak(span, voice.language) for span in spans)
        said = self._library.say(text)
        visemes = visemes_of(said.phonemes, speed / WORDS_A_MINUTE)
        timing = Timing(visemes, _span_times(said, starts, len(text)))
        return Take(said.wave, timing, wanted / speed, manner.pitch - pitch)

    def check_accent(self, voice: Voice) -> None:
        """Refuse the accent of another language, which `speak` would pass over."""
        for part in (name_for(voice, NAME) or "").split("+"):
            is_accent = language_tag(part) in self._library.languages
            if is_accent and base_language(part) != base_language(voice.language):
                raise HearsayError(
                    f'the voice "{part}" does not speak "{voice.language}". Add --lang {part}'
                )

    def _cast(self, voice: Voice) -> str:
        """A name is a variant ("f3"), an accent ("en-us"), or both ("en-us+f3")."""
        accent = self._accent(voice.language)
        if not accent:
            raise HearsayError(
                f'eSpeak NG has no language "{voice.language}". Use a code like en or cs'
            )
        name = name_for(voice, NAME)
        variant = variant_for(voice)
        for part in name.split("+") if name else ():
            if part.lower() in self._library.variants:
                variant = self._library.variants[part.lower()]
            elif language_tag(part) not in self._library.languages:
                raise UnknownVoiceError(
                    f'The built-in engine has no voice "{name}". '
                    "Use a name such as m3, f2 or en-us+f4."
                )
            elif base_language(part) == base_language(voice.language):
                accent = self._library.languages[language_tag(part)]
        return f"{accent}+{variant}" if variant else accent

    def _accent(self, language: str) -> str | None:
        known = self._library.languages
        return known.get(language_tag(language)) or known.get(base_language(language))


def variant_for(voice: Voice) -> str:
    return pick(voice, VARIANTS[sounds_like(voice)])


def _span_times(said: Utterance, starts: list[int], length: int) -> list[float]:
    """eSpeak merges short words and repeats itself in numbers, so gaps are filled by position."""
    heard = {0: 0.0}
    latest = -1
    for time, position in said.words:
        index = bisect_right(starts, position) - 1
        if index > latest:
            heard[starts[index]] = time
            latest = index
    heard.setdefault(length, max(len(said.wave) / SAMPLES_PER_MS, *heard.values()))
    return [float(time) for time in np.interp(starts, list(heard), list(heard.values()))]
