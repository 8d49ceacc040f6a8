"""The course of a conversation: who says what, and what the player may answer."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from components.chronicle import News
from components.definitions.people import PLAYER
from components.definitions.story import Choice, Talk
from systems.play.cues import Cue
from systems.speech.speaking import say
from systems.speech.utterance import Utterance
from systems.stage import Stage
from systems.talk import topics
from systems.talk.hearsay import Hearsay
from systems.talk.remarks import Remarks
from systems.world import wording

LONGEST_SILENT_DETOUR = 100
"""Jumps in a row with nothing said, after which a loop in the talk is given up."""

Script = Generator[None, None, bool]
"""Runs until it has to wait a frame. It returns whether to come back to the first menu."""


class Answer(NamedTuple):
    label: str
    script: Callable[[], Script]


class Dialogue:
    def __init__(self, stage: Stage, who: str | None) -> None:
        self._stage = stage
        self._who = who
        self._remarks = Remarks(stage, who)
        self._entry: Talk | None = None
        self._cues: deque[Cue] = deque()
        self._chosen: Answer | None = None
        self._detour = 0
        self._story_ended = False
        self.answers: list[Answer] = []
        self.way_back: Answer | None = None
        """What the back key picks, in a list of topics."""
        self.utterance: Utterance | None = None

    def choose(self, answer: Answer) -> None:
        self.answers, self.way_back, self._chosen = [], None, answer

    def coming_lines(self) -> Iterator[Cue]:
        yield from self._cues
        if hearsay := self._remarks.hearsay:
            yield from hearsay.volunteered()
        if self._entry:
            choices = self._remarks.choices(self._entry)
            yield from (cue for _, cue in choices)
            for goto in [choice.goto for choice, _ in choices] or [self._entry.goto]:
                if entry := self._remarks.entry(goto):
                    yield from self._remarks.cues(entry)[:1]

    def script(self, talk: str | None) -> Script:
        """From the character's own opening, or else from a named talk."""
        if talk:
            return (yield from self._follow(self._remarks.entry(talk)))
        first, cues = self._remarks.opening()
        yield from self._recite(first, cues)
        while not first.choices and (following := self._next(first.goto)):
            yield from self._recite(first := following)
        hearsay = self._remarks.hearsay
        if first.ends or self._story_ended or not hearsay:
            return False
        yield from self._say(*hearsay.volunteered())
        while answers := self._first_menu(first, hearsay):
            if not (yield from self._offer(answers)) or self._story_ended:
                break
        return False

    def _first_menu(self, entry: Talk, hearsay: Hearsay) -> list[Answer]:
        stage, tr, self._entry = self._stage, self._stage.tr, entry
        answers, heard = self._choices(entry), topics.heard_news(stage)
        if not heard and not topics.inventions(stage):
            return answers
        asking = [Answer(tr("Ask about…"), partial(self._ask_menu, hearsay))] if heard else []
        telling = Answer(tr("Tell…"), partial(self._tell_menu, hearsay))
        return [*answers, *asking, telling, Answer(tr("Goodbye."), partial(self._stop, back=False))]

    def _follow(self, entry: Talk | None, cues: list[Cue] | None = None) -> Script:
        while entry:
            yield from self._recite(entry, cues)
            if answers := self._choices(entry):
                return (yield from self._offer(answers))
            if not entry.goto:
                return entry.back or bool((entry.asked or entry.told) and not entry.ends)
            entry, cues = self._next(entry.goto), None
        return False

    def _next(self, goto: str | None) -> Talk | None:
        self._detour += 1
        return self._remarks.entry(goto) if self._detour < LONGEST_SILENT_DETOUR else None

    def _choices(self, entry: Talk) -> list[Answer]:
        choices = self._remarks.choices(entry)
        return [
            Answer(cue.text, partial(self._choice, entry, choice, cue)) for choice, cue in choices
        ]

    def _choice(self, entry: Talk, choice: Choice, cue: Cue) -> Script:
        yield from self._say(cue, *self._remarks.reply(entry, choice))
        self._take_effect(choice)
        return (yield from self._follow(self._next(choice.goto))) or choice.back

    def _ask_menu(self, hearsay: Hearsay) -> Script:
        return self._topic_menu(partial(self._ask, hearsay), [])

    def _tell_menu(self, hearsay: Hearsay) -> Script:
        stage = self._stage
        made_up = [
            Answer(
                stage.tr("Make up: {story}", story=stage.tr.of(stage.world.rumours[name].text)),
                partial(self._invent, hearsay, name),
            )
            for name in topics.inventions(stage)
        ]
        return self._topic_menu(partial(self._tell, hearsay), made_up)

    def _topic_menu(self, act: Callable[[News], Script], more: list[Answer]) -> Script:
        stage = self._stage
        answers = [
            Answer(wording.sentence(topics.story_of(stage, news)), partial(act, news))
            for news in topics.heard_news(stage)
        ]
        self.way_back = Answer(stage.tr("Never mind."), partial(self._stop, back=True))
        return self._offer([*more, *answers, self.way_back])

    def _ask(self, hearsay: Hearsay, news: News) -> Script:
        stage = self._stage
        story = wording.clause(stage.world, topics.story_of(stage, news))
        question = stage.tr("Have you heard that {story}?", story=story)
        yield from self._say(Cue(PLAYER, question))
        entry = self._remarks.answer("asked", news)
        if entry is None:
            known = hearsay.knows(news)
            return (
                yield from self._say(hearsay.telling(news) if known else hearsay.ignorance(news))
            )
        cues = self._remarks.cues(entry, news)
        if entry.evades:
            cues = [cue._replace(tells=None) for cue in cues]
        elif hearsay.knows(news):
            names_teller = any("{teller}" in remark.text for remark in entry.say)
            if hearsay.link(news).teller and not names_teller:
                cues.append(hearsay.telling(news))
            cues = [cue._replace(tells=news.serial) for cue in cues]
        return (yield from self._follow(entry, cues))

    def _invent(self, hearsay: Hearsay, rumour: str) -> Script:
        return self._tell(hearsay, topics.invent(self._stage, rumour))

    def _tell(self, hearsay: Hearsay, news: News) -> Script:
        stage = self._stage
        knew, entry = hearsay.knows(news), self._remarks.answer("told", news)
        topics.tell(stage, news, np.array([hearsay.row]))
        yield from self._say(Cue(PLAYER, wording.sentence(topics.story_of(stage, news))))
        if entry is None:
            return (yield from self._say(hearsay.reaction(news, knew=knew)))
        cues = [cue._replace(tells=None) for cue in self._remarks.cues(entry, news)]
        return (yield from self._follow(entry, cues))

    def _offer(self, answers: list[Answer]) -> Script:
        self.answers, self._chosen = answers, None
        while self._chosen is None:
            yield
        return (yield from self._chosen.script())

    def _recite(self, entry: Talk, cues: list[Cue] | None = None) -> Script:
        self._entry = entry
        yield from self._say(*(self._remarks.cues(entry) if cues is None else cues))
        self._take_effect(entry)
        return True

    def _take_effect(self, rule: Talk | Choice) -> None:
        self._stage.simulation.effects.apply(rule.do, self._who)
        self._story_ended |= any(effect.end for effect in rule.do)

    def _say(self, *cues: Cue) -> Script:
        stage = self._stage
        self._cues.extend(cues)
        while self._cues:
            cue, self._detour = self._cues.popleft(), 0
            if news := stage.state.chronicle.find(cue.tells):
                stage.simulation.effects.hear(news, self._who)
            if cue.call:
                stage.commentator.voicelines.said(cue.call)
            self.utterance = utterance = say(stage, cue.who, cue.text, cue.clip)
            while not utterance.over:
                yield
        return True

    def _stop(self, *, back: bool) -> Script:
        yield from ()
        return back
