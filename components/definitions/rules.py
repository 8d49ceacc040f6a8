"""The one vocabulary of conditions and effects."""

from typing import Literal

from pydantic import Field

from components.definitions.base import (
    CharacterId,
    Definition,
    Flag,
    ItemId,
    JobId,
    Many,
    PlaceId,
    RumourId,
    ShopId,
    Text,
    VoicelineId,
    WeatherId,
    Word,
)
from components.definitions.times import Dates, Days, Hours

CropStage = Literal["bare", "growing", "ripe", "weeds"]


class Condition(Definition):
    """Every key that is given must hold."""

    flag: Many[Flag] = ()
    alive: Many[CharacterId] = ()
    dead: Many[CharacterId] = ()
    at: dict[CharacterId, PlaceId] = Field(default_factory=dict)
    time: Hours | None = None
    days: Days | None = None
    dates: Dates | None = None
    weather: Many[WeatherId] = ()
    """Any one of them."""
    crop: dict[PlaceId, CropStage] = Field(default_factory=dict)
    stock: dict[ShopId, ItemId] = Field(default_factory=dict)
    happened: Many[RumourId] = ()

    # About the player.
    has: Many[ItemId] = ()
    gold: int | None = None
    heard: Many[RumourId] = ()

    # About the speaker. Where nobody speaks, these cannot be used.
    knows: Many[RumourId] = ()
    job: Many[JobId] = ()
    """Any one of them."""
    activity: Many[Word] = ()
    """Any one of them."""

    any: Many["Condition"] = ()
    none: Many["Condition"] = ()


class Effect(Definition):
    """The keys that are given take effect in the order that they have here."""

    set: Many[Flag] = ()
    clear: Many[Flag] = ()
    take: Many[ItemId] = ()
    give: Many[ItemId] = ()
    gold: int = 0
    """Added to the player's gold."""
    pay: dict[CharacterId, int] = Field(default_factory=dict)
    stock: dict[ShopId, dict[ItemId, int]] = Field(default_factory=dict)
    weather: WeatherId | None = None
    kill: Many[CharacterId] = ()
    rumour: Many[RumourId] = ()
    hear: Many[RumourId] = ()
    """The player hears it: from the speaker, if there is one."""
    notice: Text | None = None
    comment: VoicelineId | None = None
    context: dict[str, str | int] = Field(default_factory=dict)
    """The values of the variables in `comment`."""
    end: Text | None = None


class Guarded(Definition):
    """Something that applies only while its conditions allow."""

    only_if: Condition | None = Field(None, alias="if")
    unless: Condition | None = None


class Rule(Guarded):
    """Something with conditions and effects."""

    do: Many[Effect] = ()
