"""Gathers the text to show and the pieces to say, from plain text or SSML alike."""

import re
from collections.abc import Mapping

from components.plan import Bookmark, Origin, Pause, Piece, Span, Style
from systems.speech.letters import nearest_letters
from systems.speech.lexicon import Lexicon
from systems.speech.words import MAX_WORD_CHARACTERS

# Controls, lone surrogates, and characters that take no room. Joiners stay: some scripts need them.
_UNSEEN = r"\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff"
_CHUNK = re.compile(rf"(?P<space>\s+)|(?P<seen>[^\s{_UNSEEN}]+)|.")
_WORD = re.compile(rf"[^ 。！？]{{1,{MAX_WORD_CHARACTERS}}}[。！？]?|[。！？]")


def byte_length(text: str) -> int:
    return len(text.encode(errors="replace"))


class Draft:
    """Text is added first. It becomes spans when the caller knows how it is to be read."""

    def __init__(self, pronounce: Mapping[str, str], language: str | None) -> None:
        self.pieces: list[Piece] = []
        self.stops: set[int] = set()
        """Indices of the pieces that must begin a sentence."""
        self.origins: list[Origin] = []
        self.bookmark_origins: list[Origin] = []
        self._lexicon = Lexicon(pronounce)
        self._language = language
        self._shown: list[str] = []
        self._unread: list[str] = []
        self._length = 0
        self._space_due = False
        self._paused = False

    @property
    def text(self) -> str:
        return "".join(self._shown)

    def add(self, text: str, byte: int, byte_end: int | None = None) -> None:
        """`byte` is where the text stands in the source; an escape also gives where it ends."""
        for chunk in _CHUNK.finditer(text):
            after = byte + byte_length(chunk[0])
            if chunk["space"]:
                self._space_due = True
            elif chunk["seen"]:
                self._show(chunk[0], byte, byte_end or after)
            byte = after

    def read(self, style: Style) -> list[Span]:
        """Turn the text added since the last reading into a span for each word."""
        start, text = self._take_unread()
        spans = []
        for begin, end, reading in self._lexicon.split(text):
            if reading:
                spans.append(Span(start + begin, start + end, reading.say, style, reading.ipa))
                continue
            for word in _WORD.finditer(text, begin, end):
                say = self._in_own_letters(word[0], style)
                spans.append(Span(start + word.start(), start + word.end(), say, style))
        return spans

    def read_whole(self, style: Style, alias: str | None, ipa: str | None) -> Span:
        """Turn the text added since the last reading into one span."""
        start, text = self._take_unread()
        words = text.lstrip()
        say = self._in_own_letters(words if alias is None else " ".join(alias.split()), style)
        return Span(start + len(text) - len(words), self._length, say, style, ipa)

    def pause(self, seconds: float) -> None:
        self.pieces.append(Pause(seconds))
        self._paused = True

    def bookmark(self, name: str, byte_start: int, byte_end: int) -> None:
        self.pieces.append(Bookmark(name))
        self.bookmark_origins.append(Origin(self._length, self._length, byte_start, byte_end))

    def end_sentence(self) -> None:
        self.stops.add(len(self.pieces))
        self._space_due = True

    def _in_own_letters(self, text: str, style: Style) -> str:
        return nearest_letters(text, style.language or self._language)

    def _show(self, text: str, byte_start: int, byte_end: int) -> None:
        apart = self._space_due or (self._paused and text[0].isalnum())
        shown = f" {text}" if apart and self._length else text
        self._space_due = self._paused = False
        self._shown.append(shown)
        self._unread.append(shown)
        self._length += len(shown)
        self.origins.append(Origin(self._length - len(text), self._length, byte_start, byte_end))

    def _take_unread(self) -> tuple[int, str]:
        text = "".join(self._unread)
        self._unread.clear()
        return self._length - len(text), text
