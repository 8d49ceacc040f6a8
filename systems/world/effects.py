"""Carries out effects on the game state."""

from collections.abc import Iterable

from components.chronicle import News
from components.definitions.rules import Effect
from components.events import (
    CommentAsked,
    GoldChanged,
    ItemsChanged,
    NoticeGiven,
    PlayerNeeded,
    SoundAsked,
    StoryEnded,
    WeatherChanged,
)
from components.state import GameState
from systems.event_queue import Post
from systems.world.chronicler import Chronicler
from systems.world.village import Village


class Effects:
    def __init__(
        self, village: Village, state: GameState, chronicler: Chronicler, post: Post
    ) -> None:
        self._village = village
        self._state = state
        self._chronicler = chronicler
        self._post = post

    def apply(self, effects: Iterable[Effect], speaker: str | None = None) -> None:
        for effect in effects:
            self._state.disturbed = True
            self._state.flags.update(effect.set)
            self._state.flags.difference_update(effect.clear)
            self._move_goods(effect)
            self._make_news(effect, speaker)
            self._announce(effect, speaker)

    def kill(self, who: str) -> News | None:
        people = self._state.people
        row = people.rows[who]
        if not people.alive[row]:
            return None
        people.alive[row] = False
        self._state.disturbed = True
        return self._chronicler.record("death", who, self._village.places[people.place[row]])

    def hear(self, news: News, speaker: str | None) -> None:
        tellers = self._state.player.heard.setdefault(news.serial, [])
        if speaker and speaker not in tellers:
            tellers.append(speaker)
        self._state.disturbed = True

    def set_weather(self, weather: str) -> None:
        if weather != self._state.weather:
            self._state.weather = weather
            self._post(WeatherChanged(weather))

    def add_stock(self, shop: str, item: str, count: int) -> None:
        shelves = self._state.stock[shop]
        shelves[item] = max(0, shelves.get(item, 0) + count)

    def _move_goods(self, effect: Effect) -> None:
        for item in effect.take:
            self._hand(item, -1)
        for item in effect.give:
            self._hand(item, 1)
        player, people = self._state.player, self._state.people
        if change := max(effect.gold, -player.gold):
            player.gold += change
            self._post(GoldChanged(change))
        player.wounds = max(0, player.wounds - effect.heal)
        for stat, gain in effect.gain.items():
            player.gains[stat] = player.gains.get(stat, 0) + gain
        for who, gold in effect.pay.items():
            people.gold[people.rows[who]] += max(gold, -people.gold[people.rows[who]])
        for shop, wares in effect.stock.items():
            for item, count in wares.items():
                self.add_stock(shop, item, count)

    def _hand(self, item: str, change: int) -> None:
        items = self._state.player.items
        count = items.get(item, 0) + change
        if count < 0:
            return
        items[item] = count
        if not count:
            del items[item]
        self._post(ItemsChanged(item, change))

    def _make_news(self, effect: Effect, speaker: str | None) -> None:
        if effect.weather:
            self.set_weather(effect.weather)
        for who in effect.kill:
            self.kill(who)
        for rumour in effect.rumour:
            self._chronicler.start_rumour(rumour)
        for rumour in effect.hear:
            tellings = self._state.chronicle.about(rumour)
            self.hear(tellings[-1] if tellings else self._chronicler.start_rumour(rumour), speaker)

    def _announce(self, effect: Effect, speaker: str | None) -> None:
        if effect.sound:
            self._post(SoundAsked(effect.sound))
        if effect.notice:
            self._post(NoticeGiven(effect.notice))
        if effect.comment:
            for _ in range(effect.copies):
                self._post(CommentAsked(effect.comment, effect.context))
        if effect.end:
            self._post(StoryEnded(effect.end))
        if effect.needs_player:
            self._post(PlayerNeeded(effect, speaker))
