"""Loads recordings in a worker of their own, so that a long one holds up no spoken line."""

from pathlib import Path

from components.errors import HearsayError
from components.plan import Plan
from components.voice import Clip
from game.voices.cache import DiskCache
from game.voices.engine import EngineSpec
from game.voices.lane import EngineLane
from game.voices.problems import Problems
from game.voices.worker import EngineError, Named

ALIGNER = EngineSpec("recordings", "game.voices.engines.espeak:Espeak", deadline=20, slow=True)
SLOWEST_SPEED = 5
"""Times real time, on the slowest machine that is allowed for."""
CHARACTERS_A_SECOND = 15
IDENTIFY = Named("game.voices.recording_identity:identify")
LOAD = Named("game.voices.recordings:load_recording")


class RecordingLane(EngineLane):
    def __init__(self, cache: Path, disk: DiskCache, problems: Problems) -> None:
        super().__init__(ALIGNER, cache)
        self._disk = disk
        self._problems = problems

    def load(self, file: str, plan: Plan, language: str) -> Clip | None:
        """A task."""
        # A file that ends the worker says nothing about the next file.
        self.forgive()
        try:
            return self._load(Path(file).absolute(), plan, language)
        except HearsayError as error:
            self._problems.tell(str(error))
        except EngineError as error:
            self._problems.tell(f"{file} could not be loaded: {error}. Save it again as WAV.")
        return None

    def _load(self, path: Path, plan: Plan, language: str) -> Clip:
        content, seconds = self.call(IDENTIFY, path)
        key = (content, plan, language)
        if cached := self._disk.get(key):
            return cached
        # eSpeak says the whole text, however short the recording is.
        seconds += len(plan.spoken) / CHARACTERS_A_SECOND
        clip: Clip = self.call(LOAD, path, plan, language, extra_seconds=seconds / SLOWEST_SPEED)
        self._disk.put(key, clip)
        return clip
