"""Parses the text of a gettext .po file, more strictly than polib alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import polib

from components.errors import HearsayError

INTERFACE = "interface"
"""The msgctxt of an interface text in a world's file."""

_KEYWORD = r"(?:msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s+"
_LINE = re.compile(rf'#.*|(?:{_KEYWORD})?"(?:[^"\\]|\\.)*+"|')


class PoSyntaxError(HearsayError):
    def __init__(self, *lines: int) -> None:
        super().__init__(f"Line {lines[0]} is not part of a msgid and its msgstr. Correct it.")
        self.lines = lines


class _Lines(NamedTuple):
    """Given a text, polib would open any file of that name, and end a line at U+2028."""

    lines: list[str]

    def splitlines(self) -> list[str]:
        # polib drops the last entry if an empty flag or reference follows it.
        return [*self.lines, "#"]


def parse(text: str) -> polib.POFile:
    lines = [line.strip() for line in text.split("\n")]
    # polib takes the first and last characters of a text for quotes, whatever they are.
    if bad := [number for number, line in enumerate(lines, 1) if not _LINE.fullmatch(line)]:
        raise PoSyntaxError(*bad)
    try:
        return polib.pofile(_Lines(lines), encoding="utf-8", wrapwidth=0)
    except OSError as error:
        number = int(re.findall(r"line (\d+)", str(error))[0])
        raise PoSyntaxError(min(number, len(lines))) from None


def key_of(text: str, context: str | None = None, form: int | None = None) -> str:
    """Where a table of translations keeps a text, or one plural form of it."""
    key = f"{context}\x04{text}" if context else text
    return key if form is None else f"{key}\x00{form}"


def translations_in(entry: polib.POEntry) -> Iterator[tuple[int | None, str]]:
    """Each with its plural form. Fuzzy, obsolete and empty ones do not count."""
    if entry.msgid and not entry.fuzzy and not entry.obsolete:
        forms = entry.msgstr_plural or {None: entry.msgstr}
        yield from ((form, text) for form, text in forms.items() if text.strip())
