"""The capital at the start of a sentence."""

import re

SENTENCE_START = re.compile(r"""(?:\A|[.!?]["”’']?(?:<[^<>]*>)*\s)(?:[\s"“‘„']|<[^<>]*>)*\Z""")
LOOK_BACK = 200  # characters

_WORDS = {
    "en": """a an the this that these those there it he she they we you my your his her its our
        their one two three four five six seven eight nine ten half some any no all both every each
        many most more few several another other someone somebody something anyone anybody anything
        everyone everybody everything nobody nothing none people last next yesterday today tonight
        tomorrow in on at under behind after before during since if when whoever whatever not
        only""",
    "de": """der die das den dem ein eine einen einer dieser diese dieses es er wir man jemand
        niemand etwas nichts alle jeder jede kein keine mein meine unser unsere im in am an auf
        unter hinter nach vor seit gestern heute morgen wenn""",
    "cs": """ten ta to tady tam on ona oni my někdo nikdo něco nic všichni každý náš naše v ve na
        pod za po před u včera dnes zítra když""",
    "pl": """ten ta to tu tam on ona oni my ktoś nikt coś nic wszyscy każdy nasz nasza w we na pod
        za po przed u wczoraj dziś jutro jeśli""",
}

COMMON_OPENINGS = {language: frozenset(words.split()) for language, words in _WORDS.items()}
"""By language: words that often come first, and have a capital for no other reason."""


def cased_after(before: str, text: str) -> str:
    """The text, with a capital if it opens a sentence. SSML tags before it are looked past."""
    opens = SENTENCE_START.search(before, max(0, len(before) - LOOK_BACK))
    return text[:1].upper() + text[1:] if opens else text
