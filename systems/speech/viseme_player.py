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


class _Contact(NamedTuple):
    start: float
    end: float
    sound: _Sound


class _Fade(NamedTuple):
    begin: float
    end: float
    shape: int | None


class _Blend:
    """A series of shapes, each of which fades in over those before it. None is no shape."""

    def __init__(self, first: int | None, fades: Sequence[_Fade]) -> None:
        # Fades begin and end in order, so no share is negative and the shares sum to one.
        self._begins = list(accumulate((fade.begin for fade in fades), max))
        self._ends = list(accumulate((fade.end for fade in reversed(fades)), min))[::-1]
        self._shapes = [first, *(fade.shape for fade in fades)]

    def add(self, seconds: float, strength: float, weights: Weights) -> float:
        """Share `strength` among the shapes of this moment, and return what falls to none."""
        index = bisect_right(self._ends, seconds)
        left, unused = strength, 0.0
        while left:
            later = min(left, strength * self._progress(index, seconds))
            if (shape := self._shapes[index]) is None:
                unused += left - later
            else:
                weights[shape] = min(1.0, weights.item(shape) + left - later)
            left, index = later, index + 1
        return unused

    def _progress(self, index: int, seconds: float) -> float:
        """How far a fade that has not ended has come, eased at both ends."""
        if index == len(self._ends) or seconds <= self._begins[index]:
            return 0.0
        part = (seconds - self._begins[index]) / (self._ends[index] - self._begins[index])
        return part * part * (3 - 2 * part)


class VisemePlayer:
    """Plays one clip's marks. It keeps no clock, so pausing and seeking need nothing of it."""

    def __init__(
        self, marks: Sequence[Mark], table: Mapping[str, str] = TABLES["default"], mood: str = ""
    ) -> None:
        marks = sorted(marks, key=lambda mark: mark.time)
        self._sounds = _sounds(marks, table)
        self._starts = [sound.start for sound in self._sounds]
        self._contacts = _contacts(self._sounds)
        self._contact_starts = [contact.start for contact in self._contacts]
        self._end = max([0.0, *self._starts[-1:], *(contact.end for contact in self._contacts)])
        self._mouth = _Blend(None, [self._approach(sound) for sound in self._sounds])
        self._lips = _Blend(None, [fade for c in self._contacts for fade in self._press(c)])

        cues = [m for m in marks if m.type == "ssml" and m.value in (*MOODS, NEUTRAL)]
        fades = [_Fade(m.time / 1000, m.time / 1000 + MOOD_EASE, _INDEX.get(m.value)) for m in cues]
        self._mood = _Blend(_INDEX[mood] if mood in MOODS else None, fades)
        last = cues[-1].value if cues else mood
        self.final_mood = last if last in MOODS else ""
        """The mood to start the next sentence with: smile, frown or nothing."""

    def pose(self, seconds: float, into: Viseme) -> None:
        """Set the face for this many seconds into the clip."""
        into.weights.fill(0)
        into.group = REST_GROUP
        self._mood.add(seconds, 1.0, into.weights)
        if 0 <= seconds < self._end:
            free = self._lips.add(seconds, 1.0, into.weights)
            self._mouth.add(seconds, free, into.weights)
            into.group = self._group_at(seconds)

    def _group_at(self, seconds: float) -> str:
        pressed = bisect_right(self._contact_starts, seconds)
        if pressed and seconds <= self._contacts[pressed - 1].end:
            return self._contacts[pressed - 1].sound.group
        begun = bisect_right(self._starts, seconds)
        return self._sounds[begun - 1].group if begun else REST_GROUP

    def _approach(self, sound: _Sound) -> _Fade:
        lead = ROUNDING_LEAD if sound.group in ROUNDED_GROUPS else LEAD
        arrival = min(sound.start + SETTLE, self._end)
        return _Fade(max(0.0, sound.start - lead), arrival, sound.shape)

    def _press(self, contact: _Contact) -> tuple[_Fade, _Fade]:
        start, end, sound = contact
        return (
            _Fade(max(0.0, start - CONTACT_EASE), start, sound.shape),
            _Fade(end, min(end + CONTACT_EASE, self._end), None),
        )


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


def _contacts(sounds: Sequence[_Sound]) -> list[_Contact]:
    """When the lips are held fully on p, b, m, f and v. Short sounds borrow from the one before."""
    contacts: list[_Contact] = []
    end = 0.0
    for sound, following in pairwise(sounds):
        if sound.group not in CONTACT_GROUPS or sound.shape is None:
            continue
        release = following.start - CONTACT_LEAD
        if following.group in CONTACT_GROUPS and following.group != sound.group:
            release -= CONTACT_EASE
        start = max(end, min(sound.start - CONTACT_LEAD, release - SHORTEST_CONTACT))
        end = max(release, start + SHORTEST_CONTACT)
        contacts.append(_Contact(start, end, sound))
    return contacts
