"""Readings with controls that stay open: panels, commentary desks and talking faces."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from components.definitions.base import CharacterId, Definition, Keyword, Many, Number, Text
from components.definitions.readings import Reading
from components.definitions.rules import Effect, Rule
from components.definitions.spelling import BadValueError
from components.definitions.templates import TalkText

MAX_BUTTONS = 40
MAX_METERS = 12
MAX_FACES = 2
MAX_DELAY_SECONDS = 60

Setting = Literal["speak_menus", "speak_subtitles", "speak_missing", "reading_speed", "lip_offset"]
Measure = Literal[
    "time", "weather", "cast", "record", "crops", "stock", "speech", "queue", "frames", "narrated"
]


class PanelButton(Rule):
    text: Text
    then: Many[Effect] = ()
    after: Number = Field(default=0, ge=0, le=MAX_DELAY_SECONDS)
    """Seconds between the narrator's saying the button back and `then`."""


class Controls(Reading):
    text: TalkText = ""
    buttons: Annotated[Many[PanelButton], Field(max_length=MAX_BUTTONS)] = ()
    settings: Many[Keyword[Setting]] = ()
    """They can be tried out, and are put back when it closes."""


class Meter(Definition):
    name: Text
    shows: Keyword[Measure]
    of: CharacterId | None = None

    @model_validator(mode="after")
    def _names_its_record(self) -> Self:
        if (self.shows == "record") != (self.of is not None):
            remedy = 'write shows = "record" and of = "ID" together'
            raise BadValueError("a record, and nothing else, is of a character", remedy)
        return self


class Panel(Controls):
    meters: Annotated[Many[Meter], Field(max_length=MAX_METERS)] = ()


class Desk(Controls):
    """The commentator talks on while it is open."""

    hold: bool = False
    """It has a switch that keeps the commentator waiting."""
    scribe: bool = False
    """It adds an output of its own, which writes down the last line."""


class Face(Definition):
    shorthand = "who"

    who: CharacterId
    table: Keyword[Literal["default", "didimo"]] | None = None
    """None is the player's own choice."""


class Faces(Controls):
    faces: Annotated[Many[Face], Field(min_length=1, max_length=MAX_FACES)]
    poses: bool = False
    """The player can step through the visemes and the blendshapes."""
    typing: bool = False
    """The first face says what the player types."""
