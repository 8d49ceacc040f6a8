"""The page, in a column beside the subtitle."""

import pygame

from game.view.inspector.colours import BACKING, BAR, EDGE, HEADING, INK, SOFT_INK, TONES, TROUGH
from game.view.ui.pen import Face, Pen
from systems.inspector.inspection import Topic
from systems.inspector.report import Row, Section, Tone

PADDING = 12
INDENT = 10
GAP = 8
TITLE = Face(19, "SemiBold")
SECTION = Face(14, "SemiBold")
LABEL = Face(15, "Medium")
SMALL = Face(14)


class Panel:
    """Paints itself from the top down, and is cut off where its rows end."""

    def __init__(self, pen: Pen, room: tuple[int, int]) -> None:
        self._pen = pen
        self._image = pygame.Surface(room)
        self._left = self._y = pen.px(PADDING)
        self._width = room[0] - 2 * self._left
        self._bottom = room[1] - pen.px(PADDING + GAP) - pen.line_height(SMALL)
        self._image.fill(BACKING)

    def paint(
        self, topic: Topic, sections: tuple[Section, ...], keys: tuple[str, str]
    ) -> pygame.Surface:
        pen = self._pen
        self._title(topic)
        left_out = sum(len(section.rows) for section in sections) - self._sections(sections)
        step = "close" if topic is list(Topic)[-1] else "next page"
        text = f"{left_out} more" if left_out else "as text"
        self._y += pen.px(GAP)
        self._write(f"{keys[0]}  {step}", SMALL, SOFT_INK)
        self._write_right(f"{keys[1]}  {text}", SMALL, HEADING if left_out else SOFT_INK)
        height = min(self._image.height, self._y + pen.line_height(SMALL) + pen.px(GAP))
        image = self._image.subsurface((0, 0, self._image.width, height))
        pygame.draw.rect(image, EDGE, image.get_rect(), pen.px(2))
        return image

    def _title(self, topic: Topic) -> None:
        pen = self._pen
        self._write(topic, TITLE, INK)
        middle = self._y + pen.line_height(TITLE) // 2
        for index, other in enumerate(reversed(Topic)):
            centre = (self._left + self._width - pen.px(4 + 11 * index), middle)
            pygame.draw.aacircle(
                self._image, HEADING if other is topic else EDGE, centre, pen.px(3)
            )
        self._y += pen.line_height(TITLE)

    def _sections(self, sections: tuple[Section, ...]) -> int:
        """Returns how many rows there was room for. Each section keeps some for those after it."""
        pen, shown = self._pen, 0
        least = pen.px(GAP) + 5 * pen.line_height(LABEL)
        for index, section in enumerate(sections, 1):
            bottom = self._bottom - least * (len(sections) - index)
            self._y += pen.px(GAP)
            self._write(self._clipped(section.title, SECTION, self._width), SECTION, HEADING)
            self._y += pen.line_height(SECTION)
            self._image.fill(TROUGH, (self._left, self._y, self._width, pen.px(1)))
            self._y += pen.px(3)
            for start in range(0, len(section.rows), section.columns):
                rows = section.rows[start : start + section.columns]
                if rows[0].bar is None:
                    fitted = self._row(rows[0], bottom)
                else:
                    fitted = self._bars(rows, section.columns, bottom)
                if not fitted:
                    break
                shown += len(rows)
        return shown

    def _row(self, row: Row, bottom: int) -> bool:
        pen, indent = self._pen, self._pen.px(INDENT)
        value = self._clipped(row.value, SMALL, self._width * 2 // 3)
        labels = pen.wrap(row.label, LABEL, self._width - pen.width(value, SMALL) - pen.px(GAP))
        details = [
            line for one in row.details for line in pen.wrap(one, SMALL, self._width - indent)
        ]
        height = len(labels) * pen.line_height(LABEL) + len(details) * pen.line_height(SMALL)
        if self._y + height > bottom:
            return False
        self._write_right(value, SMALL, TONES[row.tone])
        for line in labels:
            self._write(line, LABEL, SOFT_INK if row.tone is Tone.QUIET else INK)
            self._y += pen.line_height(LABEL)
        for line in details:
            self._write(line, SMALL, TONES[Tone.BAD] if row.tone is Tone.BAD else SOFT_INK, indent)
            self._y += pen.line_height(SMALL)
        self._y += pen.px(3 if details else 1)
        return True

    def _bars(self, rows: tuple[Row, ...], columns: int, bottom: int) -> bool:
        pen, height, inset = self._pen, self._pen.line_height(SMALL), self._pen.px(4)
        if self._y + height > bottom:
            return False
        pitch = (self._width + inset) // columns
        for column, row in enumerate(rows):
            x, width = column * pitch, pitch - inset
            trough = pygame.Rect(self._left + x, self._y, width, height)
            self._image.fill(TROUGH, trough)
            self._image.fill(BAR, trough.move_to(width=round(width * (row.bar or 0))))
            ink, figures = INK if row.bar else SOFT_INK, pen.width(row.value, SMALL)
            label = self._clipped(row.label, SMALL, width - figures - 3 * inset)
            self._write(label, SMALL, ink, x + inset)
            self._write(row.value, SMALL, ink, x + width - inset - figures)
        self._y += height + pen.px(1)
        return True

    def _clipped(self, text: str, face: Face, width: int) -> str:
        if self._pen.width(text, face) <= width:
            return text
        return self._pen.wrap(text, face, width - self._pen.width("…", face))[0] + "…"

    def _write(self, text: str, face: Face, colour: tuple[int, int, int], x: int = 0) -> None:
        self._pen.write(self._image, text, face, colour, (self._left + x, self._y))

    def _write_right(self, text: str, face: Face, colour: tuple[int, int, int]) -> None:
        self._write(text, face, colour, self._width - self._pen.width(text, face))
