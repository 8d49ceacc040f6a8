"""Makes speech marks that a face can trust, whatever times an engine gave."""

from collections.abc import Iterable

from components.plan import Span
from components.voice import Mark
from systems.speech.phonemes import REST, Timed
from systems.speech.words import bare_word, is_sayable


def word_marks(text: str, spans: Iterable[Span], times: Iterable[float]) -> list[Mark]:
    marks = []
    for span, time in zip(spans, times, strict=True):
        shown = text[span.start : span.end]
        if is_sayable(shown):
            start, end = bare_word(shown)
            word = shown[start:end]
            marks.append(Mark(round(time), "word", word, span.start + start, span.start + end))
    return marks


def settle(marks: Iterable[Mark], visemes: Iterable[Timed], length_ms: float) -> tuple[Mark, ...]:
    """Merge the two so that they ascend, lie inside the clip, and end with the mouth at rest."""
    last = max(0, int(length_ms) - 1)
    # Of several shapes at one moment the last is kept, as the others would never be seen.
    shapes = {0: REST} | {min(max(round(time), 0), last): shape for time, shape in visemes}
    shapes[last] = REST
    others = [mark._replace(time=min(max(mark.time, 0), last)) for mark in marks]
    mouth: list[Mark] = []
    for time, shape in sorted(shapes.items()):
        if not mouth or mouth[-1].value != shape:
            mouth.append(Mark(time, "viseme", shape))
    latest = max((mark.time for mark in others), default=0)
    if latest > mouth[-1].time:
        mouth.append(Mark(latest, "viseme", REST))
    return tuple(sorted(others + mouth, key=lambda mark: mark.time))
