"""Joins the sounds of a voiceline's pieces into one clip.

Each piece is asked for as a fragment, which comes trimmed, levelled and inflected, and is the
same in every line. Only the pauses and the joins belong to the line.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from components.definitions.world import World
from components.lines import Phrase
from components.plan import Ending, Plan, Sentence, Span, Style
from components.voice import FULL_STOP_MS, JOIN_SAMPLES, SAMPLE_RATE, Clip, Mark, Voice
from systems.commentary.voicelines import Piece
from systems.ports import Urgency, Voices
from systems.speech.blending import plan_text
from systems.speech.phonemes import REST
from systems.speech.planner import plan_plain

COMMA_MS = 100
SLOWEST_PAUSE_RATE = 0.5
_QUOTES = " \"'“”„‘’«»()"
_CLAUSE_END = re.compile(r"([,;:–—…!?、，]|\.\.| -)$")
_LEADING_PUNCTUATION = re.compile(r"^[\s.,;:!?…–—、，。！？)”»\"]+")
_POSSESSIVE = re.compile(r"['’]s\b")

Order = Future[Clip | None]


class _Fragment(NamedTuple):
    back: int
    """How many characters before the end of its piece it starts, as shown."""
    fetch: Callable[[Urgency], Order]


def order(
    world: World, voices: Voices, voice: Voice, piece: Piece, urgency: Urgency
) -> list[Order]:
    """Have a piece made ahead of the lines that will use it."""
    return [fragment.fetch(urgency) for fragment in _fragments(world, voices, voice, piece)]


def stitched(
    world: World, voices: Voices, voice: Voice, pieces: Sequence[Piece], urgency: Urgency
) -> Order:
    """Never blocks. It gives None if any part fails, or if there is nothing to say."""
    line, shown, starts, orders = "", "", [], []
    for piece in _with_possessives(world, pieces):
        line += piece.text
        shown = _as_shown(line[:1].upper() + line[1:])
        for fragment in _fragments(world, voices, voice, piece):
            starts.append(len(shown) - fragment.back)
            orders.append(fragment.fetch(urgency))
    return _gathered(orders, partial(_join, shown, starts, voice.rate))


@lru_cache(1024)
def _as_shown(text: str) -> str:
    return plan_plain(text).text


def _recording_of(world: World, piece: Piece) -> str | None:
    return world.clips.get(piece.text.language, {}).get(piece.clip or "")


def _with_possessives(world: World, pieces: Sequence[Piece]) -> list[Piece]:
    """The 's of "{name}'s" is said with the name, as its sound depends on the name's last."""
    moved = list(pieces)
    for index, (name, rest) in enumerate(pairwise(pieces)):
        found = _POSSESSIVE.match(rest.text)
        if found and not _recording_of(world, name) and not _recording_of(world, rest):
            owner = Phrase(moved[index].text + found[0], name.text.language)
            moved[index] = replace(name, text=owner)
            moved[index + 1] = replace(rest, text=Phrase(rest.text[2:], rest.text.language))
    return moved


def _fragments(world: World, voices: Voices, voice: Voice, piece: Piece) -> Iterator[_Fragment]:
    voice = replace(voice, language=piece.text.language)
    if file := _recording_of(world, piece):
        plan = _plan(world, piece, piece.text)
        yield _Fragment(len(plan.text), partial(voices.recording, file, plan, voice.language))
        return
    text: str = piece.text
    if found := _POSSESSIVE.match(text):
        # After a recorded name. As text, it would be read as the letter.
        hiss = Sentence(found[0], (Span(0, 2, "s", Style(), ipa="z"),), "onward")
        yield _Fragment(len(_as_shown(text)), partial(voices.request, hiss, voice))
        text = text[2:]
    plan = _plan(world, piece, text)
    for start, sentence in plan.sentences:
        yield _Fragment(len(plan.text) - start, partial(voices.request, sentence, voice))


def _plan(world: World, piece: Piece, text: str) -> Plan:
    """Punctuation before the first word is left out: it becomes a pause."""
    if not piece.inflection:
        text = _LEADING_PUNCTUATION.sub("", text)
    plan = plan_text(text, world.pronounce, piece.text.language)
    sentences = []
    for number, (start, sentence) in enumerate(plan.sentences, 1):
        ending: Ending = "closed" if _ends_sentence(sentence.text) else "onward"
        if piece.inflection and number == len(plan.sentences):
            ending = piece.inflection
        sentences.append((start, replace(sentence, ending=ending)))
    return replace(plan, sentences=tuple(sentences))


@lru_cache(1024)
def _ends_sentence(text: str) -> bool:
    """The planner is asked, as it knows "Mr." from a full stop."""
    words = text.rstrip(_QUOTES)
    return any(start >= len(words) for start, _ in plan_plain(f"{words} Next").sentences)


def _pause_ms(before: str) -> int:
    if _ends_sentence(before):
        return FULL_STOP_MS
    return COMMA_MS if _CLAUSE_END.search(before.rstrip(_QUOTES)) else 0


def _gathered(orders: list[Order], join: Callable[[list[Clip]], Clip]) -> Order:
    whole: Order = Future()

    def look(_: object = None) -> None:
        done = [None if one.cancelled() else one.result() for one in orders if one.done()]
        clips = [clip for clip in done if clip]
        # It may be cancelled, or answered from another thread, at any moment.
        with suppress(InvalidStateError):
            if not orders or len(clips) < len(done):
                whole.set_result(None)
            elif len(clips) == len(orders) and not whole.done():
                whole.set_result(join(clips))

    def cancel_the_rest(_: object) -> None:
        for one in orders:
            one.cancel()

    whole.add_done_callback(cancel_the_rest)
    for one in orders:
        one.add_done_callback(look)
    look()
    return whole


def _join(shown: str, starts: list[int], rate: float, clips: list[Clip]) -> Clip:
    pauses = [_pause_ms(shown[start:end]) for start, end in pairwise(starts)] + [FULL_STOP_MS]
    per_ms = SAMPLE_RATE / 1000 / max(rate, SLOWEST_PAUSE_RATE)
    gaps = [round(pause * per_ms) for pause in pauses]
    wave = np.zeros(sum(len(clip.samples) for clip in clips) + sum(gaps), np.int32)
    marks: list[Mark] = []
    at, joined = 0, False
    for clip, start, gap in zip(clips, starts, gaps, strict=True):
        wave[at : at + len(clip.samples)] += clip.samples
        for mark in _without_rests(clip.marks, before=joined, after=not gap):
            marks.append(_moved(mark, at * 1000 // SAMPLE_RATE, start, shown))
        at += len(clip.samples) + (gap or -min(JOIN_SAMPLES, len(clip.samples)))
        joined = not gap
    limits = np.iinfo(np.int16)
    samples = wave[:at].clip(limits.min, limits.max).astype(np.int16)
    return Clip(samples, tuple(sorted(marks, key=lambda mark: mark.time)))


def _without_rests(marks: Sequence[Mark], *, before: bool, after: bool) -> Iterator[Mark]:
    """At a join the mouth goes straight from one fragment's last shape to the next one's first."""
    moving = [mark.time for mark in marks if mark.type == "viseme" and mark.value != REST]
    first, last = min(moving, default=0), max(moving, default=0)
    for mark in marks:
        at_join = (before and mark.time <= first) or (after and mark.time >= last)
        if not (at_join and mark.type == "viseme" and mark.value == REST):
            yield mark


def _moved(mark: Mark, ms: int, characters: int, shown: str) -> Mark:
    if mark.type != "word":
        return mark._replace(time=mark.time + ms)
    start, end = mark.start + characters, mark.end + characters
    return Mark(mark.time + ms, "word", shown[start:end], start, end)
