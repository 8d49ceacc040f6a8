"""Checks texts that hold {variables}."""

import re
from collections.abc import Callable
from functools import partial
from string import Formatter
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, ValidationInfo

from components.definitions.base import Text
from components.definitions.spelling import BadValueError, advise, fold, keyword, quoted
from components.errors import HearsayError
from components.intents import Action

Inflection = Literal["up", "level", "down"]

KEY_VARIABLES = tuple(f"{action}_key" for action in Action)
TALK_VARIABLES = ("name", "player", "teller", "rumour", "time", "weather", "place", *KEY_VARIABLES)
BOARD_VARIABLES = ("time", "day", "weather", "place", "player", "gold")
BRACES_REMEDY = "write a variable as {name}, and a plain brace as {{ or }}"


def with_plain_braces(text: str) -> str:
    """The template that gives this text."""
    return text.replace("{", "{{").replace("}", "}}")


def _tidied(text: str, tidy_slot: Callable[[str, str], str]) -> str:
    """The same template, with each variable checked and in its standard spelling."""
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        raise BadValueError("its braces do not pair up", BRACES_REMEDY) from None
    pieces = []
    for literal, name, inflection, conversion in parts:
        pieces.append(with_plain_braces(literal))
        if name is None:
            continue
        if conversion or not re.fullmatch(r"(?!\d)\w+", name.strip()):
            raise BadValueError(f"{quoted(name)} in braces is not a variable", BRACES_REMEDY)
        pieces.append("{" + tidy_slot(name.strip(), inflection or "") + "}")
    return "".join(pieces)


def _known_slot(owner: str, known: tuple[str, ...], name: str, inflection: str) -> str:
    if fold(name) not in known:
        raise BadValueError(f"{owner} has no variable {quoted(name)}", advise(name, known))
    if inflection:
        raise BadValueError("only voicelines have inflections", f"write {{{name}}}")
    return fold(name)


def _voiceline_slot(name: str, inflection: str) -> str:
    return f"{name}:{keyword(inflection, get_args(Inflection))}" if inflection else name


def _speakable(text: str, info: ValidationInfo) -> str:
    """Plain text can always be spoken, and planning it all would slow every load."""
    if info.context and "<" in text:
        try:
            info.context.check_speech(text)
        except HearsayError as error:
            raise BadValueError("this SSML cannot be spoken", str(error)) from None
    return text


_talk_slot = partial(_known_slot, "talk", TALK_VARIABLES)
_board_slot = partial(_known_slot, "a board", BOARD_VARIABLES)

BoardText = Annotated[Text, AfterValidator(lambda text: _tidied(text, _board_slot))]
"""Plain text, with any of BOARD_VARIABLES."""
TalkText = Annotated[Text, AfterValidator(lambda text: _tidied(text, _talk_slot))]
"""Plain text, with any of TALK_VARIABLES."""
RemarkText = Annotated[TalkText, AfterValidator(_speakable)]
"""The same, or SSML."""
VariantText = Annotated[Text, AfterValidator(lambda text: _tidied(text, _voiceline_slot))]
"""Plain text, with any {variable} or {variable:inflection}."""
