"""The arrowhead over the chosen target."""

import pygame

from game.view.scene.art import TILE

FILL = (255, 214, 92)
OUTLINE = (46, 34, 47)
ROW_WIDTHS = (7, 5, 3, 1)  # art pixels, from the top
OVER_HEAD = 26  # art pixels above the middle of the cell
OVER_GROUND = 14


def draw_marker(surface: pygame.Surface, middle: tuple[int, int], scale: int, tall: bool) -> None:
    """Over a cell's middle, or at the window's edge if that is out of view."""
    inside = surface.get_rect().inflate(-TILE * scale, -3 * TILE * scale)
    x = min(max(middle[0], inside.left), inside.right)
    y = min(
        max(middle[1] - (OVER_HEAD if tall else OVER_GROUND) * scale, inside.top), inside.bottom
    )
    rows = [
        pygame.Rect(x - width // 2 * scale, y + row * scale, width * scale, scale)
        for row, width in enumerate(ROW_WIDTHS)
    ]
    for colour, rim in ((OUTLINE, 2 * scale), (FILL, 0)):
        for row in rows:
            surface.fill(colour, row.inflate(rim, rim))
