"""Who is drawn asleep, and who of them is out of sight behind a wall."""

from collections.abc import Sequence

from components.definitions.people import REST
from components.scene import Figure, Scene
from game.view.scene.layout import Layout

SLEEP, SLEEP_WITHIN = "sleep", "sleep within"
RISING, BEDTIME = 6, 22  # hours
CALLING_DISTANCE = 2  # cells, within which someone comes to the door


def sleepers(
    scene: Scene, layout: Layout, rows: Sequence[int], figures: Sequence[Figure]
) -> dict[int, str]:
    """The activity to draw for each of these rows of the crowd who is asleep."""
    crowd = scene.crowd
    abed = (SLEEP,) if RISING <= scene.hour < BEDTIME else (SLEEP, REST)
    found = {}
    for row in rows:
        if crowd.activities[crowd.activity[row]] not in abed or crowd.walking[row]:
            continue
        x, y = round(crowd.x[row]), round(crowd.y[row])
        called = any(abs(one.x - x) + abs(one.y - y) <= CALLING_DISTANCE for one in figures)
        if not called and row not in crowd.mouths:
            found[row] = SLEEP_WITHIN if layout.is_doorstep(x, y) else SLEEP
    return found
