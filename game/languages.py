"""The languages on offer in a world, and their translations."""

import gettext
from collections import ChainMap
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache

from components.definitions.spelling import quoted
from components.definitions.world import World
from components.errors import HearsayError
from components.lines import Phrase
from game.content import po
from game.content.locales import language_code
from game.folders import ASSETS
from game.plurals import plural_rule
from game.translating.world_texts import texts_of
from systems.speech.words import base_language
from systems.translation import INTERFACE_LANGUAGE, Translator

LOCALES = ASSETS / "locales"
NAMES = {"en": "English", "de": "Deutsch", "cs": "Čeština", "pl": "Polski"}
TRANSLATED = tuple(code for code in NAMES if code != INTERFACE_LANGUAGE)


class Languages:
    def __init__(self, world: World) -> None:
        self._world = world
        codes = dict.fromkeys((*NAMES, world.language, *world.translations))
        self.names = {code: Phrase(_name_of(code), code) for code in codes}
        """Each in its own language, so that it is found by whoever speaks only that."""
        self._tile_names = {tile.name for tile in world.tiles.values()}
        self._forms = {code: gettext.c2py(plural_rule(code).expression) for code in codes}

    def find(self, wanted: str) -> str | None:
        """The language on offer that is nearest: de for DE or de-AT, and pt-br for pt."""
        code = language_code(wanted) or ""
        base = base_language(code)
        relatives = (offer for offer in self.names if base_language(offer) == base)
        return next((c for c in (code, base, *relatives) if c in self.names), None)

    def require(self, wanted: str) -> str:
        if code := self.find(wanted):
            return code
        offers = ", ".join(f"{code} ({name})" for code, name in self.names.items())
        raise HearsayError(f"There is no language {quoted(wanted)} here. Choose from {offers}.")

    def switch(self, tr: Translator, wanted: str | None) -> None:
        """What has no translation is in the world's own language, or failing that in English."""
        language = self.find(wanted or "") or self._world.language
        own = self._table(language)
        english = base_language(language) == INTERFACE_LANGUAGE
        tried = (language,) if english else (language, self._world.language)

        all_english = english and base_language(self._world.language) == INTERFACE_LANGUAGE
        tile_names = set() if all_english else self._tile_names - self._world_texts.keys()

        @lru_cache(4096)
        def interface(text: str, number: int | None) -> Phrase | None:
            return next(filter(None, (self._interface(c, text, number) for c in tried)), None)

        def world(text: str, number: int | None) -> Phrase | None:
            if text in own:
                return Phrase(own[text], language)
            if text in tile_names:
                return interface(text, None) or Phrase(text, INTERFACE_LANGUAGE)
            return None

        tr.language = language
        tr.interface = interface
        tr.world = world

    def translator(self, wanted: object) -> Translator:
        """For what is said before the settings are read."""
        tr = Translator(self._world.language)
        self.switch(tr, str(wanted or ""))
        return tr

    def _interface(self, language: str, text: str, number: int | None) -> Phrase | None:
        """A file with fewer plural forms than its language has makes do with its last."""
        forms = (None,) if number is None else range(self._forms[language](number), -1, -1)
        return next(filter(None, (self._form(language, text, form) for form in forms)), None)

    def _form(self, language: str, text: str, form: int | None) -> Phrase | None:
        own = self._table(language)
        key = po.key_of(text, form=form)
        found = own.get(po.key_of(text, po.INTERFACE, form))
        if not found and key in own and text not in self._world_texts:
            found = own[key]
        found = found or _built_in(base_language(language)).get(key)
        return Phrase(found, language) if found else None

    def _table(self, language: str) -> Mapping[str, str]:
        tables = self._world.translations
        return ChainMap(tables.get(language, {}), tables.get(base_language(language), {}))

    @cached_property
    def _world_texts(self) -> Mapping[str, str]:
        return texts_of(self._world)


@cache
def _built_in(language: str) -> dict[str, str]:
    """Read when a text is first needed, so a launch reads one file at most."""
    if language not in TRANSLATED:
        return {}
    return {
        po.key_of(entry.msgid, form=form): text
        for entry in po.parse((LOCALES / f"{language}.po").read_text("utf-8"))
        for form, text in po.translations_in(entry)
    }


def _name_of(code: str) -> str:
    if code in NAMES:
        return NAMES[code]
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code, sep="-").get_display_name() or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[:1].upper() + name[1:]
