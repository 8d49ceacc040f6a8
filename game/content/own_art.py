"""Reads a world's own pictures: tiles/NAME.png, and sprites/ID.png and portraits/ID.png."""

from collections.abc import Callable
from typing import NamedTuple

from components.definitions.own_art import PERSON, SHEET, frames_in
from components.definitions.people import PLAYER
from components.definitions.spelling import advise, fold, quoted
from game.content.checker import Checker, Entry
from game.content.files import WorldFolder
from game.content.mistakes import Spot
from game.content.pictures import PNG_SIZE, PNG_START, SAVE_AS_PNG, fault_of

MAX_PICTURES = 1000  # in each folder
MAX_SHEET_SIDE = 512  # pixels
MAX_PORTRAIT_SIDE = 2048  # pixels
MAX_MOUTHS = 4
PORTRAIT_REMEDY = f"draw a square, or up to {MAX_MOUTHS} squares side by side"
OTHER_PICTURES = (".jpg", ".jpeg", ".gif", ".bmp", ".webp")
SHEET_REMEDY = (
    f"draw one picture of at most {PERSON[0]} by {PERSON[1]} pixels, "
    f"or a sheet of such frames, {SHEET[0]} across and {SHEET[1]} down"
)


class Png(NamedTuple):
    spot: Spot
    data: bytes
    width: int
    height: int


Pngs = dict[str, Png | None]


def read_pngs(
    checker: Checker, files: WorldFolder, folder: str, most_side: int = MAX_SHEET_SIDE
) -> Pngs:
    """By folded name. None stands for one that has been reported."""
    paths = files.paths_in(folder)
    if len(paths) > MAX_PICTURES:
        checker.report(Spot(folder), f"this holds more than {MAX_PICTURES:,} files", "use fewer")
        return {}
    pngs: Pngs = {}
    for path in paths:
        spot, name, ending = Spot(f"{path.parent.name}/{path.name}"), *_parts(path.name)
        if ending == ".png" and name in pngs:
            checker.report(spot, "another picture has the same name", "keep only one")
        elif ending == ".png":
            pngs[name] = _read(checker, files, spot, most_side)
        elif ending in OTHER_PICTURES:
            checker.report(spot, "this kind of picture is not read", SAVE_AS_PNG)
    return pngs


def load_sprites(checker: Checker, files: WorldFolder, cast: list[Entry]) -> dict[str, bytes]:
    """By a character's id, or the player's."""
    pngs = read_pngs(checker, files, "sprites")
    _check_sizes(checker, pngs, _is_a_person, SHEET_REMEDY)
    return _by_person(checker, pngs, cast, [PLAYER], " (a thing's look goes in the folder tiles)")


def load_portraits(checker: Checker, files: WorldFolder, cast: list[Entry]) -> dict[str, bytes]:
    """By a character's id, an enemy's, the player's or the commentator's."""
    pngs = read_pngs(checker, files, "portraits", MAX_PORTRAIT_SIDE)
    _check_sizes(checker, pngs, _is_a_row_of_squares, PORTRAIT_REMEDY)
    return _by_person(checker, pngs, cast, [PLAYER, "commentator"])


def _check_sizes(checker: Checker, pngs: Pngs, fits: Callable[[Png], bool], remedy: str) -> None:
    for png in filter(None, pngs.values()):
        if not fits(png):
            checker.report(png.spot, f"this picture is {png.width} by {png.height} pixels", remedy)


def _by_person(
    checker: Checker, pngs: Pngs, cast: list[Entry], others: list[str], hint: str = ""
) -> dict[str, bytes]:
    ids = {fold(id): id for id in (*(entry.id for entry in cast), *others)}
    found = {}
    for name, png in pngs.items():
        if png and name in ids:
            found[ids[name]] = png.data
        elif png and ("character", "") not in checker.scope.unread:
            known = [*others, *checker.scope.candidates("character")]
            remedy = advise(name, known, "name the file by an id in characters.toml")
            checker.report(png.spot, f"there is no character {quoted(name)}", remedy + hint)
    return found


def _parts(file: str) -> tuple[str, str]:
    name, dot, ending = fold(file).rpartition(".")
    return name, dot + ending


def _read(checker: Checker, files: WorldFolder, spot: Spot, most_side: int) -> Png | None:
    data = files.bytes_of(spot.file, spot)
    if data is None:
        return None
    if fault := fault_of(data, most_side):
        checker.report(spot, *fault)
        return None
    return Png(spot, data, *PNG_SIZE.unpack_from(data, len(PNG_START)))


def _is_a_person(png: Png) -> bool:
    size = png.width, png.height
    sides = zip(size, frames_in(*size), PERSON, strict=True)
    return all(side % frames == 0 and side <= frames * most for side, frames, most in sides)


def _is_a_row_of_squares(png: Png) -> bool:
    return png.width % png.height == 0 and png.width <= MAX_MOUTHS * png.height
