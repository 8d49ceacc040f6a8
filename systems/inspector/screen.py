"""The inspector's pages as an ordinary screen, to be read by ear or at leisure."""

from collections.abc import Iterator

from components.page import Control, Page, Role
from systems.inspector.inspection import Topic
from systems.inspector.report import Section
from systems.inspector.schedules import Schedules
from systems.inspector.switch import english, show_topic
from systems.inspector.topics import sections_of
from systems.play.screen import Screen
from systems.stage import Stage


class InspectorText(Screen):
    """It shows the moment at which it opened: its own speech would change the flags."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._topic = stage.inspection.topic if stage.inspection else Topic.CONDITIONS
        self._pages: dict[Topic, tuple[Section, ...]] = {}

    def open(self) -> None:
        schedules = Schedules(self.stage)
        self._pages = {topic: sections_of(self.stage, topic, schedules) for topic in Topic}
        super().open()

    def build(self) -> Page:
        topic = english(self._topic)
        turn = Control(english("Page"), role=Role.CHOICE, value=topic, adjust=self._turn)
        rows = (control for one in self._pages[self._topic] for control in _controls(one))
        close = Control(self.tr("Close"), self.close)
        return Page(english("Inspector"), controls=(turn, *rows, close))

    def _turn(self, step: int) -> None:
        topics = list(Topic)
        self._topic = topics[(topics.index(self._topic) + step) % len(topics)]
        if self.stage.inspection:
            show_topic(self.stage, self._topic)


def _controls(section: Section) -> Iterator[Control]:
    for index, row in enumerate(section.rows):
        fact = ": ".join(filter(None, (row.label, row.value)))
        heading = () if index else (section.title,)
        yield Control(english(". ".join((*heading, fact, *row.details))), role=Role.ITEM)
