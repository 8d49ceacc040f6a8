"""What the attributes of SSML's tags mean."""

import math
import re
from collections.abc import Iterable, Mapping

from components.errors import HearsayError
from components.plan import Style

MAX_BREAK_SECONDS = 10
RATE_RANGE = (0.2, 2.0)
PITCH_RANGE_SEMITONES = (-12.0, 12.0)
MAX_VOLUME = 4.0

RATES = {"x-slow": 0.6, "slow": 0.8, "medium": 1.0, "default": 1.0, "fast": 1.25, "x-fast": 1.6}
SEMITONES = {"x-low": -4, "low": -2, "medium": 0, "default": 0, "high": 2, "x-high": 4}
DECIBELS = {
    "silent": -math.inf,
    "x-soft": -12,
    "soft": -6,
    "medium": 0,
    "default": 0,
    "loud": 3,
    "x-loud": 6,
}
BREAK_SECONDS = {
    "none": 0,
    "x-weak": 0.1,
    "weak": 0.2,
    "medium": 0.35,
    "strong": 0.6,
    "x-strong": 1,
}
EMPHASES = {
    "strong": Style(rate=0.75, pitch=2, volume=1.5),
    "moderate": Style(rate=0.87, pitch=1, volume=1.25),
    "none": Style(),
    "reduced": Style(rate=1.15, pitch=-1, volume=0.7),
}
_AMOUNT = re.compile(r"([+-]?(?:\d{1,6}(?:\.\d*)?|\.\d+)) ?(%|db|st|ms|s|)")


def styled(outer: Style, tag: str, attributes: Mapping[str, str]) -> Style:
    """The style inside a tag. Changes add up as tags nest, within what can be said."""
    change = _change(tag, attributes)
    return Style(
        _clamp(outer.rate * change.rate, *RATE_RANGE),
        _clamp(outer.pitch + change.pitch, *PITCH_RANGE_SEMITONES),
        min(outer.volume * change.volume, MAX_VOLUME),
        attributes.get("xml:lang") or outer.language,
    )


def break_seconds(attributes: Mapping[str, str]) -> float:
    if "time" not in attributes:
        return _named("strength", attributes.get("strength", "medium"), BREAK_SECONDS)
    amount, unit = _amount(attributes["time"])
    seconds = amount / 1000 if unit == "ms" else amount
    if unit not in ("s", "ms") or not 0 <= seconds <= MAX_BREAK_SECONDS:
        raise _refusal("time", attributes["time"], ["500ms", f"up to {MAX_BREAK_SECONDS}s"])
    return seconds


def _change(tag: str, attributes: Mapping[str, str]) -> Style:
    if tag == "emphasis":
        level = attributes.get("level", "moderate")
        if level not in EMPHASES:
            raise _refusal("level", level, EMPHASES)
        return EMPHASES[level]
    if tag != "prosody":
        return Style()
    return Style(
        _rate(attributes.get("rate", "default").strip()),
        _pitch(attributes.get("pitch", "default").strip()),
        _volume(attributes.get("volume", "default").strip()),
    )


def _rate(value: str) -> float:
    amount, unit = _amount(value)
    if unit == "%":
        return amount / 100 + (1 if value.startswith(("+", "-")) else 0)
    if unit == "" and amount > 0:
        return amount
    return _named("rate", value, RATES, "80%", "-10%")


def _pitch(value: str) -> float:
    amount, unit = _amount(value)
    if unit == "%" and amount > -100:
        return 12 * math.log2(1 + amount / 100)
    if unit == "st":
        return amount
    return _named("pitch", value, SEMITONES, "+10%", "-2st")


def _volume(value: str) -> float:
    decibels, unit = _amount(value)
    if unit != "db":
        decibels = _named("volume", value, DECIBELS, "-6dB")
    return math.pow(10, min(decibels, 100) / 20)


def _amount(value: str) -> tuple[float, str | None]:
    found = _AMOUNT.fullmatch(value.strip().lower())
    return (float(found[1]), found[2]) if found else (0, None)


def _named(attribute: str, value: str, names: Mapping[str, float], *examples: str) -> float:
    if value not in names:
        raise _refusal(attribute, value, [*names, *examples])
    return names[value]


def _refusal(attribute: str, value: str, choices: Iterable[str]) -> HearsayError:
    return HearsayError(f'{attribute}="{value[:40]}" cannot be used. Try {", ".join(choices)}.')


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))
