"""What a commentator can say."""

from functools import lru_cache
from string import Formatter
from typing import Annotated, Literal, NamedTuple, Self, cast

from pydantic import AfterValidator, Field, model_validator

from components.definitions.base import (
    MAX_AMOUNT,
    Amount,
    ClipId,
    Definition,
    Keyword,
    Many,
    Number,
    Text,
    VoicelineId,
)
from components.definitions.rules import Guarded, Rule
from components.definitions.spelling import BadValueError
from components.definitions.templates import Inflection as Inflection
from components.definitions.templates import VariantText


class Slot(NamedTuple):
    """A {variable:inflection} in a variant."""

    name: str
    inflection: Inflection = "level"


class Variant(Guarded):
    """One way to say a voiceline. A bare text is short for `text`."""

    shorthand = "text"

    text: VariantText
    clips: Many[ClipId] = ()
    """A recording for each invariant part that has words."""

    @model_validator(mode="after")
    def _has_a_clip_for_each_part(self) -> Self:
        needed = sum(isinstance(part, str) and has_words(part) for part in self.parts)
        if self.clips and len(self.clips) != needed:
            cause = f"the text has {needed} parts with words, and there are {len(self.clips)} clips"
            raise BadValueError(cause, "give one clip for each part between the variables")
        return self

    @property
    def parts(self) -> tuple[str | Slot, ...]:
        return split_template(self.text)


def _not_empty(variants: tuple[Variant, ...]) -> tuple[Variant, ...]:
    if not variants:
        raise BadValueError("there is nothing to say", "add at least one text")
    return variants


class Voiceline(Rule):
    variants: Annotated[Many[Variant], AfterValidator(_not_empty)]
    priority: Amount = 0
    expires: Number = Field(default=0, ge=0, le=MAX_AMOUNT)
    """Seconds; 0 is never."""
    cooldown: Number = Field(default=0, ge=0, le=MAX_AMOUNT)
    sequence: Keyword[Literal["lines", "introductions", "recap", "finish"]] = "lines"
    then: Many[VoicelineId] = ()
    """More lines, said with the same values."""
    each: VoicelineId | None = None
    """Said for each runner, in introductions and a recap."""
    cuts_in: bool = False
    """It interrupts anything of lower priority at once."""
    gives_way: bool = False
    """Between its lines, it ends for anything of higher priority."""

    @property
    def variables(self) -> set[str]:
        parts = (part for variant in self.variants for part in variant.parts)
        return {part.name for part in parts if isinstance(part, Slot)}

    @property
    def followers(self) -> tuple[str, ...]:
        return (*self.then, self.each) if self.each else self.then


class Interchangeable(Definition):
    shorthand = "text"

    text: Text
    up: ClipId | None = None
    level: ClipId | None = None
    down: ClipId | None = None


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


@lru_cache(4096)
def split_template(text: str) -> tuple[str | Slot, ...]:
    """Cut a text into its invariant parts and its slots. `{{` and `}}` are plain braces."""
    parts: list[str | Slot] = []
    for literal, name, inflection, _ in Formatter().parse(text):
        if literal:
            parts.append(literal)
        if name is not None:
            parts.append(Slot(name.strip(), cast(Inflection, inflection or "level")))
    return tuple(parts)
