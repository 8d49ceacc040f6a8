"""Checks a world's readings and editions, and fetches the texts that they keep in files."""

import codecs
import unicodedata

from components.definitions.base import MAX_TEXT
from components.definitions.panels import Desk, Faces, Panel
from components.definitions.readings import (
    Board,
    Book,
    CodeLock,
    Edition,
    GridSheet,
    LineSheet,
    Poster,
    Reading,
)
from components.definitions.spelling import advise, fold, quoted
from game.content import kamenicky
from game.content.checker import Checker, Entry, peek
from game.content.files import WorldFolder
from game.content.mistakes import Spot
from game.content.story import named

MODELS: dict[str, type[Reading]] = {
    "book": Book,
    "sign": Book,
    "sheet": Book,
    "board": Board,
    "poster": Poster,
    "lines": LineSheet,
    "grid": GridSheet,
    "lock": CodeLock,
    "panel": Panel,
    "desk": Desk,
    "faces": Faces,
}
SHEETS = (LineSheet, GridSheet)
NOT_FOR_FILES = ("unicode-escape", "raw-unicode-escape", "idna", "punycode", "undefined")
NAME_AN_ENCODING = "name one such as utf-8, cp437, cp852 or kamenicky"


def check_readings(
    checker: Checker, files: WorldFolder, entries: list[Entry]
) -> dict[str, Reading]:
    readings: dict[str, Reading] = {}
    for id, spot, raw in named(entries):
        kind = str(peek(raw, "kind") or "book")
        if fold(kind) not in MODELS:
            checker.report(
                spot.at("kind"), f"there is no kind {quoted(kind)}", advise(kind, MODELS)
            )
            checker.doubt(raw)
        elif reading := checker.check(MODELS[fold(kind)], raw, spot):
            if isinstance(reading, Book) and reading.file is not None:
                text = text_of(checker, files, reading.file, reading.encoding, spot)
                reading = reading.model_copy(update={"text": text})
            readings[id] = reading
    for id, spot, _ in entries:
        lock = readings.get(id)
        sheet = readings.get(lock.sheet) if isinstance(lock, CodeLock) else None
        if sheet and not isinstance(sheet, SHEETS):
            remedy = "name a reading of the kind lines or grid"
            checker.report(spot.at("sheet"), "this is not a code sheet", remedy)
    return readings


def check_editions(
    checker: Checker, entries: list[Entry], readings: dict[str, Reading]
) -> dict[str, Edition]:
    """A lock must find a code sheet in every edition."""
    editions = checker.check_all(Edition, entries)
    for id, spot, _ in entries:
        for old, new in editions[id].readings.items() if id in editions else ():
            was_sheet = isinstance(readings.get(old), SHEETS)
            if was_sheet and new in readings and not isinstance(readings[new], SHEETS):
                cause = f"{quoted(new)} is not a code sheet"
                checker.report(spot.at("readings").at(old), cause, "replace a sheet with a sheet")
    return editions


def text_of(checker: Checker, files: WorldFolder, file: str, encoding: str, spot: Spot) -> str:
    codec = _text_codec(encoding)
    if codec is None:
        cause = f"{quoted(encoding)} is not a text encoding"
        checker.report(spot.at("encoding"), cause, NAME_AN_ENCODING)
        return ""
    data = files.bytes_of(file, spot.at("file"))
    try:
        text = (data or b"").decode(codec).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        cause = f"the byte 0x{error.object[error.start]:02X} does not fit {encoding}"
        remedy = f"name the file's own encoding in {spot.file}, {spot.key}"
        checker.report(Spot(file, f"offset {error.start}"), cause, remedy)
        return ""
    if len(text) > MAX_TEXT:
        cause = f"this holds more than {MAX_TEXT:,} characters"
        checker.report(Spot(file), cause, "split it into several books")
    if codec in kamenicky.VARIANTS:
        text = text.replace("|", "\n")
    return unicodedata.normalize("NFC", text)


def _text_codec(encoding: str) -> str | None:
    """Its standard name. `str.encode` refuses the codecs that are not for text."""
    try:
        "".encode(encoding)
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        return None
    # The offsets of utf-8-sig would leave out the byte order mark.
    return None if name in NOT_FOR_FILES else name.removesuffix("-sig")
