"""Turns the inspector on, through its pages, and off."""

from components.intents import Action, PointedAtCell
from components.lines import Phrase, SpeechFlags
from systems.inspector.inspection import Inspection, Topic, WatchedFlags
from systems.play.targets import target_at
from systems.speech.arbiter import Meet
from systems.stage import Stage

WALKS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)


def step_inspector(stage: Stage) -> None:
    topics = (None, *Topic, None)
    before = stage.inspection and stage.inspection.topic
    topic = topics[topics.index(before) + 1]
    show_topic(stage, topic)
    if before is None:
        text = f"Inspector. {topic}. {stage.host.key_name(Action.INSPECTOR_TEXT)} reads it."
    else:
        text = topic or "Inspector off."
    stage.speaker.narrate(english(text), Meet.INTERRUPT)


def show_topic(stage: Stage, topic: Topic | None) -> None:
    """None turns it off."""
    if topic is None:
        stage.inspection = None
        stage.flags = SpeechFlags(stage.flags.say_menu, stage.flags.say_status)
        return
    if stage.inspection is None:
        stage.inspection = Inspection()
        stage.flags = WatchedFlags(stage.flags, lambda: stage.speaker.arbiter.seconds)
    stage.inspection.topic, stage.inspection.sections = topic, ()


def follow_pointer(stage: Stage) -> None:
    """Note what the mouse is over. Walking gives the choice back to whatever is in reach."""
    if inspection := stage.inspection:
        for intent in stage.input.intents:
            if isinstance(intent, PointedAtCell):
                inspection.pointed = target_at(stage, intent.cell)
            elif intent in WALKS and stage.running:
                inspection.pointed = None


def english(text: str) -> Phrase:
    """The inspector is not translated, so an English voice must read it."""
    return Phrase(text, "en")
