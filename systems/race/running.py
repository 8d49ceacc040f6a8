"""How anyone runs, the player too. Every race takes about a minute, whatever its course."""

from components.race import Pace, Stride

STEP_SECONDS = 0.25
USUAL_SECONDS = 60.0
LINEUP_SECONDS = 36
LONGEST_SECONDS = 85
"""From the start to the result, with time to walk back."""

SPEED = {Pace.JOG: 0.86, Pace.RUN: 1.0, Pace.SPRINT: 1.2}
STAMINA_PER_SECOND = {Pace.JOG: 0.03, Pace.RUN: -0.005, Pace.SPRINT: -0.05}
SPENT_SPEED = 0.72
SECOND_WIND = 0.15
"""The stamina at which a runner who was spent can go on."""
TIRED = 0.2


def step(stride: Stride, form: float) -> None:
    """`form` is a factor on speed."""
    speed = SPENT_SPEED if stride.spent else SPEED[stride.pace]
    change = STAMINA_PER_SECOND[Pace.JOG if stride.spent else stride.pace]
    stride.stamina = max(0.0, min(1.0, stride.stamina + change * STEP_SECONDS))
    stride.spent = stride.stamina < SECOND_WIND if stride.spent else stride.stamina == 0

    gain = speed * form * STEP_SECONDS / USUAL_SECONDS
    if stride.finish is None and stride.progress + gain >= 1:
        stride.finish = (stride.steps + (1 - stride.progress) / gain) * STEP_SECONDS
    stride.progress += gain
    stride.steps += 1
