"""Real engines with faults added. A worker imports these by name."""

import ctypes
import os
import time
from pathlib import Path

import numpy as np
import soundfile

from game.voices.engine import EngineSpec
from game.voices.engines.espeak import Espeak


def faulty(name="Moody", deadline=4):
    return EngineSpec("the faulty voice", f"tests.game.voices.faults:{name}", deadline)


class Moody(Espeak):
    """Does what the first word says. It notes that word, and its process id, in its folder."""

    def __init__(self, folder):
        super().__init__(folder)
        self.folder = folder

    def speak(self, spans, voice):
        word = spans[0].say
        (self.folder / "pid").write_text(str(os.getpid()))
        with (self.folder / "said").open("a") as said:
            print(word, file=said)
        os.write(1, b"chatter\n")
        if word == "hang":
            # PyDLL keeps the GIL, so no thread of this process can come to the rescue.
            ctypes.PyDLL(None).sleep(60) if os.name == "posix" else time.sleep(60)
        if word == "die":
            os._exit(1)
        if word == "raise":
            raise RuntimeError("out of breath")
        while word == "wait" and not (self.folder / "go").exists():
            time.sleep(0.005)
        return super().speak(spans, voice)


def missing(_folder):
    raise OSError("a library is missing")


def odd_files(folder):
    """System voices that write AIFF under the .wav name, or nothing for the word "empty"."""
    from game.voices.engines.system import SystemVoices

    class OddFiles(SystemVoices):
        def _save(self, text, voice_id, rate, path: Path):
            super()._save(text, voice_id, rate, path)
            wave, samples_a_second = soundfile.read(path)
            stereo = np.column_stack([wave, wave]).repeat(2, axis=0)
            soundfile.write(path, stereo, samples_a_second * 2, format="AIFF")
            if text == "empty":
                path.write_bytes(b"")

    return OddFiles(folder)
