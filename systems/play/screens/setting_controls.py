"""Controls that each change one setting."""

from collections.abc import Callable, Mapping

from components.page import Control, Role
from systems.stage import Stage


def switch(stage: Stage, name: str, label: str, hint: str = "") -> Control:
    on: bool = getattr(stage.settings, name)
    return Control(
        label,
        role=Role.SWITCH,
        value=stage.tr("on") if on else stage.tr("off"),
        fraction=float(on),
        adjust=lambda _: stage.host.change_setting(name, not on),
        hint=hint,
    )


def slider(
    stage: Stage,
    name: str,
    label: str,
    scale: tuple[float, float, float],
    show: Callable[[float], str] = "{:.0%}".format,
) -> Control:
    """`scale` is the least, the most and the step."""
    (least, most, size), value = scale, getattr(stage.settings, name)

    def adjust(step: int) -> None:
        stage.host.change_setting(name, max(least, min(most, round(value + step * size, 2))))

    return Control(label, None, Role.SLIDER, show(value), (value - least) / (most - least), adjust)


def choice(stage: Stage, name: str, label: str, options: Mapping[str | None, str]) -> Control:
    values, value = list(options), getattr(stage.settings, name)
    index = values.index(value) if value in values else 0

    def adjust(step: int) -> None:
        stage.host.change_setting(name, values[(index + step) % len(values)])

    return Control(label, role=Role.CHOICE, value=options[values[index]], adjust=adjust)


def language(stage: Stage) -> Control:
    """The world's own comes first, and is in force until another is chosen."""
    offers = sorted(stage.host.languages().items(), key=lambda one: one[0] != stage.world.language)
    options: dict[str | None, str] = dict(offers)
    return choice(stage, "language", stage.tr("Language"), options)


def narration(stage: Stage) -> Control:
    return switch(stage, "speak_menus", stage.tr("Speak objects and menus"))


def screen_reader(stage: Stage) -> Control:
    return switch(stage, "screen_reader", stage.tr("Narrate through my screen reader"))
