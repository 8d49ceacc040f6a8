"""Turns a clip's marks and an audio position into the weights of a face."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from components.face import BLENDSHAPES, Viseme, Weights
from components.voice import Mark
from systems.speech.viseme_tables import REST_GROUP, SILENCE, TABLES, group_of

# All times are in seconds.
LEAD = 0.045
"""The mouth sets off for a shape this long before its sound."""
ROUNDING_LEAD = 0.11
SETTLE = 0.03
"""It arrives this long after the sound begins."""
SHORT_PAUSE = 0.15
"""The mouth keeps its shape through a silence shorter than this."""
LAST_SOUND = 0.12
"""How long the last viseme lasts when the closing silence is missing."""
CONTACT_LEAD = 0.012
SHORTEST_CONTACT = 0.025
"""Longer than a frame at 60 Hz, so that one frame always shows it."""
CONTACT_EASE = 0.035
MOOD_EASE = 0.25

ROUNDED_GROUPS = ("E", "F")
CONTACT_GROUPS = ("A", "G")
"""Lip on lip and lip on teeth: a viewer notices when these fall short."""
MOODS = ("smile", "frown")
NEUTRAL = "neutral"

_INDEX = {name: index for index, name in enumerate(BLENDSHAPES)}


class _Sound(NamedTuple):
    start: float
    shape: int | None
    group: str


class _Blend:
    """A series of shapes, each of which fades in over those before it. None is no shape."""

    def __init__(self, first: int | None, fades: Sequence[tuple[float, float, int | None]]) -> None:
        # Fades begin and end in order, so no share is negative and the shares sum to one.
        self._begins = list(accumulate((begin for begin, _, _ in fades), max))
        self._ends = [end for _, end, _ in fades]
        self._shapes = [first, *(shape for _, _, shape in fades)]

    def add(self, seconds: float, strength: float, weights: Weights) -> None:
        left = 1.0
        for index in range(bisect_right(self._ends, seconds), len(self._shapes)):
            passed_on = 0.0
            if index < len(self._ends):
                passed_on = min(left, _ease(seconds, self._begins[index], self._ends[index]))
            if (shape := self._shapes[index]) is not None:
                weights[shape] = min(1.0, weights.item(shape) + (left - passed_on) * strength)
            if not (left := passed_on):
                return


class VisemePlayer:
    """Plays one clip's marks. It keeps no clock, so pausing and seeking need nothing of it."""

    def __init__(
        self, marks: Sequence[Mark], table: Mapping[str, str] = TABLES["default"], mood: str = ""
    ) -> None:
        marks = sorted(marks, key=lambda mark: mark.time)
        self._sounds = _sounds(marks, table)
        self._starts = [sound.start for sound in self._sounds]
        self._contacts = _contacts(self._sounds)
        self._contact_starts = [start for start, _, _ in self._contacts]
        self._end = max([0.0, *self._starts[-1:], *(end for _, end, _ in self._contacts)])
        self._mouth = _Blend(None, [self._fade(sound) for sound in self._sounds])

        cues = [m for m in marks if m.type == "ssml" and m.value in (*MOODS, NEUTRAL)]
        fades = [(m.time / 1000, m.time / 1000 + MOOD_EASE, _INDEX.get(m.value)) for m in cues]
        self._mood = _Blend(_INDEX[mood] if mood in MOODS else None, fades)
        last = cues[-1].value if cues else mood
        self.final_mood = last if last in MOODS else ""
        """The mood to start the next sentence with: smile, frown or nothing."""

    def pose(self, seconds: float, into: Viseme) -> None:
        """Set the face for this many seconds into the clip."""
        into.weights.fill(0)
        into.group = REST_GROUP
        self._mood.add(seconds, 1.0, into.weights)
        if not 0 <= seconds < self._end:
            return
        if begun := bisect_right(self._starts, seconds):
            into.group = self._sounds[begun - 1].group
        contact, sound = self._contact_at(seconds)
        if sound and sound.shape is not None:
            into.weights[sound.shape] = contact
            if contact == 1:
                into.group = sound.group
        self._mouth.add(seconds, 1 - contact, into.weights)

    def _fade(self, sound: _Sound) -> tuple[float, float, int | None]:
        lead = ROUNDING_LEAD if sound.group in ROUNDED_GROUPS else LEAD
        return max(0.0, sound.start - lead), min(sound.start + SETTLE, self._end), sound.shape

    def _contact_at(self, seconds: float) -> tuple[float, _Sound | None]:
        """How far the nearest contact overrules the blend, and its sound."""
        after = bisect_right(self._contact_starts, seconds)
        strongest, nearest = 0.0, None
        for start, end, sound in self._contacts[max(0, after - 1) : after + 1]:
            closing = _ease(seconds, start - CONTACT_EASE, start)
            strength = closing - _ease(seconds, end, end + CONTACT_EASE)
            if strength >= strongest:
                strongest, nearest = strength, sound
        return strongest, nearest


def _ease(seconds: float, begin: float, end: float) -> float:
    if seconds >= end:
        return 1.0
    if seconds <= begin:
        return 0.0
    part = (seconds - begin) / (end - begin)
    return part * part * (3 - 2 * part)


def _sounds(marks: Sequence[Mark], table: Mapping[str, str]) -> list[_Sound]:
    """The visemes, less short pauses, and ending in silence."""
    visemes = [(mark.time / 1000, mark.value) for mark in marks if mark.type == "viseme"]
    if visemes and visemes[-1][1] != SILENCE:
        visemes.append((visemes[-1][0] + LAST_SOUND, SILENCE))
    kept: list[tuple[float, str]] = []
    for start, name in visemes:
        if kept and kept[-1][1] == SILENCE:
            if name == SILENCE:
                continue
            if start - kept[-1][0] < SHORT_PAUSE:
                kept.pop()
        kept.append((start, name))
    return [_Sound(start, _INDEX.get(table.get(name, "")), group_of(name)) for start, name in kept]


def _contacts(sounds: Sequence[_Sound]) -> list[tuple[float, float, _Sound]]:
    """When the lips are held fully on p, b, m, f and v. Short sounds borrow from the one before."""
    contacts: list[tuple[float, float, _Sound]] = []
    free = 0.0
    for sound, following in pairwise(sounds):
        if sound.group in CONTACT_GROUPS and sound.shape is not None:
            release = following.start - CONTACT_LEAD
            start = max(free, min(sound.start - CONTACT_LEAD, release - SHORTEST_CONTACT))
            free = max(release, start + SHORTEST_CONTACT)
            contacts.append((start, free, sound))
    return contacts
