"""The keys of maps/ID.toml, and the places that they declare."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from components.definitions.base import (
    Definition,
    Keyword,
    Many,
    Name,
    PlaceId,
    SoundId,
    Text,
    TileId,
)
from components.definitions.spelling import BadValueError, fold, quoted
from game.content.checker import Checker, Entry, peek
from game.content.declarations import declare
from game.content.files import Source
from game.content.limits import MAX_ENTRIES
from game.content.misplaced import without_misplaced
from game.content.mistakes import Spot

HAS_A_DOT = "a dot parts a level from its place, so an id cannot hold one", "use an underscore"


def _one_character(mark: str) -> str:
    if len(mark) != 1:
        raise BadValueError(f"{quoted(mark)} cannot be a mark", "use one character")
    return mark


def _no_dot(id: str) -> str:
    if "." in fold(id):
        raise BadValueError(*HAS_A_DOT)
    return id


Mark = Annotated[str, AfterValidator(_one_character)]


class LegendMark(Definition):
    shorthand = "tile"

    tile: TileId | None = None
    place: Annotated[Name, AfterValidator(_no_dot)] | None = None
    name: Text | None = None
    exit: PlaceId | None = None
    one_way: bool = False
    manager: bool = False


class MapFile(Definition):
    name: Text | None = None
    spawn: Keyword[Literal["manager", "entry_points"]] = "manager"
    read_write: Keyword[Literal["both", "read"]] = "both"
    indoors: bool = False
    labels: bool = False
    """Draws a plaque with its name under each thing and exit."""
    floor: TileId | None = None
    """The tile of _, and of each mark in the legend that names none."""
    beyond: TileId | None = None
    """The tile past the edges. By default a wood, or indoors the dark."""
    ambience: Many[SoundId] | None = None
    """The sounds that loop here, in place of birds, crickets or a room. [] is silence."""
    map: str
    legend: dict[Mark, LegendMark] = Field(default_factory=dict)


def declare_levels(checker: Checker, sources: list[Source]) -> dict[str, Source]:
    """Put every level and place in scope. Returns each level's file."""
    if not sources:
        checker.report(Spot("maps"), "the world has no map", "draw one in maps/ID.toml")
        checker.scope.unread.add(("place", ""))
    sources = [without_misplaced(checker, source, MapFile, "legend") for source in sources]
    entries = [Entry(source.stem, Spot(source.file), source) for source in sources]
    levels = {id: source for id, _, source in declare(checker, "level", entries)}
    places = checker.scope.ids["place"]
    for level, source in levels.items():
        if "." in fold(level):
            checker.report(Spot(source.file), *HAS_A_DOT)
        if source.data is None:
            checker.scope.unread.add(("place", fold(level)))
        for place in _places_in(peek(source.data, "legend")):
            places.setdefault(fold(f"{level}.{place}"), f"{level}.{place}")
    if len(places) > MAX_ENTRIES:
        checker.report(Spot("maps"), f"there are more than {MAX_ENTRIES:,} places", "use fewer")
        return {}
    return levels


def _places_in(legend: object) -> list[str]:
    marks = legend.values() if isinstance(legend, dict) else ()
    return [place.strip() for mark in marks if isinstance(place := peek(mark, "place"), str)]
