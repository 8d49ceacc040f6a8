"""Reads a world's translations: locales/LANGUAGE.po."""

import re
from collections.abc import Iterator

import polib
from pydantic import ValidationError

from components.definitions.base import MAX_TEXT
from components.definitions.spelling import fold, quoted
from components.definitions.voicelines import Slot, Variant, split_template
from components.errors import HearsayError
from game.content import po
from game.content.checker import Checker
from game.content.files import WorldFolder
from game.content.mistakes import Spot
from systems.speech.planner import is_ssml, plan_speech

MAX_LANGUAGES = 100
SYNTAX_REMEDY = 'write msgid "..." and then msgstr "...", with \\" for a quote inside a text'


def language_code(name: str) -> str | None:
    """The standard spelling: both pt_BR and PT-br give pt-br."""
    code = fold(name.strip()).replace("_", "-")
    return code if re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{1,8}){0,3}", code) else None


def read_locales(checker: Checker, files: WorldFolder) -> dict[str, dict[str, str]]:
    paths = [path for path in files.paths_in("locales") if ".po" in map(fold, path.suffixes)]
    if len(paths) > MAX_LANGUAGES:
        checker.report(Spot("locales"), f"this holds over {MAX_LANGUAGES} files", "use fewer")
        return {}
    tables: dict[str, dict[str, str]] = {}
    for path in paths:
        spot, code = Spot(f"{path.parent.name}/{path.name}"), language_code(path.stem)
        if fold(path.suffix) == ".txt":
            checker.report(spot, "this file is not read", f"did you mean {path.stem}?")
        elif fold(path.suffix) != ".po":
            continue
        elif code is None:
            checker.report(spot, "its name is no language code", "name it like de.po or pt_BR.po")
        elif code in tables:
            checker.report(spot, "another file has the same language", "keep only one")
        elif (text := files.text_of(path)) is not None:
            tables[code] = _read(checker, spot.file, text)
    return tables


def spellings(text: str) -> list[str]:
    """A text as written, and as the loader would tidy it in a voiceline and anywhere else."""
    if "{" not in text or (tidied := _tidied(text)) is None:
        return [text]
    return [text, tidied, _respelt(tidied, set(map(fold, variables_in(tidied))))]


def variables_in(template: str) -> set[str]:
    return {part.name for part in split_template(template) if isinstance(part, Slot)}


def _read(checker: Checker, file: str, text: str) -> dict[str, str]:
    try:
        entries = po.parse(text)
    except po.PoSyntaxError as error:
        for line in error.lines:
            checker.report(Spot(file, f"line {line}"), "this cannot be read", SYNTAX_REMEDY)
        return {}
    table: dict[str, str] = {}
    seen = set()
    lines = text.split("\n")
    for entry in entries:
        for form, translation in po.translations_in(entry):
            spot = Spot(file, f"line {_line_of(entry, lines)}")
            key = po.key_of(entry.msgid, entry.msgctxt, form)
            if key in seen:
                checker.report(spot, f"{quoted(entry.msgid)} is translated twice", "remove one")
            seen.add(key)
            for original, fitted in _fitted(checker, spot, entry, translation):
                table[po.key_of(original, entry.msgctxt, form)] = fitted
    return table


def _line_of(entry: polib.POEntry, lines: list[str]) -> int:
    """Of its msgstr. polib gives where the comments above it begin, or 0."""
    rest = range(max(entry.linenum, 1), len(lines) + 1)
    return next((n for n in rest if lines[n - 1].lstrip().startswith("msgstr")), rest.start)


def _fitted(
    checker: Checker, spot: Spot, entry: polib.POEntry, translation: str
) -> Iterator[tuple[str, str]]:
    """Each spelling of the original, with the translation's variables spelt to match."""
    if not _can_be_spoken(checker, spot, translation):
        return
    has_braces = re.search("[{}]", entry.msgid + translation)
    if not has_braces or _tidied(entry.msgid) is None:
        yield entry.msgid, translation
    elif (variant := checker.check(Variant, translation, spot)) and _has_same_variables(
        checker, spot, entry, variant.text
    ):
        for original in spellings(entry.msgid):
            yield original, _respelt(variant.text, variables_in(original) or {"n"})


def _can_be_spoken(checker: Checker, spot: Spot, translation: str) -> bool:
    if len(translation) > MAX_TEXT:
        checker.report(spot, "this is too long", f"use at most {MAX_TEXT} characters")
        return False
    try:
        if is_ssml(translation):
            plan_speech(translation)
    except HearsayError as error:
        checker.report(spot, "this SSML cannot be spoken", str(error))
        return False
    return True


def _has_same_variables(checker: Checker, spot: Spot, entry: polib.POEntry, text: str) -> bool:
    """A plural form may give its number or leave it out."""
    free = {"n"} if entry.msgstr_plural else set()
    wanted = {fold(name) for name in variables_in(entry.msgid)} - free
    given = {fold(name) for name in variables_in(text)} - free
    for name in sorted(given - wanted):
        checker.report(spot, f"the msgid has no {{{name}}}", "leave variables untranslated")
    if given < wanted:
        names = ", ".join(f"{{{name}}}" for name in sorted(wanted - given))
        checker.report(spot, f"the translation lacks {names}", "use every variable of the msgid")
    return given == wanted


def _respelt(template: str, names: set[str]) -> str:
    spelt = {fold(name): name for name in names} | {name: name for name in names}

    def respell(found: re.Match[str]) -> str:
        name = found[1]
        return found[0] if name is None else "{" + spelt.get(name, spelt.get(fold(name), name))

    return re.sub(r"\{\{|\{(\w+)", respell, template)


def _tidied(text: str) -> str | None:
    try:
        return Variant.model_validate(text).text
    except ValidationError:
        return None
