"""A text, parsed once into what every engine follows."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Sentence:
    """The unit of synthesis. It is the same wherever in a text it stands, so it can be cached."""

    text: str
    """As shown. The marks of its clip count characters of this."""


@dataclass(frozen=True, slots=True)
class Plan:
    text: str
    """As a subtitle shows it."""
    spoken: str
    """As the engine gets it; empty if there is nothing to say."""
    sentences: tuple[tuple[int, Sentence], ...]
    """Each with where it starts in `text`."""
