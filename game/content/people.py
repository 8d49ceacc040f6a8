"""The tables that describe a character, the player or the commentator."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from components.definitions.base import (
    Count,
    Definition,
    Gold,
    JobId,
    Keyword,
    Many,
    Name,
    Number,
    PlaceId,
    Text,
)
from components.definitions.people import Beard, Character, Hair, Hat, Looks, Outfit, Persona, Shift
from components.definitions.spelling import BadValueError
from components.voice import Age, Gender, Voice
from game.content.colours import WrittenColour, WrittenSkin
from game.content.looks import looks_of, voice_seed
from game.voices.names import ENGINE_NAMES


def _not_a_path(name: str) -> str:
    """Some engines open a file of the voice's name."""
    if not re.fullmatch(r"[\w +()-]+", name):
        raise BadValueError("this is not the name of a voice", "`hearsay voices` lists them")
    return name


VoiceName = Annotated[Name, AfterValidator(_not_a_path)]


class LooksTable(Definition):
    gender: Keyword[Gender] | None = None
    age: Keyword[Age] | None = None
    skin: WrittenSkin | None = None
    eyes: WrittenColour | None = None
    hair: Keyword[Hair] | None = None
    hair_colour: WrittenColour | None = None
    beard: Keyword[Beard] | None = None
    hat: Keyword[Hat] | None = None
    hat_colour: WrittenColour | None = None
    outfit: Keyword[Outfit] | None = None
    top: WrittenColour | None = None
    bottom: WrittenColour | None = None
    glasses: bool | None = None
    face: Count | None = None


class VoiceTable(Definition):
    rate: Number = Field(1.0, ge=0.5, le=3)
    pitch: Number = Field(0.0, ge=-12, le=12)
    espeak: VoiceName | None = None
    system: Text | None = None
    piper: VoiceName | None = None
    polly: VoiceName | None = None


class PersonaTable(Definition):
    name: Text | None = None
    gender: Keyword[Gender] | None = None
    age: Keyword[Age] | None = None
    looks: LooksTable | None = None
    voice: VoiceTable | None = None


class CharacterTable(PersonaTable):
    name: Text
    home: PlaceId
    job: JobId | None = None
    shifts: Many[Shift] = ()
    gold: Gold = 0
    alive: bool = True


def make_persona(
    id: str, table: PersonaTable, default_name: str, language: str, portraits: Mapping[str, bytes]
) -> Persona:
    looks = looks_of(id, _given_looks(table) | {"portrait": portraits.get(id, b"")})
    return Persona(table.name or default_name, looks, _voice(id, table.voice, looks, language))


def make_character(
    id: str, table: CharacterTable, language: str, portraits: Mapping[str, bytes]
) -> Character:
    persona = make_persona(id, table, table.name, language, portraits)
    return Character(
        name=persona.name,
        looks=persona.looks,
        voice=persona.voice,
        id=id,
        home=table.home,
        job=table.job,
        shifts=table.shifts,
        gold=table.gold,
        alive=table.alive,
    )


def _given_looks(table: PersonaTable) -> dict[str, Any]:
    traits = [*(table.looks or ()), ("gender", table.gender), ("age", table.age)]
    return {trait: value for trait, value in traits if value is not None}


def _voice(id: str, table: VoiceTable | None, looks: Looks, language: str) -> Voice:
    traits = language, looks.gender, looks.age, voice_seed(id)
    if table is None:
        return Voice(*traits)
    names = tuple((engine, name) for engine in ENGINE_NAMES if (name := getattr(table, engine)))
    return Voice(*traits, rate=table.rate, pitch=table.pitch, names=names)
