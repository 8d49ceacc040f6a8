"""The keys of world.toml."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from components.definitions.base import (
    MAX_AMOUNT,
    NUMBER,
    Definition,
    EditionId,
    Language,
    Name,
    Table,
    Text,
    Whole,
)
from components.definitions.spelling import BadValueError, fold
from components.definitions.world import Calendar, Clock, GossipRules, Start, Visit
from game.content.people import PersonaTable

DEFAULT_WEATHER = {"clear": 5.0, "cloudy": 3.0, "rain": 2.0}
MAX_WORLD_ID = 50  # characters; at four bytes each, it still fits a file name


def _some_weather(weights: dict[str, float]) -> dict[str, float]:
    if not any(weights.values()):
        raise BadValueError("no weather can happen", "give one kind a weight above 0")
    return weights


def _file_safe(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(text)))[:MAX_WORLD_ID]


def _world_id(id: str) -> str:
    if len(id) > MAX_WORLD_ID or not re.fullmatch(r"\w[\w-]*", id):
        remedy = f"use up to {MAX_WORLD_ID} letters, digits, hyphens and underscores"
        raise BadValueError("this cannot name a folder of saves", remedy)
    return id


Weight = Annotated[float, Field(ge=0, le=MAX_AMOUNT), NUMBER]


class WorldFile(Definition):
    title: Annotated[Text, Field(min_length=1)]
    id: Annotated[Name, AfterValidator(_world_id)] | None = None
    seed: Whole = Field(7, ge=0, le=2**63 - 1)
    language: Language = "en"
    edition: EditionId | None = None
    start: Start
    clock: Clock = Field(default_factory=Clock)
    calendar: Calendar = Field(default_factory=Calendar)
    gossip: GossipRules = Field(default_factory=GossipRules)
    weather: Annotated[dict[str, Weight], AfterValidator(_some_weather)] = DEFAULT_WEATHER
    pronounce: Table[Name, Text] = Field(default_factory=dict)
    visits: dict[str, Visit] = Field(default_factory=dict)
    player: PersonaTable = Field(default_factory=PersonaTable)
    commentator: PersonaTable = Field(default_factory=PersonaTable)

    @property
    def world_id(self) -> str:
        return self.id or _file_safe(self.title) or "world"
