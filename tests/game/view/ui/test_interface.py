from dataclasses import replace

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.definitions.people import BLANK
from components.intents import PointedAtControl
from components.page import Control, Layout, Page, Role, Status, Teller
from components.settings import Settings
from components.subtitle import Subtitle
from game.view.ui import Interface, Overlay
from game.view.ui.pen import Face, Pen
from game.view.ui.theme import HIGH_CONTRAST, WARM, YELLOW

WINDOWS = [(640, 360), (1280, 720), (700, 1100), (2000, 500)]
STATUS = Status("Green", "Monday", "08:00", "Rain", "120", "E: talk")
ROWS = ("Morning! The turnips are coming up well,", "though the crows have had their share.")
SUBTITLE = Subtitle("Bob", BLANK, ROWS)
SENTENCE = "Die Sprechgeschwindigkeit lässt sich in den Einstellungen jederzeit ändern. "
PAGE_BUDGET = 1200


class Window:
    """Draws overlays, and notes each string written."""

    def __init__(self):
        self.interface = Interface()
        self.written = []
        self.clipped = []

    def show(self, overlay, size=(1280, 720), **settings):
        self.written = []
        self.surface = pygame.Surface(size)
        self.interface.draw(self.surface, overlay, Settings(**settings))
        return self.written

    def targets(self):
        width, height = self.surface.size
        pixels = ((x, y) for x in range(0, width, width // 120) for y in range(0, height, 7))
        return {pixel: found for pixel in pixels if (found := self.interface.control_at(pixel))}


@pytest.fixture
def window(monkeypatch):
    window, write = Window(), Pen.write

    def record(pen, surface, text, face, colour, at):
        if text:
            window.written.append(text)
            line = pygame.Rect(at, (pen.width(text, face), pen.line_height(face)))
            if not surface.get_rect().contains(line):
                window.clipped.append(text)
        write(pen, surface, text, face, colour, at)

    monkeypatch.setattr(Pen, "write", record)
    return window


def every_role(label="Label", value="Value"):
    return tuple(Control(label, role=role, value=value, hint="Hint") for role in Role)


def numbered(count):
    return tuple(Control(f"Item {n}", role=Role.ITEM) for n in range(count))


def contrast(*colours):
    shares = np.array(colours) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    light = linear @ (0.2126, 0.7152, 0.0722) + 0.05
    return light.max() / light.min()


def test_it_writes_the_words_of_the_data_and_no_others(window):
    page = Page("Title", ("Text",), (("Might", "4"),), every_role())
    written = window.show(Overlay(page, 0, STATUS, notices=("Saved",)))
    assert set(written) == {
        *("Title", "Text", "Might", "4", "Label", "Value", "Hint", "Saved"),
        *("Green", "Monday", "08:00", "Rain", "120"),
    }


def test_an_unchanged_frame_paints_nothing_anew(window):
    overlay = Overlay(Page("Title", controls=numbered(3)), 0, STATUS, SUBTITLE, notices=("Hi",))
    window.show(overlay)
    assert window.show(replace(overlay, seconds=0.5)) == []


def test_a_subtitle_changed_in_place_moves_its_highlight(window):
    subtitle = Subtitle("Bob", None, ROWS)
    lefts = []
    for subtitle.word in [(0, 0, 7), (0, 13, 20)]:
        window.show(Overlay(subtitle=subtitle), high_contrast=True)
        lefts.append(pygame.mask.from_threshold(window.surface, YELLOW, (1, 1, 1)).centroid()[0])
    assert 0 < lefts[0] < lefts[1]


@pytest.mark.parametrize("size", WINDOWS)
def test_clicks_hit_the_row_that_is_drawn_focused(window, size):
    window.show(Overlay(Page("List", controls=numbered(1000)), 700), size, high_contrast=True)
    focus = pygame.mask.from_threshold(window.surface, YELLOW, (1, 1, 1)).connected_component()
    assert window.interface.control_at(focus.centroid()) == PointedAtControl(700)
    assert window.interface.control_at((0, 0)) is None


def test_arrows_step_down_on_the_left_and_up_on_the_right(window):
    window.show(Overlay(Page("Settings", controls=every_role())))
    places = {target: x for (x, _), target in window.targets().items() if target.step}
    assert {target.index for target in places} == {2, 3}
    assert places[PointedAtControl(2, step=-1)] < places[PointedAtControl(2, step=1)]


def test_a_closed_page_takes_no_clicks(window):
    window.show(Overlay(Page("List", controls=numbered(3))))
    window.show(Overlay())
    assert window.targets() == {}


def test_rows_stay_still_under_the_mouse_and_when_the_page_is_rebuilt(window):
    window.show(Overlay(Page("List", controls=numbered(1000)), 500))
    before = window.targets()
    window.show(Overlay(Page("List", controls=numbered(1000)), 495))
    assert window.targets() == before


def test_a_long_list_measures_only_rows_near_the_view(window, monkeypatch):
    measured, width = set(), Pen.width
    monkeypatch.setattr(Pen, "width", lambda *given: measured.add(given[1]) or width(*given))
    assert "Item 500" in window.show(Overlay(Page("List", controls=numbered(1000)), 500))
    assert len(measured) < 60


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize("layout", Layout)
def test_the_largest_subtitle_is_whole_and_covers_no_control(window, size, layout):
    page = Page("Talk", controls=numbered(30), layout=layout)
    window.show(Overlay(subtitle=replace(SUBTITLE, looks=None)), size, subtitle_size=2)
    alone = window.surface
    written = window.show(Overlay(page, 29, None, SUBTITLE), size, subtitle_size=2)
    assert {*ROWS, "Bob", "Item 29"} <= set(written)
    assert {tuple(alone.get_at(pixel))[:3] for pixel in window.targets()} == {(0, 0, 0)}
    assert window.clipped == []


def test_the_speaker_is_named_once(window):
    page = Page("Bob", controls=numbered(2), layout=Layout.CONVERSATION)
    assert window.show(Overlay(page, subtitle=SUBTITLE)).count("Bob") == 1
    assert window.show(Overlay(page)).count("Bob") == 1


@pytest.mark.parametrize("size", WINDOWS)
def test_a_page_within_the_budget_is_shown_whole(window, size):
    text = (SENTENCE * 20)[: PAGE_BUDGET // 4].strip()
    page = Page("Letter", (text,) * 4, controls=numbered(2))
    assert " ".join(page.texts) in " ".join(window.show(Overlay(page), size))


@pytest.mark.parametrize("place", ["text", "label", "hint", "notice"])
def test_every_word_of_an_overlong_text_comes_into_view(window, place):
    words = [f"Word{n}" for n in range(700)]
    text = " ".join(words)
    overlay = {
        "text": Overlay(Page("Letter", (text, text))),
        "label": Overlay(Page("Letter", controls=(Control(text),))),
        "hint": Overlay(Page("Letter", controls=(Control("Close", hint=text),))),
        "notice": Overlay(notices=(text,)),
    }[place]
    seen = set()
    for seconds in range(0, 1500, 12):
        written = window.show(replace(overlay, seconds=seconds), (640, 360))
        seen.update(" ".join(written).split())
        if seen >= set(words):
            break
    assert seen >= set(words)
    assert window.clipped == []


@pytest.mark.parametrize("text", ["", " ", "\0", "\u200b", "a\0b\n\nc", "\u0301", "W" * 500])
@pytest.mark.parametrize("layout", Layout)
def test_odd_text_stays_inside_its_frame(window, text, layout):
    controls = tuple(replace(control, hint=text) for control in every_role(text, text))
    page = Page(text, (text,), ((text, text),), controls, layout, portrait=BLANK)
    subtitle = Subtitle(text, BLANK, (text, "b"), (0, 0, len(text)))
    for focus in (0, 4):
        window.show(
            Overlay(page, focus, Status(*[text] * 6), subtitle, None, (text,) * 4), (640, 360)
        )
    window.show(Overlay(status=Status(*[text] * 6), subtitle=subtitle), subtitle_size=2)
    assert window.clipped == []


@given(st.text("aW ż-\n", max_size=200), st.integers(30, 400))
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    pen, face = Pen((1280, 720), WARM), Face(22)
    lines = pen.wrap(text, face, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(pen.width(line, face) <= width for line in lines)


@pytest.mark.parametrize("theme", [WARM, HIGH_CONTRAST])
def test_all_lettering_has_a_contrast_of_seven_to_one(theme):
    pairs = [(theme.ink, backing) for backing in (theme.paper, theme.shade, theme.spoken)]
    pairs += [(wood.ink, wood.dark) for wood in (theme.wood, theme.commentary)]
    pairs += [(theme.soft_ink, theme.paper), (theme.focus_ink, theme.focus)]
    assert min(contrast(*pair) for pair in pairs) >= 7


@pytest.mark.parametrize(
    ("layout", "count", "label", "subtitle"),
    [
        (Layout.TITLE, 9, "Watch a race", None),
        (Layout.PANEL, 15, "Character sheet", None),
        (Layout.CONVERSATION, 10, SENTENCE[:70], SUBTITLE),
    ],
)
def test_a_full_menu_shows_every_entry(window, layout, count, label, subtitle):
    on_title = layout is Layout.TITLE
    controls = (Control(label, trail=(Teller("", BLANK),) * 4 * on_title),) * count
    texts = ("Up arrow and Down arrow choose, Enter picks.",) * on_title
    page = Page("" if subtitle else "Hearsay", texts, controls=controls, layout=layout)
    window.show(Overlay(page, subtitle=subtitle))
    assert {target.index for target in window.targets().values()} == set(range(count))


def test_a_short_notice_does_not_move_even_a_large_page(window):
    page = Page("Shop", controls=(Control("Buy"),) * 30, portrait=BLANK)
    window.show(Overlay(page=page, status=STATUS))
    alone = window.targets()
    assert "You get a rope." in window.show(Overlay(page, 0, STATUS, notices=("You get a rope.",)))
    assert window.targets() == alone
