"""The words on screen."""

from dataclasses import dataclass

from components.definitions.people import Looks


@dataclass(slots=True)
class Subtitle:
    """One page of a line."""

    name: str
    """The speaker's; empty if nobody speaks."""
    looks: Looks | None
    """The face to show beside it."""
    rows: tuple[str, ...] = ()
    """At most two, of about 40 characters."""
    word: tuple[int, int, int] | None = None
    """The word being spoken: its row, and its start and end in that row."""
    commentary: bool = False
    passer_by: int | None = None
    """The row of a villager who calls it out in passing."""
    waiting: bool = False
    """It stays until the player presses a key."""
