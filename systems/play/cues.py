"""Lines that are about to be said: an author's remarks with their variables filled in."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import NamedTuple

from components.definitions.remarks import Remark
from components.intents import Action
from components.lines import Phrase
from systems.commentary.voicelines import Call
from systems.play.screens.help import key_label
from systems.speech.planner import is_ssml
from systems.stage import Stage
from systems.translation import fill
from systems.world import wording
from systems.world.calendar import clock_text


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


def _usual_values(stage: Stage) -> dict[str, str]:
    tr, state = stage.tr, stage.state
    return {
        "name": "",
        "player": tr.of(stage.world.player.name),
        "time": clock_text(state.minute),
        "weather": wording.weather(tr, state.weather),
        "place": tr.of(stage.scene.level.name),
        "rumour": tr("nothing much"),
        "teller": tr("everyone"),
        **{f"{action}_key": key_label(stage, action) for action in Action},
    }
