"""What stands on each cell, and on what ground, both in a level and beyond its edges."""

from components.definitions.level import Cell, Level
from game.view.scene.art import Art

BLOCK = tuple((dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
REACH = 3  # cells searched each way for a prop's ground, or for the wall that a door is in
WOODS = ("tree", "pine", "tree", "pine", "tree", "bush", "tall_grass")
VERGE = ("grass", "grass", "tall_grass", "flowers", "grass", "bush", "grass")
VERGE_ROWS = 2  # kept free of trees below a level, since their crowns would hide it


def scatter(x: int, y: int) -> int:
    """A number that looks random, and is always the same for a cell."""
    mixed = (x * 374_761_393 + y * 668_265_263) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 1_274_126_177 & 0xFFFFFFFF) >> 16


class Layout:
    """Worked out cell by cell on demand, so that a large level opens as fast as a small one."""

    def __init__(self, level: Level, art: Art) -> None:
        self.level = level
        self.height, self.width = level.walkable.shape
        self._art = art
        self._styles = art.styles
        self._tiles: dict[Cell, str] = {}
        self._grounds: dict[Cell, str] = {}

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def tile(self, x: int, y: int) -> str:
        if (tile := self._tiles.get((x, y))) is None:
            name = self.level.tiles[y][x] if self.holds(x, y) else self._beyond(x, y)
            tile = self._tiles[x, y] = self.drawn_as(name)
        return tile

    def drawn_as(self, name: str) -> str:
        tile = self._art.known(name)
        return self._styles[tile].indoors or tile if self.level.indoors else tile

    def ground(self, x: int, y: int) -> str:
        if (ground := self._grounds.get((x, y))) is None:
            tile = self.tile(x, y)
            style = self._styles[tile]
            ground = tile if style.layer == "ground" else style.on or self._borrowed(x, y)
            self._grounds[x, y] = ground
        return ground

    def host(self, x: int, y: int) -> str:
        """The wall or roof that this cell's window or chimney is set in; else its own tile."""
        tile = self.tile(x, y)
        if group := self._styles[tile].set_in:
            for dx, dy in SIDES:
                for step in range(1, REACH + 1):
                    other = self.tile(x + dx * step, y + dy * step)
                    if self._styles[other].joins == group:
                        return other
                    if self._styles[other].set_in != group:
                        break
        return tile

    def is_doorstep(self, x: int, y: int) -> bool:
        """Whether the cell lies against the front of a house."""
        return not self.level.indoors and self._styles[self.host(x, y - 1)].joins == "wall"

    def _borrowed(self, x: int, y: int) -> str:
        """The ground that runs under a prop from side to side, or else the lowest dry one by it."""
        west, east, north, south = found = [self._first_ground(x, y, *side) for side in SIDES]
        if west and west == east:
            return west
        if north and north == south:
            return north
        usual = "floor" if self.level.indoors else "grass"
        styles = {tile: self._styles[tile] for tile in found if tile}
        return min(styles, key=lambda at: (bool(styles[at].shore), styles[at].rank), default=usual)

    def _first_ground(self, x: int, y: int, dx: int, dy: int) -> str | None:
        for step in range(1, REACH + 1):
            if self.level.beyond and not self.holds(x + dx * step, y + dy * step):
                break
            tile = self.tile(x + dx * step, y + dy * step)
            style = self._styles[tile]
            if style.layer == "ground":
                return tile
            if style.shade:
                break
        return None

    def _beyond(self, x: int, y: int) -> str:
        """Unless the level says otherwise, roads and rivers run on into a wood."""
        if self.level.beyond:
            return self.level.beyond
        if self.level.indoors:
            return "void"
        edge_x, edge_y = min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)
        edge = self.tile(edge_x, edge_y)
        if self._styles[edge].rank:
            return edge
        if (under := self._styles[edge].on) and self._styles[under].rank:
            return under
        close = abs(x - edge_x) <= 1 and -1 <= y - edge_y <= VERGE_ROWS
        plants = VERGE if close or (x + y) % 2 else WOODS
        return plants[scatter(y, x) % len(plants)]
