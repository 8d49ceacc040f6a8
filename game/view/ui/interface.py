"""Puts the parts of the interface on the window, so that none covers another."""

from dataclasses import dataclass, replace

import pygame

from components.definitions.people import Looks
from components.face import Viseme
from components.intents import PointedAtControl
from components.page import Layout, Page, Status
from components.race import Scoreboard
from components.settings import Settings
from components.subtitle import Subtitle
from game.view.face import Portraits
from game.view.ui import card, prose, status, widgets
from game.view.ui.bubble import hang_bubble, paint_bubble
from game.view.ui.easel import Easel
from game.view.ui.layer import Latest, Layer, target_at
from game.view.ui.pages import PageView, Stage, has_long_choices
from game.view.ui.pen import Pen
from game.view.ui.plaques import Plaque, PlaqueView
from game.view.ui.scoreboard import ScoreboardView, letterbox
from game.view.ui.subtitles import Caption, paint_subtitle, portrait_pixels

MARGIN = 12
NOTICE_WIDTH = 420
NOTICE_WIDTH_BY_PAGE = 256
PAGE_FACES = (card.HEADING, card.HINT, prose.TEXT, widgets.LABEL, widgets.TIGHT_LABEL)


@dataclass(frozen=True, slots=True)
class Overlay:
    """All that stands over the scene in one frame."""

    page: Page | None = None
    focus: int = 0
    status: Status | None = None
    subtitle: Subtitle | None = None
    viseme: Viseme | None = None
    """The mouth of the subtitle's speaker."""
    notices: tuple[str, ...] = ()
    seconds: float = 0.0
    """A clock that runs on in menus too."""
    scoreboard: Scoreboard | None = None
    head: tuple[int, int] | None = None
    """The pixel over which the subtitle hangs as a bubble, in place of its box."""


class Interface:
    def __init__(self) -> None:
        self._portraits = Portraits()
        self._easel = Easel()
        self._bar = Latest[list[Layer]]()
        self._prompt = Latest[Layer]()
        self._notices = Latest[list[Layer]]()
        self._caption = Latest[Caption]()
        self._bubble = Latest[Layer]()
        self._plaques = PlaqueView()
        self._pages = PageView(self._portraits)
        self._scoreboard = ScoreboardView()
        self._page_layers: list[Layer] = []

    def draw(self, surface: pygame.Surface, overlay: Overlay, settings: Settings) -> None:
        pen = self._easel.pen(surface, settings)
        window = surface.get_rect()
        showing = (id(overlay.page), overlay.focus, overlay.notices)
        roll = self._easel.roll(showing, overlay.seconds, settings)

        top = pen.px(status.BAR_TOP + status.BAR_HEIGHT + 6)
        margin = pen.px(MARGIN)
        whole = pygame.Rect(margin, top, window.width - 2 * margin, window.height - top - margin)
        caption = self._paint_caption(pen, overlay, settings, whole, roll)
        free = whole.move_to(height=caption.top - top - pen.px(6)) if caption else whole
        bar = self._paint_bar(pen, overlay.status, window, roll)
        notices = self._paint_notices(pen, overlay, free, bar, roll)
        board = None if overlay.page else overlay.scoreboard
        if board and board.replay:
            letterbox(surface, pen)
        self._page_layers = []
        if page := overlay.page:
            beside = any(notice.rect.bottom > top for notice in notices)
            stage = _stage(pen, page, overlay, free, whole.center, caption, beside)
            self._page_layers = self._pages.layers(pen, page, overlay.focus, stage, roll)
            self._show(surface, self._page_layers, page.portrait, overlay, settings)
        if caption and overlay.subtitle:
            self._show(surface, caption.layers, overlay.subtitle.looks, overlay, settings)
        if caption and caption.portrait:
            free = free.move_to(height=caption.portrait.top - top - pen.px(6))
        if board:
            still = settings.reduced_motion
            self._scoreboard.draw(surface, pen, board, free, overlay.seconds, still=still)
        prompt = self._paint_prompt(pen, overlay, free, roll)
        self._show(surface, bar + prompt + notices, None, overlay, settings)
        self._draw_bubble(surface, pen, overlay, settings, whole)

    def draw_plaques(
        self,
        surface: pygame.Surface,
        plaques: list[Plaque],
        player: pygame.Rect,
        settings: Settings,
    ) -> None:
        self._plaques.draw(surface, self._easel.pen(surface, settings), plaques, player)

    def prepare(self, player: Looks, neighbour: Looks | None) -> bool:
        """Get a typeface or part of a likely portrait ready. False if all are."""
        pen = self._easel.last_pen
        if pen is None:
            return False
        return (
            any(map(pen.prepare, PAGE_FACES))
            or self._portraits.prepare(player, card.portrait_pixels(pen))
            or bool(neighbour and self._portraits.prepare(neighbour, portrait_pixels(pen)))
        )

    def control_at(self, pixel: tuple[int, int]) -> PointedAtControl | None:
        """What lies under a pixel of the last frame drawn."""
        return target_at(self._page_layers, pixel)

    def _paint_caption(
        self, pen: Pen, overlay: Overlay, settings: Settings, area: pygame.Rect, roll: int
    ) -> Caption | None:
        subtitle, page, size = overlay.subtitle, overlay.page, settings.subtitle_size
        if subtitle is None or overlay.head:
            return None
        # A panel needs the height more than the speaker's face does.
        portrait = bool(subtitle.looks) and (page is None or page.layout is Layout.CONVERSATION)
        return self._caption.get(
            (pen, replace(subtitle), size, portrait, roll),
            lambda: paint_subtitle(pen, subtitle, area, size, portrait, roll),
        )

    def _draw_bubble(
        self,
        surface: pygame.Surface,
        pen: Pen,
        overlay: Overlay,
        settings: Settings,
        area: pygame.Rect,
    ) -> None:
        subtitle, size = overlay.subtitle, settings.subtitle_size
        if subtitle and overlay.head:
            key = (pen, replace(subtitle), size)
            bubble = self._bubble.get(key, lambda: paint_bubble(pen, subtitle, area, size))
            hang_bubble(surface, pen, bubble, overlay.head, area)

    def _paint_notices(
        self, pen: Pen, overlay: Overlay, free: pygame.Rect, bar: list[Layer], roll: int
    ) -> list[Layer]:
        """Beside a page they go in the bar if they fit, so that the page need not move."""
        width = pen.px(NOTICE_WIDTH_BY_PAGE if overlay.page else NOTICE_WIDTH)
        area = free.move_to(width=width).move_to(right=free.right)
        gap = status.gap_in(pen, bar, free) if overlay.page else None
        return self._notices.get(
            (pen, overlay.notices, area, gap, roll),
            lambda: (
                (gap and status.paint_notices_in_bar(pen, overlay.notices, gap))
                or status.paint_notices(pen, overlay.notices, area, roll)
            ),
        )

    def _paint_bar(
        self, pen: Pen, now: Status | None, window: pygame.Rect, roll: int
    ) -> list[Layer]:
        if now is None:
            return []
        return self._bar.get((pen, now, roll), lambda: status.paint_bar(pen, now, window, roll))

    def _paint_prompt(
        self, pen: Pen, overlay: Overlay, free: pygame.Rect, roll: int
    ) -> list[Layer]:
        now = overlay.status
        if now is None or overlay.page or not now.prompt:
            return []
        if overlay.scoreboard:
            # The runners are in the middle of the window.
            free = free.move_to(width=free.width // 3).move_to(right=free.right)
        key = (pen, now.prompt, free, roll)
        prompt = self._prompt.get(key, lambda: status.paint_prompt(pen, now.prompt, free, roll))
        return [prompt]

    def _show(
        self,
        surface: pygame.Surface,
        layers: list[Layer],
        looks: Looks | None,
        overlay: Overlay,
        settings: Settings,
    ) -> None:
        for layer in layers:
            surface.blit(layer.image, layer.rect)
            if layer.portrait and looks:
                speaking = overlay.subtitle and overlay.subtitle.looks == looks
                mouth = overlay.viseme if speaking and overlay.viseme else Viseme()
                rect, still = layer.portrait.move(layer.rect.topleft), settings.reduced_motion
                self._portraits.draw(
                    surface, rect, looks, mouth.weights, overlay.seconds, still=still
                )


def _stage(
    pen: Pen,
    page: Page,
    overlay: Overlay,
    free: pygame.Rect,
    centre: tuple[int, int],
    caption: Caption | None,
    beside_notices: bool,
) -> Stage:
    left, right = free.left, free.right
    if beside_notices:
        right -= pen.px(NOTICE_WIDTH_BY_PAGE + 6)
    heading, portrait = page.layout is not Layout.TITLE, page.portrait is not None
    if page.layout is Layout.CONVERSATION and caption and overlay.subtitle:
        heading = overlay.subtitle.name != page.title
        portrait = portrait and not caption.portrait
        left = max(caption.box.left, caption.portrait.right + pen.px(8) if caption.portrait else 0)
        if not has_long_choices(page):
            right = min(right, caption.box.right)
    return Stage(free.move_to(x=left, width=right - left), centre, heading, portrait)
