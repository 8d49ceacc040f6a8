"""The colours of a portrait, all derived from a person's few."""

from components.definitions.people import Colour, Looks

SHADOW = (196, 166, 184)
"""Multiplies a colour, so that shade leans to plum and never to grey."""
SUNLIGHT = (255, 240, 208)
INK = (46, 22, 28)
ROSE = (216, 84, 92)
LIPSTICK = {"woman": 0.62, "man": 0.34}
"""How much rose is mixed into the skin for the lips."""


def palette(looks: Looks) -> dict[str, str]:
    """Each colour of the looks, with its _shade, _light and _line."""
    rosiness = LIPSTICK["man" if looks.age == "child" else looks.gender]
    bases = {
        "skin": looks.skin,
        "eyes": looks.eyes,
        "hair": looks.hair_colour,
        "hat": looks.hat_colour,
        "top": looks.top,
        "bottom": looks.bottom,
        "lip": _mix(looks.skin, ROSE, rosiness),
    }
    colours = {"ink": INK, "rose": ROSE, "brow": _mix(looks.hair_colour, INK, 0.4)}
    for name, base in bases.items():
        red, green, blue = (a * b // 255 for a, b in zip(base, SHADOW, strict=True))
        shadow = (red, green, blue)
        colours[name] = base
        colours[f"{name}_shade"] = _mix(base, shadow, 0.7)
        colours[f"{name}_light"] = _mix(base, SUNLIGHT, 0.26)
        colours[f"{name}_line"] = _mix(shadow, INK, 0.66)
    return {name: f"#{bytes(colour).hex()}" for name, colour in colours.items()}


def _mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
