"""What has happened, and who has heard of it from whom."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

UNAWARE = 0
WITNESS = 1
TOLD_BY_PLAYER = 2
TOLD_BY_ROW = 3
"""A villager who was told by row r has the source TOLD_BY_ROW + r."""

NewsKind = Literal["rumour", "death", "harvest", "failed_crop", "race"]


@dataclass(slots=True)
class News:
    serial: int
    """Counts all news ever, so it stays the same when older news is forgotten.

    The newest have no gaps between their serials: gossip takes a topic's age from them.
    """
    minute: int
    kind: NewsKind
    subject: str
    """The id of the rumour, the character, the crop or the winner."""
    place: str | None
    slot: int
    """Its row in the chronicle's tables."""
    unnoticed: bool = False
    """Nobody saw it, but whoever next comes to the place will."""


@dataclass(slots=True, eq=False)
class Chronicle:
    source: NDArray[np.uint32]
    """By slot and character: how they came to know."""
    version: NDArray[np.uint8]
    """By slot and character: how many times the story had changed by then."""
    news: list[News] = field(default_factory=list)
    """Oldest first."""

    def find(self, serial: int | None) -> News | None:
        return next((news for news in reversed(self.news) if news.serial == serial), None)

    def about(self, rumour: str) -> list[News]:
        return [news for news in self.news if news.subject == rumour and news.kind == "rumour"]

    def wins_running(self, who: str) -> int:
        """How many of the latest races they have won."""
        winners = [news.subject for news in reversed(self.news) if news.kind == "race"]
        return next((count for count, winner in enumerate(winners) if winner != who), len(winners))
