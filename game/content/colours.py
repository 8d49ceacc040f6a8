"""Colours by name, all from one warm palette."""

import re
from typing import Annotated

from pydantic import PlainValidator

from components.definitions.people import Colour
from components.definitions.spelling import BadValueError, advise, fold, quoted

COLOURS: dict[str, Colour] = {
    "black": (44, 38, 46),
    "grey": (150, 148, 152),
    "silver": (198, 198, 204),
    "white": (238, 234, 224),
    "cream": (236, 218, 176),
    "red": (190, 68, 58),
    "wine": (128, 48, 68),
    "pink": (226, 142, 156),
    "orange": (226, 132, 58),
    "yellow": (234, 198, 84),
    "gold": (208, 162, 62),
    "green": (88, 146, 80),
    "moss": (102, 114, 64),
    "teal": (58, 138, 136),
    "blue": (72, 116, 182),
    "sky": (132, 178, 214),
    "navy": (54, 66, 112),
    "purple": (128, 88, 158),
    "brown": (120, 78, 50),
    "straw": (224, 190, 112),
    "blond": (226, 188, 104),
    "ginger": (204, 106, 48),
    "auburn": (148, 66, 44),
    "chestnut": (96, 58, 42),
    "hazel": (138, 112, 62),
    "dark": (62, 44, 40),
}
SKINS: dict[str, Colour] = {
    "pale": (250, 220, 196),
    "fair": (242, 198, 164),
    "olive": (214, 170, 122),
    "tan": (204, 146, 104),
    "brown": (160, 106, 72),
    "dark": (112, 72, 52),
}
OTHER_SPELLINGS = {"gray": "grey", "blonde": "blond", "light": "fair"}
REMEDY = 'write a colour like "#c04a3c" or "red"'


def _read(value: object, names: dict[str, Colour]) -> Colour:
    if not isinstance(value, str):
        raise BadValueError("a colour must be in quotes", REMEDY)
    word = OTHER_SPELLINGS.get(fold(value), fold(value))
    if word in names:
        return names[word]
    if not re.fullmatch(r"#(?:[0-9a-f]{3}){1,2}", word):
        raise BadValueError(f"{quoted(value)} is not a colour", advise(value, names, REMEDY))
    digits = word[1:] if len(word) == 7 else "".join(digit * 2 for digit in word[1:])
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


# "Dark" and "brown" are one shade in hair or cloth, and another in skin.
WrittenColour = Annotated[
    Colour, PlainValidator(lambda value: _read(value, SKINS | COLOURS), json_schema_input_type=str)
]
WrittenSkin = Annotated[
    Colour, PlainValidator(lambda value: _read(value, COLOURS | SKINS), json_schema_input_type=str)
]
