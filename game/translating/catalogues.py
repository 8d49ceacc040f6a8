"""Brings a .po file up to date. No translation is ever dropped."""

from collections.abc import Iterable
from pathlib import Path
from unicodedata import normalize

import polib

from game.cli.files import whole_file
from game.content import po
from game.content.locales import spellings
from game.plurals import plural_rule


def update(path: Path, language: str, wanted: Iterable[polib.POEntry]) -> list[polib.POEntry]:
    """Returns the entries in use. One whose text is gone is kept as obsolete until it returns."""
    catalogue = po.parse(normalize("NFC", path.read_text("utf-8-sig")) if path.exists() else "")
    rule = plural_rule(language)
    catalogue.metadata |= {
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": f"nplurals={rule.forms}; plural={rule.expression};",
    }
    # Where a text has several entries, the one that the game uses comes last, and wins.
    ranked = sorted(catalogue, key=lambda old: (any(po.translations_in(old)), _has_work(old)))
    known = {(old.msgctxt, text): old for old in ranked for text in spellings(old.msgid)}
    in_use: dict[int, polib.POEntry] = {}
    for new in wanted:
        entry = known.get((new.msgctxt, new.msgid), new)
        entry.comment, entry.obsolete = new.comment, False
        if new.msgid_plural:
            entry.msgid_plural = new.msgid_plural
            entry.msgstr_plural = {0: entry.msgstr} | entry.msgstr_plural
            entry.msgstr_plural = dict.fromkeys(range(rule.forms), "") | entry.msgstr_plural
        in_use[id(entry)] = entry
    gone = [old for old in catalogue if id(old) not in in_use and _has_work(old)]
    for entry in gone:
        entry.obsolete = True
    catalogue[:] = [*in_use.values(), *gone]
    path.parent.mkdir(exist_ok=True)
    with whole_file(path) as file:
        file.write(str(catalogue).encode())
    return list(in_use.values())


def summary(path: Path, entries: list[polib.POEntry]) -> str:
    done = sum(entry.translated() for entry in entries)
    return f"{path}: {done} of {len(entries)} texts are translated."


def _has_work(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or entry.tcomment or any(entry.msgstr_plural.values()))
