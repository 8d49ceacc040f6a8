"""A screen as data. Drawing and narration both read it, so nothing visible goes unspoken."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from components.definitions.people import Looks


class Role(Enum):
    BUTTON = auto()
    SWITCH = auto()
    SLIDER = auto()
    CHOICE = auto()
    """One of several values, stepped through with left and right."""
    FIELD = auto()
    """Takes typing."""
    ITEM = auto()
    """An entry of a list or a cell of a grid. Its label may be long."""


class Layout(Enum):
    PANEL = auto()
    TITLE = auto()
    CONVERSATION = auto()
    """The controls stand above the subtitle's place; there are none while a line is spoken."""


class Paper(Enum):
    """How a page's texts are set."""

    PLAIN = auto()
    NOTICES = auto()
    """Each on a slip of its own."""
    LOG = auto()
    """The last stands out, and the panel keeps its size whatever it holds."""


class Headings(NamedTuple):
    rows: tuple[str, ...]
    columns: tuple[str, ...]


class Teller(NamedTuple):
    name: str
    looks: Looks | None
    """None for someone who is not known yet."""
    lit: bool = False


@dataclass(frozen=True, slots=True)
class Control:
    label: str
    activate: Callable[[], object] | None = None
    role: Role = Role.BUTTON
    value: str = ""
    fraction: float = 0.0
    """How full a slider is; 1 for a switch that is on."""
    adjust: Callable[[int], object] | None = None
    """Called with -1 for left and 1 for right."""
    hint: str = ""
    """Shown and spoken while it has the focus."""
    trail: tuple[Teller, ...] = ()
    """Faces joined by arrows, shown while it has the focus. The page's words must name them."""


@dataclass(frozen=True, slots=True)
class Page:
    """In reading order: the title, the texts, the pairs, the controls."""

    title: str
    texts: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
    """Labels with their values."""
    controls: tuple[Control, ...] = ()
    layout: Layout = Layout.PANEL
    columns: int = 1
    """More than one makes the controls a grid."""
    portrait: Looks | None = None
    picture: bytes | None = None
    """A PNG. What is written in it belongs in `texts` too."""
    headings: Headings | None = None
    """Of a grid. Controls past its last row stand under it."""
    gauges: tuple[float, ...] = ()
    """For each pair, how full its bar is."""
    paper: Paper = Paper.PLAIN


@dataclass(frozen=True, slots=True)
class Status:
    """The bar that is always in view."""

    place: str
    day: str
    time: str
    weather: str
    gold: str
    prompt: str = ""
    """What the interact key would do, such as "E: talk to Bob"."""
