"""Works out from an id whatever the author has not said about someone's looks."""

from hashlib import blake2b
from typing import Any, TypeVar

from components.definitions.people import Looks
from components.definitions.spelling import fold
from game.content.colours import COLOURS, SKINS

T = TypeVar("T")

# Changing the salt, or the order of any choice below, changes everyone in every world.
SALT = b"village-3010"

# A member that stands twice is twice as likely. Nobody is a child unless the author says so.
GENDERS = ("woman", "man")
AGES = ("adult", "adult", "adult", "adult", "old")
HAIR = {
    "woman": ("bob", "long", "bun", "braids", "ponytail", "curly"),
    "man": ("short", "short", "messy", "messy", "curly", "ponytail"),
}
OLD_HAIR = {"woman": ("bun", "bob", "curly"), "man": ("bald", "short", "messy")}
HAIR_COLOURS = ("black", "dark", "chestnut", "brown", "auburn", "ginger", "blond")
DARK_HAIR_COLOURS = ("black", "dark")
OLD_HAIR_COLOURS = ("grey", "silver", "white")
EYES = ("brown", "chestnut", "hazel", "green", "blue")
DARK_EYES = ("brown", "chestnut", "hazel")
BEARDS = ("none", "none", "stubble", "moustache", "full")
HATS = {
    "woman": ("none", "none", "none", "none", "straw", "bonnet", "hood"),
    "man": ("none", "none", "none", "straw", "cap"),
}
OUTFITS = {
    "woman": ("dress", "dress", "apron", "shirt", "overalls", "coat"),
    "man": ("shirt", "shirt", "overalls", "apron", "coat"),
}
TOPS = (
    "red",
    "wine",
    "pink",
    "orange",
    "yellow",
    "green",
    "teal",
    "blue",
    "sky",
    "purple",
    "cream",
)
BOTTOMS = ("navy", "brown", "moss", "chestnut", "dark")
HAT_COLOURS = ("red", "wine", "moss", "navy", "teal", "brown", "cream")
USUAL_HAT_COLOURS = {"straw": "straw", "chef": "white", "helmet": "silver"}
GLASSES = {"child": 0.1, "adult": 0.12, "old": 0.45}  # the share that wears them
DARK_SKIN = 170  # red, below which hair and eyes are dark too


def _digest(id: str) -> bytes:
    return blake2b(fold(id).encode(), digest_size=20, salt=SALT).digest()


def _pick(choices: tuple[T, ...], roll: int) -> T:
    return choices[roll % len(choices)]


def voice_seed(id: str) -> int:
    return int.from_bytes(_digest(id)[-3:])


def looks_of(id: str, given: dict[str, Any]) -> Looks:
    """Each trait has a byte of the hash to itself, so giving one leaves the others as they were."""
    rolls = _digest(id)
    bearded = given.get("beard", "none") != "none"
    gender = given.get("gender", "man" if bearded else _pick(GENDERS, rolls[0]))
    age = given.get("age", _pick(AGES, rolls[1]))
    skin = given.get("skin", _pick(tuple(SKINS.values()), rolls[2]))
    hat = given.get("hat", _pick(HATS[gender], rolls[3]))
    dark = skin[0] < DARK_SKIN
    young_hair_colours = DARK_HAIR_COLOURS if dark else HAIR_COLOURS
    hair_colours = OLD_HAIR_COLOURS if age == "old" else young_hair_colours
    derived: dict[str, Any] = {
        "gender": gender,
        "age": age,
        "skin": skin,
        "hat": hat,
        "hat_colour": COLOURS[USUAL_HAT_COLOURS.get(hat) or _pick(HAT_COLOURS, rolls[4])],
        "eyes": COLOURS[_pick(DARK_EYES if dark else EYES, rolls[5])],
        "hair": _pick((OLD_HAIR if age == "old" else HAIR)[gender], rolls[6]),
        "hair_colour": COLOURS[_pick(hair_colours, rolls[7])],
        "beard": _pick(BEARDS, rolls[8]) if gender == "man" and age != "child" else "none",
        "outfit": _pick(OUTFITS[gender], rolls[9]),
        "top": COLOURS[_pick(TOPS, rolls[10])],
        "bottom": COLOURS[_pick(BOTTOMS, rolls[11])],
        "glasses": rolls[12] / 256 < GLASSES[age],
        "face": rolls[13],
    }
    return Looks(**derived | given)
