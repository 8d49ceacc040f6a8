"""What a commentator can say."""

from string import Formatter
from typing import Annotated, NamedTuple, cast

from pydantic import AfterValidator, Field

from components.definitions.base import MAX_AMOUNT, Amount, Definition, Many, Number, Text
from components.definitions.rules import Rule
from components.definitions.spelling import BadValueError
from components.definitions.templates import Inflection as Inflection
from components.definitions.templates import VariantText


class Slot(NamedTuple):
    """A {variable:inflection} in a variant."""

    name: str
    inflection: Inflection = "level"


class Variant(Definition):
    """One way to say a voiceline. A bare text is short for `text`."""

    shorthand = "text"

    text: VariantText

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


class Interchangeable(Definition):
    shorthand = "text"

    text: Text


def split_template(text: str) -> tuple[str | Slot, ...]:
    """Cut a text into its invariant parts and its slots. `{{` and `}}` are plain braces."""
    parts: list[str | Slot] = []
    for literal, name, inflection, _ in Formatter().parse(text):
        if literal:
            parts.append(literal)
        if name is not None:
            parts.append(Slot(name.strip(), cast(Inflection, inflection or "level")))
    return tuple(parts)
