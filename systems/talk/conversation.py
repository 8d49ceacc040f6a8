"""Talking to a villager."""

from collections.abc import Iterator
from functools import partial

from components.intents import Action
from components.page import Control, Layout, Page
from components.scene import facing_along
from components.subtitle import Subtitle
from systems.play.cues import Cue
from systems.play.player import player_body
from systems.play.screen import Screen
from systems.play.walking import is_open
from systems.speech.utterance import Lane
from systems.stage import Stage
from systems.talk.dialogue import Answer, Dialogue
from systems.world.levels import travel

MOST_LINES_HURRIED = 100


class Conversation(Screen):
    pauses_speech = False
    says_picks = False
    of_scene = True

    def __init__(self, stage: Stage, who: str | None, talk: str | None = None) -> None:
        super().__init__(stage)
        self._who = who
        self._dialogue = Dialogue(stage, who)
        self._script = self._dialogue.script(talk)
        self._answers: list[Answer] = []

    def open(self) -> None:
        row = self.stage.state.people.rows.get(self._who or "", -1)
        if row in self.stage.scene.entities:
            self._turn_to(row)
        super().open()

    def build(self) -> Page:
        choose = self._dialogue.choose
        controls = tuple(Control(one.label, partial(choose, one)) for one in self._dialogue.answers)
        return Page("", controls=controls, layout=Layout.CONVERSATION)

    def coming_lines(self) -> Iterator[Cue]:
        return self._dialogue.coming_lines()

    def update(self) -> None:
        try:
            next(self._script)
        except StopIteration:
            super().close()
        if self._dialogue.answers is not self._answers:
            self._answers, self.focus, self.heard = self._dialogue.answers, 0, None
            self.refresh()
        if (line := self._dialogue.utterance) and (caption := line.caption):
            self.reminder = Subtitle(caption.name, caption.looks, caption.pager.last_rows)

    def close(self) -> None:
        self.stage.speaker.arbiter.clear(Lane.DIALOGUE)
        super().close()

    def handle(self, action: Action) -> bool:
        if action is Action.BACK and (way_back := self._dialogue.way_back):
            self._dialogue.choose(way_back)
            return True
        if action is Action.BACK:
            self._hurry()
        return (action is Action.INTERACT and skip_line(self.stage)) or super().handle(action)

    def _hurry(self) -> None:
        """Whoever walks away in mid-speech misses the words, but not what they lead to."""
        for _ in range(MOST_LINES_HURRIED):
            if self._dialogue.answers or self not in self.stage.screens.all:
                return
            self.stage.speaker.arbiter.clear(Lane.DIALOGUE)
            self.update()

    def _step_aside(self) -> None:
        """Two on one tile would hide each other."""
        stage, (x, y) = self.stage, self.stage.state.player.cell
        doors = {cell for place in stage.scene.level.places if place.exit for cell in place.cells}
        beside = (cell for cell in ((x - 1, y), (x + 1, y)) if cell not in doors)
        if cell := next(filter(partial(is_open, stage), beside), None):
            travel(stage, stage.simulation.village.atlas.number(stage.scene.level.id, cell))

    def _turn_to(self, row: int) -> None:
        scene, player = self.stage.scene, self.stage.state.player
        scene.addressed = [*(other for other in scene.addressed[-9:] if other != row), row]
        if (scene.crowd.x.item(row), scene.crowd.y.item(row)) == player.cell:
            self._step_aside()
        dx, dy = scene.crowd.x.item(row) - player.cell[0], scene.crowd.y.item(row) - player.cell[1]
        figure, walker = player_body()
        if not walker.frames_left:
            figure.facing = player.facing = facing_along(dx, dy)
        if not scene.crowd.walking[row]:
            scene.crowd.facing[row] = facing_along(-dx, -dy)


def skip_line(stage: Stage) -> bool:
    """Turn a line's page, or end it on its last, so that all is shown. False if there is none."""
    arbiter = stage.speaker.arbiter
    utterance = arbiter.first(Lane.DIALOGUE)
    if utterance is None or utterance.caption is None:
        return False
    pager = utterance.caption.pager
    if not utterance.begun and arbiter.first(Lane.NOTICE):
        arbiter.clear(Lane.NOTICE)
    elif pager.on_last_page:
        arbiter.end(utterance, cut=utterance.sounding)
    else:
        pager.page, pager.read = pager.page + 1, 0.0
        utterance.skip_to(pager.start)
    return True
