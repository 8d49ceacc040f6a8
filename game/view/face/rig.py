"""A face as named points, which blendshapes move."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from components.definitions.people import Looks
from components.face import BLENDSHAPES, Weights
from game.view.face import art
from game.view.face.idle import Idle

T = TypeVar("T")
Points = dict[str, list[float]]
Offsets = NDArray[np.float64]
"""One row of x and y for each point."""


@dataclass(frozen=True, eq=False)
class Rig:
    names: tuple[str, ...]
    rest: Offsets
    shapes: Offsets
    """With a third axis for BLENDSHAPES."""
    glance: Offsets
    shut: NDArray[np.intp]
    """For each point, the point that it meets in a blink; so eyes shut fully in any mood."""

    def pose(self, weights: Weights, idle: Idle) -> Points:
        points = self.rest + self.shapes @ weights + self.glance * idle.glance
        points += (points[self.shut] - points) * idle.blink
        return dict(zip(self.names, points.round(2).tolist(), strict=True))


def load_rig(looks: Looks) -> Rig:
    """The rig of the data file, built to this speaker's gender, age and face seed."""
    data = art.read("rig")
    builds = [data["build"].get(trait, {}) for trait in (looks.gender, looks.age)]
    builds += [pick(looks, feature, choices) for feature, choices in data["seeded"].items()]
    rows = _rows()
    return Rig(
        names=tuple(rows),
        rest=np.array(list(data["points"].values())) + sum(map(_offsets, builds)),
        shapes=_shapes(),
        glance=_offsets(data["glance"]),
        shut=np.array([rows[data["blink"].get(name, name)] for name in rows]),
    )


def pick(looks: Looks, feature: str, choices: Sequence[T]) -> T:
    """The same choice for the same face seed, independent from feature to feature."""
    # Of the generator's methods, only random() is promised to stay the same between Pythons.
    return choices[int(random.Random(f"{feature} {looks.face}").random() * len(choices))]


@cache
def _rows() -> dict[str, int]:
    return {name: row for row, name in enumerate(art.read("rig")["points"])}


@cache
def _shapes() -> Offsets:
    return np.dstack([_offsets(art.read("rig")["shapes"][name]) for name in BLENDSHAPES])


@cache
def _following() -> NDArray[np.float64]:
    """How much of each point's own movement (a column) every point (a row) takes."""
    rows = _rows()
    shares = np.identity(len(rows))
    for name, leaders in art.read("rig")["follows"].items():
        for leader, share in leaders.items():
            shares[rows[name]] += shares[rows[leader]] * share
    return shares


def _offsets(moves: Mapping[str, Sequence[float]]) -> Offsets:
    moved = np.zeros((len(_rows()), 2))
    for name, move in moves.items():
        moved[_rows()[name]] = move
    return _following() @ moved


def places(points: Points) -> dict[str, str]:
    """Each point as SVG writes it. A name that ends in _ is the point's mirror image."""
    written = {}
    for name, (x, y) in points.items():
        written[name] = f"{x:g},{y:g}"
        written[f"{name}_"] = f"{-x:g},{y:g}"
    return written
