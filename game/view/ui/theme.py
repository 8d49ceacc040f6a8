"""The interface's colours."""

from dataclasses import dataclass

from components.definitions.people import Colour

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
YELLOW = (255, 230, 0)


@dataclass(frozen=True, slots=True)
class Wood:
    """What a frame or a name plate is made of."""

    outline: Colour
    light: Colour
    middle: Colour
    dark: Colour
    ink: Colour
    """Lettering on the dark tone."""


@dataclass(frozen=True, slots=True)
class Theme:
    wood: Wood
    commentary: Wood
    paper: Colour
    shade: Colour
    """Paper that is set off a little: a button, or every other row of a table."""
    rule: Colour
    ink: Colour
    soft_ink: Colour
    focus: Colour
    focus_ink: Colour
    accent: Colour
    """Arrows, pointers and underlines."""
    filled: Colour
    """The full part of a slider, and a switch that is on."""
    spoken: Colour
    """Behind the word being spoken."""
    gold: Colour
    shadow: Colour
    inks: tuple[Colour, ...]
    backings: tuple[Colour, ...]
    """For the colour codes. Any ink can be read on any backing, and on the paper."""


WARM = Theme(
    wood=Wood((54, 30, 24), (214, 150, 82), (168, 102, 52), (104, 56, 34), (255, 243, 214)),
    commentary=Wood((20, 34, 54), (124, 182, 208), (66, 124, 164), (32, 68, 106), (240, 248, 255)),
    paper=(252, 238, 203),
    shade=(243, 221, 175),
    rule=(214, 180, 128),
    ink=(54, 30, 24),
    soft_ink=(102, 62, 38),
    focus=(255, 208, 98),
    focus_ink=(54, 30, 24),
    accent=(164, 56, 36),
    filled=(88, 146, 62),
    spoken=(255, 208, 98),
    gold=(255, 208, 98),
    shadow=(68, 36, 26),
    inks=((54, 30, 24), (150, 28, 22), (24, 88, 36), (26, 62, 148), (106, 36, 126), (10, 84, 92)),
    backings=((243, 221, 175), (255, 214, 200), (214, 236, 190), (208, 226, 246)),
)

HIGH_CONTRAST = Theme(
    wood=Wood(WHITE, BLACK, BLACK, BLACK, WHITE),
    commentary=Wood(YELLOW, YELLOW, YELLOW, BLACK, YELLOW),
    paper=BLACK,
    shade=BLACK,
    rule=WHITE,
    ink=WHITE,
    soft_ink=WHITE,
    focus=YELLOW,
    focus_ink=BLACK,
    accent=YELLOW,
    filled=WHITE,
    spoken=BLACK,
    gold=YELLOW,
    shadow=BLACK,
    inks=(
        WHITE,
        (255, 160, 150),
        (140, 255, 150),
        (160, 200, 255),
        (240, 170, 255),
        (90, 240, 240),
    ),
    backings=((44, 44, 44), (70, 0, 0), (0, 52, 0), (0, 0, 96)),
)
