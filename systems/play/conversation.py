"""Talking to a villager."""

from collections import deque
from collections.abc import Generator, Iterator
from functools import partial

from components.definitions.story import Choice, Talk
from components.intents import Action
from components.page import Control, Layout, Page
from components.scene import facing_along
from components.subtitle import Subtitle
from systems.play.player import player_body
from systems.play.remarks import Cue, Remarks
from systems.play.screen import Screen
from systems.speech.speaking import say
from systems.speech.utterance import Lane, Utterance
from systems.stage import Stage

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
        self._entry: Talk | None = None
        self._cues: deque[Cue] = deque()
        self._answers: list[tuple[Choice, Cue]] = []
        self._chosen: tuple[Choice, Cue] | None = None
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
        controls = tuple(Control(one[1].text, partial(self._choose, one)) for one in self._answers)
        return Page("", controls=controls, layout=Layout.CONVERSATION)

    def coming_lines(self) -> Iterator[Cue]:
        yield from self._cues
        yield from self._remarks.news()
        if self._entry:
            answers = [self._chosen] if self._chosen else self._remarks.answers(self._entry)
            yield from (cue for _, cue in answers)
            for goto in [choice.goto for choice, _ in answers] or [self._entry.goto]:
                if entry := self._remarks.entry(goto):
                    yield from self._remarks.cues(entry)[:1]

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
        yield from self._recite(*self._remarks.opening())
        yield from self._say(self._remarks.news())
        while self._entry and self._detour < LONGEST_SILENT_DETOUR:
            self._detour += 1
            goto = yield from self._offer(self._entry)
            entry = self._remarks.entry(goto)
            yield from self._recite(entry, self._remarks.cues(entry) if entry else [])

    def _recite(self, entry: Talk | None, cues: list[Cue]) -> Script:
        self._entry, self._chosen = entry, None
        yield from self._say(cues)
        self.stage.simulation.effects.apply(entry.do if entry else (), self._who)

    def _offer(self, entry: Talk) -> Generator[None, None, str | None]:
        """Returns where the talk goes next."""
        self._answers = self._remarks.answers(entry)
        if not self._answers:
            return entry.goto
        self.focus = 0
        self.refresh()
        while self._chosen is None:
            yield
        choice, cue = self._chosen
        yield from self._say([cue])
        self.stage.simulation.effects.apply(choice.do, self._who)
        return choice.goto

    def _choose(self, answer: tuple[Choice, Cue]) -> None:
        self._answers, self._chosen = [], answer

    def _say(self, cues: list[Cue]) -> Script:
        stage = self.stage
        self._cues.extend(cues)
        while self._cues:
            cue, self._detour = self._cues.popleft(), 0
            if news := stage.state.chronicle.find(cue.tells):
                stage.simulation.effects.hear(news, self._who)
            if cue.call:
                stage.commentator.voicelines.said(cue.call)
            utterance = say(stage, cue.who, cue.text, cue.clip)
            while not utterance.over:
                self.reminder = _page_of(utterance)
                yield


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


def _page_of(utterance: Utterance) -> Subtitle | None:
    caption = utterance.caption
    return Subtitle(caption.name, caption.looks, caption.pager.rows) if caption else None
