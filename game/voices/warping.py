"""Dynamic time warping in linear time and memory.

A path is found between shortened copies of the two sequences, and the full search keeps to a
band around it.
"""

import numpy as np
from numpy.typing import NDArray

from game.voices.features import Features

SHORTENING = 5
FULL_SEARCH_FRAMES = 600
BAND_FRAMES = 60
"""Either side of the shortened path."""
BLOCK_ROWS = 64
STALL_COST = 0.6
"""For advancing in one sequence alone, so that a sound is not squeezed to nothing."""

Indices = NDArray[np.intp]
Row = NDArray[np.float64]


def warp(rows: Features, columns: Features) -> tuple[Indices, Indices]:
    """The frames of each that match, from both first frames to both last."""
    low, high = _band(rows, columns)
    return _trace(_totals(rows, columns, low, high), low)


def _band(rows: Features, columns: Features) -> tuple[list[int], list[int]]:
    """For each row, the first column to search and the one after the last."""
    if min(len(rows), len(columns)) <= FULL_SEARCH_FRAMES:
        return [0] * len(rows), [len(columns)] * len(rows)
    path_rows, path_columns = warp(_shortened(rows), _shortened(columns))
    short_rows = np.arange(len(rows)) // SHORTENING
    first = path_columns[np.searchsorted(path_rows, short_rows - 1)]
    last = path_columns[np.searchsorted(path_rows, short_rows + 1, "right") - 1]
    low = np.maximum(first * SHORTENING - BAND_FRAMES, 0)
    high = np.minimum((last + 1) * SHORTENING + BAND_FRAMES, len(columns))
    return low.tolist(), high.tolist()


def _shortened(frames: Features) -> Features:
    starts = np.arange(0, len(frames), SHORTENING)
    return np.asarray(np.add.reduceat(frames, starts) / SHORTENING, np.float32)


def _distances(rows: Features, columns: Features) -> Row:
    squares = (rows**2).sum(axis=1)[:, None] + (columns**2).sum(axis=1) - 2 * rows @ columns.T
    return np.asarray(np.sqrt(squares.clip(0)), np.float64)


def _totals(rows: Features, columns: Features, low: list[int], high: list[int]) -> list[Row]:
    """The cost of the best path to each cell of the band."""
    totals: list[Row] = []
    # The row before, moved right by one, so that index 0 is the corner where paths begin.
    above = np.full(len(columns) + 1, np.inf)
    above[0] = 0
    for first in range(0, len(rows), BLOCK_ROWS):
        block = rows[first : first + BLOCK_ROWS]
        left = low[first]
        costs = _distances(block, columns[left : high[first + len(block) - 1]])
        walked = np.cumsum(costs + STALL_COST, axis=1)
        for row, (cost, walk) in enumerate(zip(costs - walked, walked, strict=True), first):
            start, end = low[row], high[row]
            entered = np.minimum(above[start:end], above[start + 1 : end + 1] + STALL_COST)
            entered += cost[start - left : end - left]
            # Steps along the row: the best place to have entered it, plus the walk from there.
            total = np.minimum.accumulate(entered) + walk[start - left : end - left]
            above[start] = np.inf
            above[start + 1 : end + 1] = total
            totals.append(total)
    return totals


def _trace(totals: list[Row], low: list[int]) -> tuple[Indices, Indices]:
    def total(row: int, column: int) -> float:
        inside = row >= 0 and 0 <= column - low[row] < len(totals[row])
        return totals[row].item(column - low[row]) if inside else np.inf

    row, column = len(totals) - 1, low[-1] + len(totals[-1]) - 1
    path = [(row, column)]
    while row or column:
        _, row, column = min(
            (total(row - 1, column - 1), row - 1, column - 1),
            (total(row - 1, column) + STALL_COST, row - 1, column),
            (total(row, column - 1) + STALL_COST, row, column - 1),
        )
        path.append((row, column))
    rows, columns = np.array(path[::-1]).T
    return rows, columns
