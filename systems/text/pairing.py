"""Finds the value that belongs to each label."""

import re
from itertools import takewhile, zip_longest

from systems.text.codes import LINE_HEIGHT, Cell, cells_of

MAX_PAIRED_CELLS = 400
"""Each value is measured against each label, so a longer text is read as it stands."""
COLUMN_SLACK = 24
FURTHEST_BELOW = 3 * LINE_HEIGHT
"""In the units of the position codes."""
_VALUE = re.compile(r"[-+−]?\d[\d\s.,:/%]*\w{0,4}")


def phrases_of(text: str) -> list[list[Cell]]:
    """Every cell once, in reading order, with each number straight after its label."""
    cells = cells_of(text)
    values = [cell for cell in cells if _VALUE.fullmatch(cell.text)]
    labels = [cell for cell in cells if not _VALUE.fullmatch(cell.text)]
    if len(cells) > MAX_PAIRED_CELLS:
        pairs = []
    elif any(cell.x is not None for cell in cells):
        pairs = _by_position(labels, values)
    else:
        pairs = _by_order(cells)
    value_of = {id(label): value for label, value in pairs}
    taken = {id(value) for _, value in pairs}
    return [
        [cell, value_of[id(cell)]] if id(cell) in value_of else [cell]
        for cell in cells
        if id(cell) not in taken
    ]


def pair_blocks(labels: str, values: str) -> tuple[tuple[str, str], ...]:
    """Pair two texts. What is left over is kept, beside an empty partner."""
    names, amounts = cells_of(labels), cells_of(values)
    placed = all(any(cell.x is not None for cell in block) for block in (names, amounts))
    if not placed or len(names) + len(amounts) > MAX_PAIRED_CELLS:
        left, right = ([cell.text for cell in block] for block in (names, amounts))
        return tuple(zip_longest(left, right, fillvalue=""))
    pairs = _by_position(names, amounts)
    value_of = {id(label): value.text for label, value in pairs}
    taken = {id(value) for _, value in pairs}
    spare = [("", cell.text) for cell in amounts if id(cell) not in taken]
    return (*((cell.text, value_of.get(id(cell), "")) for cell in names), *spare)


def _by_order(cells: list[Cell]) -> list[tuple[Cell, Cell]]:
    """A block of numbers at the end belongs to as many labels before it."""
    count = len(list(takewhile(lambda cell: _VALUE.fullmatch(cell.text), reversed(cells))))
    if not count or 2 * count > len(cells):
        return []
    return list(zip(cells[-2 * count : -count], cells[-count:], strict=True))


def _by_position(labels: list[Cell], values: list[Cell]) -> list[tuple[Cell, Cell]]:
    """A sheet has its values under their labels or beside them: whichever pairs more."""
    under = [
        (value.y - label.y + abs(value.anchor - label.anchor), label, value)
        for label in labels
        for value in values
        if 0 < value.y - label.y <= FURTHEST_BELOW
        and abs(value.anchor - label.anchor) <= COLUMN_SLACK
    ]
    beside = [
        (value.anchor - label.anchor, label, value)
        for label in labels
        for value in values
        if abs(value.y - label.y) < LINE_HEIGHT / 2 and value.anchor >= label.anchor
    ]
    return max(_nearest_first(beside), _nearest_first(under), key=len)


def _nearest_first(candidates: list[tuple[float, Cell, Cell]]) -> list[tuple[Cell, Cell]]:
    pairs, taken = [], set[int]()
    for _, label, value in sorted(candidates, key=lambda candidate: candidate[0]):
        if taken.isdisjoint((id(label), id(value))):
            taken.update((id(label), id(value)))
            pairs.append((label, value))
    return pairs
