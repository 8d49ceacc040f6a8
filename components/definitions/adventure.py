"""Fights and the journal."""

from typing import Annotated

from pydantic import Field

from components.definitions.base import CharacterId, Count, Definition, Many, Text, ThingId
from components.definitions.rules import Effect, Guarded


class Enemy(Definition):
    name: Text
    """By default the id, with spaces for underscores."""
    about: Text = ""
    health: Annotated[Count, Field(gt=0)] = 10
    might: Count = 2
    character: CharacterId | None = None
    """Beating the enemy kills this character."""
    win: Many[Effect] = ()
    lose: Many[Effect] = ()


class Note(Guarded):
    """An entry of the journal. It is there while its conditions hold."""

    shorthand = "text"

    text: Text


class Step(Note):
    """What the journal says to do next."""

    who: CharacterId | None = None
    """The journal offers to walk to this character."""
    thing: ThingId | None = None
    """The journal offers to walk to this thing."""
