"""A line that someone says."""

from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from components.definitions.base import ClipId, Definition
from components.definitions.spelling import fold
from components.definitions.templates import RemarkText


def _speaker(word: str, info: ValidationInfo) -> str:
    if fold(word) == "player":
        return "player"
    return str(info.context.resolve("character", word)) if info.context else word


class Remark(Definition):
    """A bare text is the speaker's; `{ player = "..." }` or `{ ID = "..." }` is someone else's."""

    shorthand = "text"

    text: RemarkText
    """Plain or SSML, with {variables}."""
    speaker: Annotated[str, AfterValidator(_speaker)] | None = None
    """None for whoever is being talked to, "player", or a character's id."""
    clip: ClipId | None = None
    """A recording to play instead of a voice."""

    @classmethod
    def expand(cls, data: object) -> object:
        if isinstance(data, dict) and len(data) == 1:
            ((key, text),) = data.items()
            if fold(key) != "text":
                return {"speaker": key, "text": text}
        return super().expand(data)
