"""Finds a file's own keys that were added at its end, and so fell under its last heading."""

from pydantic import BaseModel

from components.definitions.spelling import fold
from game.content.checker import Checker
from game.content.files import Source
from game.content.mistakes import Spot


def without_misplaced(
    checker: Checker, source: Source, model: type[BaseModel], table: str
) -> Source:
    """`table` takes any key, and would swallow them. They are reported, and read as meant."""
    data = source.data or {}
    heading = next((key for key in data if fold(key) == table), "")
    inner = data.get(heading)
    if not isinstance(inner, dict):
        return source
    strays = {key: value for key, value in inner.items() if fold(key) in model.model_fields}
    for key in strays:
        spot, cause = Spot(source.file, heading).at(key), f"this key stands under [{heading}]"
        checker.report(spot, cause, "move it to the top of the file, above every [heading]")
    rest = {key: value for key, value in inner.items() if key not in strays}
    return source._replace(data=strays | data | {heading: rest})
