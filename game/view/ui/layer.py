"""Pictures that are painted once and shown for many frames."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import pygame

from components.intents import PointedAtControl

T = TypeVar("T")
Target = tuple[pygame.Rect, PointedAtControl]


@dataclass(slots=True)
class Layer:
    """The rectangles of its targets and its portrait are measured from its own corner."""

    rect: pygame.Rect
    image: pygame.Surface = field(init=False)
    targets: list[Target] = field(default_factory=list)
    portrait: pygame.Rect | None = None

    def __post_init__(self) -> None:
        self.image = pygame.Surface(self.rect.size, pygame.SRCALPHA)


def target_at(layers: list[Layer], pixel: tuple[int, int]) -> PointedAtControl | None:
    for layer in layers:
        for rect, target in layer.targets:
            if rect.move(layer.rect.topleft).collidepoint(pixel):
                return target
    return None


class Latest(Generic[T]):
    """A cache of one thing."""

    def __init__(self) -> None:
        self._kept: tuple[object, T] | None = None

    @property
    def last(self) -> T | None:
        return self._kept[1] if self._kept else None

    def get(self, key: object, make: Callable[[], T]) -> T:
        if self._kept is None or self._kept[0] != key:
            self._kept = key, make()
        return self._kept[1]
