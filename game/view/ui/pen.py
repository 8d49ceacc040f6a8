"""Measures, wraps and writes text at one scale of the window.

Lengths and type sizes in this package are given in points: pixels of a 1280x720 window.
"""

import re
import string
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

import fontpkg_fira_sans
import pygame

from components.definitions.people import Colour
from game.view.ui.theme import Theme
from systems.text.plain import plain

REFERENCE_WINDOW = (1280, 720)
LINE_SPACING = 1.28
SMALLEST_PIXELS = 9
NARROWEST_LETTER = 0.2
"""As a share of the type size. It bounds the search for the end of a line."""
REMEMBERED_WRAPS = 512
REMEMBERED_WIDTHS = 2048
REMEMBERED_LINES = 128  # as pictures, of up to 100 kB each

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff]")
LAST_BREAK = re.compile(r".*(?: |\w-(?=\w))")


class Face(NamedTuple):
    size: int
    weight: str = "Regular"


class Pen:
    def __init__(self, window: tuple[int, int], theme: Theme) -> None:
        self.theme = theme
        self.scale = min(window[0] / REFERENCE_WINDOW[0], window[1] / REFERENCE_WINDOW[1])
        self.wrap = lru_cache(REMEMBERED_WRAPS)(self._wrap)
        self._rendered = lru_cache(REMEMBERED_LINES)(self._render)
        self._measured = lru_cache(REMEMBERED_WIDTHS)(self._measure)
        self._prepared: set[Face] = set()
        self._fonts: dict[Face, pygame.Font] = {}
        pygame.font.init()

    def px(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def line_height(self, face: Face) -> int:
        return round(self._pixels(face) * LINE_SPACING)

    def prepare(self, face: Face) -> bool:
        """A letter's first use costs many times its next. False if this face has had it."""
        if face in self._prepared:
            return False
        self._prepared.add(face)
        self._render(string.ascii_letters, face, (0, 0, 0))
        return True

    def width(self, text: str, face: Face) -> int:
        return self._measured(text, face)

    def write(
        self, surface: pygame.Surface, text: str, face: Face, colour: Colour, at: tuple[int, int]
    ) -> None:
        """Draw one line from its top left corner. All text on screen goes through here."""
        if image := self._rendered(text, face, colour):
            spare = self.line_height(face) - self._font(face).get_height()
            surface.blit(image, (at[0], at[1] + (spare + self.px(2)) // 2))

    def _measure(self, text: str, face: Face) -> int:
        return self._font(face).size(_printable(text))[0]

    def _render(self, text: str, face: Face, colour: Colour) -> pygame.Surface | None:
        if not self.width(text, face):
            return None
        return self._font(face).render(_printable(text), True, colour)

    def _wrap(self, text: str, face: Face, width: int) -> tuple[str, ...]:
        """Lines that are pieces of the text. A word that is wider than a line is split."""
        lines = []
        for rest in plain(text).splitlines():
            while (end := self._line_end(rest, face, width)) < len(rest):
                lines.append(rest[:end].rstrip(" "))
                rest = rest[end:].lstrip(" ")
                if not rest:
                    break
            else:
                lines.append(rest)
        return tuple(lines)

    def _line_end(self, text: str, face: Face, width: int) -> int:
        most = min(len(text), int(width / (NARROWEST_LETTER * self._pixels(face))))
        if most == len(text) and self.width(text, face) <= width:
            return most
        ends = range(1, most + 1)
        fitting = max(1, bisect_right(ends, width, key=lambda end: self.width(text[:end], face)))
        found = LAST_BREAK.match(text, 0, fitting + 1)
        return found.end() if found else fitting

    def _pixels(self, face: Face) -> int:
        return max(SMALLEST_PIXELS, self.px(face.size))

    def _font(self, face: Face) -> pygame.Font:
        if face not in self._fonts:
            path = fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{face.weight}.ttf"
            self._fonts[face] = pygame.Font(path, self._pixels(face))
        return self._fonts[face]


def _printable(text: str) -> str:
    """The font raises on NUL, and draws a box for other control characters."""
    return unicodedata.normalize("NFC", UNPRINTABLE.sub("", text.replace("\t", " ")))
