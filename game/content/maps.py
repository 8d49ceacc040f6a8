"""Builds each level from its drawing and its legend."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from components.definitions.level import UNNAMED_EXIT, Cell, Level, Place
from components.definitions.spelling import fold, quoted, spaced
from game.content.checker import Checker, peek
from game.content.drawing import Drawing, check_rectangle, read_drawing
from game.content.files import Source
from game.content.limits import MAX_WORLD_TILES
from game.content.map_file import LegendMark, MapFile
from game.content.mistakes import Spot
from game.content.tiles import Catalogue

Cells = dict[str, list[Cell]]
"""Where each mark stands, in reading order."""


@dataclass(frozen=True)
class Draft:
    """A level whose exits do not yet lead back."""

    level: Level
    drawing: Drawing
    one_way: frozenset[str]
    """Places whose exit has no way back."""

    def spot(self, place: Place) -> Spot:
        return self.drawing.spot(place.cells[0])


def draft_levels(
    checker: Checker, sources: dict[str, Source], catalogue: Catalogue
) -> dict[str, Draft]:
    """The levels that are sound enough to be built."""
    drafts = {}
    tiles = 0
    for id, source in sources.items():
        if source.data is None:
            continue
        table = checker.check(MapFile, source.data, Spot(source.file))
        text = peek(source.data, "map")
        drawing = read_drawing(checker, source, text) if isinstance(text, str) else None
        if drawing is None:
            checker.doubt(peek(source.data, "legend"))
            continue
        tiles += sum(map(len, drawing.rows))
        if tiles > MAX_WORLD_TILES:
            cause = f"the maps have more than {MAX_WORLD_TILES:,} tiles in all"
            checker.report(Spot(source.file, "map"), cause, "use fewer or smaller maps")
            checker.is_blind = True
            break
        marks_known = _check_marks(checker, drawing, catalogue)
        if check_rectangle(checker, drawing) and marks_known and table:
            drafts[id] = _draft(checker, id, table, drawing, catalogue)
        else:
            checker.doubt(peek(source.data, "legend"))
    return drafts


def _check_marks(checker: Checker, drawing: Drawing, catalogue: Catalogue) -> bool:
    legend = peek(drawing.source.data, "legend")
    known = {*catalogue.legend, *(legend if isinstance(legend, dict) else ())}
    sound = True
    for y, row in enumerate(drawing.rows):
        for mark in sorted(set(row) - known, key=row.index):
            remedy = f'add it under [legend], as {quoted(mark)} = "grass"'
            if mark.isspace():
                remedy = "put a visible mark there, or close the gap"
            spot = drawing.spot((row.index(mark), y))
            if catalogue.has_every_mark:
                checker.report(spot, f"the mark {quoted(mark)} is not in the legend", remedy)
            known.add(mark)
            sound = False
    return sound


def _draft(
    checker: Checker, id: str, table: MapFile, drawing: Drawing, catalogue: Catalogue
) -> Draft:
    usual = {
        mark: table.floor or tile for mark, tile in catalogue.legend.items() if tile == "floor"
    }
    tile_of = (
        catalogue.legend
        | usual
        | {mark: entry.tile or _default_tile(entry, table) for mark, entry in table.legend.items()}
    )
    codes = np.frombuffer("".join(drawing.rows).encode("utf-32-le"), "<u4")
    open_codes = [ord(mark) for mark, tile in tile_of.items() if catalogue.tiles[tile].walkable]
    walkable = np.isin(codes, open_codes).reshape(len(drawing.rows), -1)
    walkable.flags.writeable = False
    cells = _find_marks(table, drawing)
    groups = _marks_by_place(checker, id, table)
    places = [_place(checker, id, place, marks, drawing, cells) for place, marks in groups.items()]
    level = Level(
        id=id,
        name=table.name or spaced(id[0].upper() + id[1:]),
        tiles=tuple(tuple(map(tile_of.__getitem__, row)) for row in drawing.rows),
        walkable=walkable,
        places=tuple(place for place in places if place),
        spawn=table.spawn,
        read_write=table.read_write,
        manager=_manager(checker, table, drawing, cells),
        indoors=table.indoors,
        labels=table.labels,
        beyond=table.beyond,
        ambience=table.ambience,
    )
    one_way = (each for each, marks in groups.items() if any(m.one_way for m in marks.values()))
    return Draft(level, drawing, frozenset(one_way))


def _default_tile(entry: LegendMark, table: MapFile) -> str:
    if table.floor or table.indoors:
        return table.floor or "floor"
    return "path" if entry.place or entry.exit else "grass"


def _find_marks(table: MapFile, drawing: Drawing) -> Cells:
    wanted = {
        mark for mark, each in table.legend.items() if each.place or each.exit or each.manager
    }
    cells: Cells = defaultdict(list)
    for y, row in enumerate(drawing.rows):
        if not wanted.isdisjoint(row):
            for x, mark in enumerate(row):
                if mark in wanted:
                    cells[mark].append((x, y))
    return cells


def _marks_by_place(
    checker: Checker, level: str, table: MapFile
) -> dict[str, dict[str, LegendMark]]:
    groups: dict[str, dict[str, LegendMark]] = defaultdict(dict)
    for mark, entry in table.legend.items():
        own_id = entry.exit and f"{UNNAMED_EXIT}{fold(entry.exit).replace('.', '_')}"
        if name := entry.place or own_id:
            id = f"{level}.{name}"
            groups[checker.scope.find("place", id) or id][mark] = entry
    return groups


def _place(
    checker: Checker,
    level: str,
    id: str,
    marks: dict[str, LegendMark],
    drawing: Drawing,
    cells: Cells,
) -> Place | None:
    spot = Spot(drawing.source.file, f"legend.{next(iter(marks))}")
    found = sorted((cell for mark in marks for cell in cells[mark]), key=lambda cell: cell[::-1])
    names = list(dict.fromkeys(entry.name for entry in marks.values() if entry.name))
    exits = list(dict.fromkeys(entry.exit for entry in marks.values() if entry.exit))
    if len(names) > 1 or len(exits) > 1:
        cause = f"the marks of {id} give it different names or exits"
        checker.report(spot, cause, "keep one, or make them separate places")
    if not found:
        checker.report(spot, f"{id} is not on the map", "draw its mark, or remove it from here")
        return None
    name = names[0] if names else spaced(id.rpartition(".")[2])
    return Place(id, level, name, tuple(found), exits[0] if exits else None)


def _manager(checker: Checker, table: MapFile, drawing: Drawing, cells: Cells) -> Cell:
    found = [cell for mark, entry in table.legend.items() if entry.manager for cell in cells[mark]]
    if len(found) > 1:
        checker.report(drawing.spot(found[1]), "this is a second manager", "keep one in a level")
    return found[0] if found else (0, 0)
