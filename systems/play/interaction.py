"""Talking to someone, or using something."""

from components.guide import Target
from systems.play.things import use
from systems.stage import Stage
from systems.talk.conversation import Conversation


def interact_with(stage: Stage, target: Target) -> None:
    if target.kind == "person":
        Conversation(stage, target.id).open()
    else:
        use(stage, target.id)
