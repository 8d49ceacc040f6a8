"""Which sections make each page."""

from systems.inspector.inspection import Inspection, Topic
from systems.inspector.report import Section
from systems.inspector.schedules import Schedules
from systems.inspector.story import story_sections
from systems.inspector.subject import subject_sections
from systems.inspector.workings import (
    commentary_sections,
    speech_sections,
    sync_sections,
    time_sections,
)
from systems.stage import Stage


def sections_of(stage: Stage, topic: Topic, schedules: Schedules) -> tuple[Section, ...]:
    inspection = stage.inspection or Inspection()
    # These are generators, so only the one that is picked does any work.
    pages = {
        Topic.SYNC: sync_sections(stage, inspection),
        Topic.SCHEDULES: schedules.sections(),
        Topic.CONDITIONS: subject_sections(stage, schedules),
        Topic.STORY: story_sections(stage),
        Topic.SPEECH: speech_sections(stage),
        Topic.COMMENTARY: commentary_sections(stage),
        Topic.TIMES: time_sections(inspection),
    }
    return tuple(pages[topic])
