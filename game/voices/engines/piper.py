"""Natural voices: Piper's models, each shifted in pitch, build and pace to make many speakers."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from components.errors import HearsayError
from components.plan import Span
from components.voice import Voice
from game.voices import natural, samples
from game.voices.casting import leaning, manner_of, name_for, sounds_like
from game.voices.engine import Take, Timing, UnknownVoiceError, Wave
from game.voices.engines.piper_model import Model, Runner
from game.voices.engines.piper_sounds import Transcriber, mouth_of

STRETCH_RANGE = (0.85, 1.5)
"""Of a line's length. Past this the model slurs or drawls, so the rest is done to the samples."""
STRETCH_RESPONSE = 0.7
"""The model rounds each sound up to whole frames, so it gives only this share of a change."""
SPREAD_BRIGHTNESS = 0.5


class Piper:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._models: dict[str, Model] = {}
        self._runner = Runner()
        self._transcriber = Transcriber()

    def names(self) -> list[str]:
        return list(natural.models_in(self._cache))

    def load(self, name: str) -> Model:
        if name not in self._models:
            self._models[name] = Model(natural.folder_in(self._cache) / f"{name}.onnx")
        return self._models[name]

    def interrupt(self) -> None:
        self._runner.interrupt()

    def speak(self, spans: Sequence[Span], voice: Voice) -> Take:
        model = self.load(self._cast(voice))
        if not model.speaks(voice.language):
            raise HearsayError(f'it has no language "{voice.language}". Choose the engine auto')
        manner = manner_of(voice, natural.NAME)
        # Said slowly and played fast, a voice rises with its formants, as a smaller person's does.
        stretch = float(np.clip(2 ** (manner.pitch / 12) / manner.rate, *STRETCH_RANGE))
        sounds, starts = self._transcriber.transcribe(spans, model.config)
        wave, times = self._runner.say(model, sounds, 1 + (stretch - 1) / STRETCH_RESPONSE)
        if not name_for(voice, natural.NAME):
            wave = _brightened(wave, SPREAD_BRIGHTNESS * leaning(voice, "brightness"))
        if sounds and samples.is_silent(wave):
            raise OSError("it made no sound")
        visemes, words = mouth_of(sounds, times, stretch, starts)
        return Take(wave, Timing(visemes, words), manner.rate * stretch, manner.pitch)

    def _cast(self, voice: Voice) -> str:
        """A name is a model's whole name, or its middle part, such as "john"."""
        wanted = name_for(voice, natural.NAME)
        if not wanted:
            return natural.MODELS[sounds_like(voice)]
        for name in self.names():
            if wanted.lower() in (name.lower(), *name.lower().split("-")[1:2]):
                return name
        raise UnknownVoiceError(
            f'There is no natural voice "{wanted}". Use one of: {", ".join(self.names())}.'
        )


def _brightened(wave: Wave, amount: float) -> Wave:
    """Tilt the spectrum: thinner above zero, and warmer below."""
    tilted = wave.copy()
    tilted[1:] -= amount * wave[:-1]
    return tilted
