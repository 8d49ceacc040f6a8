"""The journal: what to do next, what has been found out, and who told whom."""

from collections.abc import Iterator
from functools import partial

from components.chronicle import News
from components.definitions.adventure import Step
from components.definitions.people import PLAYER
from components.guide import Target
from components.page import Control, Page, Role, Teller
from systems.play.cues import told
from systems.play.screen import Screen
from systems.play.screens.race_log import RaceLog
from systems.stage import Stage
from systems.talk.topics import heard_news, story_of
from systems.wayfinding.guiding import set_off
from systems.world import wording
from systems.world.tracing import Link, chains_of, is_traced


class Journal(Screen):
    def build(self) -> Page:
        tr, world, facts = self.tr, self.stage.world, self.stage.simulation.facts()
        step = next(filter(facts.allow, world.steps.values()), None)
        advice = (
            told(self.stage, step.text)
            if step
            else tr("Talk to people, and hear what is going on.")
        )
        has_log = bool(self.stage.state.player.race_log)
        notes = filter(facts.allow, world.notes.values())
        controls = (
            *self._way(step),
            *(Control(told(self.stage, note.text), role=Role.ITEM) for note in notes),
            *self._news(),
            *([Control(tr("Race log"), RaceLog(self.stage).open)] if has_log else []),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Journal"), (tr("Next: {step}", step=advice),), controls=controls)

    def _way(self, step: Step | None) -> Iterator[Control]:
        tr, world = self.tr, self.stage.world
        if step and step.who:
            target = Target("person", step.who, wording.person(tr, world, step.who))
        elif step and step.thing:
            target = Target("thing", step.thing, tr.of(world.things[step.thing].name))
        else:
            return
        walk = partial(set_off, self.stage, target, beacon=False)
        yield Control(tr("Walk to {name}", name=target.name), walk)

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
        # Chains that share a source share their last links, which are listed once.
        links = {control.label: control for chain in chains for control in self._controls(chain)}
        controls = (*links.values(), Control(tr("Close"), self.close))
        texts = (headline(stage, self._news), self._advice(chains))
        return Page(tr("Who told whom"), texts, controls=controls)

    def _advice(self, chains: list[list[Link]]) -> str:
        if is_traced(self.stage.state, self._news):
            return self.tr("You have traced this to its source.")
        leads = (chain[-1].teller for chain in chains if chain[-1].teller != PLAYER)
        if lead := next(leads, None):
            return self.tr("Ask {name} about it next.", name=self._name(lead))
        return self.tr("You know this at first hand.")

    def _controls(self, chain: list[Link]) -> Iterator[Control]:
        """From the player back to the source, which is the way that it was found out."""
        links = [Link(PLAYER, chain[0].version, chain[0].who), *chain]
        for link in links:
            story = wording.news_text(self.tr, self.stage.world, self._news, link.version)
            hint, trail = wording.sentence(story), self._trail(links, link)
            yield Control(self._label(link), role=Role.ITEM, hint=hint, trail=trail)

    def _label(self, link: Link) -> str:
        tr = self.tr
        if link.teller is None:
            return tr("It began with {name}.", name=self._name(link.who))
        if link.who == PLAYER:
            return tr("You had it from {teller}.", teller=self._name(link.teller))
        name = self._name(link.who)
        if link.teller == PLAYER:
            return tr("{name} had it from you.", name=name)
        return tr("{name} had it from {teller}.", name=name, teller=self._name(link.teller))

    def _trail(self, links: list[Link], shown: Link) -> tuple[Teller, ...]:
        trail = [
            self._teller(link.who, shown in links[max(0, at - 1) : at + 1])
            for at, link in enumerate(links)
        ]
        if lead := links[-1].teller:
            trail.append(self._teller(lead, shown == links[-1]))
            if lead != PLAYER:
                trail.append(Teller("", None))
        return tuple(reversed(trail))

    def _teller(self, who: str, lit: bool) -> Teller:
        world = self.stage.world
        if who == PLAYER:
            return Teller(self.tr("You"), world.player.looks, lit)
        return Teller(self._name(who), world.characters[who].looks, lit)

    def _name(self, who: str) -> str:
        return wording.person(self.tr, self.stage.world, who)


def headline(stage: Stage, news: News) -> str:
    return wording.sentence(story_of(stage, news))
