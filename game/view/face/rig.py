"""A face as named points, which blendshapes move."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from components.definitions.people import Looks
from components.face import BLENDSHAPES, Weights
from game.view.face import art
from game.view.face.idle import Idle

T = TypeVar("T")
Points = dict[str, list[float]]


@dataclass(frozen=True, eq=False)
class Rig:
    names: tuple[str, ...]
    rest: NDArray[np.float64]
    """Point, axis."""
    shapes: NDArray[np.float64]
    """Point, axis, blendshape."""
    idles: NDArray[np.float64]
    """Point, axis, then blink and glance."""

    def pose(self, weights: Weights, idle: Idle) -> Points:
        points = self.rest + self.shapes @ weights + self.idles @ (idle.blink, idle.glance)
        return dict(zip(self.names, points.round(2).tolist(), strict=True))


def load_rig(looks: Looks) -> Rig:
    """The rig of the data file, built to this speaker's gender, age and face seed."""
    data = art.read("rig")
    names = tuple(data["points"])

    def offsets(moves: Mapping[str, Sequence[float]]) -> NDArray[np.float64]:
        moved = np.zeros((len(names), 2))
        for name, move in moves.items():
            moved[names.index(name)] = move
        for name, leaders in data["follows"].items():
            for leader, share in leaders.items():
                moved[names.index(name)] += moved[names.index(leader)] * share
        return moved

    builds = [data["build"].get(trait, {}) for trait in (looks.gender, looks.age)]
    builds += [pick(looks, feature, choices) for feature, choices in data["seeded"].items()]
    return Rig(
        names,
        rest=np.array(list(data["points"].values())) + sum(map(offsets, builds)),
        shapes=np.dstack([offsets(data["shapes"][name]) for name in BLENDSHAPES]),
        idles=np.dstack([offsets(data["idle"][name]) for name in ("blink", "glance")]),
    )


def pick(looks: Looks, feature: str, choices: Sequence[T]) -> T:
    """The same choice for the same face seed, independent from feature to feature."""
    return choices[int(random.Random(f"{feature} {looks.face}").random() * len(choices))]
