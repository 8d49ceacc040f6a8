"""A text, parsed once into what every engine follows."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Ending = Literal["closed", "onward", "up", "level", "down"]
"""Of a fragment: as a sentence ends, as if more words follow, or with an inflection."""


class Style(NamedTuple):
    """How words are said, relative to the speaker's own voice."""

    rate: float = 1.0
    """A factor."""
    pitch: float = 0.0
    """Semitones."""
    volume: float = 1.0
    """A factor on the samples."""
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Span:
    """A word with its punctuation, or several words that share one reading."""

    start: int
    end: int
    say: str
    style: Style
    ipa: str | None = None
    ordinal: bool = False
    """`say` is an English ordinal, to be written anew for a voice of another language."""


@dataclass(frozen=True, slots=True)
class Pause:
    seconds: float


@dataclass(frozen=True, slots=True)
class Bookmark:
    """An SSML <mark>."""

    name: str


Piece = Span | Pause | Bookmark


@dataclass(frozen=True, slots=True)
class Sentence:
    """The unit of synthesis. It is the same wherever in a text it stands, so it can be cached."""

    text: str
    """As shown. The marks of its clip count characters of this, and so do its spans."""
    pieces: tuple[Piece, ...] = ()
    ending: Ending | None = None
    """Makes it a fragment of a stitched line, with no silence around it."""


class Origin(NamedTuple):
    """Characters of the text as shown, and the UTF-8 bytes of the source that they came from."""

    start: int
    end: int
    byte_start: int
    byte_end: int


@dataclass(frozen=True, slots=True)
class Plan:
    text: str
    """As a subtitle shows it."""
    spoken: str
    """As the engine gets it; empty if there is nothing to say."""
    sentences: tuple[tuple[int, Sentence], ...]
    """Each with where it starts in `text`."""
    origins: tuple[Origin, ...] = ()
    """Of everything in `text` but its spaces, in order."""
    bookmark_origins: tuple[Origin, ...] = ()
    """Of each <mark> tag, in order."""
