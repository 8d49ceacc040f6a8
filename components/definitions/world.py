"""A whole world, loaded and checked: every id in it refers to something."""

from dataclasses import dataclass
from datetime import date, timedelta

from pydantic import Field, field_validator

from components.definitions.adventure import Enemy, Note, Step
from components.definitions.base import (
    Count,
    Definition,
    Flag,
    Gold,
    ItemId,
    Many,
    Name,
    Number,
    PlaceId,
    Table,
    Text,
    Whole,
)
from components.definitions.level import Level, Place, Tile
from components.definitions.own_art import OwnSounds, TileArt
from components.definitions.people import Character, JobDefinition, Persona
from components.definitions.races import Race
from components.definitions.readings import Edition, Picture, Reading
from components.definitions.spelling import BadValueError
from components.definitions.story import Crop, Event, Item, Rumour, Shop, Talk, Thing
from components.definitions.times import Moment
from components.definitions.voicelines import Interchangeable, Voiceline


class Start(Definition):
    at: PlaceId
    time: Moment = 7 * 60
    gold: Gold = 10
    items: Many[ItemId] = ()
    stats: Table[Flag, Count] = Field(default_factory=dict)


class Visit(Definition):
    """A fresh game that touches no save."""

    name: Text = ""
    """Its entry on the title screen."""
    world: Name | None = None
    """A folder inside this one that holds another world."""
    at: PlaceId | None = None
    time: Moment | None = None
    flags: Many[Flag] = ()
    items: Many[ItemId] = ()


class Clock(Definition):
    minutes_per_second: Number = Field(default=1, ge=0.02, le=1440)
    idle_rate: Number = Field(default=1, ge=0, le=1440)
    max_away_days: Number = Field(default=365, ge=0, le=36_500)


class Calendar(Definition):
    first_monday: date = Field(default=date(2001, 4, 2), le=date(5000, 1, 1))

    @field_validator("first_monday")
    @classmethod
    def _is_a_monday(cls, day: date) -> date:
        if day.weekday():
            monday = day - timedelta(days=day.weekday())
            raise BadValueError(f"{day} is not a Monday", f"did you mean {monday}?")
        return day


class GossipRules(Definition):
    every: Whole = Field(default=60, ge=1, le=1440)
    """Game minutes between rounds, counted from each midnight."""
    memory: Whole = Field(default=200, ge=64, le=1000)
    """How many pieces of news the chronicle keeps, besides the latest of each of the rumours."""


@dataclass(frozen=True, slots=True, eq=False)
class World:
    id: str
    """Names the world's saves: `id` in world.toml, or else made from the title."""
    title: str
    folder: str
    visits: dict[str, Visit]
    seed: int
    language: str
    start: Start
    clock: Clock
    calendar: Calendar
    gossip: GossipRules
    weather: dict[str, float]
    """Each kind with its weight. A day's weather is drawn at midnight; the first kind opens."""
    pronounce: dict[str, str]
    """Words, and how to say them: a respelling, or IPA between slashes."""
    player: Persona
    commentator: Persona
    tiles: dict[str, Tile]
    tile_art: dict[str, TileArt]
    sprites: dict[str, bytes]
    """A PNG for whoever is not drawn from their looks."""
    portraits: dict[str, bytes]
    """A PNG by the id of an enemy or a person. A person's is also in their looks."""
    sounds: OwnSounds
    levels: dict[str, Level]
    places: dict[str, Place]
    characters: dict[str, Character]
    jobs: dict[str, JobDefinition]
    items: dict[str, Item]
    things: dict[str, Thing]
    events: dict[str, Event]
    rumours: dict[str, Rumour]
    talk: dict[str, tuple[Talk, ...]]
    """By a character's id, or by any other name for `goto`. `anyone` serves all the rest."""
    crops: dict[str, Crop]
    shops: dict[str, Shop]
    races: dict[str, Race]
    enemies: dict[str, Enemy]
    steps: dict[str, Step]
    """The first whose conditions hold is what the journal says to do next."""
    notes: dict[str, Note]
    readings: dict[str, Reading]
    editions: dict[str, Edition]
    edition: str | None
    """None leaves it to the language."""
    pictures: dict[str, Picture]
    """By the name that a poster gives."""
    voicelines: dict[str, Voiceline]
    interchangeables: dict[str, Interchangeable]
    clips: dict[str, dict[str, str]]
    """By language, then by clip: the file."""
    translations: dict[str, dict[str, str]]
    """By language, then by the text as it is in the world's files."""
