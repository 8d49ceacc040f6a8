"""What a face does by itself. It depends on the time alone, so speech cannot disturb it."""

import math
from typing import NamedTuple

BLINK_EVERY = 3.7  # seconds, on average
BLINK_SECONDS = 0.2
GLANCE_EVERY = 6.1  # seconds, on average
GLANCE_SECONDS = 1.1
GLANCE_TURN = 0.09  # seconds for the eyes to move
BREATH_SECONDS = 4.2
GOLDEN_RATIO = 1.618034
"""Its multiples scatter evenly and never repeat, which keeps the rhythm from seeming mechanical."""


class Idle(NamedTuple):
    blink: float = 0.0
    """0 is open and 1 is shut."""
    glance: float = 0.0
    """From -1, left, to 1, right."""
    breath: float = 0.0
    """0 is breathed in and 1 is breathed out."""


def idle_at(seconds: float, seed: int) -> Idle:
    seconds += seed % 97 * GOLDEN_RATIO
    blink = _pulse(seconds, BLINK_EVERY, BLINK_SECONDS, BLINK_SECONDS * 0.4)
    glance = _pulse(seconds, GLANCE_EVERY, GLANCE_SECONDS, GLANCE_TURN)
    side = 1 if seconds // GLANCE_EVERY % 2 else -1
    return Idle(blink, glance * side, (1 - math.cos(math.tau * seconds / BREATH_SECONDS)) / 2)


def _pulse(seconds: float, every: float, length: float, ramp: float) -> float:
    """Rises to 1 and falls again, once in each period, at a moment that varies."""
    period, into = divmod(seconds, every)
    into -= (0.2 + 0.8 * (period * GOLDEN_RATIO % 1)) * (every - length)
    return max(0.0, min(1.0, into / ramp, (length - into) / ramp))
