"""Picks one of the voices that Polly offers in the user's region."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from components.errors import HearsayError
from components.voice import Gender, Voice
from game.voices.casting import name_for, pick, sounds_like
from game.voices.engine import UnknownVoiceError
from systems.speech.words import base_language, language_tag

NAME = "polly"
ENGINES = ("neural", "standard")
"""Best first. The others cost more, and not all give speech marks."""
CHILDREN = ("Ivy", "Justin", "Kevin")
USUAL_CODES = {"arb": "ar", "cmn-cn": "zh-cn"}


class Offer(NamedTuple):
    id: str
    language: str
    gender: Gender
    engine: str


def describe(voice: Mapping[str, Any]) -> Offer | None:
    engines = [engine for engine in ENGINES if engine in voice["SupportedEngines"]]
    if not engines:
        return None
    language = language_tag(voice["LanguageCode"])
    gender: Gender = "woman" if voice["Gender"] == "Female" else "man"
    return Offer(voice["Id"], USUAL_CODES.get(language, language), gender, engines[0])


def cast(voice: Voice, offers: Sequence[Offer]) -> Offer:
    speakers = [o for o in offers if base_language(o.language) == base_language(voice.language)]
    if name := name_for(voice, NAME):
        return _named(name, offers, speakers or offers)
    if not speakers:
        raise HearsayError(f'it has no language "{voice.language}". Choose another engine')
    speakers = [o for o in speakers if o.language == language_tag(voice.language)] or speakers
    children = [o for o in speakers if o.id in CHILDREN and o.gender == voice.gender]
    if voice.age == "child" and children:
        return pick(voice, children)
    adults = [offer for offer in speakers if offer.id not in CHILDREN] or speakers
    return pick(voice, [o for o in adults if o.gender == sounds_like(voice)] or adults)


def _named(name: str, offers: Sequence[Offer], examples: Sequence[Offer]) -> Offer:
    for offer in offers:
        if offer.id.lower() == name.lower():
            return offer
    names = ", ".join(offer.id for offer in examples[:3])
    raise UnknownVoiceError(f'Polly has no voice "{name}". Use a name such as {names}.')
