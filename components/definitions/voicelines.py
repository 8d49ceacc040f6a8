"""What a commentator can say."""

from string import Formatter
from typing import Literal, NamedTuple, cast

from pydantic import Field

from components.definitions.base import Definition, Many, Text
from components.definitions.rules import Rule

Inflection = Literal["up", "level", "down"]


class Slot(NamedTuple):
    """A {variable:inflection} in a variant."""

    name: str
    inflection: Inflection = "level"


class Variant(Definition):
    """One way to say a voiceline. A bare text is short for `text`."""

    text: Text

    @property
    def parts(self) -> tuple[str | Slot, ...]:
        return split_template(self.text)


class Voiceline(Rule):
    variants: Many[Variant]
    priority: int = 0
    expires: float = Field(0, ge=0)
    """Seconds; 0 is never."""
    cooldown: float = Field(0, ge=0)


class Interchangeable(Definition):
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
