"""Lines of speech, and the flags that ask for them."""

from dataclasses import dataclass
from typing import Literal, Self

Channel = Literal["dialogue", "narrator", "commentary"]


class Phrase(str):
    """A text that knows which language it is in, so that the right voice reads it."""

    language: str
    original: "Phrase | None" = None
    """What it is a translation of."""
    markup: bool
    """Only what an author wrote as SSML is SSML, whatever names are filled into a text."""

    def __new__(cls, text: str, language: str, *, markup: bool = False) -> Self:
        phrase = super().__new__(cls, text)
        phrase.language, phrase.markup = language, markup
        return phrase


@dataclass(slots=True)
class Line:
    """The record of a line that has begun."""

    speaker: str | None
    channel: Channel
    text: str
    """As a subtitle shows it."""
    spoken: str | None = None
    """As the engine got it."""
    start: float = 0.0
    """In seconds of play."""
    end: float | None = None
    cut: bool = False


@dataclass(slots=True)
class SpeechFlags:
    """Input raises a flag, and speaking lowers it, so what is drawn every frame is said once."""

    say_menu: bool = False
    say_status: bool = False
