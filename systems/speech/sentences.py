"""Cuts a run of pieces into sentences short enough to be synthesised at once."""

import re
from collections.abc import Iterator
from dataclasses import replace

from components.plan import Bookmark, Piece, Sentence, Span
from systems.speech.words import is_sayable

MAX_SENTENCE_CHARACTERS = 240
LOOK_BACK_CHARACTERS = 12
_CLOSERS = r"""["'”’»“)\]]*$"""
_FULL_STOP = re.compile(rf"[.!?…؟।]{_CLOSERS}")
_CLAUSE_END = re.compile(rf"[,;:–—、，]{_CLOSERS}")
_ABBREVIATION = re.compile(r"\b(Mrs?|Ms|Dr|Prof|St|Mt|Sr|Jr|Capt|vs|e\.g|i\.e|[A-HJ-Z])\.$")


def cut_sentences(text: str, pieces: list[Piece], stops: set[int]) -> list[tuple[int, Sentence]]:
    """`stops` are the indices of pieces that must begin a sentence."""
    groups: list[list[Piece]] = []
    carried: list[Piece] = []
    for sentence in _at_full_stops(text, pieces, stops):
        for group in _within_limit(sentence):
            if any(isinstance(piece, Span) and _is_heard(piece) for piece in group):
                groups.append(carried + group)
                carried = []
            else:
                carried += [piece for piece in group if not isinstance(piece, Span)]
    if groups:
        groups[-1] += carried
    return [_sentence(text, group) for group in groups]


def _is_heard(span: Span) -> bool:
    return bool(span.ipa) or is_sayable(span.say)


def _at_full_stops(text: str, pieces: list[Piece], stops: set[int]) -> Iterator[list[Piece]]:
    group: list[Piece] = []
    last: Span | None = None
    for index, piece in enumerate(pieces):
        if index in stops:
            yield group
            group, last = [], None
        if isinstance(piece, Span):
            if last and _ends_sentence(text, last, piece):
                # A bookmark belongs to the words that follow it.
                cut = len(group)
                while isinstance(group[cut - 1], Bookmark):
                    cut -= 1
                yield group[:cut]
                group = group[cut:]
            last = piece
        group.append(piece)
    yield group


def _ends_sentence(text: str, last: Span, following: Span) -> bool:
    tail = text[max(0, last.end - LOOK_BACK_CHARACTERS) : last.end]
    if tail.endswith(("。", "！", "？")):
        return True
    if last.end == following.start or following.say[:1].islower():
        return False
    return bool(_FULL_STOP.search(tail)) and not _ABBREVIATION.search(tail)


def _within_limit(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Cut after the last clause that fits, or else after the last word."""
    begin = size = clause_end = clause_size = 0
    for index, piece in enumerate(pieces):
        if not isinstance(piece, Span):
            continue
        if size and size + len(piece.say) > MAX_SENTENCE_CHARACTERS:
            if clause_size < MAX_SENTENCE_CHARACTERS // 3:
                clause_end, clause_size = index, size
            yield pieces[begin:clause_end]
            begin, size, clause_size = clause_end, size - clause_size, 0
        size += len(piece.say) + 1
        if _CLAUSE_END.search(piece.say):
            clause_end, clause_size = index + 1, size
    yield pieces[begin:]


def _sentence(text: str, pieces: list[Piece]) -> tuple[int, Sentence]:
    spans = [piece for piece in pieces if isinstance(piece, Span)]
    start = spans[0].start
    moved = tuple(_moved(piece, -start) for piece in pieces)
    return start, Sentence(text[start : spans[-1].end], moved)


def _moved(piece: Piece, by: int) -> Piece:
    if by and isinstance(piece, Span):
        return replace(piece, start=piece.start + by, end=piece.end + by)
    return piece
