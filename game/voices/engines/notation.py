"""Writes spans for engines that cannot read IPA, and keeps users' text from becoming markup."""

import re
from dataclasses import replace

from components.plan import Span
from systems.speech.phonemes import split_ipa
from systems.speech.words import bare_word, base_language


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in pairs.split())


_PLAIN_CONSONANTS = {letter: letter for letter in "pbtdkgfvszhmnlrw"}
_ESPEAK = _PLAIN_CONSONANTS | _table(
    "ˈ=' ˌ=, ː=: ɡ=g ŋ=N θ=T ð=D ʃ=S ʒ=Z tʃ=tS dʒ=dZ ʧ=tS ʤ=dZ j=j ɹ=r ɾ=* ʁ=r ʀ=r x=x ç=C ɦ=h "
    "ɣ=Q ʔ=? ɲ=n^ ʎ=l^ ɫ=l ʂ=S ʐ=Z ɕ=S; ʑ=Z; c=c ɟ=J ʋ=v β=B ʍ=w ɥ=w "
    "a=a e=e i=i o=o u=u y=y ə=@ ɛ=E ɪ=I ɔ=O ʊ=U ɑ=a æ=E ɐ=a ʌ=a ɒ=O ɜ=@ ɨ=I ʏ=y ø=Y œ=W ɚ=@ ɝ=@"
)
_ESPEAK_ENGLISH = _ESPEAK | _table(
    "æ=a ɑ=A: ɑː=A: aː=A: ɒ=0 ʌ=V ɐ=a# ɔ=O: ɔː=O: ɜ=3: ɜː=3: ɝ=3: ɚ=3 iː=i: u=u: uː=u: y=u: ʏ=U "
    "ø=3: œ=3: eɪ=eI aɪ=aI ɔɪ=OI aʊ=aU oʊ=oU əʊ=oU ɪə=i@ eə=e@ ɛə=e@ ʊə=U@"
)
_ENGLISH_SPELLING = _PLAIN_CONSONANTS | _table(
    "ɡ=g ŋ=ng θ=th ð=th ʃ=sh ʒ=zh tʃ=ch dʒ=j ʧ=ch ʤ=j j=y ɹ=r ɾ=t ʁ=r ʀ=r x=k ç=h ɦ=h ɲ=ny ɫ=l "
    "a=ah e=eh i=ee o=oh u=oo y=oo ə=uh ɛ=e ɪ=i ɔ=aw ʊ=oo ɑ=ah æ=a ɐ=uh ʌ=u ɒ=o ɜ=ur ɨ=i ʏ=oo "
    "ø=ur œ=ur ɚ=er ɝ=ur eɪ=ay aɪ=igh ɔɪ=oy aʊ=ow oʊ=oh əʊ=oh"
)
# eSpeak and macOS take commands in [[ ]], and SAPI takes tags. A lone < or > is a word.
_MARKUP = re.compile(r"[\[\]{}\x00-\x1f]|<(?=\S)|(?<=\S)>")


def for_espeak(span: Span, language: str) -> Span:
    table = _ESPEAK_ENGLISH if base_language(language) == "en" else _ESPEAK
    sounds = "|".join(split_ipa(span.ipa or "", table))
    return _written(span, f"[[{sounds}]]" if sounds else "")


def respelt(span: Span, language: str) -> Span:
    """English spelling can come near the IPA. In other languages the written word is nearer."""
    ipa = span.ipa if span.ipa and base_language(language) == "en" else ""
    return _written(span, "".join(split_ipa(ipa, _ENGLISH_SPELLING)))


def _written(span: Span, pronunciation: str) -> Span:
    say = _MARKUP.sub(" ", span.say)
    if pronunciation:
        say = pronunciation + say[bare_word(say)[1] :]
    return span if say == span.say else replace(span, say=say)
