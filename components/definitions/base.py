"""What all definitions share: strict keys, and the kinds of id that they refer to."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")


class Definition(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


Many = tuple[T, ...]
"""A list, of which a single member may be written without the brackets."""

CharacterId = str
ItemId = str
JobId = str
PlaceId = str
"""level.place"""
RumourId = str
ShopId = str
TalkId = str
TileId = str
VoicelineId = str
WeatherId = str
Flag = str
Word = str
"""Any word of the author's, such as an activity, in lower case."""
Text = str
"""Plain text that is shown and spoken."""
