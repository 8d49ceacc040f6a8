"""What a villager has to say: an author's lines filled in, small talk, and news."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from components.chronicle import TOLD_BY_PLAYER, TOLD_BY_ROW, UNAWARE, News
from components.definitions.people import PLAYER, REST
from components.definitions.story import Choice, Talk
from components.lines import Phrase
from components.units import MINUTES_PER_DAY
from systems.commentary.calls import call_for
from systems.commentary.voicelines import Call
from systems.speech.planner import is_ssml
from systems.stage import Stage
from systems.translation import fill
from systems.world import wording
from systems.world.calendar import clock_text
from systems.world.snapshot import record_of
from systems.world.tracing import Link, link_of

ANYONE = "anyone"


class Cue(NamedTuple):
    """A line that is about to be said."""

    who: str
    text: Phrase
    clip: str | None = None
    tells: int | None = None
    """The serial of the news that the player hears in it."""
    call: Call | None = None
    """The voiceline that it comes from."""


class Remarks:
    """Changes nothing, so a line can be worked out before it is needed."""

    def __init__(self, stage: Stage, who: str) -> None:
        self._stage = stage
        self._who = who
        self._row = stage.state.people.rows[who]
        self._tr = stage.tr

    def opening(self) -> tuple[Talk | None, list[Cue]]:
        entry = self.entry(self._who) or self.entry(ANYONE)
        if entry:
            return entry, self.cues(entry)
        return None, [Cue(self._who, text) for text in self._small_talk()]

    def entry(self, name: str | None) -> Talk | None:
        entries = self._stage.world.talk.get(name or "", ())
        return next(filter(self._stage.simulation.facts(self._who).allow, entries), None)

    def cues(self, entry: Talk) -> list[Cue]:
        topic = self._topic(entry)
        return [
            Cue(
                remark.speaker or self._who,
                self._fill(remark.text, topic),
                remark.clip,
                topic.serial if topic and "{rumour}" in remark.text else None,
            )
            for remark in entry.say
        ]

    def answers(self, entry: Talk) -> list[tuple[Choice, Cue]]:
        allowed = filter(self._stage.simulation.facts(self._who).allow, entry.choices)
        topic = self._topic(entry)
        return [(choice, Cue(PLAYER, self._fill(choice.text, topic))) for choice in allowed]

    def news(self) -> list[Cue]:
        """One thing that they have not yet told the player. A death comes before all else."""
        heard = self._stage.state.player.heard
        untold = [news for news in self.known_news() if self._who not in heard.get(news.serial, ())]
        worth = [news for news in untold if news.kind == "death" or news.serial not in heard]
        return [self.telling(news) for news in sorted(worth, key=lambda n: n.kind != "death")[:1]]

    def known_news(self) -> Iterator[News]:
        """Newest first."""
        chronicle = self._stage.state.chronicle
        sources = chronicle.source[:, self._row]
        return (news for news in reversed(chronicle.news) if sources[news.slot] != UNAWARE)

    def _topic(self, entry: Talk) -> News | None:
        about = entry.only_if.knows if entry.only_if else ()
        return next(
            (news for news in self.known_news() if not about or news.subject in about), None
        )

    def _fill(self, text: str, news: News | None) -> Phrase:
        tr, world, state = self._tr, self._stage.world, self._stage.state
        values = {
            "name": tr.of(world.characters[self._who].name),
            "player": tr.of(world.player.name),
            "time": clock_text(state.minute),
            "weather": wording.weather(tr, state.weather),
            "place": tr.of(world.places[record_of(self._stage.simulation, self._row).place].name),
            "rumour": self._story(news) if news else tr("nothing much"),
            "teller": (news and self._teller(news)) or tr("everyone"),
        }
        template = tr.of(text)
        if not is_ssml(template):
            return fill(template, values)
        escaped = {key: escape(value) for key, value in values.items()}
        return Phrase(fill(template, escaped), template.language, markup=True)

    def _small_talk(self) -> Iterator[Phrase]:
        tr, stage = self._tr, self._stage
        hour = stage.state.minute % MINUTES_PER_DAY // 60
        if 4 <= hour < 12:
            yield tr("Good morning.")
        else:
            yield tr("Good afternoon.") if 12 <= hour < 18 else tr("Good evening.")
        record = record_of(stage.simulation, self._row)
        place = tr.of(stage.world.places[record.place].name)
        if stage.scene.crowd.walking[self._row]:
            yield tr("I can't stop long. Next stop: {place}.", place=place)
        elif record.activity != REST:
            yield tr("I'm here to {activity}.", activity=wording.word(tr, record.activity))

    def telling(self, news: News) -> Cue:
        """In the world's own words, if it has a voiceline for the case."""
        teller = self._link(news).teller
        name = {None: "news_seen", PLAYER: "news_returned"}.get(teller, "news_told")
        call = call_for(self._stage, name, self._context(news), self._who)
        return Cue(self._who, call.text if call else self._account(news), None, news.serial, call)

    def in_passing(self) -> tuple[str, dict[str, object]]:
        """The voiceline to call out, with its context. Hearing it changes nothing in the world."""
        state = self._stage.state
        for news in self.known_news():
            sources = state.chronicle.source[news.slot]
            is_retold = sources[self._row] >= TOLD_BY_ROW and (sources == TOLD_BY_PLAYER).any()
            if is_retold and self._who not in state.player.heard.get(news.serial, ()):
                return "villager_retells", self._context(news)
        context: dict[str, object] = {"name": self._who, "player": PLAYER}
        has_news = self.news() and "villager_has_news" in self._stage.world.voicelines
        return "villager_has_news" if has_news else "villager_greets", context

    def _context(self, news: News) -> dict[str, object]:
        story = self._story(news)
        return {
            "name": self._who,
            "player": PLAYER,
            "rumour": Phrase(story.rstrip("."), story.language),
            "teller": self._link(news).teller or self._who,
        }

    def _account(self, news: News) -> Phrase:
        told = self._story(news)
        story = Phrase(told.rstrip("."), told.language) if told.endswith(".") else told
        teller = self._link(news).teller
        if teller is None:
            return self._tr("I know it for myself: {story}.", story=story)
        if teller == PLAYER:
            return self._tr("You told me yourself that {story}.", story=story)
        return self._tr("{teller} told me that {story}.", teller=self._teller(news), story=story)

    def _story(self, news: News) -> Phrase:
        return wording.news_text(self._tr, self._stage.world, news, self._link(news).version)

    def _link(self, news: News) -> Link:
        return link_of(self._stage.simulation.village, self._stage.state, news, self._who)

    def _teller(self, news: News) -> Phrase | None:
        world = self._stage.world
        teller = self._link(news).teller
        if teller is None:
            return None
        return self._tr.of((world.player if teller == PLAYER else world.characters[teller]).name)
