"""The best ways to one cell from all others. One tree routes any number of walkers."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

Cells = NDArray[np.int32]


class PathTree:
    def __init__(self, graph: csr_array, root: int) -> None:
        _, parent = dijkstra(graph, indices=root, return_predecessors=True)
        orphans = np.flatnonzero(parent < 0)
        parent[orphans] = orphans
        self.parent: Cells = parent
        self.depth = _depths(parent)
        """Steps to the root; -1 where there is no way."""
        self.depth[orphans] = -1
        self.depth[root] = 0

    def joins(self, origins: Cells, goals: Cells) -> NDArray[np.bool_]:
        return (self.depth[origins] >= 0) & (self.depth[goals] >= 0)

    def routes(self, origins: Cells, goals: Cells) -> Cells:
        """By step and walker: the cell reached. Whoever arrives early stays at the goal.

        Each climbs towards the root until the goal's own way joins, and follows that down.
        """
        up, down = self.depth[origins], self.depth[goals]
        rising, falling = self._climb(origins), self._climb(goals)
        walkers = np.arange(len(origins))

        level = np.minimum(up, down)
        above = np.arange(level.max() + 1)[:, None]
        apart = (
            rising[np.minimum(up - level + above, up), walkers]
            != falling[np.minimum(down - level + above, down), walkers]
        ).sum(axis=0)
        turn = up - level + apart
        length = turn + down - level + apart

        step = np.arange(length.max() + 1)[:, None]
        return np.where(
            step <= turn,
            rising[np.minimum(step[:, 0], len(rising) - 1)],
            falling[np.clip(length - step, 0, len(falling) - 1), walkers],
        )

    def _climb(self, cells: Cells) -> Cells:
        trail = [cells]
        for _ in range(self.depth[cells].max()):
            trail.append(self.parent.take(trail[-1]))
        return np.array(trail)


def _depths(parent: Cells) -> Cells:
    """Each pass doubles the distance that a pointer spans, so few passes are needed."""
    depth: Cells = (parent != np.arange(len(parent))).astype(np.int32)
    while (further := depth.take(parent)).any():
        depth += further
        parent = parent.take(parent)
    return depth
