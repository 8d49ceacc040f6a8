"""The tour's script: a file for each wing, in the order of their names."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from components.definitions.base import Definition, Many, Text
from components.definitions.rules import Condition
from components.errors import HearsayError
from components.intents import Action
from game.content.files import Source, WorldFolder
from game.content.mistakes import Mistake, WorldError

FOLDER = "tour"
LONGEST_WAIT_SECONDS = 120


class Step(Definition):
    """Its keys take effect in this order. See docs/tour.md."""

    walk: Text = ""
    use: Text = ""
    say: Text = ""
    press: Many[Action] = ()
    focus: Text = ""
    pick: Many[Text] = ()
    keep_picking: Text = ""
    type: Text = ""
    cut: Many[Text] = ()
    hear: Many[Text] = ()
    unspoken: Many[Text] = ()
    see: Many[Text] = ()
    present: Many[str] = ()
    absent: Many[str] = ()
    true: Condition | None = None
    wait: Annotated[float, Field(ge=0, le=LONGEST_WAIT_SECONDS)] = 0
    never: Many[Text] = ()


class Stop(Definition):
    name: Text
    steps: Many[Step]


class Wing(Definition):
    name: Text
    stops: Many[Stop]


def load_script(world: Path, only: str | None = None) -> list[Wing]:
    """The first file is the way in, and is played before any one wing."""
    mistakes: list[Mistake] = []
    sources = WorldFolder(world, mistakes).files_in(FOLDER)
    read = {source.stem.rpartition("-")[2]: _wing(source, mistakes) for source in sources}
    if mistakes:
        raise WorldError(world, mistakes)
    wings = {name: wing for name, wing in read.items() if wing}
    if not wings:
        raise HearsayError(f"There is no tour in {world / FOLDER}. Restore its files.")
    if only is None:
        return list(wings.values())
    way_in, *others = wings
    if only.lower() not in others:
        raise HearsayError(f"The tour has no wing {only!r}. Choose from {', '.join(others)}.")
    return [wings[way_in], wings[only.lower()]]


def _wing(source: Source, mistakes: list[Mistake]) -> Wing | None:
    try:
        return None if source.data is None else Wing.model_validate(source.data)
    except ValidationError as error:
        for each in error.errors():
            keys = (f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in each["loc"])
            spot = "".join(keys).lstrip(".")
            mistakes.append(Mistake(source.file, spot, each["msg"], "see docs/tour.md"))
        return None
