"""Makes a clip of a sound file, with marks from a file beside it or by alignment with its text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

from components.errors import HearsayError
from components.plan import Bookmark, Piece, Plan, Span
from components.voice import SAMPLE_RATE, Clip, Mark
from game.voices import samples
from game.voices.alignment import align
from game.voices.audio_files import read_wave
from game.voices.engine import SAMPLES_PER_MS, Engine, Wave
from game.voices.fragments import fragment
from game.voices.marks import settle, word_marks
from game.voices.polly_marks import read_marks
from systems.speech.words import bare_word

MARKS_SUFFIXES = (".jsonl", ".marks")
MAX_MARKS_BYTES = 4_000_000


def load_recording(espeak: Engine, path: Path, plan: Plan, language: str) -> Clip:
    """Runs in eSpeak's worker, so the path must be absolute. Marks count characters of the plan.

    Any kind of mark that the file beside it lacks is found by alignment.
    """
    wave = read_wave(path)
    given = [] if samples.is_silent(wave) else _marks_beside(path)
    marks = [mark for mark in given if mark.type in ("viseme", "ssml")]
    marks += _placed([mark for mark in given if mark.type == "word"], plan)
    kinds = {mark.type for mark in marks}
    if not kinds >= {"viseme", "word", *(["ssml"] if plan.bookmark_origins else [])}:
        marks += [m for m in aligned_marks(espeak, wave, plan, language) if m.type not in kinds]
    clip = Clip(samples.to_samples(wave), _settled(marks, wave))
    ending = plan.sentences[-1][1].ending if plan.sentences else None
    return fragment(clip, ending, None) if ending else clip


def align_file(
    espeak: Engine, path: Path, plan: Plan, language: str
) -> tuple[tuple[Mark, ...], float]:
    """The marks by alignment alone, and the recording's length in seconds."""
    wave = read_wave(path)
    return aligned_marks(espeak, wave, plan, language), len(wave) / SAMPLE_RATE


def aligned_marks(espeak: Engine, wave: Wave, plan: Plan, language: str) -> tuple[Mark, ...]:
    pieces = list(_pieces(plan))
    spans = [piece for piece in pieces if isinstance(piece, Span)]
    timing = align(espeak, wave, spans, language)
    times = [*timing.spans, timing.visemes[-1][0]]
    marks, spans_passed = [], 0
    for piece in pieces:
        spans_passed += isinstance(piece, Span)
        if isinstance(piece, Bookmark):
            marks.append(Mark(round(times[spans_passed]), "ssml", piece.name))
    marks += word_marks(plan.text, spans, timing.spans)
    return settle(marks, timing.visemes, len(wave) / SAMPLES_PER_MS)


def marks_file(path: Path) -> Path | None:
    """The file of speech marks that goes with a recording, if there is one."""
    for file in map(path.with_suffix, MARKS_SUFFIXES):
        if file.is_file() and file.resolve().is_relative_to(path.parent.resolve()):
            return file
    return None


def _marks_beside(path: Path) -> list[Mark]:
    if not (file := marks_file(path)):
        return []
    if file.stat().st_size > MAX_MARKS_BYTES:
        raise HearsayError(f"{file} has over {MAX_MARKS_BYTES:,} bytes. Split the recording.")
    try:
        return read_marks(file.read_text(encoding="utf-8-sig"), str(file))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise HearsayError(f"{file}, line {line}: this is not UTF-8. Save it as UTF-8.") from None
    except OSError as error:
        raise HearsayError(f"{file} cannot be read ({error.strerror}). Allow it.") from None


def _pieces(plan: Plan) -> Iterator[Piece]:
    """With spans that count characters of the whole text."""
    for start, sentence in plan.sentences:
        for piece in sentence.pieces:
            if isinstance(piece, Span):
                piece = replace(piece, start=start + piece.start, end=start + piece.end)
            yield piece


def _placed(heard: Sequence[Mark], plan: Plan) -> Iterator[Mark]:
    """Match words by spelling, as the file may have been made from other markup than the plan."""
    # Polly can give a <break> as a word.
    heard = [mark for mark in heard if not mark.value.startswith("<")]
    spans = [piece for piece in _pieces(plan) if isinstance(piece, Span)]
    shown = word_marks(plan.text, spans, [0] * len(spans))
    matcher = SequenceMatcher(None, _spellings(heard), _spellings(shown))
    for _, first, last, start, end in matcher.get_opcodes():
        for mark, word in zip(heard[first:last], shown[start:end], strict=False):
            yield word._replace(time=mark.time)


def _spellings(words: Sequence[Mark]) -> list[str]:
    return [word.value[slice(*bare_word(word.value))].casefold() for word in words]


def _settled(marks: Sequence[Mark], wave: Wave) -> tuple[Mark, ...]:
    visemes = [(mark.time, mark.value) for mark in marks if mark.type == "viseme"]
    others = [mark for mark in marks if mark.type != "viseme"]
    return settle(others, visemes, len(wave) / SAMPLES_PER_MS)
