"""Picks a variant of a voiceline and fills it in. The commentator and the villagers share it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from components.definitions.built_in_lines import ALWAYS_GIVEN
from components.definitions.people import PLAYER
from components.definitions.rules import Guarded
from components.definitions.voicelines import (
    Inflection,
    Slot,
    Variant,
    Voiceline,
    has_words,
    split_template,
)
from components.definitions.world import World
from components.errors import HearsayError
from components.lines import Phrase
from systems.text.openings import cased_after
from systems.translation import Translator, to_suit

Context = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Piece:
    """A part of a line that has its own sound."""

    text: Phrase
    inflection: Inflection | None = None
    """None for an invariant part."""
    clip: str | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """A voiceline, ready to be played."""

    name: str
    variant: int
    pieces: tuple[Piece, ...]
    language: str
    speaker: str | None = None
    """A villager, or None for the commentator."""

    @property
    def text(self) -> Phrase:
        """Only the text gets a capital, so that a piece sounds the same wherever it stands."""
        text = ""
        for piece in self.pieces:
            text += cased_after(text, piece.text) if piece.inflection or not text else piece.text
        return Phrase(text, self.language)


class Voicelines:
    def __init__(self, world: World, tr: Translator, chance: Random) -> None:
        self._world = world
        self._tr = tr
        self._chance = chance
        self._last: dict[str, int] = {}
        self._draws: dict[str, float] = {}
        """Each line's next pick is drawn beforehand, so that it can be synthesised ahead."""

    def check(self, name: str, context: Context) -> Voiceline:
        """Raises unless it could be spoken with this context, in every variant."""
        if name not in self._world.voicelines:
            known = ", ".join(self._world.voicelines) or "none"
            raise HearsayError(f"There is no voiceline {name!r}. This world has: {known}.")
        voiceline, context = self._world.voicelines[name], {**ALWAYS_GIVEN, **context}
        for line in (name, *voiceline.then):
            for variable in self._world.voicelines[line].variables:
                if variable not in context:
                    raise HearsayError(f"The voiceline {line!r} needs a value for {{{variable}}}.")
                self._value(context[variable])
        return voiceline

    def call(self, name: str, context: Context, allow: Callable[[Guarded], bool]) -> Call | None:
        """What would be said now; None if the conditions leave nothing. It changes nothing."""
        voiceline, context = self._world.voicelines[name], {**ALWAYS_GIVEN, **context}
        fitting = [index for index, variant in enumerate(voiceline.variants) if allow(variant)]
        if not fitting or not allow(voiceline):
            return None
        fresh = [index for index in fitting if index != self._last.get(name)] or fitting
        if name not in self._draws:
            self._draws[name] = self._chance.random()
        index = fresh[int(self._draws[name] * len(fresh))]
        variant = voiceline.variants[index]
        language = self._tr.of(variant.text).language
        pieces = tuple(
            self.piece_for(context[part.name], part.inflection, language)
            if isinstance(part, Slot)
            else part
            for part in self.parts_of(variant)
        )
        return Call(name, index, pieces, language)

    def said(self, call: Call) -> None:
        self._last[call.name] = call.variant
        self._draws.pop(call.name, None)

    def parts_of(self, variant: Variant) -> list[Piece | Slot]:
        """Recordings go to the invariant parts that have words, in order."""
        template, clips = self._tr.of(variant.text), iter(variant.clips)
        return [
            part
            if isinstance(part, Slot)
            else Piece(
                Phrase(part, template.language),
                None,
                next(clips, None) if has_words(part) else None,
            )
            for part in split_template(template)
        ]

    def piece_for(self, value: object, inflection: Inflection, language: str) -> Piece:
        if isinstance(value, int | float):
            return Piece(Phrase(str(value), language), inflection)
        known = None if isinstance(value, Phrase) else self._world.interchangeables.get(str(value))
        clip = getattr(known, inflection, None)
        return Piece(to_suit(self._value(value), language), inflection, clip)

    def _value(self, value: object) -> Phrase:
        world, name = self._world, str(value)
        if isinstance(value, Phrase):
            return value
        if isinstance(value, int | float):
            return Phrase(name, world.language)
        if known := world.interchangeables.get(name):
            return self._tr.of(known.text)
        for table in (world.characters, world.places, world.levels, {PLAYER: world.player}):
            if name in table:
                return self._tr.of(table[name].name)
        raise HearsayError(
            f"{value!r} is not a number, nor the id of an interchangeable, a character or a place."
        )
