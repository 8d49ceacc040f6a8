"""Says a text letter by letter."""

import unicodedata

from systems.translation import Translator, join

LONGEST_SPELLING = 200  # characters


def spelt(tr: Translator, text: str) -> str:
    return join(name_of(tr, character) for character in text[:LONGEST_SPELLING])


def name_of(tr: Translator, character: str) -> str:
    """Engines pass over punctuation, so it goes by name."""
    if character.isupper():
        return tr("capital {letter}", letter=character)
    if character.isalnum():
        return character.upper()
    names = {
        " ": tr("space"),
        ".": tr("full stop"),
        ",": tr("comma"),
        "?": tr("question mark"),
        "!": tr("exclamation mark"),
        ":": tr("colon"),
        "-": tr("dash"),
        "'": tr("apostrophe"),
    }
    return names.get(character) or unicodedata.name(character, "").lower()
