"""Puts texts into the player's language, and notes which language each ends up in."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from components.definitions.voicelines import split_template
from components.lines import Phrase
from systems.text.openings import cased_after

INTERFACE_LANGUAGE = "en"

Lookup = Callable[[str, int | None], Phrase | None]
"""From a text, and the number that picks its plural form, to its translation if there is one."""


def untranslated(text: str, number: int | None) -> None:
    """The lookup of a language that has no translations."""


class Blend(Phrase):
    """A text in which languages meet, such as a German prompt with an English name in it."""

    parts: tuple[Phrase, ...]


class Translator:
    """The two lookups are apart, so a world's "Game" is never taken for the menu's."""

    def __init__(self, world_language: str) -> None:
        self.world_language = world_language
        self.language = world_language
        self.interface: Lookup = untranslated
        self.world: Lookup = untranslated

    def __call__(self, template: str, /, **values: object) -> Phrase:
        """One of the interface's own texts, with its {variables} filled in."""
        english = fill(Phrase(template, INTERFACE_LANGUAGE), values)
        translation = self.interface(template, None)
        return _translated(fill(translation, values), english) if translation else english

    def count(self, one: str, many: str, number: int) -> Phrase:
        english = Phrase(one if number == 1 else many, INTERFACE_LANGUAGE)
        return fill(self.interface(one, number) or english, {"n": number})

    def of(self, text: str) -> Phrase:
        """A text from the world's files."""
        original, translation = Phrase(text, self.world_language), self.world(text, None)
        return _translated(translation, original) if translation else original


def to_suit(phrase: Phrase, language: str) -> Phrase:
    """In a line that has no translation, a value goes back to that line's language."""
    original = phrase.original
    return original if original and phrase.language != original.language == language else phrase


def _translated(translation: Phrase, original: Phrase) -> Phrase:
    translation.original = original
    return translation


def fill(template: Phrase, values: Mapping[str, object], *, prose: bool = False) -> Phrase:
    """Braces in a value stay braces. In `prose`, one that opens a sentence gets a capital."""
    parts = split_template(template)
    if len(parts) == 1 and isinstance(parts[0], str):
        return Phrase(parts[0], template.language)
    pieces: list[Phrase] = []
    for part in parts:
        value = part if isinstance(part, str) else values[part.name]
        suited = to_suit(value, template.language) if isinstance(value, Phrase) else value
        first, *rest = _phrases([suited], template.language)
        if prose and not isinstance(part, str):
            first = Phrase(cased_after("".join(pieces), first), first.language)
        pieces += [first, *rest]
    return _blend(tuple(pieces), template.language)


def capitalised(phrase: Phrase) -> Phrase:
    return fill(Phrase("{it}", phrase.language), {"it": phrase}, prose=True)


def join(parts: Iterable[str], separator: str = ", ") -> str:
    """The whole has the language of most of its letters, and so have the parts with none."""
    present = [part for part in parts if part]
    letters: Counter[str] = Counter()
    for piece in _phrases((part for part in present if isinstance(part, Phrase)), ""):
        letters[piece.language] += len(piece)
    if not letters:
        return separator.join(present)
    ((language, _),) = letters.most_common(1)
    separated = [piece for part in present for piece in (separator, part)][1:]
    return _blend(tuple(_phrases(separated, language)), language)


def _phrases(parts: Iterable[object], language: str) -> Iterator[Phrase]:
    for part in parts:
        if isinstance(part, Blend):
            yield from part.parts
        else:
            yield part if isinstance(part, Phrase) else Phrase(str(part), language)


def _blend(parts: tuple[Phrase, ...], language: str) -> Phrase:
    text = "".join(parts)
    if all(part.language == language for part in parts):
        return Phrase(text, language)
    blend = Blend(text, language)
    blend.parts = parts
    return blend
