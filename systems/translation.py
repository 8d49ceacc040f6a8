"""Puts texts into the player's language, and notes which language each ends up in."""

from collections.abc import Callable, Iterable, Mapping

from components.definitions.voicelines import split_template
from components.lines import Phrase

INTERFACE_LANGUAGE = "en"

Lookup = Callable[[str, int | None], str | None]
"""From a text, and the number that picks its plural form, to its translation if there is one."""


def untranslated(text: str, number: int | None) -> None:
    """The lookup of a language that has no translations."""


class Translator:
    def __init__(self, world_language: str) -> None:
        self._world_language = world_language
        self.language = world_language
        self.lookup: Lookup = untranslated

    def __call__(self, template: str, /, **values: object) -> Phrase:
        """One of the interface's own texts, with its {variables} filled in."""
        return fill(self._find(template, template, INTERFACE_LANGUAGE), values)

    def count(self, one: str, many: str, number: int) -> Phrase:
        english = one if number == 1 else many
        return fill(self._find(one, english, INTERFACE_LANGUAGE, number), {"n": number})

    def of(self, text: str) -> Phrase:
        """A text from the world's files."""
        return self._find(text, text, self._world_language)

    def _find(self, key: str, original: str, language: str, number: int | None = None) -> Phrase:
        translation = self.lookup(key, number)
        return Phrase(translation, self.language) if translation else Phrase(original, language)


def fill(template: Phrase, values: Mapping[str, object]) -> Phrase:
    """A value is never looked into, so braces in a name stay braces."""
    parts = split_template(template)
    text = "".join(part if isinstance(part, str) else str(values[part.name]) for part in parts)
    return Phrase(text, template.language)


def join(parts: Iterable[str], separator: str = ", ") -> str:
    """The whole is read in the language of the first part that has one."""
    present = [part for part in parts if part]
    text = separator.join(present)
    return next((Phrase(text, p.language) for p in present if isinstance(p, Phrase)), text)
