"""Lines that are about to be said: an author's remarks with their variables filled in."""

import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import NamedTuple

from components.definitions.remarks import Remark
from components.definitions.templates import with_plain_braces
from components.intents import Action
from components.lines import Phrase
from systems.commentary.voicelines import Call
from systems.play.screens.help import key_label
from systems.speech.planner import is_ssml
from systems.stage import Stage
from systems.translation import fill
from systems.world import wording
from systems.world.calendar import clock_text

_BRACES = re.compile(r"\{(\w+)\}|[{}]")


class Cue(NamedTuple):
    who: str | None
    """None is the narrator."""
    text: Phrase
    clip: str | None = None
    tells: int | None = None
    """The serial of the news that the player hears in it."""
    call: Call | None = None
    """The voiceline that it comes from."""


def cues_of(
    stage: Stage, remarks: Iterable[Remark], who: str | None, values: Mapping[str, str] = {}
) -> list[Cue]:
    return [Cue(one.speaker or who, worded(stage, one.text, values), one.clip) for one in remarks]


def worded(stage: Stage, text: str, given: Mapping[str, str]) -> Phrase:
    template = stage.tr.of(text)
    values = {**_usual_values(stage), **given} if "{" in template else {}
    if not is_ssml(template):
        return fill(template, values, prose=True)
    escaped = {key: escape(value) for key, value in values.items()}
    return Phrase(fill(template, escaped, prose=True), template.language, markup=True)


def told(stage: Stage, text: str) -> Phrase:
    """A plain text. Variables that need no speaker are filled in, and other braces stay."""
    phrase = stage.tr.of(text)
    if "{" not in phrase:
        return phrase
    values = _values_of_the_moment(stage)
    template = _BRACES.sub(
        lambda found: found[0] if found[1] in values else with_plain_braces(found[0]), phrase
    )
    return fill(Phrase(template, phrase.language), values, prose=True)


def _usual_values(stage: Stage) -> dict[str, str]:
    of_a_speaker = {"name": "", "rumour": stage.tr("nothing much"), "teller": stage.tr("everyone")}
    return _values_of_the_moment(stage) | of_a_speaker


def _values_of_the_moment(stage: Stage) -> dict[str, str]:
    tr, state = stage.tr, stage.state
    return {
        "player": tr.of(stage.world.player.name),
        "time": clock_text(state.minute),
        "weather": wording.weather(tr, state.weather),
        "place": tr.of(stage.scene.level.name),
        **{f"{action}_key": key_label(stage, action) for action in Action},
    }
