"""Which engines are asked for a sentence, and in what order."""

import sys
from collections.abc import Mapping

from components.plan import Sentence, Span
from components.voice import Voice
from game.voices import natural
from game.voices.casting import name_for
from game.voices.engine import EngineSpec
from game.voices.names import AUTO

SYSTEM_VOICE_PLATFORMS = ("win32", "darwin")


def route(
    engines: Mapping[str, EngineSpec], chosen: str, sentence: Sentence, voice: Voice
) -> tuple[str, ...]:
    usual = "system" if sys.platform in SYSTEM_VOICE_PLATFORMS else "espeak"
    quick = [name for name, spec in engines.items() if not spec.slow]
    quick.sort(key=lambda name: name != usual)
    if chosen == AUTO:
        first = _automatic(quick, sentence, voice)
    elif engines[chosen].slow and voice.instant and not name_for(voice, chosen):
        first = []
    else:
        first = [chosen]
    return tuple(name for name in dict.fromkeys(first + quick) if name in engines)


def _automatic(quick: list[str], sentence: Sentence, voice: Voice) -> list[str]:
    styles = (piece.style for piece in sentence.pieces if isinstance(piece, Span))
    languages = {voice.language, *(style.language for style in styles if style.language)}
    best = [natural.NAME] if all(map(natural.speaks, languages)) else []
    if voice.instant:
        return [name for name in best + quick if name_for(voice, name)]
    return best
