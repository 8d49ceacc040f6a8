"""Finds the parts of a map that hang together.

scipy.ndimage.label does this too, but importing it takes longer than loading a whole village.
"""

import numpy as np
from numpy.typing import NDArray


def label_regions(open_cells: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Open cells share a number above 0 if one can walk between them. The rest are 0."""
    starts = open_cells.copy()
    starts[:, 1:] &= ~open_cells[:, :-1]
    runs = np.cumsum(starts).reshape(open_cells.shape) * open_cells
    # Two runs that touch do so first where one of them starts.
    touching = open_cells[:-1] & open_cells[1:] & (starts[:-1] | starts[1:])
    parents = list(range(int(starts.sum()) + 1))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    for upper, lower in zip(runs[:-1][touching].tolist(), runs[1:][touching].tolist(), strict=True):
        parents[root(lower)] = root(upper)
    labels: NDArray[np.intp] = np.array([root(run) for run in range(len(parents))])[runs]
    return labels
