"""Chooses the pieces of art that make up one person."""

from typing import Any

from components.definitions.people import BLANK, Looks
from game.view.face import art
from game.view.face.rig import pick

LAYERS = ("back", "body", "head", "front")
"""From back to front. The eyes and mouth are drawn between the last two."""


def figure(looks: Looks) -> dict[str, str]:
    """The markup of each layer, with colours and points still to be filled in."""
    pieces = _pieces(looks)
    return {layer: "".join(piece.get(layer, "") for piece in pieces) for layer in LAYERS}


def _pieces(looks: Looks) -> list[dict[str, Any]]:
    head = art.read("head")
    outfit = art.read("outfits")
    clothed = [outfit["torso"], outfit[looks.outfit], head["bare"]]
    if looks == BLANK:
        return clothed
    hair = art.read("hair")[looks.hair]
    return [
        hair.get("hatless", {}) if looks.hat == "none" else {},
        *clothed,
        head["cheeks"],
        head["age"][looks.age],
        head["beard"][looks.beard],
        pick(looks, "nose", head["noses"]),
        head["glasses"] if looks.glasses else {},
        hair,
        art.read("hats")[looks.hat],
    ]
