"""What a voiceline would say now, with its conditions tested against the game state."""

from dataclasses import replace

from systems.commentary.voicelines import Call, Context
from systems.stage import Stage

SUBJECTS = ("name", "leader", "winner")
"""The first of these variables that holds a character is whom a line's conditions are about."""


def call_for(stage: Stage, name: str, context: Context, speaker: str | None) -> Call | None:
    if name not in stage.world.voicelines:
        return None
    named = (str(context.get(variable)) for variable in SUBJECTS)
    subject = speaker or next((who for who in named if who in stage.world.characters), None)
    call = stage.commentator.voicelines.call(name, context, stage.simulation.facts(subject).allow)
    return call and replace(call, speaker=speaker)
