"""The journal: what to do next, what has been found out, and who told whom."""

from collections.abc import Iterator

from components.chronicle import News
from components.page import Control, Page, Role
from systems.play.screen import Screen
from systems.play.screens.race_log import RaceLog
from systems.play.topics import heard_news, story_of
from systems.stage import Stage
from systems.world import wording
from systems.world.tracing import Link, chains_of, is_traced


class Journal(Screen):
    def build(self) -> Page:
        tr, world, facts = self.tr, self.stage.world, self.stage.simulation.facts()
        step = next(filter(facts.allow, world.steps.values()), None)
        advice = tr.of(step.text) if step else tr("Talk to people, and hear what is going on.")
        has_log = bool(self.stage.state.player.race_log)
        notes = filter(facts.allow, world.notes.values())
        controls = (
            *self._news(),
            *(Control(tr.of(note.text), role=Role.ITEM) for note in notes),
            *([Control(tr("Race log"), RaceLog(self.stage).open)] if has_log else []),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Journal"), (tr("Next: {step}", step=advice),), controls=controls)

    def _news(self) -> Iterator[Control]:
        for news in heard_news(self.stage):
            traced = self.tr("traced") if is_traced(self.stage.state, news) else ""
            yield Control(headline(self.stage, news), Chain(self.stage, news).open, value=traced)


class Chain(Screen):
    def __init__(self, stage: Stage, news: News) -> None:
        super().__init__(stage)
        self._news = news

    def build(self) -> Page:
        stage, tr = self.stage, self.tr
        chains = chains_of(stage.simulation.village, stage.state, self._news)
        links = dict.fromkeys(link for chain in chains for link in chain)
        controls = (*map(self._control, links), Control(tr("Close"), self.close))
        texts = (headline(stage, self._news), self._advice(chains))
        return Page(tr("Who told whom"), texts, controls=controls)

    def _advice(self, chains: list[list[Link]]) -> str:
        if is_traced(self.stage.state, self._news):
            return self.tr("You have traced this to its source.")
        leads = (chain[-1].teller for chain in chains if chain[-1].teller != "player")
        if lead := next(leads, None):
            return self.tr("Ask {name} about it next.", name=self._name(lead))
        return self.tr("You know this at first hand.")

    def _control(self, link: Link) -> Control:
        tr, name = self.tr, self._name(link.who)
        if link.teller is None:
            label = tr("It began with {name}.", name=name)
        elif link.teller == "player":
            label = tr("{name} had it from you.", name=name)
        else:
            label = tr("{name} had it from {teller}.", name=name, teller=self._name(link.teller))
        story = wording.news_text(tr, self.stage.world, self._news, link.version)
        return Control(label, role=Role.ITEM, hint=wording.sentence(story))

    def _name(self, who: str) -> str:
        return self.tr.of(self.stage.world.characters[who].name)


def headline(stage: Stage, news: News) -> str:
    return wording.sentence(story_of(stage, news))
