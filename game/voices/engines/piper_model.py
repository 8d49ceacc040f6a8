"""Runs a Piper model. Piper's own loader can neither keep to one thread nor be interrupted."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from piper.config import PiperConfig
from piper.phoneme_ids import phonemes_to_ids

from components.errors import HearsayError
from game.voices import samples
from game.voices.engine import GaveWayError, Wave
from game.voices.engines.piper_graph import prepared
from systems.speech.words import base_language

BREATH_NOISE = 0.667
"""With none, an s or an f hums at the rate of the model's frames."""
TIMING_NOISE = 0.0
"""So that a line sounds the same every time. Its breath noise is fixed too."""


class Model:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Optimising the graph doubles the time to load, and makes no line faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # An arena would keep for ever the memory of the longest sentence.
        options.enable_cpu_mem_arena = False
        try:
            self.config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            self.session = onnxruntime.InferenceSession(
                prepared(path), options, providers=["CPUExecutionProvider"]
            )
        # Protobuf's and ONNX Runtime's errors have no nearer base in common.
        except Exception as error:
            raise HearsayError(
                f"{path.name} or its .json file cannot be read. Run: hearsay voices --download"
            ) from error
        # The session keeps a second copy of the model, only to fall back from a graphics card.
        self.session._model_bytes = None

    def speaks(self, language: str) -> bool:
        return base_language(language) == base_language(self.config.espeak_voice)


class Runner:
    def __init__(self) -> None:
        onnxruntime.disable_telemetry_events()
        self._options = onnxruntime.RunOptions()

    def interrupt(self) -> None:
        """Safe from any thread."""
        self._options.terminate = True

    def say(
        self, model: Model, sounds: str, length_scale: float
    ) -> tuple[Wave, NDArray[np.float64]]:
        """The wave, and the milliseconds at which each sound begins and the last one ends."""
        config = model.config
        ids = phonemes_to_ids(list(sounds), config.phoneme_id_map)
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([BREATH_NOISE, length_scale, TIMING_NOISE], np.float32),
        }
        if config.num_speakers > 1:
            inputs["sid"] = np.array([config.default_speaker_id], np.int64)
        try:
            wave, frames = model.session.run(None, inputs, self._options)
        except Exception:
            if not self._options.terminate:
                raise
            self._options.terminate = False
            raise GaveWayError("it gave way to a more urgent line") from None
        ends = np.cumsum(frames.ravel(), dtype=float) * config.hop_length / config.sample_rate
        # The ids are a start, then a blank and a sound in turn. A sound begins in its blank.
        return samples.resample(wave.ravel(), config.sample_rate), ends[:-1:2] * 1000
