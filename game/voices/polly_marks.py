"""Reads and writes Amazon Polly's speech marks: one JSON object a line."""

import json
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from components.errors import HearsayError
from components.plan import Plan
from components.voice import Mark
from systems.speech.phonemes import REST, VISEME_OF
from systems.speech.planner import source_bytes

TYPES = ("sentence", "word", "viseme", "ssml")
MAX_TIME_MS = 24 * 60 * 60 * 1000
DIDIMO_SPELLINGS = {"SS": "S", "TT": "T", "&": "@", "EE": "E", "OO": "O"}
EXAMPLE = '{"time":120,"type":"viseme","value":"p"}'

_VISEMES = {name: name for name in VISEME_OF.values()} | DIDIMO_SPELLINGS


def read_marks(text: str, name: str) -> list[Mark]:
    """In order of time. Offsets are dropped: they count bytes of a source that is not at hand."""
    marks = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                marks.append(_mark(line))
        except HearsayError as error:
            raise HearsayError(f"{name}, line {number}: {error}. Write it like {EXAMPLE}") from None
    return sorted(marks, key=lambda mark: mark.time)


def _mark(line: str) -> Mark:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise HearsayError("this is not one whole JSON object")
    time, kind, value = (fields.get(key) for key in ("time", "type", "value"))
    if isinstance(time, bool) or not isinstance(time, int | float) or not 0 <= time <= MAX_TIME_MS:
        raise HearsayError(f'"time" must be milliseconds, from 0 to {MAX_TIME_MS:,}')
    if kind not in TYPES:
        raise HearsayError(f'"type" must be one of {", ".join(TYPES)}')
    if not isinstance(value, str):
        raise HearsayError('"value" must be text in quotes')
    return Mark(round(time), kind, _VISEMES.get(value, REST) if kind == "viseme" else value)


def write_marks(marks: Sequence[Mark], plan: Plan) -> str:
    """The marks count characters of `plan.text`; those written count bytes of its source."""
    return "".join(
        json.dumps(fields, ensure_ascii=False, separators=(",", ":")) + "\n"
        for fields in _fields(_with_sentences(marks, plan), plan)
    )


def _with_sentences(marks: Sequence[Mark], plan: Plan) -> list[Mark]:
    """A sentence starts with its first word, and comes before the other marks of that moment."""
    starts = [start for start, _ in plan.sentences]
    times = {
        bisect_right(starts, mark.start) - 1: mark.time
        for mark in reversed(marks)
        if mark.type == "word"
    }
    sentences, time = [], 0
    for index, (start, sentence) in enumerate(plan.sentences):
        time = times.get(index, time)
        sentences.append(Mark(time, "sentence", sentence.text, start, start + len(sentence.text)))
    return sorted([*sentences, *marks], key=lambda mark: mark.time)


def _fields(marks: Iterable[Mark], plan: Plan) -> Iterator[dict[str, object]]:
    tags = iter(plan.bookmark_origins)
    for mark in marks:
        offsets = {}
        if mark.type == "ssml":
            tag = next(tags)
            offsets = {"start": tag.byte_start, "end": tag.byte_end}
        elif mark.type != "viseme":
            start, end = source_bytes(plan, mark.start, mark.end)
            offsets = {"start": start, "end": end}
        yield {"time": mark.time, "type": mark.type, **offsets, "value": mark.value}
