"""The next race: back a runner, enter it, or wait for it."""

from functools import partial

from components.intents import Action
from components.page import Control, Page, Role
from components.race import Bet, Stride
from components.units import MINUTES_PER_DAY
from systems.play.screen import Screen
from systems.play.screens.help import key_label
from systems.race.fixtures import minutes_for
from systems.race.running import LINEUP_SECONDS
from systems.race.stewards import next_start
from systems.race.timeline import odds_of
from systems.stage import Stage
from systems.world import wording
from systems.world.idler import pass_time


class RaceCard(Screen):
    of_scene = True

    def __init__(self, stage: Stage, race: str) -> None:
        super().__init__(stage)
        self._id = race
        self._race = stage.world.races[race]

    def build(self) -> Page:
        tr, state, race = self.tr, self.stage.state, self._race
        heat = state.heats.get(self._id)
        start = heat.start if heat else next_start(self.stage.world, race, state.minute)
        close = Control(tr("Close"), self.close)
        if start is None or start <= state.minute:
            text = tr("The race is under way.") if start else tr("No race is planned.")
            return Page(tr.of(race.name), (text,), controls=(close,))
        texts = [tr("The start is on {moment}.", moment=wording.moment(tr, start))]
        if bet := state.player.bets.get(self._id):
            texts.append(tr("You have backed {name}.", name=self._name(bet.on)))
        controls = [self._entry(), *(() if bet else self._bets()), close]
        if not heat:
            # A key pressed out of habit must not skip days.
            ahead = start - state.minute
            span = wording.duration(tr, ahead)
            wait = Control(tr("Wait for the race"), partial(self._wait, start), value=span)
            controls.insert(0 if ahead < MINUTES_PER_DAY else -1, wait)
        purse = ((tr("Your gold"), str(state.player.gold)),)
        return Page(tr.of(race.name), tuple(texts), purse, tuple(controls))

    def _entry(self) -> Control:
        tr, entered = self.tr, self._id in self.stage.state.player.entered
        hint = tr(
            "{up} speeds up and {down} slows down. You have the breath to sprint for about "
            "a third of the race, so save it. The prize is {gold} gold.",
            up=key_label(self.stage, Action.UP),
            down=key_label(self.stage, Action.DOWN),
            gold=self._race.prize,
        )
        value = tr("on") if entered else tr("off")
        return Control(tr("Run in the race"), None, Role.SWITCH, value, entered, self._enter, hint)

    def _bets(self) -> list[Control]:
        stage, tr, race = self.stage, self.tr, self._race
        heat = stage.state.heats.get(self._id)
        living = [who for who in race.runners if stage.simulation.facts().test("alive", (who,))]
        odds = odds_of(stage.world.seed, heat.runners if heat else living[: race.lanes])
        return [
            Control(
                tr("Bet {gold} gold on {name}", gold=race.stake, name=self._name(who)),
                partial(self._bet, Bet(who, race.stake * (against + 1))),
                value=tr("{odds} to 1", odds=against),
            )
            for who, against in odds.items()
        ]

    def _enter(self, step: int) -> None:
        state = self.stage.state
        state.player.entered ^= {self._id}
        if heat := state.heats.get(self._id):
            heat.player = Stride() if self._id in state.player.entered else None

    def _bet(self, bet: Bet) -> None:
        player = self.stage.state.player
        if player.gold < self._race.stake:
            self.stage.speaker.notify(self.tr("You cannot afford that."))
        else:
            player.gold -= self._race.stake
            player.bets[self._id] = bet
            self.focus = 0

    def _wait(self, start: int) -> None:
        lineup = start - minutes_for(self.stage.world, LINEUP_SECONDS)
        self.stage.screens.close_all()
        pass_time(self.stage, max(0, lineup - self.stage.state.minute))

    def _name(self, who: str) -> str:
        return wording.person(self.tr, self.stage.world, who)
