"""Keeps one subtitle entity in step with the line that has the screen."""

import esper

from components.face import Viseme
from components.subtitle import Subtitle
from systems.speech.utterance import Lane
from systems.stage import System


class Subtitles(System):
    def process(self) -> None:
        speaker = self.stage.speaker
        utterance = speaker.arbiter.in_world()
        caption = utterance and utterance.caption
        for entity, (_, viseme) in esper.get_components(Subtitle, Viseme):
            if not utterance or viseme is not utterance.viseme:
                esper.delete_entity(entity, immediate=True)
        if not utterance or not caption:
            return
        if not esper.get_component(Subtitle):
            esper.create_entity(Subtitle(caption.name, caption.looks), utterance.viseme)

        subtitle = esper.get_component(Subtitle)[0][1]
        subtitle.rows = caption.pager.rows
        subtitle.word = caption.pager.word_on_page()
        subtitle.commentary = utterance.lane is Lane.COMMENTARY
        who = utterance.line.speaker if utterance.lane is Lane.OVERHEARD else None
        subtitle.passer_by = self.stage.state.people.rows.get(who or "")
        subtitle.waiting = speaker.delivery.waits_for_key(utterance) and not utterance.sounding
