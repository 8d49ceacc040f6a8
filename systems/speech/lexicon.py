"""A world's own pronunciations, found in running text."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple


class Reading(NamedTuple):
    say: str
    ipa: str | None = None


class Lexicon:
    """Matches whole words and phrases in any case, and their English possessives."""

    def __init__(self, pronounce: Mapping[str, str]) -> None:
        self._entries = {
            " ".join(word.lower().split()): how.strip()
            for word, how in pronounce.items()
            if word.strip()
        }
        longest_first = sorted(self._entries, key=len, reverse=True)
        words = "|".join(map(re.escape, longest_first)) or "(?!)"
        self._pattern = re.compile(rf"(?<!\w)({words})(['’]s)?(?!['’]?\w)", re.IGNORECASE)

    def split(self, text: str) -> Iterator[tuple[int, int, Reading | None]]:
        """Cover the text with ranges, each with its reading if it has one of its own."""
        done = 0
        for found in self._pattern.finditer(text):
            if how := self._entries.get(found[1].lower()):
                yield done, found.start(), None
                yield found.start(), found.end(), _reading(found[0], found[2] or "", how)
                done = found.end()
        yield done, len(text), None


def _reading(written: str, possessive: str, how: str) -> Reading:
    if not (how.startswith("/") and how.endswith("/")):
        return Reading(how + possessive)
    ipa = how.strip("/")
    return Reading(written, ipa + _possessive_sound(ipa) if possessive else ipa)


def _possessive_sound(ipa: str) -> str:
    if ipa.endswith(tuple("szʃʒ")):
        return "ɪz"
    return "s" if ipa.endswith(tuple("ptkfθ")) else "z"
