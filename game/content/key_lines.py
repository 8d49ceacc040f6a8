"""Finds the line of a key, which the TOML parser does not keep."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache

from components.definitions.spelling import fold
from game.content.files import Source
from game.content.mistakes import Mistake

TOKEN = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}'
    r"|'''.*?'{3,5}"
    r'|"(?:[^"\\]++|\\.)*+"'
    r"|'[^']*+'"
    r"|#[^\n]*+"
    r"|[\w:+-]++"
    r"|[^ \t.]",
    re.DOTALL,
)


def with_lines(mistakes: list[Mistake], sources: list[Source]) -> Iterator[Mistake]:
    """A key that is missing gets the line of its table."""
    texts = {source.file: source.text for source in sources if source.data is not None}
    lines_in = cache(lambda file: _Scanner(texts.get(file, "")).lines())
    for mistake in mistakes:
        key = fold(mistake.spot)
        while key and key not in lines_in(mistake.file):
            key = key[: max(key.rfind("."), key.rfind("["), 0)]
        if key:
            mistake = mistake._replace(spot=f"line {lines_in(mistake.file)[key]}, {mistake.spot}")
        yield mistake


class _Scanner:
    """Reads valid TOML only. Keys are written as in a mistake: `farmer.shifts[1].at`."""

    def __init__(self, text: str) -> None:
        self._tokens = (match[0] for match in TOKEN.finditer(text + "\n"))
        self._line = 1
        self._lines: dict[str, int] = {}
        self._members: Counter[str] = Counter()
        self._token = next(self._tokens)

    def lines(self) -> dict[str, int]:
        table = ""
        while self._skip_gaps():
            if self._token == "[":
                table = self._heading()
            else:
                self._value(self._key(table))
        return self._lines

    def _take(self) -> str:
        token, self._token = self._token, next(self._tokens, "")
        self._line += token.count("\n")
        return token

    def _skip_gaps(self) -> str:
        while self._token.startswith(("\n", "#", ",")):
            self._take()
        return self._token

    def _heading(self) -> str:
        self._take()
        if self._token != "[":
            return self._key("")
        self._take()
        key = self._member(self._key(""))
        self._take()
        return key

    def _key(self, key: str) -> str:
        """Reads up to the = or ]. A heading goes on from the last member of a list of tables."""
        while (word := self._take()) not in ("=", "]"):
            if key in self._members:
                key = f"{key}[{self._members[key]}]"
            name = fold(_unquoted(word))
            key = f"{key}.{name}" if key else name
            self._lines.setdefault(key, self._line)
        return key

    def _member(self, key: str) -> str:
        self._members[key] += 1
        member = f"{key}[{self._members[key]}]"
        self._lines[member] = self._line
        return member

    def _value(self, key: str) -> None:
        opening = self._take()
        if opening in ("[", "{"):
            while self._skip_gaps() not in ("]", "}"):
                self._value(self._member(key) if opening == "[" else self._key(key))
            self._take()
        # A fraction, or a date with a time, is several tokens.
        while self._token[0] not in "\n#,]}":
            self._take()


def _unquoted(word: str) -> str:
    return str(tomllib.loads(f"key = {word}")["key"]) if word[0] in "\"'" else word
