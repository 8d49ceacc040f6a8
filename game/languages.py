"""The languages on offer, and their translations."""

import gettext
from functools import cache
from pathlib import Path

import polib

from game.folders import ASSETS
from systems.translation import Lookup

LOCALES = ASSETS / "locales"
NAMES = {"en": "English", "de": "Deutsch", "cs": "Čeština", "pl": "Polski"}


def lookup_for(language: str) -> Lookup:
    return _read(LOCALES / f"{language}.po")


@cache
def _read(path: Path) -> Lookup:
    if not path.is_file():
        return lambda text, number: None
    catalogue = polib.pofile(str(path))
    plural = gettext.c2py(catalogue.metadata["Plural-Forms"].split("plural=")[1].rstrip(";"))
    entries = {entry.msgid: entry for entry in catalogue.translated_entries()}

    def lookup(text: str, number: int | None) -> str | None:
        if (entry := entries.get(text)) is None:
            return None
        return str(entry.msgstr if number is None else entry.msgstr_plural[plural(number)])

    return lookup
