"""Finds the talk that fits the moment. It changes nothing, so lines can be worked out ahead."""

from collections.abc import Iterator

from components.chronicle import News
from components.definitions.people import PLAYER, REST
from components.definitions.story import Choice, Talk
from components.lines import Phrase
from components.units import MINUTES_PER_DAY
from systems.play.cues import Cue, cues_of, worded
from systems.stage import Stage
from systems.talk.hearsay import Hearsay
from systems.world import wording
from systems.world.snapshot import record_of

ANYONE = "anyone"


class Remarks:
    def __init__(self, stage: Stage, who: str | None) -> None:
        """With nobody to talk to, the lines are the narrator's."""
        self._stage = stage
        self._who = who
        self.hearsay = Hearsay(stage, who) if who else None

    def opening(self) -> tuple[Talk, list[Cue]]:
        if entry := self.entry(self._who) or self.entry(ANYONE):
            return entry, self.cues(entry)
        return Talk(), [Cue(self._who, text) for text in self._small_talk()]

    def entry(self, name: str | None) -> Talk | None:
        entries = self._stage.world.talk.get(name or "", ())
        return self._first(entry for entry in entries if not (entry.asked or entry.told))

    def answer(self, how: str, news: News) -> Talk | None:
        """The author's own answer to being `asked` or `told` about a rumour."""
        talk = self._stage.world.talk
        entries = (*talk.get(self._who or "", ()), *talk.get(ANYONE, ()))
        subject = news.subject if news.kind == "rumour" else None
        return self._first(entry for entry in entries if subject in getattr(entry, how))

    def cues(self, entry: Talk, topic: News | None = None) -> list[Cue]:
        topic = topic or self._topic(entry)
        cues = cues_of(self._stage, entry.say, self._who, self._values(topic))
        known = topic and self.hearsay and self.hearsay.knows(topic)
        return [
            cue._replace(tells=topic.serial)
            if topic and known and "{rumour}" in remark.text
            else cue
            for cue, remark in zip(cues, entry.say, strict=True)
        ]

    def choices(self, entry: Talk) -> list[tuple[Choice, Cue]]:
        allowed = filter(self._stage.simulation.facts(self._who).allow, entry.choices)
        values = self._values(self._topic(entry))
        return [(one, Cue(PLAYER, worded(self._stage, one.text, values))) for one in allowed]

    def reply(self, entry: Talk, choice: Choice) -> list[Cue]:
        return self.cues(entry.model_copy(update={"say": choice.say}))

    def _first(self, entries: Iterator[Talk]) -> Talk | None:
        return next(filter(self._stage.simulation.facts(self._who).allow, entries), None)

    def _topic(self, entry: Talk) -> News | None:
        about = entry.only_if.knows if entry.only_if else ()
        known = self.hearsay.known() if self.hearsay else ()
        return next((news for news in known if not about or news.subject in about), None)

    def _values(self, topic: News | None) -> dict[str, Phrase]:
        if not (self._who and self.hearsay):
            return {}
        stage, tr = self._stage, self._stage.tr
        record = record_of(stage.simulation, stage.state.people.rows[self._who])
        return {
            "name": wording.person(tr, stage.world, self._who),
            "place": tr.of(stage.world.places[record.place].name),
            **(self.hearsay.values(topic) if topic else {}),
        }

    def _small_talk(self) -> Iterator[Phrase]:
        stage, tr = self._stage, self._stage.tr
        hour = stage.state.minute % MINUTES_PER_DAY // 60
        if 4 <= hour < 12:
            yield tr("Good morning.")
        else:
            yield tr("Good afternoon.") if 12 <= hour < 18 else tr("Good evening.")
        row = stage.state.people.rows[str(self._who)]
        record = record_of(stage.simulation, row)
        if stage.scene.crowd.walking[row]:
            place = tr.of(stage.world.places[record.place].name)
            yield tr("I can't stop long. Next stop: {place}.", place=place)
        elif record.activity != REST and not wording.names_a_doing(record.activity):
            yield tr("I'm here to {activity}.", activity=wording.word(tr, record.activity))
