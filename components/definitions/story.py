"""What can be found, said and happen in a world."""

from typing import Annotated

from pydantic import Field

from components.definitions.base import (
    Chance,
    CharacterId,
    Count,
    Definition,
    ItemId,
    Many,
    PlaceId,
    RumourId,
    ShopId,
    SpotId,
    Table,
    TalkId,
    Text,
    TileId,
    Word,
)
from components.definitions.remarks import Remark
from components.definitions.rules import Effect, Guarded, Rule
from components.definitions.templates import TalkText
from components.definitions.times import WrittenWhen

MAX_RETELLINGS = 255  # a byte holds the version that someone knows


class Item(Definition):
    """A bare text is short for the name."""

    shorthand = "name"

    name: Text
    price: Count = 1
    about: Text = ""
    might: Count = 0
    """What it adds as a weapon."""
    heals: Count = 0
    do: Many[Effect] = ()
    """What using it does."""


class Lock(Rule):
    """Shut while its conditions hold, to all but those in `except`. Trying it runs `do`."""

    keyholders: Many[CharacterId] = Field((), alias="except")
    say: Text | None = None


class Thing(Rule):
    """Something to use. It is there while its conditions hold."""

    at: SpotId
    name: Text
    """By default the id, with spaces for underscores."""
    look: TileId | None = None
    say: Text | None = None
    locked: Lock | None = None
    on_step: bool = False
    """It is unseen, and acts when the player steps into its place."""


class Event(Rule):
    """Without `when`, it happens once, as soon as its conditions hold."""

    when: WrittenWhen | None = None
    chance: Chance = 1
    once: bool = False


class Retelling(Definition):
    shorthand = "text"

    text: Text
    chance: Chance = 0.2


class Rumour(Guarded):
    """It starts with a `rumour` effect; one that none names is there from the start."""

    shorthand = "text"

    text: Text
    at: PlaceId | None = None
    known_by: Many[CharacterId] = ()
    true: bool = True
    becomes: Annotated[Many[Retelling], Field(max_length=MAX_RETELLINGS)] = ()
    """Each telling may take it one step further down this list."""
    chain: Many[CharacterId] = ()
    """It begins with the first, who has told the second, and so on. Each takes it one step."""
    secret: bool = False
    """Those who know it tell nobody but the player, and only when asked."""
    invent: bool = False
    """The player can start it, while its conditions hold."""


class Choice(Rule):
    shorthand = "text"

    text: TalkText
    say: Many[Remark] = ()
    """The reply."""
    goto: TalkId | None = None
    back: bool = False
    """Afterwards, return to the conversation's first menu."""


class Talk(Rule):
    say: Many[Remark] = ()
    choices: Many[Choice] = ()
    goto: TalkId | None = None
    back: bool = False
    ends: bool = False
    """No menu follows it."""
    asked: Many[RumourId] = ()
    """It is no opening, but the answer when the player asks about one of these."""
    told: Many[RumourId] = ()
    evades: bool = False
    """This answer does not give away who told them."""


class Crop(Definition):
    """It grows on each day that someone works at its place, and fails when nobody does."""

    at: PlaceId
    name: Text
    """By default the id, with spaces for underscores."""
    work: Many[Word] = ()
    """The activities that tend it. With none given, any shift there does."""
    grows_in: Annotated[Count, Field(gt=0)] = 6
    """Days of work."""
    fails_in: Annotated[Count, Field(gt=0)] = 4
    """Days running without work."""
    harvest: Table[ShopId, Table[ItemId, Count]] = Field(default_factory=dict)
    """What each harvest adds to which shop."""


class Shop(Definition):
    name: Text
    """By default the id, with spaces for underscores."""
    keeper: CharacterId | None = None
    stock: Table[ItemId, Count] = Field(default_factory=dict)
    restock: Table[ItemId, Count] = Field(default_factory=dict)
    """Added each midnight while the keeper lives, up to the opening stock."""
    sells: Table[ItemId, Count] = Field(default_factory=dict)
    """Bought by villagers each day."""
