"""The parts of a save, and what each holds."""

from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError, create_model

from components.chronicle import TOLD_BY_ROW, News
from components.state import GameState
from game.saves.archive import DamagedError

VERSION = 1
MAX_NUMBER = 2**60  # leaves room in 64 bits for ages of play

JSON_PARTS = ("header.json", "state.json", "news.json", "outline.json", "absent.json")
PARTS = (*JSON_PARTS, "people.bin", "source.bin", "version.bin")

NOT_PLAIN = ("people", "chronicle", "speech")
"""Every other field of GameState goes into state.json by itself."""

PERSON = np.dtype([("alive", "u1"), ("gold", "<i8"), ("level", "<u2"), ("x", "<u2"), ("y", "<u2")])
"""A row of people.bin. Rows and levels are numbered by the lists of ids in the outline."""

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Stamp:
    """The part of the header that no version may change."""

    version: Annotated[int, Field(ge=1)]
    world: str


@dataclass(frozen=True, slots=True)
class Header(Stamp):
    name: str
    saved_at: AwareDatetime
    minute: Annotated[int, Field(ge=0, le=MAX_NUMBER)]
    level: str


@dataclass(frozen=True, slots=True)
class Outline:
    """Enough of a world to read a save's numbers, and to tell how the world has changed since."""

    characters: list[str]
    levels: dict[str, str]
    """Each with a digest of its floor plan, by which it is known under a new name."""
    digest: str


class Absentee(NamedTuple):
    alive: bool
    gold: Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]


@dataclass(frozen=True, slots=True)
class Absent:
    """What the author has taken out of the world, kept in case it is put back."""

    characters: dict[str, Absentee] = field(default_factory=dict)
    items: dict[str, Annotated[int, Field(gt=0, le=MAX_NUMBER)]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, eq=False)
class Saved:
    """A save that has been read and checked, but not yet fitted to today's world."""

    header: Header
    state: GameState
    """Its people and its chronicle are still those of a new game."""
    news: list[News]
    outline: Outline
    absent: Absent
    people: NDArray[np.void]
    source: NDArray[np.unsignedinteger]
    version: NDArray[np.uint8]


def source_type(characters: int) -> np.dtype[np.unsignedinteger]:
    """The narrowest that can name every teller."""
    return np.min_scalar_type(TOLD_BY_ROW + characters).newbyteorder("<")


@cache
def plain_state() -> type[BaseModel]:
    """GameState's plain fields. One with a default may be missing from a save."""
    plain: dict[str, Any] = {}
    for one in fields(GameState):
        if one.name in NOT_PLAIN:
            continue
        if one.default_factory is not MISSING:
            plain[one.name] = (one.type, Field(default_factory=one.default_factory))
        else:
            plain[one.name] = (one.type, ... if one.default is MISSING else one.default)
    return create_model("PlainState", **plain)


def to_json(kind: type[T], value: T) -> bytes:
    content: bytes = adapter(kind).dump_json(value)
    return content


def from_json(kind: type[T], content: bytes) -> T:
    try:
        value: T = adapter(kind).validate_json(content)
    except ValidationError as error:
        raise DamagedError(str(error)) from error
    return value


adapter: Any = cache(TypeAdapter)
