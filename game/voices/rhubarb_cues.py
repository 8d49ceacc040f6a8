"""Writes visemes as Rhubarb Lip Sync's mouth cues, in its JSON or TSV."""

import json
import math
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from components.voice import Mark
from systems.speech.viseme_player import SHORT_PAUSE
from systems.speech.viseme_tables import REST_GROUP, SILENCE, group_of

TICKS_A_SECOND = 100


def as_json(marks: Iterable[Mark], seconds: float, sound_file: str) -> str:
    cues = _cues(marks, seconds)
    document = {
        "metadata": {"soundFile": sound_file, "duration": cues[-1][0]},
        "mouthCues": [
            {"start": start, "end": end, "value": shape}
            for (start, shape), (end, _) in pairwise(cues)
        ],
    }
    return json.dumps(document, indent=2) + "\n"


def as_tsv(marks: Iterable[Mark], seconds: float) -> str:
    return "".join(f"{start:.2f}\t{shape}\n" for start, shape in _cues(marks, seconds))


def _cues(marks: Iterable[Mark], seconds: float) -> list[tuple[float, str]]:
    """When each shape starts, and last the rest at the audio's end."""
    end = int(seconds * TICKS_A_SECOND)
    shapes = {round(time * TICKS_A_SECOND): group_of(name) for time, name in _visemes(marks)}
    runs = groupby((tick for tick in shapes if tick < end), shapes.get)
    cues = [(tick, shapes[tick]) for tick in (next(run) for _, run in runs)]
    return [(tick / TICKS_A_SECOND, shape) for tick, shape in [*cues, (end, REST_GROUP)]]


def _visemes(marks: Iterable[Mark]) -> Iterator[tuple[float, str]]:
    """Without the short pauses, through which the game's faces keep their shape too."""
    visemes = [(mark.time / 1000, mark.value) for mark in marks if mark.type == "viseme"]
    for (time, name), (end, _) in pairwise([*visemes, (math.inf, SILENCE)]):
        if name != SILENCE or time == 0 or end - time >= SHORT_PAUSE:
            yield time, name
