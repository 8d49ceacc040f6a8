"""Gives a voice the nearest letters that its language has."""

import unicodedata

from anyascii import anyascii

from systems.speech.words import base_language

CYRILLIC = "абвгдежзийклмнопрстуфхцчшщьюя"
OWN_LETTERS = {
    "cs": "áčďéěíňóřšťúůýž",
    "da": "åæéø",
    "de": "äöüß",
    "en": "",
    "es": "áéíñóúüªº",
    "fi": "åäöšž",
    "fr": "àâæçéèêëîïôœùûüÿ",
    "hr": "čćđšž",
    "hu": "áéíóöőúüű",
    "it": "àèéìíîòóùúªº",
    "nb": "åæéø",
    "nl": "áéèëíïóöúü",
    "pl": "ąćęłńóśźż",
    "pt": "àáâãçéêíóôõúüªº",
    "ru": CYRILLIC + "ёъыэ",
    "sk": "áäčďéíĺľňóôŕšťúýž",
    "sl": "čšž",
    "sv": "åäéö",
    "uk": CYRILLIC + "ґєіїʼ",
}
"""Besides a to z. A voice of any other language gets its text as it is."""


def nearest_letters(text: str, language: str | None) -> str:
    if text.isascii() or (own := OWN_LETTERS.get(base_language(language or ""))) is None:
        return text
    return "".join(_nearest(letter, own) for letter in unicodedata.normalize("NFC", text)) or text


def _nearest(character: str, own: str) -> str:
    if character.lower() in own or unicodedata.category(character)[0] not in "LM":
        return character
    return anyascii(character)
