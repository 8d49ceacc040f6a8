"""Which plural form a number takes. A rule never comes from a world's file."""

from typing import NamedTuple

FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"


class PluralRule(NamedTuple):
    forms: int
    expression: str
    """In gettext's notation."""


ONE_AND_MANY = PluralRule(2, "(n != 1)")
RULES = {
    "en": ONE_AND_MANY,
    "de": ONE_AND_MANY,
    "cs": PluralRule(3, "(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)"),
    "pl": PluralRule(3, f"(n==1 ? 0 : {FEW} ? 1 : 2)"),
}


def plural_rule(language: str) -> PluralRule:
    if language in RULES:
        return RULES[language]
    # Babel is slow to import, so only a world that brings another language waits for it.
    from babel import Locale, UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        found = get_plural(Locale.parse(language, sep="-"))
    except (UnknownLocaleError, ValueError):
        return ONE_AND_MANY
    return PluralRule(found.num_plurals, found.plural_expr)
