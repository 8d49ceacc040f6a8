"""Has each part of a line spoken in the language that it is in."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from components.plan import Piece, Plan, Span
from systems.speech.planner import plan_plain
from systems.speech.words import base_language
from systems.translation import Blend


def plan_text(text: str, pronounce: Mapping[str, str], language: str) -> Plan:
    """Plain text, for a voice of that language."""
    if not isinstance(text, Blend):
        return plan_plain(text, pronounce, language)
    plan = plan_plain(text, pronounce)
    foreign = dict(_foreign_characters(text, plan.text))
    sentences = tuple(
        (start, replace(one, pieces=tuple(_marked(piece, start, foreign) for piece in one.pieces)))
        for start, one in plan.sentences
    )
    return replace(plan, sentences=sentences)


def _foreign_characters(text: Blend, shown: str) -> Iterator[tuple[int, str]]:
    """Planning tidies spaces and drops codes, so each part is sought as it is shown."""
    done = 0
    for part in text.parts:
        words = plan_plain(part).text
        if (start := shown.find(words, done)) >= 0:
            done = start + len(words)
            if base_language(part.language) != base_language(text.language):
                yield from ((index, part.language) for index in range(start, done))


def _marked(piece: Piece, offset: int, foreign: Mapping[int, str]) -> Piece:
    """A word goes by its middle, since punctuation around it may be of the other language."""
    if not isinstance(piece, Span):
        return piece
    language = foreign.get(offset + (piece.start + piece.end - 1) // 2)
    return replace(piece, style=piece.style._replace(language=language))
