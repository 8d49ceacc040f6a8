"""What one villager has heard, and how they put it. It changes nothing."""

from collections.abc import Iterator

from components.chronicle import TOLD_BY_PLAYER, TOLD_BY_ROW, UNAWARE, News
from components.definitions.people import PLAYER
from components.lines import Phrase
from systems.commentary.calls import call_for
from systems.play.cues import Cue
from systems.stage import Stage
from systems.world import wording
from systems.world.tracing import Link, link_of


class Hearsay:
    def __init__(self, stage: Stage, who: str) -> None:
        self._stage = stage
        self._who = who
        self.row = stage.state.people.rows[who]
        self._tr = stage.tr

    def knows(self, news: News) -> bool:
        return bool(self._stage.state.chronicle.source[news.slot, self.row] != UNAWARE)

    def known(self) -> Iterator[News]:
        """Newest first."""
        return filter(self.knows, reversed(self._stage.state.chronicle.news))

    def volunteered(self) -> list[Cue]:
        """One thing that is new to the player, or has changed. A death comes before all else."""
        fresh = sorted(
            filter(self._is_worth_telling, self.known()), key=lambda n: n.kind != "death"
        )
        return [self.telling(news) for news in fresh[:1]]

    def telling(self, news: News) -> Cue:
        tr, values = self._tr, self.values(news)
        teller, story = self.link(news).teller, values["rumour"]
        if teller is None:
            cue = self._line("news_seen", news, tr("I know it for myself: {story}.", story=story))
        elif teller == PLAYER:
            usual = tr("You told me yourself that {story}.", story=story)
            cue = self._line("news_returned", news, usual)
        else:
            usual = tr("{teller} told me that {story}.", teller=values["teller"], story=story)
            cue = self._line("news_told", news, usual)
        return cue._replace(tells=news.serial)

    def ignorance(self, news: News) -> Cue:
        return self._line("news_unknown", news, self._tr("I have heard nothing about that."))

    def reaction(self, news: News, *, knew: bool) -> Cue:
        if knew:
            return self._line("news_stale", news, self._tr("That is old news."))
        return self._line("news_surprises", news, self._tr("No! Really?"))

    def in_passing(self) -> tuple[str, dict[str, object]]:
        """The voiceline to call out, with its context. Hearing it changes nothing in the world."""
        worth = list(filter(self._is_worth_telling, self.known()))
        for news in worth:
            sources = self._stage.state.chronicle.source[news.slot]
            if sources[self.row] >= TOLD_BY_ROW and (sources == TOLD_BY_PLAYER).any():
                return "villager_retells", self._context(news)
        has_news = worth and "villager_has_news" in self._stage.world.voicelines
        name = "villager_has_news" if has_news else "villager_greets"
        return name, {"name": self._who}

    def values(self, news: News) -> dict[str, Phrase]:
        """{rumour} and {teller}, as this villager has them."""
        stage, link = self._stage, self.link(news)
        story = wording.news_text(self._tr, stage.world, news, link.version)
        values = {"rumour": wording.clause(stage.world, story)}
        if link.teller:
            values["teller"] = wording.person(self._tr, stage.world, link.teller)
        return values

    def link(self, news: News) -> Link:
        return link_of(self._stage.simulation.village, self._stage.state, news, self._who)

    def _is_worth_telling(self, news: News) -> bool:
        stage = self._stage
        tellers = stage.state.player.heard.get(news.serial)
        if news.kind == "rumour" and stage.world.rumours[news.subject].secret:
            return False
        if tellers is None:
            return True
        if news.kind == "death":
            # It is told until the player has heard that it is going round.
            links = (link_of(stage.simulation.village, stage.state, news, who) for who in tellers)
            return self._who not in tellers and not any(link.teller for link in links)
        versions, rows = stage.state.chronicle.version[news.slot], stage.state.people.rows
        return bool(versions[self.row] > max((versions[rows[who]] for who in tellers), default=0))

    def _line(self, voiceline: str, news: News, usual: Phrase) -> Cue:
        """In the world's own words, if it has a voiceline for the case."""
        call = call_for(self._stage, voiceline, self._context(news), self._who)
        return Cue(self._who, call.text if call else usual, call=call)

    def _context(self, news: News) -> dict[str, object]:
        return {"name": self._who, "teller": self._who, **self.values(news)}
