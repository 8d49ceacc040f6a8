"""Has an engine follow a sentence's pieces, and makes a clip of what it says.

The engine says as much as it can in one breath, so the sentence keeps its melody. Words in
another style than the rest are then reshaped where they stand.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from components.plan import Bookmark, Pause, Piece, Sentence, Span, Style
from components.voice import FULL_STOP_MS, Clip, Mark, Voice
from game.voices import samples
from game.voices.engine import SAMPLES_PER_MS, Engine, Take, Timing, UnknownVoiceError, Wave
from game.voices.fragments import fragment
from game.voices.marks import settle, word_marks
from systems.speech.phonemes import REST, Timed
from systems.speech.words import is_sayable, ordinal

RATE_RANGE = (0.2, 6.0)
MAX_SEMITONES = 18
TAIL_MS = 20


class Rendering(NamedTuple):
    clip: Clip
    problems: list[str]


def render(engine: Engine, sentence: Sentence, voice: Voice) -> Rendering:
    try:
        return Rendering(_record(engine, sentence, voice), [])
    except UnknownVoiceError as error:
        return Rendering(_record(engine, sentence, replace(voice, names=())), [str(error)])


class _Tape:
    """Samples and marks, laid end to end."""

    def __init__(self) -> None:
        self.waves: list[Wave] = []
        self.marks: list[Mark] = []
        self.visemes: list[Timed] = []
        self.now = 0.0

    def add(self, wave: Wave) -> None:
        self.waves.append(wave)
        self.now += len(wave) / SAMPLES_PER_MS

    def add_silence(self, ms: float) -> None:
        self.visemes.append((self.now, REST))
        self.add(np.zeros(round(ms * SAMPLES_PER_MS), np.float32))


def _record(engine: Engine, sentence: Sentence, voice: Voice) -> Clip:
    tape = _Tape()
    all_spans = [piece for piece in sentence.pieces if isinstance(piece, Span)]
    for phrase in _phrases(sentence.pieces):
        spans = [piece for piece in phrase if isinstance(piece, Span)]
        times = [tape.now] * len(spans)
        if any(span.ipa or is_sayable(span.say) for span in spans):
            is_last = spans[-1] is all_spans[-1] and sentence.ending in (None, "closed")
            times = _say(engine, spans, voice, tape, is_last)
        tape.marks += _bookmarks(phrase, [*times, tape.now])
        tape.marks += word_marks(sentence.text, spans, times)
        if phrase and isinstance(phrase[-1], Pause):
            tape.add_silence(phrase[-1].seconds * 1000)
    stopped = not is_sayable(sentence.text[-1:])
    tape.add_silence(FULL_STOP_MS / _total_rate(voice, Style()) if stopped else TAIL_MS)
    wave = np.concatenate(tape.waves)
    clip = Clip(samples.to_samples(wave), settle(tape.marks, tape.visemes, tape.now))
    return fragment(clip, sentence.ending, voice) if sentence.ending else clip


def _phrases(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """A phrase ends with a pause, or where words of another language begin."""
    phrase: list[Piece] = []
    language = None
    for piece in pieces:
        if isinstance(piece, Span) and is_sayable(piece.say) and piece.style.language != language:
            yield phrase
            phrase, language = [], piece.style.language
        phrase.append(piece)
        if isinstance(piece, Pause):
            yield phrase
            phrase = []
    yield phrase


def _bookmarks(phrase: list[Piece], times: list[float]) -> Iterator[Mark]:
    spans_passed = 0
    for piece in phrase:
        spans_passed += isinstance(piece, Span)
        if isinstance(piece, Bookmark):
            yield Mark(round(times[spans_passed]), "ssml", piece.name)


def _say(
    engine: Engine, spans: list[Span], voice: Voice, tape: _Tape, is_last: bool
) -> list[float]:
    """Add a phrase to the tape, and return when each of its spans begins."""
    styles = Counter(span.style for span in spans if span.ipa or is_sayable(span.say))
    usual = styles.most_common(1)[0][0]
    asked = replace(
        voice,
        language=usual.language or voice.language,
        rate=_total_rate(voice, usual),
        pitch=max(-MAX_SEMITONES, min(voice.pitch + usual.pitch, MAX_SEMITONES)),
    )
    take = engine.speak(_worded(spans, asked.language, is_last), asked)
    changes = [
        Style(
            take.rate_left * _total_rate(voice, span.style) / asked.rate,
            take.pitch_left + span.style.pitch - usual.pitch,
            span.style.volume,
        )
        for span in spans
    ]
    timing = _lay_down(take, changes, tape)
    tape.visemes += timing.visemes
    return timing.spans


def _total_rate(voice: Voice, style: Style) -> float:
    return max(RATE_RANGE[0], min(voice.rate * style.rate, RATE_RANGE[1]))


def _worded(spans: list[Span], language: str, is_last: bool) -> list[Span]:
    worded = [replace(s, say=ordinal(s.say, language)) if s.ordinal else s for s in spans]
    if not is_last and is_sayable(worded[-1].say[-1:]):
        # Without a comma the voice would fall as at a full stop.
        worded[-1] = replace(worded[-1], say=worded[-1].say + ",")
    return worded


def _lay_down(take: Take, changes: list[Style], tape: _Tape) -> Timing:
    """Add a take, trimmed, levelled and with each span changed. Its timing moves in step."""
    first, last = samples.sounding_part(take.wave)
    gain = samples.levelling_gain(take.wave)
    starts = np.clip(np.array(take.timing.spans) * SAMPLES_PER_MS, first, last).astype(int)
    edges = [first, *starts[1:], last]
    before, after = [first / SAMPLES_PER_MS], [tape.now]
    done = 0
    for change, run in groupby(changes):
        begin, done = done, done + len(list(run))
        wave = take.wave[edges[begin] : edges[done]]
        tape.add(samples.reshape(wave, change.rate, change.pitch, change.volume * gain))
        before.append(edges[done] / SAMPLES_PER_MS)
        after.append(tape.now)
    return take.timing.warped(before, after)
