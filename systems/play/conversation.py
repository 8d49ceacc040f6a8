"""Talking to a villager."""

from collections.abc import Generator
from functools import partial

from components.chronicle import News
from components.definitions.story import Choice, Talk
from components.intents import Action
from components.page import Control, Layout, Page
from components.scene import facing_along
from components.subtitle import Subtitle
from systems.play.player import player_body
from systems.play.remarks import Remarks
from systems.play.screen import Screen
from systems.speech.speaking import PLAYER, say
from systems.speech.utterance import Lane, Utterance
from systems.stage import Stage

ANYONE = "anyone"
LONGEST_SILENT_DETOUR = 100
"""Jumps in a row with nothing said, after which a loop in the talk is given up."""

Script = Generator[None]
"""Runs until it has to wait a frame."""


class Conversation(Screen):
    pauses_speech = False
    says_picks = False
    of_scene = True

    def __init__(self, stage: Stage, who: str) -> None:
        super().__init__(stage)
        self._who = who
        self._remarks = Remarks(stage, who)
        self._facts = stage.simulation.facts(who)
        self._topic: News | None = None
        self._choices: list[Choice] = []
        self._chosen: Choice | None = None
        self._detour = 0
        self._script = self._converse()

    def open(self) -> None:
        """The two turn to each other."""
        scene, player = self.stage.scene, self.stage.state.player
        row = self.stage.state.people.rows[self._who]
        scene.addressed = [*(other for other in scene.addressed[-9:] if other != row), row]
        dx, dy = scene.crowd.x.item(row) - player.cell[0], scene.crowd.y.item(row) - player.cell[1]
        figure, walker = player_body()
        if not walker.frames_left:
            figure.facing = player.facing = facing_along(dx, dy)
        if not scene.crowd.walking[row]:
            scene.crowd.facing[row] = facing_along(-dx, -dy)
        super().open()

    def build(self) -> Page:
        controls = tuple(
            Control(self._remarks.fill(choice.text, self._topic), partial(self._choose, choice))
            for choice in self._choices
        )
        return Page("", controls=controls, layout=Layout.CONVERSATION)

    def update(self) -> None:
        try:
            next(self._script)
        except StopIteration:
            super().close()

    def close(self) -> None:
        self.stage.speaker.arbiter.clear(Lane.DIALOGUE)
        super().close()

    def handle(self, action: Action) -> bool:
        return (action is Action.INTERACT and skip_line(self.stage)) or super().handle(action)

    def _converse(self) -> Script:
        entry = self._entry(self._who) or self._entry(ANYONE)
        if entry:
            yield from self._recite(entry)
        else:
            for text in self._remarks.small_talk():
                yield from self._say(self._who, text)
        if news := self._remarks.freshest_news():
            self.stage.simulation.effects.hear(news, self._who)
            yield from self._say(self._who, self._remarks.telling(news))
        while entry and self._detour < LONGEST_SILENT_DETOUR:
            self._detour += 1
            goto = yield from self._offer(entry)
            if entry := self._entry(goto):
                yield from self._recite(entry)

    def _entry(self, name: str | None) -> Talk | None:
        entries = self.stage.world.talk.get(name or "", ())
        return next(filter(self._facts.allow, entries), None)

    def _recite(self, entry: Talk) -> Script:
        effects = self.stage.simulation.effects
        about = entry.only_if.knows if entry.only_if else ()
        known = self._remarks.known_news()
        self._topic = next((news for news in known if not about or news.subject in about), None)
        for remark in entry.say:
            if self._topic and "{rumour}" in remark.text:
                effects.hear(self._topic, self._who)
            text = self._remarks.fill(remark.text, self._topic)
            yield from self._say(remark.speaker or self._who, text)
        effects.apply(entry.do, self._who)

    def _offer(self, entry: Talk) -> Generator[None, None, str | None]:
        """Returns where the talk goes next."""
        self._choices, self._chosen = list(filter(self._facts.allow, entry.choices)), None
        if not self._choices:
            return entry.goto
        self.focus = 0
        self.refresh()
        while (choice := self._chosen) is None:
            yield
        yield from self._say(PLAYER, self._remarks.fill(choice.text, self._topic))
        self.stage.simulation.effects.apply(choice.do, self._who)
        return choice.goto

    def _choose(self, choice: Choice) -> None:
        self._choices, self._chosen = [], choice

    def _say(self, who: str, text: str) -> Script:
        self._detour = 0
        utterance = say(self.stage, who, text)
        while not utterance.over:
            yield
        self.reminder = _last_page(utterance)


def skip_line(stage: Stage) -> bool:
    """Cut a spoken line short, or turn the page of one that is read. False if there is none."""
    arbiter = stage.speaker.arbiter
    utterance = arbiter.first(Lane.DIALOGUE)
    if utterance is None or utterance.caption is None:
        return False
    pager = utterance.caption.pager
    if not utterance.begun and arbiter.first(Lane.NOTICE):
        arbiter.clear(Lane.NOTICE)
    elif utterance.sounding or pager.on_last_page:
        arbiter.end(utterance, cut=utterance.sounding)
    else:
        pager.page, pager.read = pager.page + 1, 0.0
    return True


def _last_page(utterance: Utterance) -> Subtitle | None:
    caption = utterance.caption
    return Subtitle(caption.name, caption.looks, caption.pager.rows) if caption else None
