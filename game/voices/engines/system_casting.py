"""Picks one of the voices that the system has installed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from components.errors import HearsayError
from components.voice import Gender, Voice
from game.voices.casting import name_for, pick, sounds_like
from game.voices.engine import UnknownVoiceError
from game.voices.engines.espeak import variant_for
from systems.speech.words import base_language, language_tag

NAME = "system"
OTHER_GENDER_SEMITONES = {"woman": 5.0, "man": -5.0}
GENDERS: dict[str, Gender] = {"male": "man", "female": "woman"}
# macOS keeps its singing and joke voices under this name. eSpeak lists voices that need MBROLA,
# and one that reads the Shavian alphabet.
UNFIT_IDS = ("com.apple.speech.synthesis.voice.", "mb/", "gmw/en-shaw")


class Installed(NamedTuple):
    id: str
    name: str
    language: str
    gender: Gender | None


def describe(voice: Any) -> Installed:
    """From pyttsx3's voice, which each driver fills in its own way."""
    language = language_tag(str(voice.languages[0])) if voice.languages else ""
    gender = GENDERS.get(str(voice.gender).lower().removeprefix("voicegender"))
    return Installed(str(voice.id), str(voice.name), language, gender)


def cast(voice: Voice, installed: Sequence[Installed], is_espeak: bool) -> tuple[str, float]:
    """A voice's id, and the semitones by which to shift it if it has the wrong gender."""
    if name := name_for(voice, NAME):
        return _named(name, installed).id, 0
    fitting = _speakers_of(voice.language, installed)
    if is_espeak:
        return "+".join(filter(None, [fitting[0].id, variant_for(voice)])), 0
    gender = sounds_like(voice)
    if alike := [option for option in fitting if option.gender == gender]:
        return pick(voice, alike).id, 0
    chosen = pick(voice, fitting)
    return chosen.id, OTHER_GENDER_SEMITONES[gender] if chosen.gender else 0


def _named(name: str, installed: Sequence[Installed]) -> Installed:
    """By id or whole name, or else by one word of the name, such as "Zira"."""
    wanted = name.lower()
    whole = [option for option in installed if wanted in (option.id.lower(), option.name.lower())]
    partly = [option for option in installed if wanted in option.name.lower().split()]
    if not whole + partly:
        examples = "; ".join(option.name for option in installed[:3])
        raise UnknownVoiceError(f'The system has no voice "{name}". Try one of: {examples}.')
    return (whole + partly)[0]


def _speakers_of(language: str, installed: Sequence[Installed]) -> list[Installed]:
    speakers = [v for v in installed if base_language(v.language) == base_language(language)]
    if not speakers:
        raise HearsayError(f'it has no language "{language}". Install a voice for it')
    fit = [v for v in speakers if not v.id.lower().startswith(UNFIT_IDS)] or speakers
    return [v for v in fit if v.language == language_tag(language)] or fit
