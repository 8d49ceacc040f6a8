"""How the words of a world are compared, and what is said when one is wrong."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache

from components.errors import HearsayError

MAX_QUOTED = 60  # characters of a value that a message repeats
MAX_LISTED = 12  # choices that a message lists


class BadValueError(HearsayError):
    """A value that cannot be used. Whoever catches it knows where it stands."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}; {remedy}")
        self.cause = cause
        self.remedy = remedy


@lru_cache(maxsize=65_536)
def fold(word: str) -> str:
    """The form that all spellings share: "Old Tom" and "old-tom" both give "old_tom"."""
    plain = unicodedata.normalize("NFKC", word).casefold()
    parts = (part.strip() for part in plain.split("."))
    return re.sub(r"[\s_\-‐-―]+", "_", ".".join(parts))


def spaced(id: str) -> str:
    """The name of something that has only an id."""
    return id.replace("_", " ")


def quoted(text: str) -> str:
    """A user's text, short and safe enough to print in a message."""
    short = text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "..."
    return f'"{printable(short)}"'


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def nearest(word: str, choices: Collection[str], likeness: float = 0.6) -> str | None:
    """The choice that `word` is a slip for, if any. A place may have lost its level."""
    folded = fold(word[:MAX_QUOTED])
    by_fold = {fold(choice): choice for choice in choices}
    endings = [each for each in by_fold if each.endswith(f".{folded}")]
    matches = endings or get_close_matches(folded, by_fold, n=1, cutoff=likeness)
    return by_fold[matches[0]] if matches else None


def advise(word: str, choices: Collection[str], otherwise: str = "") -> str:
    """The remedy for a word that is none of the choices."""
    return remedy_for(nearest(word, choices), choices, otherwise)


def remedy_for(meant: str | None, choices: Collection[str], otherwise: str) -> str:
    if meant:
        return f"did you mean {meant}?"
    if otherwise and not 0 < len(choices) <= MAX_LISTED:
        return otherwise
    return f"use one of {', '.join(choices)}" + (f", or {otherwise}" if otherwise else "")


def keyword(word: object, choices: Collection[str]) -> str:
    """The choice that `word` spells."""
    if not isinstance(word, str):
        raise BadValueError("this must be a word in quotes", f"use one of {', '.join(choices)}")
    if fold(word) not in choices:
        raise BadValueError(f"{quoted(word)} is not known here", advise(word, choices))
    return fold(word)
