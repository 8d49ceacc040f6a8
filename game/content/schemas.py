"""JSON Schemas of a world's files, made from the models that check them, for editors."""

import ast
import inspect
import tomllib
from collections.abc import Mapping
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from types import GenericAlias
from typing import Any

from pydantic import BaseModel, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from components.definitions.adventure import Enemy, Note, Step
from components.definitions.base import Definition, Many
from components.definitions.people import JobDefinition
from components.definitions.races import Race
from components.definitions.readings import Edition, Reading
from components.definitions.remarks import Remark
from components.definitions.story import Crop, Event, Item, Rumour, Shop, Talk, Thing
from components.definitions.voicelines import Interchangeable, Voiceline
from game.content.map_file import MapFile
from game.content.people import CharacterTable
from game.content.pictures import Lettering
from game.content.readings import MODELS
from game.content.tiles import TileTable
from game.content.world_file import WorldFile
from game.folders import ASSETS

DRAFT = "http://json-schema.org/draft-07/schema#"
SIGNATURE = "Written by hearsay new, and replaced by hearsay new --schemas."
NAMED_BY_ID = (Item, Thing, Crop, Shop, Enemy, Race, Reading)
STORY: dict[str, Any] = {
    "items": Item,
    "things": Thing,
    "events": Event,
    "rumours": Rumour,
    "talk": Many[Talk],
    "crops": Crop,
    "shops": Shop,
    "enemies": Enemy,
    "races": Race,
    "steps": Step,
    "notes": Note,
    "editions": Edition,
}


def schemas() -> dict[str, JsonSchemaValue]:
    """By the kind of file."""
    readings = reduce(or_, dict.fromkeys(MODELS.values()))
    kinds: dict[str, Any] = {
        "world": WorldFile,
        "map": MapFile,
        "characters": dict[str, CharacterTable],
        "jobs": dict[str, JobDefinition],
        "story": _file_of("Story", {**STORY, "readings": readings}),
        "voicelines": _file_of(
            "Lines", {"voicelines": Voiceline, "interchangeables": Interchangeable}
        ),
        "tiles": dict[str, TileTable],
        "picture": Lettering,
    }
    head = {"$schema": DRAFT, "$comment": SIGNATURE}
    return {
        kind: head | TypeAdapter(shape).json_schema(schema_generator=AsWritten)
        for kind, shape in kinds.items()
    }


def _file_of(name: str, tables: Mapping[str, Any]) -> type[Definition]:
    fields: dict[str, Any] = {
        key: (GenericAlias(dict, (str, kind)), {}) for key, kind in tables.items()
    }
    return create_model(name, __base__=Definition, **fields)


class AsWritten(GenerateJsonSchema):
    """Describes what an author writes, where that is not what a definition holds."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """TOML has no null."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """Other defaults are in the game's own terms, such as minutes for a time."""
        inner, default = self.generate_inner(schema["schema"]), schema.get("default")
        is_plain = "enum" in inner or inner.get("type") in ("boolean", "integer", "number")
        return inner | {"default": default} if is_plain and default is not None else inner

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        table, model = super().model_schema(schema), schema["cls"]
        if not issubclass(model, Definition):
            return table
        for name, field in model.model_fields.items():
            key = field.alias or name
            if description := _description(model, name, key):
                table["properties"][key]["description"] = description
        if issubclass(model, NAMED_BY_ID):
            table["required"].remove("name")
        if issubclass(model, Reading):
            kinds = [kind for kind, each in MODELS.items() if each is model]
            table["properties"]["kind"] |= {"enum": kinds, "default": kinds[0]}
            table["required"] += [] if "book" in kinds else ["kind"]
        return {"anyOf": [*_short_forms(model), table]} if model.shorthand else table


def _short_forms(model: type[Definition]) -> list[JsonSchemaValue]:
    text = {"type": "string"}
    spoken_by = {"type": "object", "minProperties": 1, "maxProperties": 1}
    return [text, spoken_by | {"additionalProperties": text}] if model is Remark else [text]


def _description(model: type[BaseModel], name: str, key: str) -> str | None:
    for owner in model.__mro__:
        if text := _help().get(owner.__name__, {}).get(key) or _docstrings(owner).get(name):
            return text
    return None


@cache
def _help() -> dict[str, dict[str, str]]:
    return tomllib.loads((ASSETS / "key_help.toml").read_text(encoding="utf-8"))


@cache
def _docstrings(owner: type) -> dict[str, str]:
    """Of its fields. pydantic can read them too, but would do so at every launch."""
    if not issubclass(owner, Definition) or owner.__module__ == __name__:
        return {}
    (definition,) = ast.parse(inspect.getsource(owner)).body
    return {
        ast.unparse(field.target): inspect.cleandoc(ast.literal_eval(after.value))
        for field, after in pairwise(ast.iter_child_nodes(definition))
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }
