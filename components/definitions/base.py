"""What all definitions share: strict keys, and the kinds of value and id that they hold.

Given a `Scope` as validation context, a definition checks its references. Without one, as when
Python code makes it, ids are taken on trust.
"""

import re
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    ValidationInfo,
    model_validator,
)
from pydantic_core import core_schema

from components.definitions.spelling import BadValueError, fold, keyword, quoted

MAX_TEXT = 20_000  # characters
MAX_ID = 100  # characters
MAX_AMOUNT = 1_000_000  # so that centuries of wages or sales stay far inside 64 bits
MAX_GOLD = 1_000_000_000

T = TypeVar("T")
K = TypeVar("K")


class UnknownKey(NamedTuple):
    """Replaces the value of a key that does not belong, so that its error can name better keys."""

    known: tuple[str, ...]


class Definition(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    shorthand: ClassVar[str | None] = None
    """The key for which a bare text is short."""

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: object) -> object:
        data = cls.expand(data)
        if not isinstance(data, dict):
            return data
        known = _keys_of(cls)
        table: dict[str, object] = {}
        for key, value in data.items():
            folded = fold(key)
            if folded not in known:
                table[key] = UnknownKey(known)
            elif folded in table:
                raise _given_twice(key)
            else:
                table[folded] = value
        return table

    @classmethod
    def expand(cls, data: object) -> object:
        """Write out a short form."""
        return {cls.shorthand: data} if cls.shorthand and isinstance(data, str) else data


@cache
def _keys_of(model: type[BaseModel]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())


def _given_twice(key: str) -> BadValueError:
    return BadValueError(f"{quoted(key)} is given twice, in two spellings", "remove one")


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else (value,)


def _one_or_many(schema: Any, handler: Any) -> dict[str, Any]:
    array = handler(schema)
    return {"anyOf": [array["items"], array]}


def _distinct_keys(table: object) -> object:
    seen = set()
    for key in table if isinstance(table, dict) else ():
        if fold(key) in seen:
            raise _given_twice(key)
        seen.add(fold(key))
    return table


def _keyword_schema(literal: Any, handler: Any) -> core_schema.CoreSchema:
    choices = get_args(literal)
    return core_schema.no_info_before_validator_function(
        lambda word: keyword(word, choices), handler(literal)
    )


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise BadValueError("true and false are not numbers", "write a number, such as 1")
    return value


def _not_blank(word: str) -> str:
    if not word.strip():
        raise BadValueError("this is empty", "write a word, or remove the key")
    return word.strip()


def _first_spelling(word: str, info: ValidationInfo) -> str:
    words: dict[str, str] = info.context.words if info.context else {}
    return words.setdefault(fold(word), word.lower())


def _language(code: str) -> str:
    tag = fold(code).replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*", tag):
        raise BadValueError(f"{quoted(code)} is not a language code", 'write it like "en" or "cs"')
    return tag


def refers_to(kind: str, *, counts_as_use: bool = True) -> AfterValidator:
    """Checks that a text is the id of something declared, and respells it as it was declared."""

    def resolve(word: str, info: ValidationInfo) -> str:
        if info.context is None:
            return word
        id: str = info.context.resolve(kind, word)
        if counts_as_use:
            info.context.used.add((kind, id))
        return id

    return AfterValidator(resolve)


Many = Annotated[
    tuple[T, ...],
    BeforeValidator(_listed),
    GetPydanticSchema(get_pydantic_json_schema=_one_or_many),
]
"""A list, of which a single member may be written without the brackets."""
Table = Annotated[dict[K, T], BeforeValidator(_distinct_keys)]
"""A table whose keys are ids."""
Keyword = Annotated[T, GetPydanticSchema(_keyword_schema)]
"""A member of a Literal, in any spelling."""

NUMBER = BeforeValidator(_not_a_switch)
Whole = Annotated[int, NUMBER]
Number = Annotated[float, NUMBER]
Amount = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT), NUMBER]
Count = Annotated[int, Field(ge=0, le=MAX_AMOUNT), NUMBER]
Gold = Annotated[int, Field(ge=0, le=MAX_GOLD), NUMBER]
Chance = Annotated[float, Field(ge=0, le=1), NUMBER]

Text = Annotated[str, Field(max_length=MAX_TEXT)]
"""Plain text that is shown and spoken."""
Name = Annotated[str, Field(max_length=MAX_ID), AfterValidator(_not_blank)]
Flag = Annotated[Name, AfterValidator(fold)]
Word = Annotated[Name, AfterValidator(_first_spelling)]
"""Any word of the author's, such as an activity, in lower case."""
Language = Annotated[Name, AfterValidator(_language)]

CharacterId = Annotated[str, refers_to("character")]
ItemId = Annotated[str, refers_to("item")]
JobId = Annotated[str, refers_to("job")]
PlaceId = Annotated[str, refers_to("place")]
"""level.place"""
SpotId = Annotated[str, refers_to("place", counts_as_use=False)]
"""A place that nobody has to stand on."""
RumourId = Annotated[str, refers_to("rumour")]
ShopId = Annotated[str, refers_to("shop")]
SoundId = Annotated[str, refers_to("sound")]
TalkId = Annotated[str, refers_to("talk")]
TileId = Annotated[str, refers_to("tile")]
VoicelineId = Annotated[str, refers_to("voiceline")]
WeatherId = Annotated[str, refers_to("weather")]
ClipId = Annotated[str, refers_to("clip")]
EnemyId = Annotated[str, refers_to("enemy")]
ReadingId = Annotated[str, refers_to("reading")]
EditionId = Annotated[str, refers_to("edition")]
RaceId = Annotated[str, refers_to("race")]
ThingId = Annotated[str, refers_to("thing")]
