"""From IPA to Polly's visemes, with the corrections that make lips close on time."""

from collections.abc import Iterable, Mapping

REST = "sil"
# eSpeak reports these sounds when the mouth has already been shut this long: a stop at its burst.
SHUT_EARLIER_MS = {"p": 50, "b": 45, "m": 10, "t": 50, "k": 50}
# Shorter silences are the closures of stops, or joins between words: the mouth keeps its shape.
SHORTEST_REST_MS = 90

_SOUNDS = {
    "p": "p b m ɓ ʙ",
    "t": "t d n ʈ ɖ ɳ ɗ ɾ",
    "S": "ʃ ʒ tʃ dʒ ʂ ʐ tʂ dʐ ʧ ʤ",
    "T": "θ ð",
    "f": "f v ʋ ɱ ɸ β pf",
    "k": "k ɡ g ŋ h x ç ɦ ɣ χ q ɢ ħ ʕ ɰ ʔ",
    "i": "i ɪ j ɨ ᵻ ʝ ɯ",
    "r": "ɹ r ʁ ʀ ɻ ɽ",
    "s": "s z ts dz ʦ ʣ",
    "u": "u ʊ w y ʏ ʉ ɥ ʍ",
    "@": "ə ɚ ɘ ɤ",
    "a": "a æ ɑ ɐ ä",
    "e": "e",
    "E": "ɛ ɝ ɜ ʌ",
    "o": "o ø ɵ əʊ",
    "O": "ɔ œ ɒ ɶ",
    "l": "l ɫ ɭ ʎ ɬ ɮ",
    "J": "ɲ ɕ ʑ tɕ dʑ c ɟ",
}
VISEME_OF = {sound: viseme for viseme, sounds in _SOUNDS.items() for sound in sounds.split()}

Timed = tuple[float, str]
"""Milliseconds, and a phoneme or viseme that lasts until the next."""


def split_ipa(ipa: str, known: Mapping[str, str]) -> list[str]:
    """Look up each sound, taking two letters before one. What is not known is left out."""
    found = []
    ipa = ipa.replace("\u0361", "")
    while ipa:
        sound = ipa[:2] if ipa[:2] in known else ipa[0]
        if sound in known:
            found.append(known[sound])
        ipa = ipa[len(sound) :]
    return found


def visemes_of(phonemes: Iterable[Timed], rate: float) -> list[Timed]:
    """Time the mouth by eSpeak's phoneme events, in which a pause has no name."""
    visemes: list[Timed] = []
    for time, phoneme in phonemes:
        shapes = split_ipa(phoneme, VISEME_OF) if phoneme else [REST]
        if not shapes:
            continue
        if len(visemes) > 1 and visemes[-1][1] == REST:
            rest_began = visemes[-1][0]
            if phoneme and time - rest_began < SHORTEST_REST_MS / rate:
                visemes.pop()
        if earlier := SHUT_EARLIER_MS.get(phoneme[:1]):
            halfway_back = (visemes[-1][0] + time) / 2 if visemes else 0
            time = max(time - earlier / rate, halfway_back)
        if not visemes or visemes[-1][1] != shapes[0]:
            visemes.append((time, shapes[0]))
    return visemes
