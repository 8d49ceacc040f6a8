"""Cuts a long text into the pages of a book."""

import re
from collections.abc import Iterator

from systems.text.codes import CODE, is_coded
from systems.text.plain import like

LINE_CHARACTERS = 75
PAGE_CHARACTERS = 12 * LINE_CHARACTERS
LASTING_CODES = {"\x01": "font", "\x02": "font", "\x03": "align", "\x07": "back", "\x0c": "ink"}
NOTHING_CODE = "\x05"

_WORD = rf"[^\x00-\x20]{{1,{LINE_CHARACTERS}}}|[ ]"
_CODED_ATOM = re.compile(rf"{CODE.pattern}|{_WORD}", re.VERBOSE)
_PLAIN_ATOM = re.compile(rf"[\x00-\x1f]|{_WORD}")


def leaves_of(text: str) -> list[str]:
    """At least one. A page ends with a line or a sentence if it can, and never inside a code."""
    if not is_coded(text):
        pages = ["".join(atoms).strip() for atoms in _filled(_PLAIN_ATOM.findall(text))]
        return [like(text, page) for page in pages if page] or [""]
    pages = []
    lasting: dict[str, str] = {}
    for atoms in _filled(_CODED_ATOM.findall(text), clear="\r"):
        # The code that does nothing ends a broken code, and keeps a page with only tabs coded.
        lead = "".join(lasting.values()) + NOTHING_CODE
        if any(atom[0] > " " for atom in atoms):
            pages.append(like(text, lead + "".join(atoms)))
        lasting |= {LASTING_CODES[atom[0]]: atom for atom in atoms if atom[0] in LASTING_CODES}
    return pages or [""]


def _filled(atoms: list[str], clear: str = "") -> Iterator[list[str]]:
    start = 0
    while start < len(atoms):
        end = _page_end(atoms, start, clear)
        yield atoms[start:end]
        start = end


def _page_end(atoms: list[str], start: int, clear: str) -> int:
    used = word_end = sentence_end = line_end = 0
    for index in range(start, len(atoms)):
        atom = atoms[index]
        if atom == clear and index > start:
            return index
        used += _room_for(atom, used)
        if used > PAGE_CHARACTERS:
            return line_end or sentence_end or word_end or index
        if atom == " " or atom.endswith("\n"):
            word_end = index + 1
            if used <= PAGE_CHARACTERS // 2:
                continue
            if atom != " ":
                line_end = word_end
            elif atoms[index - 1].endswith((".", "!", "?")):
                sentence_end = word_end
    return len(atoms)


def _room_for(atom: str, used: int) -> int:
    if atom.endswith("\n"):
        return LINE_CHARACTERS - used % LINE_CHARACTERS
    return len(atom) if atom[0] >= " " else 0
