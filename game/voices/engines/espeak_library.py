"""The eSpeak NG library that espeakng-loader ships, by ctypes. A process can hold only one."""

import ctypes
import os
from ctypes import POINTER, c_char, c_char_p, c_int, c_short, c_size_t, c_ubyte, c_uint, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

import espeakng_loader
import numpy as np

from components.voice import SAMPLE_RATE
from game.voices.engine import Wave
from game.voices.samples import FULL_SCALE
from systems.speech.phonemes import Timed

SYNCHRONOUS = 2
BUFFER_MS = 500
IPA_EVENTS_AND_NO_EXIT = 0x8003
UTF8_WITH_PHONEMES = 0x101
BY_CHARACTER = 1
RATE, PITCH, RANGE = 1, 3, 4
END_OF_EVENTS, WORD_EVENT, PHONEME_EVENT = 0, 1, 7
# The library lists these, but its wheel has no dictionary for them, so they cannot speak.
MUTE_LANGUAGES = ("fo", "kaa", "xex")


class _Event(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("message", c_uint),
        ("text_position", c_int),
        ("length", c_int),
        ("ms", c_int),
        ("sample", c_int),
        ("user_data", c_void_p),
        ("name", c_char * 8),
    )


class _Voice(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("languages", POINTER(c_ubyte)), ("identifier", c_char_p))


_Callback = ctypes.CFUNCTYPE(c_int, POINTER(c_short), c_int, POINTER(_Event))


class Utterance(NamedTuple):
    wave: Wave
    phonemes: list[Timed]
    words: list[tuple[float, int]]
    """Milliseconds, and characters into the text."""


def enter_data_folder() -> Path:
    """eSpeak fails on a data path of 160 characters, so it is given "." from the folder above."""
    data = Path(espeakng_loader.get_data_path())
    os.chdir(data.parent)
    return data


class Library:
    def __init__(self) -> None:
        data = enter_data_folder()
        self._c = ctypes.CDLL(espeakng_loader.get_library_path())
        rate = self._c.espeak_Initialize(SYNCHRONOUS, BUFFER_MS, b".", IPA_EVENTS_AND_NO_EXIT)
        if rate != SAMPLE_RATE:
            raise OSError(f"eSpeak NG cannot read its data in {data}")
        self._callback = _Callback(self._receive)
        self._c.espeak_SetSynthCallback(self._callback)
        self._c.espeak_ListVoices.restype = POINTER(POINTER(_Voice))
        self.variants = {file.name.lower(): file.name for file in (data / "voices/!v").iterdir()}
        self.languages = self._list_languages()
        """From a language's tag to the voice that speaks it best."""
        self._voice = ""
        self._chunks: list[bytes] = []
        self._phonemes: list[Timed] = []
        self._words: list[tuple[float, int]] = []

    def set_voice(self, name: str, words_a_minute: int, pitch: int, melody: int) -> None:
        """`pitch` and `melody` (the range of pitch) run from 0 to 100."""
        if name != self._voice:
            self._voice = ""
            if self._c.espeak_SetVoiceByName(name.encode()):
                raise OSError(f"eSpeak NG cannot load its voice {name}")
            self._voice = name
        for parameter, value in ((RATE, words_a_minute), (PITCH, pitch), (RANGE, melody)):
            self._c.espeak_SetParameter(parameter, value, 0)

    def say(self, text: str) -> Utterance:
        """Phonemes may stand in [[ ]]. SSML is off, so none of its state can leak."""
        self._chunks, self._phonemes, self._words = [], [], []
        data = text.encode(errors="replace")
        size = c_size_t(len(data) + 1)
        if self._c.espeak_Synth(data, size, 0, BY_CHARACTER, 0, UTF8_WITH_PHONEMES, None, None):
            raise OSError("eSpeak NG refused the text")
        wave = np.frombuffer(b"".join(self._chunks), np.int16).astype(np.float32)
        wave /= FULL_SCALE
        return Utterance(wave, self._phonemes, self._words)

    def _receive(self, samples: Any, count: int, events: Any) -> int:
        if count > 0:
            self._chunks.append(ctypes.string_at(samples, count * ctypes.sizeof(c_short)))
        for event in events:
            if event.type == END_OF_EVENTS:
                break
            if event.type == WORD_EVENT:
                self._words.append((event.ms, event.text_position - 1))
            # A switch of language comes as a phoneme, such as "(en)".
            elif event.type == PHONEME_EVENT and not event.name.startswith(b"("):
                self._phonemes.append((event.ms, event.name.decode(errors="ignore")))
        return 0

    def _list_languages(self) -> dict[str, str]:
        offers = []
        for voice in self._c.espeak_ListVoices(None):
            if not voice:
                break
            # Each entry is a byte of priority (low is best) and a string. A zero ends the list.
            address = ctypes.addressof(voice.contents.languages.contents)
            while entry := ctypes.string_at(address):
                offers.append((entry[0], entry[1:].decode(), voice.contents.identifier.decode()))
                address += len(entry) + 1
        best_last = sorted(offers, reverse=True)
        return {tag.lower(): name for _, tag, name in best_last if tag not in MUTE_LANGUAGES}
