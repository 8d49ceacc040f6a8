"""One control: its label, its value and the part that shows its role."""

import pygame

from components.definitions.people import Colour
from components.page import Control, Role
from game.view.ui import shapes
from game.view.ui.block import CENTRE, LEFT, RIGHT, fit
from game.view.ui.pen import Face, Pen

LABEL, TIGHT_LABEL = Face(22, "Medium"), Face(20, "Medium")
VALUE = Face(20, "Medium")
PADDING, TIGHT_PADDING = 6, 3
INDENT = 30
"""Leaves room for the focus pointer. The narrow cells of a grid do without."""
ARROW = 30
SWITCH = (46, 24)
SLIDER_VALUE = 96
ADJUSTED = (Role.SLIDER, Role.CHOICE)
HALVED = (*ADJUSTED, Role.FIELD)
"""The roles that take the right half of their row."""


class Widget:
    def __init__(
        self, pen: Pen, control: Control, width: int, room: int, centred: bool, tight: bool
    ) -> None:
        self._pen = pen
        self._control = control
        plain = control.role in (Role.BUTTON, Role.ITEM)
        self._centred = centred and plain
        self._indent = min(pen.px(INDENT), width // 8)
        inner = width - 2 * self._indent
        face = TIGHT_LABEL if tight else LABEL
        padding = 2 * pen.px(TIGHT_PADDING if tight else PADDING)
        room -= padding
        self._side = 0
        if self._centred:
            self._value = fit(pen, control.value, VALUE, inner, room // 2)
            self._label = fit(pen, control.label, face, inner, room - self._value.height)
            height = self._label.height + self._value.height
        else:
            self._value = fit(pen, control.value, VALUE, self._value_room(inner // 2), room)
            self._side = self._side_width(inner // 2)
            self._label = fit(pen, control.label, face, inner - self._side - pen.px(8), room)
            height = max(self._label.height, self._value.height)
        self.height = max(height, pen.line_height(face)) + padding

    def draw(
        self, surface: pygame.Surface, rect: pygame.Rect, focused: bool, roll: int
    ) -> dict[int, pygame.Rect]:
        """Returns where a click steps the value, by step."""
        theme = self._pen.theme
        ink = theme.focus_ink if focused else theme.ink
        self._draw_backing(surface, rect, focused)
        inner = rect.inflate(-2 * self._indent, 0)
        if self._centred:
            spare = inner.height - self._label.height - self._value.height
            label = inner.move_to(y=inner.y + spare // 2, height=self._label.height)
            self._label.draw(surface, label, ink, CENTRE, roll)
            value = label.move_to(y=label.bottom, height=self._value.height)
            self._value.draw(surface, value, ink, CENTRE, roll)
            return {}
        self._label.draw(surface, inner, ink, LEFT, roll)
        side = inner.move_to(width=self._side).move_to(right=inner.right + self._indent // 2)
        return self._draw_side(surface, side, ink, focused, roll)

    def _value_room(self, half: int) -> int:
        px = self._pen.px
        return {
            Role.SLIDER: min(px(SLIDER_VALUE), half // 3),
            Role.CHOICE: half - 2 * px(ARROW),
            Role.SWITCH: half - px(SWITCH[0] + 10),
            Role.FIELD: half - px(24),
        }.get(self._control.role, half)

    def _side_width(self, half: int) -> int:
        if self._control.role in HALVED:
            return half
        return half - self._value_room(half) + self._value.width

    def _draw_backing(self, surface: pygame.Surface, rect: pygame.Rect, focused: bool) -> None:
        pen, theme = self._pen, self._pen.theme
        if focused:
            shapes.tile(pen, surface, rect, theme.focus, theme.accent)
            if self._indent == pen.px(INDENT):
                centre = (rect.x + self._indent // 2, rect.centery)
                shapes.arrow(surface, centre, (1, 0), pen.px(8), theme.focus_ink)
        elif self._control.role is Role.BUTTON or self._centred:
            shapes.tile(pen, surface, rect, theme.shade, theme.rule)
        else:
            surface.fill(theme.rule, (rect.x, rect.bottom, rect.width, pen.px(1)))

    def _draw_side(
        self, surface: pygame.Surface, side: pygame.Rect, ink: Colour, focused: bool, roll: int
    ) -> dict[int, pygame.Rect]:
        pen, control = self._pen, self._control
        value, align = side, RIGHT
        match control.role:
            case Role.SWITCH:
                value = side.move(-pen.px(SWITCH[0] + 10), 0)
                _switch(pen, surface, side, control.fraction > 0)
            case Role.SLIDER:
                side = side.move_to(width=side.width - self._value_room(side.width))
                _slider(pen, surface, side.inflate(-2 * pen.px(ARROW), 0), control.fraction)
            case Role.CHOICE:
                align = CENTRE
            case Role.FIELD:
                value, align, ink = side.inflate(-pen.px(20), 0), LEFT, pen.theme.ink
                self._draw_field(surface, side, focused)
        self._value.draw(surface, value, ink, align, roll)
        return _arrows(pen, surface, side, ink) if control.role in ADJUSTED else {}

    def _draw_field(self, surface: pygame.Surface, side: pygame.Rect, focused: bool) -> None:
        pen, theme, value = self._pen, self._pen.theme, self._value
        shapes.tile(pen, surface, side.inflate(0, -2 * pen.px(4)), theme.paper, theme.soft_ink)
        if focused:
            line = pen.line_height(value.face)
            x = side.x + pen.px(11) + (pen.width(value.lines[-1], value.face) if value.lines else 0)
            caret = pygame.Rect(x, side.centery + max(value.height, line) // 2 - line, 0, line)
            surface.fill(theme.accent, caret.inflate(pen.px(2), -pen.px(6)))


def _arrows(
    pen: Pen, surface: pygame.Surface, side: pygame.Rect, ink: Colour
) -> dict[int, pygame.Rect]:
    left = side.move_to(width=pen.px(ARROW))
    places = {-1: left, 1: left.move_to(right=side.right)}
    for step, place in places.items():
        shapes.arrow(surface, place.center, (step, 0), pen.px(8), ink)
    return places


def _switch(pen: Pen, surface: pygame.Surface, side: pygame.Rect, on: bool) -> None:
    theme = pen.theme
    track = pygame.Rect(0, 0, *map(pen.px, SWITCH)).move_to(midright=side.midright)
    shapes.tile(pen, surface, track, theme.filled if on else theme.shade, theme.soft_ink)
    square = track.move_to(width=track.height)
    knob = shapes.inset(square.move_to(right=track.right) if on else square, pen.px(5))
    shapes.notched(surface, knob, theme.paper if on else theme.soft_ink, pen.px(2))


def _slider(pen: Pen, surface: pygame.Surface, room: pygame.Rect, fraction: float) -> None:
    theme = pen.theme
    track = room.move_to(height=pen.px(14)).move_to(centery=room.centery)
    shapes.tile(pen, surface, track, theme.shade, theme.soft_ink)
    full = shapes.inset(track, pen.px(2))
    full.width = round(full.width * min(max(fraction, 0), 1))
    surface.fill(theme.filled, full)
    knob = pygame.Rect(0, 0, pen.px(12), pen.px(24)).move_to(center=full.midright)
    shapes.tile(pen, surface, knob, theme.paper, theme.ink)
