"""Puts the facts of the world into words."""

import re

from components.chronicle import News
from components.definitions.people import PLAYER
from components.definitions.world import World
from components.lines import Phrase
from components.units import MINUTES_PER_DAY
from systems.speech.words import base_language
from systems.text.openings import COMMON_OPENINGS
from systems.translation import Translator, join
from systems.world.calendar import clock_text


def weekday(tr: Translator, minute: int) -> Phrase:
    names = (
        tr("Monday"),
        tr("Tuesday"),
        tr("Wednesday"),
        tr("Thursday"),
        tr("Friday"),
        tr("Saturday"),
        tr("Sunday"),
    )
    return names[minute // MINUTES_PER_DAY % 7]


def moment(tr: Translator, minute: int) -> str:
    return join((weekday(tr, minute), clock_text(minute)), " ")


def dated(tr: Translator, minute: int) -> str:
    return join((tr("day {number}", number=minute // MINUTES_PER_DAY + 1), moment(tr, minute)))


def duration(tr: Translator, minutes: int) -> str:
    """To the two largest units."""
    days, rest = divmod(minutes, MINUTES_PER_DAY)
    hours, minutes = divmod(rest, 60)
    parts = (
        tr.count("{n} day", "{n} days", days) if days else "",
        tr.count("{n} hour", "{n} hours", hours) if hours else "",
        tr.count("{n} minute", "{n} minutes", minutes) if minutes and not days else "",
    )
    return join(parts)


def weather(tr: Translator, kind: str) -> Phrase:
    usual = {
        "clear": tr("clear"),
        "cloudy": tr("cloudy"),
        "rain": tr("rain"),
        "storm": tr("storm"),
        "fog": tr("fog"),
        "snow": tr("snow"),
    }
    return usual.get(kind) or word(tr, kind)


def word(tr: Translator, name: str) -> Phrase:
    """One of an author's own words, such as an activity."""
    return tr.of(name.replace("_", " "))


def names_a_doing(activity: str) -> bool:
    """Whether it reads as "steering" does, and so cannot follow "here to". "Sing" can."""
    return re.match(r"\w*[aeiouy]\w*ing\b", activity.replace("_", " ")) is not None


def person(tr: Translator, world: World, who: str) -> Phrase:
    """The name of a character, or of the player."""
    return tr.of((world.player if who == PLAYER else world.characters[who]).name)


def sentence(text: Phrase) -> Phrase:
    """A clause, made to stand alone."""
    stop = "" if text.endswith((".", "!", "?", "…")) else "."
    return Phrase(text[:1].upper() + text[1:] + stop, text.language)


def clause(world: World, text: Phrase) -> Phrase:
    """A sentence, made to stand inside another."""
    words = text.rstrip(".!。 ")
    if _opens_with_a_common_word(world, text):
        words = words[:1].lower() + words[1:]
    made = Phrase(words, text.language)
    made.original = text.original and clause(world, text.original)
    return made


def _opens_with_a_common_word(world: World, text: Phrase) -> bool:
    first, _, rest = text.partition(" ")
    common = COMMON_OPENINGS.get(base_language(text.language), ())
    if not first.istitle() or first.lower() not in common or rest[:1].isupper():
        return False
    return not any(text.startswith(who.name) for who in world.characters.values())


def news_text(tr: Translator, world: World, news: News, version: int = 0) -> Phrase:
    """A clause, or a sentence if its author wrote one."""
    match news.kind:
        case "rumour":
            rumour = world.rumours[news.subject]
            tellings = (rumour.text, *(step.text for step in rumour.becomes))
            return tr.of(tellings[version])
        case "death":
            return tr("{name} is dead", name=person(tr, world, news.subject))
        case "race":
            return tr("{name} won the race", name=person(tr, world, news.subject))
        case "harvest":
            return tr("the {crop} harvest is in", crop=tr.of(world.crops[news.subject].name))
        case "failed_crop":
            crop = tr.of(world.crops[news.subject].name)
            return tr("the {crop} field has gone to weed", crop=crop)
