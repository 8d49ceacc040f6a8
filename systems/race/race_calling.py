"""Watches a race for things worth saying. Each comes with a test of whether it is still true."""

from collections.abc import Callable
from itertools import pairwise

from components.definitions.people import PLAYER
from components.race import Pace
from systems.commentary.commentary_queue import remark
from systems.commentary.sequences import always
from systems.commentary.voicelines import Context
from systems.race.live_race import LiveRace, live_race
from systems.race.lookahead import Claim, holds, line_seconds, placed
from systems.race.race_words import about_result, about_runner, seconds_text
from systems.race.running import STEP_SECONDS, TIRED
from systems.stage import Stage, System
from systems.world import wording

PASSED_TILES = 0.3
"""By less than this, nobody has overtaken."""
CLOSE_TILES = 0.6
CLEAR_TILES = 2.5
PHOTO_SECONDS = 0.12
SETTLED_SECONDS = 5
"""Before this the order means nothing."""
MARKS_SECONDS = -3.5
HOME_STRAIGHT = 0.9
COMEBACK_PLACES = 3
UPSET_ODDS = 6
RECAP_EVERY_STEPS = 56
RECAP_SECONDS = 5
"""The first two must keep their places this long, or a recap would break off as it began."""
LAST_CHAT_PROGRESS = 0.75
ASIDE_EVERY_STEPS = 44
BELL_LAPS = 0.3
"""So far into the last lap, it is no longer news."""

Truth = Callable[[], bool]


class RaceCalling(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._caller: Caller | None = None

    def process(self) -> None:
        live = live_race()
        if live is None or len(live.runners) < 2:
            self._caller = None
            return
        if self._caller is None or self._caller.live is not live:
            self._caller = Caller(self.stage, live)
        self._caller.watch()


class Caller:
    def __init__(self, stage: Stage, live: LiveRace) -> None:
        self.live = live
        self._stage = stage
        self._step: int | None = None
        self._holding: set[object] = set()
        """What was true at the last look, so that each thing is remarked as it becomes so."""
        self._seen: set[object] = set()
        self._order = live.order()
        self._lap = live.lap_of(self._order[0])
        self._worst: dict[str, int] = {}

    def watch(self) -> None:
        live = self.live
        step = int(live.seconds // STEP_SECONDS)
        if step == self._step and (not live.results() or "home" in self._holding):
            return
        self._step, self._holding, self._seen = step, self._seen, set()
        if live.seconds < 0:
            self._before()
        elif live.results():
            self._after()
        else:
            self._say("race_start", lambda: live.seconds < 2)
            if live.seconds > SETTLED_SECONDS:
                self._front()
                self._passes()
                self._asides(step)
            else:
                self._order = live.order()
            for who in live.runners:
                self._runner(who)

    def _before(self) -> None:
        live = self.live
        card = {"race": self._stage.tr.of(live.race.name), "laps": live.race.laps}
        self._say(
            "lineup", lambda: live.seconds < 3 * MARKS_SECONDS, runners=len(live.runners), **card
        )
        card["weather"] = wording.weather(self._stage.tr, self._stage.state.weather)
        self._say("colour", lambda: 4 * MARKS_SECONDS < live.seconds < 2 * MARKS_SECONDS, **card)
        self._say("marks", lambda: MARKS_SECONDS <= live.seconds < -1)

    def _front(self) -> None:
        live, (leader, second, *_) = self.live, self.live.order()
        leads, duel, about = placed(0, leader), placed(0, leader, second), self._about(leader)
        two = {"leader": leader, "trailer": second, "position": about["position"]}

        def gap() -> float:
            return live.gap(leader, second)

        if live.seconds < 2 * SETTLED_SECONDS:
            self._claim("early_leader", leads, about)
        self._claim("neck_and_neck", duel, two, lambda: gap() < CLOSE_TILES)
        lengths = {"gap": max(2, round(gap()))}
        self._claim("pulling_away", duel, two | lengths, lambda: gap() > CLEAR_TILES)
        self._claim("home_straight", duel, two, lambda: live.progress(leader) > HOME_STRAIGHT)
        self._laps(leader)

    def _laps(self, leader: str) -> None:
        live, leads = self.live, placed(0, leader)
        lap, laps = live.lap_of(leader), live.race.laps
        told = {"laps": laps - lap + 1, "time": seconds_text(self._stage, live.seconds, 0)}
        context = self._about(leader) | told
        if self._lap < lap < laps:
            self._claim("lap", leads, context)
        elif 1 < lap == laps and live.progress(leader) * laps % 1 < BELL_LAPS:
            self._claim("final_lap", leads, context)
        self._lap = lap

    def _passes(self) -> None:
        """A place changes hands only by a clear margin, or two abreast would swap for ever."""
        live = self.live
        order = self._order = [who for who in self._order if who in live.runners]
        order += [who for who in live.runners if who not in order]
        for place, (ahead, behind) in enumerate(pairwise(list(order))):
            if order[place] == ahead and live.gap(behind, ahead) > PASSED_TILES:
                order[place : place + 2] = behind, ahead
                self._pass(behind, ahead, place)

    def _pass(self, who: str, passed: str, place: int) -> None:
        self._claim(
            "overtake" if place else "lead_change",
            lambda order: order.index(who) == place < order.index(passed),
            {"leader": who, "trailer": passed, "position": self._about(who)["position"]},
            key=(who, passed),
        )

    def _runner(self, who: str) -> None:
        live, about = self.live, self._about(who)
        place = live.order().index(who)
        settled = live.seconds > 2 * SETTLED_SECONDS
        self._worst[who] = max(self._worst.get(who, 0), place if settled else 0)
        worst = self._worst[who]
        if live.moment(who).stumbling:
            self._racing("stumble", always, who, **about)
        elif ("stumble", who) in self._holding:
            self._racing("recovers", lambda: not live.moment(who).stumbling, who, **about)
        self._racing("tiring", lambda: live.moment(who).stamina < TIRED, who, **about)
        self._racing(
            "surge",
            lambda: live.moment(who).pace is Pace.SPRINT and not live.moment(who).spent,
            who,
            **about,
        )
        if worst - place >= COMEBACK_PLACES:
            self._claim("comeback", placed(place, who), about, key=who)

    def _asides(self, step: int) -> None:
        live, stage, order = self.live, self._stage, self.live.order()
        if step % RECAP_EVERY_STEPS == 0:
            self._racing(
                "standings", lambda: holds(live, placed(0, *live.order()[:2]), RECAP_SECONDS)
            )
        if step % ASIDE_EVERY_STEPS == 0:
            weather = wording.weather(stage.tr, stage.state.weather)
            race = stage.tr.of(live.race.name)
            self._racing("colour", self._has_time_to_chat, weather=weather, race=race)
            self._claim("last_place", placed(len(order) - 1, order[-1]), self._about(order[-1]))
        if live.heat.player and step % (ASIDE_EVERY_STEPS // 2) == 0:
            self._claim("player_position", placed(order.index(PLAYER), PLAYER), self._about(PLAYER))

    def _has_time_to_chat(self) -> bool:
        return self.live.progress(self.live.order()[0]) < LAST_CHAT_PROGRESS

    def _after(self) -> None:
        live, results = self.live, self.live.results()
        self._seen.add("home")
        result, margin = about_result(self._stage, live)
        fresh = live.seconds - next(iter(results.values())) < 1
        photo = margin < PHOTO_SECONDS and "photo_finish" in self._stage.world.voicelines
        if fresh and "home" not in self._holding:
            self._say("photo_finish" if photo else "winner", always, **result)
        if len(results) > 1:
            self._say("runner_up", always, **result)
            self._say("winning_run", always, **result)
            self._say("upset", lambda: live.odds.get(live.order()[0], 0) >= UPSET_ODDS, **result)
        if len(results) == len(live.runners):
            self._say("last_home", always, **self._about(live.order()[-1]))

    def _about(self, who: str) -> dict[str, object]:
        return about_runner(self._stage, self.live, who)

    def _claim(
        self, name: str, claim: Claim, context: Context, truth: Truth = always, key: object = None
    ) -> None:
        """A line about the order, which must not change under it while it is said."""

        def lasts() -> bool:
            return truth() and holds(self.live, claim, line_seconds(self._stage, name, context))

        if (name, key) in self._holding and truth():
            self._seen.add((name, key))
        else:
            self._racing(name, lasts, key, **context)

    def _racing(self, name: str, truth: Truth, key: object = None, /, **context: object) -> None:
        """Nothing about the running is true once the winner is home."""
        self._say(name, lambda: not self.live.results() and truth(), key, **context)

    def _say(self, name: str, truth: Truth, key: object = None, /, **context: object) -> None:
        live, runners = self.live, self.live.runners

        def still() -> bool:
            return live_race() is live and live.runners == runners and truth()

        if not truth():
            return
        self._seen.add((name, key))
        if (name, key) not in self._holding:
            remark(self._stage, name, context, still)
