"""Small facts about words that the planner and the engines share."""

import re
import unicodedata
from collections.abc import Iterable

from components.plan import Span

MAX_WORD_CHARACTERS = 40
"""A longer word is said in parts, as engines drop the end of one."""
SPOKEN_PUNCTUATION = "&%@§"
ENGLISH_ORDINALS = {"1": "st", "2": "nd", "3": "rd"}
ORDINAL_ENDINGS = {"fr": "e", "nl": "e", "es": "º", "it": "º", "pt": "º", "ru": "-й"}


def is_sayable(text: str) -> bool:
    return any(_is_sayable(character) for character in text)


def _is_sayable(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] in "LN" or category in ("Sc", "Sm", "So") or character in SPOKEN_PUNCTUATION


def bare_word(text: str) -> tuple[int, int]:
    """Where a word starts and ends, without the punctuation around it."""
    found = re.search(r"(-(?=\d))?\w(.*\w)?", text)
    if not found:
        return 0, len(text)
    end = found.end()
    while end < len(text) and unicodedata.category(text[end])[0] == "M":
        end += 1
    return found.start(), end


def join_spans(spans: Iterable[Span]) -> tuple[str, list[int]]:
    """What the spans say, and where each starts in that."""
    parts: list[str] = []
    starts: list[int] = []
    length = end = 0
    for span in spans:
        gap = " " if parts and (span.start != end or len(parts[-1]) >= MAX_WORD_CHARACTERS) else ""
        parts.append(gap + span.say)
        starts.append(length + len(gap))
        length += len(parts[-1])
        end = span.end
    return "".join(parts), starts


def language_tag(language: str) -> str:
    return language.lower().replace("_", "-")


def base_language(language: str) -> str:
    return language_tag(language).partition("-")[0]


def ordinal(number: str, language: str) -> str:
    """Write a number the way that makes an engine read it as an ordinal."""
    digits = re.sub(r"\D", "", number)
    if base_language(language) != "en":
        return digits + ORDINAL_ENDINGS.get(base_language(language), ".")
    in_teens = digits[-2:-1] == "1"
    return digits + ("th" if in_teens else ENGLISH_ORDINALS.get(digits[-1:], "th"))
