"""Characters, how they look and sound, and the shifts that they keep."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from components.definitions.base import Amount, Definition, JobId, Many, PlaceId, Text, Word
from components.definitions.rules import Rule
from components.definitions.times import EVERY_DAY, Dates, Days, StartOfSpan, TimeOfDay
from components.voice import Age, Gender, Voice

Colour = tuple[int, int, int]
Hair = Literal["bald", "short", "messy", "curly", "bob", "long", "bun", "braids", "ponytail"]
Beard = Literal["none", "stubble", "moustache", "full"]
Hat = Literal["none", "straw", "cap", "bonnet", "hood", "helmet", "tricorn", "top", "chef"]
Outfit = Literal["shirt", "overalls", "apron", "dress", "coat", "robe"]

PLAYER = "player"
"""Stands for the player wherever a character's id may."""
REST = "rest"
"""The activity of whoever has no shift."""
MOST_ROAMING = 5  # tiles


@dataclass(frozen=True, slots=True)
class Looks:
    """All that a sprite or a portrait is drawn from. The defaults are a featureless human."""

    gender: Gender = "man"
    age: Age = "adult"
    skin: Colour = (200, 200, 205)
    eyes: Colour = (200, 200, 205)
    hair: Hair = "bald"
    hair_colour: Colour = (200, 200, 205)
    beard: Beard = "none"
    hat: Hat = "none"
    hat_colour: Colour = (200, 200, 205)
    outfit: Outfit = "shirt"
    top: Colour = (200, 200, 205)
    bottom: Colour = (200, 200, 205)
    glasses: bool = False
    face: int = 0
    """Picks the shape of the jaw, nose and brows."""
    portrait: bytes = field(default=b"", repr=False)
    """A PNG of the world's own, shown in place of the drawn face."""


BLANK = Looks()


class Shift(Rule):
    """`do` runs when the shift is paid."""

    days: Days = EVERY_DAY
    dates: Dates | None = None
    start: StartOfSpan = Field(0, alias="from")
    end: TimeOfDay = Field(24 * 60, alias="to")
    """An end that is not after the start is on the next day."""
    activity: Word
    at: PlaceId | None = None
    """None is the character's own home."""
    pay: Amount = 0
    roam: int = Field(0, ge=0, le=MOST_ROAMING)
    """How many tiles they may amble from their spot, while the player looks on."""


class JobDefinition(Definition):
    shifts: Many[Shift] = ()


@dataclass(frozen=True, slots=True)
class Persona:
    """Anyone with a face and a voice."""

    name: Text
    looks: Looks
    voice: Voice


@dataclass(frozen=True, slots=True)
class Character(Persona):
    id: str
    home: PlaceId
    job: JobId | None = None
    shifts: tuple[Shift, ...] = ()
    """The character's own, which come before the job's."""
    gold: int = 0
    alive: bool = True
