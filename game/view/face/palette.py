"""The colours of a portrait, all derived from a person's few."""

from components.definitions.people import Colour, Looks

SHADOW = (196, 166, 184)
"""Multiplies a colour, so that shade leans to plum and never to grey."""
SUNLIGHT = (255, 240, 208)
BLACK = (0, 0, 0)
INK = (46, 22, 28)
ROSE = (216, 92, 96)
LIPSTICK = {"woman": 0.58, "man": 0.36}
"""How much rose is mixed into the skin for the lips."""


def palette(looks: Looks) -> dict[str, str]:
    """Each colour of the looks, with its _shade, _light and _line."""
    rosiness = LIPSTICK["man" if looks.age == "child" else looks.gender]
    # The rose darkens with the skin, so that lips and cheeks look natural on every tone.
    rose = _mix(_mix(ROSE, INK, 0.3), ROSE, max(looks.skin) / 255)
    bases = {
        "skin": looks.skin,
        "eyes": looks.eyes,
        "hair": looks.hair_colour,
        "hat": looks.hat_colour,
        "top": looks.top,
        "bottom": looks.bottom,
        "lip": _mix(looks.skin, rose, rosiness),
    }
    colours = {"ink": INK, "rose": rose, "brow": _mix(looks.hair_colour, INK, 0.3)}
    for name, base in bases.items():
        red, green, blue = (a * b // 255 for a, b in zip(base, SHADOW, strict=True))
        shadow = (red, green, blue)
        colours[name] = base
        colours[f"{name}_shade"] = _mix(base, shadow, 0.7)
        colours[f"{name}_light"] = _mix(_brighter(base), SUNLIGHT, 0.16)
        colours[f"{name}_line"] = _mix(_mix(shadow, INK, 0.5), BLACK, 0.38)
    written = {name: f"#{bytes(colour).hex()}" for name, colour in colours.items()}
    # A rim of skin sets the lips off from a beard.
    return written | {"lip_rim": written["skin_shade"] if looks.beard == "full" else "none"}


def _brighter(colour: Colour) -> Colour:
    """Keeps the hue, where mixing with white alone would turn dark hair and skin ashen."""
    red, green, blue = (round(part + part * (255 - part) / 420) for part in colour)
    return red, green, blue


def _mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
