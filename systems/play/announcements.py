"""Delivers the frame's events, and tells the player of those that concern them."""

from components.definitions.level import Cell
from components.events import (
    BetSettled,
    Bumped,
    GoldChanged,
    ItemsChanged,
    NoticeGiven,
    PlayerNeeded,
    Returned,
    Stepped,
    StoryEnded,
)
from components.guide import Target
from components.scene import Scene
from systems.play.cues import told
from systems.play.scene_effects import stage_effect
from systems.play.screens.away import Away
from systems.play.screens.ending import Ending
from systems.play.screens.shop import Shop
from systems.play.targets import obstacle_name, target_in_reach, thing_at
from systems.play.things import step_on
from systems.speech.arbiter import Meet
from systems.speech.utterance import Lane
from systems.stage import Stage, System
from systems.wayfinding.bearings import tile_at
from systems.world import wording


class Announcements(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._in_reach: Target | None = None
        self._bumped: Cell | None = None
        self._cell: Cell | None = None
        self._scene: Scene | None = None
        self._endings: list[StoryEnded] = []
        subscribe = stage.events.subscribe
        subscribe(Stepped, self._on_step)
        subscribe(Bumped, self._on_bump)
        subscribe(ItemsChanged, self._on_items)
        subscribe(BetSettled, self._on_bet)
        subscribe(GoldChanged, self._on_gold)
        subscribe(NoticeGiven, lambda event: stage.speaker.notify(told(stage, event.text)))
        subscribe(PlayerNeeded, lambda event: stage_effect(stage, event.effect, event.speaker))
        subscribe(Returned, lambda event: Away(stage, event).open())
        subscribe(StoryEnded, self._endings.append)

    def process(self) -> None:
        stage = self.stage
        if any(screen.before_play for screen in stage.screens.all):
            return
        stage.events.deliver()
        if self._endings and not stage.speaker.arbiter.first(Lane.DIALOGUE):
            Ending(stage, told(stage, self._endings.pop(0).text)).open()
        if stage.scene is not self._scene and stage.running:
            self._mention(stage.tr.of(stage.scene.level.name))
        self._scene = stage.scene

    def _on_step(self, event: Stepped) -> None:
        step_on(self.stage, self._cell, event.cell)
        self._cell = event.cell
        target = target_in_reach(self.stage)
        if target and target != self._in_reach and not self.stage.guide.walking:
            self._mention(target.name)
        self._in_reach, self._bumped = target, None

    def _on_bump(self, event: Bumped) -> None:
        """A lock is explained, a thing is named, and so is mere scenery if the player insists."""
        stage = self.stage
        name, tile = obstacle_name(stage, event.cell), tile_at(stage, event.cell)
        if tile and tile.walkable:
            stage.speaker.toasts.add(stage.speaker.narrate(name, Meet.INTERRUPT_NO_REPEAT))
        elif event.cell == self._bumped or thing_at(stage, event.cell):
            self._mention(name)
        self._bumped = event.cell

    def _on_items(self, event: ItemsChanged) -> None:
        tr = self.stage.tr
        item = tr.of(self.stage.world.items[event.item].name)
        if event.change > 0:
            self.stage.speaker.notify(tr("You get {item}.", item=item))
        else:
            self.stage.speaker.notify(tr("You part with {item}.", item=item))

    def _on_gold(self, event: GoldChanged) -> None:
        """In a shop the purse is on the page."""
        tr, gold = self.stage.tr, self.stage.state.player.gold
        if not isinstance(self.stage.screens.top, Shop):
            self.stage.speaker.notify(tr("You now have {gold} gold.", gold=gold))

    def _on_bet(self, event: BetSettled) -> None:
        tr = self.stage.tr
        name = wording.person(tr, self.stage.world, event.on)
        won = tr("Your bet on {name} pays {gold} gold.", name=name, gold=event.winnings)
        self.stage.speaker.notify(
            won if event.winnings else tr("Your bet on {name} is lost.", name=name)
        )

    def _mention(self, text: str) -> None:
        """A word in passing replaces the last one, and gives way to all other speech."""
        speaker = self.stage.speaker
        speaker.arbiter.clear(Lane.NARRATOR)
        speaker.narrate(text, Meet.DROP)
