"""Loads the pictures of posters: pictures/NAME.png, with its text in pictures/NAME.toml."""

import io
import struct
from pathlib import Path

from pydantic import RootModel

from components.definitions.base import Language, Text
from components.definitions.readings import Picture, Poster, Reading
from components.definitions.spelling import advise, fold, quoted
from game.content.checker import Checker, Entry
from game.content.files import WorldFolder
from game.content.limits import MAX_PICTURE_SIDE
from game.content.mistakes import Spot
from game.folders import ASSETS

PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PNG_SIZE = struct.Struct(">II")
SAVE_AS_PNG = "save it again as PNG"


class Lettering(RootModel[dict[Language, Text]]):
    """By language."""


def load_pictures(
    checker: Checker, files: WorldFolder, entries: list[Entry], readings: dict[str, Reading]
) -> dict[str, Picture]:
    """Only those that posters name. The world's own come before the game's."""
    posters = ((readings.get(entry.id), entry.spot) for entry in entries)
    wanted = {each.picture: spot for each, spot in posters if isinstance(each, Poster)}
    if not wanted:
        return {}
    found = {
        fold(path.stem): (folder, path)
        for folder in (WorldFolder(ASSETS, checker.mistakes), files)
        for path in folder.paths_in("pictures")
        if fold(path.suffix) == ".png"
    }
    pictures = {}
    for name, spot in wanted.items():
        if place := found.get(fold(name).removesuffix(".png")):
            pictures[name] = _load(checker, *place, spot.at("picture"))
        else:
            remedy = advise(name, found, "put a .png file of that name in the folder pictures")
            checker.report(spot.at("picture"), f"there is no picture {quoted(name)}", remedy)
    return pictures


def _load(checker: Checker, folder: WorldFolder, path: Path, spot: Spot) -> Picture:
    file = f"{path.parent.name}/{path.name}"
    png = folder.bytes_of(file, spot)
    if png is not None and (fault := fault_of(png, MAX_PICTURE_SIDE)):
        checker.report(Spot(file), *fault)
    return Picture(png or b"", _lettering(checker, folder, path, file))


def _lettering(checker: Checker, folder: WorldFolder, path: Path, file: str) -> dict[str, str]:
    source = folder.read(path.with_suffix(".toml")) if path.with_suffix(".toml").exists() else None
    if source is None or source.data == {}:
        remedy = f'write what it says in {path.stem}.toml beside it, as en = "..."'
        checker.report(Spot(file), "this picture has no text to be spoken", remedy)
    elif source.data and (texts := checker.check(Lettering, source.data, Spot(source.file))):
        return texts.root
    return {}


def fault_of(png: bytes, max_side: int) -> tuple[str, str] | None:
    """The size is read first, since a small file can unpack to a huge picture."""
    import pygame  # Slow, and a world without posters can do without it.

    if not png.startswith(PNG_START) or len(png) < len(PNG_START) + PNG_SIZE.size:
        return "this is not a PNG picture", SAVE_AS_PNG
    width, height = PNG_SIZE.unpack_from(png, len(PNG_START))
    if max(width, height) > max_side:
        remedy = f"scale it down to at most {max_side} a side"
        return f"this picture is {width} by {height} pixels", remedy
    try:
        pygame.image.load(io.BytesIO(png), "png")
    except pygame.error:
        return "this picture is damaged", SAVE_AS_PNG
    return None
