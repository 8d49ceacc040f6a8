"""Picks a variant of a voiceline and fills it in."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from components.definitions.voicelines import Slot, Voiceline, split_template
from components.definitions.world import World
from components.errors import HearsayError
from components.lines import Phrase
from systems.translation import Translator

Context = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Call:
    """A voiceline, ready to be played."""

    name: str
    text: Phrase


class Voicelines:
    def __init__(self, world: World, tr: Translator, chance: Random) -> None:
        self._world = world
        self._tr = tr
        self._chance = chance
        self._last_variant: dict[str, int] = {}

    def check(self, name: str, context: Context) -> Voiceline:
        """Raises unless every variant could be spoken with this context."""
        if name not in self._world.voicelines:
            known = ", ".join(self._world.voicelines) or "none"
            raise HearsayError(f"There is no voiceline {name!r}. This world has: {known}.")
        voiceline = self._world.voicelines[name]
        parts = (part for variant in voiceline.variants for part in variant.parts)
        for variable in {part.name for part in parts if isinstance(part, Slot)}:
            if variable not in context:
                raise HearsayError(f"The voiceline {name!r} needs a value for {{{variable}}}.")
            self._words(context[variable])
        return voiceline

    def call(self, name: str, context: Context) -> Call:
        template = self._tr.of(self._world.voicelines[name].variants[self._pick(name)].text)
        words = (
            self._words(context[part.name]) if isinstance(part, Slot) else part
            for part in split_template(template)
        )
        text = "".join(words)
        return Call(name, Phrase(text[:1].upper() + text[1:], template.language))

    def _pick(self, name: str) -> int:
        """Uniformly, but never the same twice running."""
        variants = range(len(self._world.voicelines[name].variants))
        others = [index for index in variants if index != self._last_variant.get(name)]
        self._last_variant[name] = self._chance.choice(others or [0])
        return self._last_variant[name]

    def _words(self, value: object) -> str:
        if isinstance(value, Phrase | int | float):
            return str(value)
        world, name = self._world, str(value)
        if name in world.interchangeables:
            return self._tr.of(world.interchangeables[name].text)
        for table in (world.characters, world.places, world.levels):
            if name in table:
                return self._tr.of(table[name].name)
        raise HearsayError(
            f"{value!r} is not a number, nor the id of an interchangeable, a character or a place."
        )
