"""While you were away."""

from collections.abc import Iterator

from components.events import Returned
from components.page import Control, Page
from systems.play.cues import told
from systems.play.screen import Screen
from systems.stage import Stage
from systems.world import wording
from systems.world.idler import NOTICES_KEPT

FIELD_NEWS_SHOWN = 3


class Away(Screen):
    """It tells what anyone can see. Deaths and rumours are for the villagers to tell."""

    def __init__(self, stage: Stage, absence: Returned) -> None:
        super().__init__(stage)
        self._absence = absence

    def open(self) -> None:
        """An absence that the player has not yet seen reported becomes part of this one."""
        for earlier in [one for one in self.stage.screens.all if isinstance(one, Away)]:
            before, now = earlier._absence, self._absence
            notices = tuple(dict.fromkeys(before.notices + now.notices))[-NOTICES_KEPT:]
            minutes, capped = before.minutes + now.minutes, before.capped or now.capped
            self._absence = Returned(minutes, capped, before.since, notices)
            earlier.close()
        super().open()

    def build(self) -> Page:
        tr = self.tr
        controls = (Control(tr("Continue"), self.close),)
        return Page(tr("While you were away"), tuple(self._texts()), controls=controls)

    def _texts(self) -> Iterator[str]:
        tr, world, state, absence = self.tr, self.stage.world, self.stage.state, self._absence
        yield tr(
            "Time gone by: {span}. It is now {moment}.",
            span=wording.duration(tr, absence.minutes),
            moment=wording.moment(tr, state.minute),
        )
        if absence.capped:
            days = f"{world.clock.max_away_days:g}"
            yield tr("Your absence was capped: only {days} days of it count.", days=days)
        yield from (told(self.stage, notice) for notice in absence.notices)

        fresh = [news for news in state.chronicle.news if news.minute > absence.since]
        fields = {news.subject: news for news in fresh if news.kind in ("harvest", "failed_crop")}
        for news in list(fields.values())[-FIELD_NEWS_SHOWN:]:
            yield wording.sentence(wording.news_text(tr, world, news))
        if any(news.kind in ("rumour", "death", "race") for news in fresh):
            yield tr("There is news going round. Ask the villagers.")
