"""What can be found, said and happen in a world."""

from pydantic import Field

from components.definitions.base import (
    CharacterId,
    Definition,
    ItemId,
    Many,
    PlaceId,
    TalkId,
    Text,
    TileId,
)
from components.definitions.rules import Guarded, Rule
from components.definitions.times import When


class Item(Definition):
    """A bare text is short for the name."""

    name: Text
    price: int = Field(1, ge=0)
    about: Text = ""


class Lock(Guarded):
    """Shut while its conditions hold, to all but the characters in `except`."""

    keyholders: Many[CharacterId] = Field((), alias="except")
    say: Text | None = None


class Thing(Rule):
    """Something to use. It is there while its conditions hold."""

    at: PlaceId
    name: Text
    """By default the id, with spaces for underscores."""
    look: TileId | None = None
    say: Text | None = None
    locked: Lock | None = None


class Event(Rule):
    """Without `when`, it happens once, as soon as its conditions hold."""

    when: When | None = None
    chance: float = Field(1, ge=0, le=1)
    once: bool = False


class Retelling(Definition):
    text: Text
    chance: float = Field(0.2, ge=0, le=1)


class Rumour(Definition):
    """It starts when an effect names it; one that no effect names is there from the start."""

    text: Text
    at: PlaceId | None = None
    known_by: Many[CharacterId] = ()
    true: bool = True
    becomes: Many[Retelling] = ()
    """Each telling may take it one step further down this list."""


class Remark(Definition):
    """A bare text is the speaker's; `{ player = "..." }` or `{ ID = "..." }` is someone else's."""

    text: str
    """Plain or SSML, with {variables}."""
    speaker: str | None = None
    """None for whoever is being talked to, "player", or a character's id."""


class Choice(Rule):
    text: Text
    goto: TalkId | None = None


class Talk(Rule):
    say: Many[Remark] = ()
    choices: Many[Choice] = ()
    goto: TalkId | None = None


class Crop(Definition):
    """It grows on each day that someone works at its place, and fails when nobody does."""

    at: PlaceId
    name: Text
    """By default the id, with spaces for underscores."""
    grows_in: int = Field(6, ge=1)
    """Days of work."""
    fails_in: int = Field(4, ge=1)
    """Days running without work."""
    harvest: dict[str, dict[ItemId, int]] = Field(default_factory=dict)
    """What each harvest adds to which shop."""


class Shop(Definition):
    name: Text
    """By default the id, with spaces for underscores."""
    keeper: CharacterId | None = None
    stock: dict[ItemId, int] = Field(default_factory=dict)
    restock: dict[ItemId, int] = Field(default_factory=dict)
    """Added each midnight while the keeper lives, up to the opening stock."""
    sells: dict[ItemId, int] = Field(default_factory=dict)
    """Bought by villagers each day."""
