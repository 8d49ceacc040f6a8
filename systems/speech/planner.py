"""Turns plain text or SSML into a plan: what to show, and what to say sentence by sentence."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate

from components.errors import HearsayError
from components.plan import Origin, Plan, Span, Style
from systems.speech.draft import Draft, byte_length
from systems.speech.sentences import cut_sentences
from systems.speech.ssml import read_ssml
from systems.speech.words import join_spans
from systems.text.codes import is_coded, without_codes
from systems.text.plain import NEW_PARAGRAPH, runs_of

MAX_CHARACTERS = 200_000
_SSML_START = re.compile(r"[\s\ufeff]*(?=<speak|<\?xml)")
_BLANK_LINE = re.compile(r"(\n[ \t\r]*\n)")


def is_ssml(source: str) -> bool:
    return _SSML_START.match(source) is not None


def plan_speech(
    source: str, pronounce: Mapping[str, str] = {}, language: str | None = None
) -> Plan:
    """Text that starts with `<speak` or `<?xml` is SSML; any other is plain.

    `pronounce` maps words to a respelling, or to IPA between slashes. With the voice's
    `language`, the letters that are foreign to it are said as their nearest ones.
    """
    lead = _SSML_START.match(source)
    if not lead:
        return plan_plain(source, pronounce, language)
    _check_size(source)
    draft = Draft(pronounce, language)
    read_ssml(without_codes(source[lead.end() :]), byte_length(lead[0]), draft)
    return _finish(draft)


def plan_plain(text: str, pronounce: Mapping[str, str] = {}, language: str | None = None) -> Plan:
    """Nothing in the text is read as markup."""
    _check_size(text)
    draft = Draft(pronounce, language)
    (_add_coded if is_coded(text) else _add_paragraphs)(draft, text)
    return _finish(draft)


def source_bytes(plan: Plan, start: int, end: int) -> tuple[int, int]:
    """Where a word or sentence of `plan.text` stands in the source, counted as Polly counts."""
    if not plan.origins:
        return 0, 0
    first = bisect_right(plan.origins, start, key=lambda origin: origin.start) - 1
    last = bisect_left(plan.origins, end, key=lambda origin: origin.end)
    return _byte_at(plan, plan.origins[first], start), _byte_at(plan, plan.origins[last], end)


def _add_paragraphs(draft: Draft, text: str) -> None:
    byte = 0
    for paragraph in _BLANK_LINE.split(text):
        draft.add(paragraph, byte)
        _end_paragraph(draft)
        byte += byte_length(paragraph)


def _add_coded(draft: Draft, text: str) -> None:
    offsets = list(accumulate(map(byte_length, text), initial=0))
    for run in runs_of(text):
        draft.add(run.text, offsets[run.start])
        if run.text == NEW_PARAGRAPH:
            _end_paragraph(draft)
    _end_paragraph(draft)


def _end_paragraph(draft: Draft) -> None:
    draft.pieces += draft.read(Style())
    draft.end_sentence()


def _byte_at(plan: Plan, origin: Origin, position: int) -> int:
    if position >= origin.end:
        return origin.byte_end
    return origin.byte_start + byte_length(plan.text[origin.start : position])


def _check_size(source: str) -> None:
    if len(source) > MAX_CHARACTERS:
        raise HearsayError(
            f"The text has {len(source):,} characters, and at most {MAX_CHARACTERS:,} "
            "can be spoken at once. Split it into parts."
        )


def _finish(draft: Draft) -> Plan:
    text = draft.text
    sentences = cut_sentences(text, draft.pieces, draft.stops)
    spans = [piece for piece in draft.pieces if isinstance(piece, Span)]
    spoken = join_spans(spans)[0] if sentences else ""
    return Plan(text, spoken, tuple(sentences), tuple(draft.origins), tuple(draft.bookmark_origins))
