"""Turns a text and a speaker into a line, and hands it to the arbiter."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from components.definitions.people import BLANK, Persona
from components.definitions.world import World
from components.lines import Line, Phrase
from components.plan import Plan, Sentence
from components.settings import Settings
from components.state import GameState
from components.voice import Clip, Voice
from systems.ports import Loudspeakers, Synthesiser, Urgency
from systems.speech.arbiter import WORLD_LANES, Arbiter, Meet
from systems.speech.delivery import Delivery
from systems.speech.paging import Pager
from systems.speech.planner import plan_plain, plan_speech
from systems.speech.speech_object import SpeechObject
from systems.speech.toasts import Toasts
from systems.speech.utterance import Caption, Lane, Part, Utterance

Request = Callable[[Sentence, Voice, Urgency], Future[Clip | None]]


class Speaker:
    def __init__(
        self, world: World, settings: Settings, synthesiser: Synthesiser, out: Loudspeakers
    ) -> None:
        self._world = world
        self._settings = settings
        self.synthesiser = synthesiser
        self.delivery = Delivery(out, settings)
        self.arbiter = Arbiter(self.delivery)
        self.toasts = Toasts()

    def narrate(self, text: str, meet: Meet = Meet.QUEUE, lane: Lane = Lane.NARRATOR) -> Utterance:
        plan = plan_plain(text, self._world.pronounce)
        utterance = Utterance(lane, Line(None, "narrator", plan.text))
        settings = self._settings
        if settings.speak_menus:
            names = (("espeak", settings.voice),) if settings.voice else ()
            voice = Voice(self._world.language, pitch=settings.pitch, names=names, instant=True)
            self._voice(utterance, plan, self.tuned(voice, text), self.synthesiser.request)
        self.arbiter.request(utterance, meet)
        return utterance

    def notify(self, text: str) -> None:
        """Show and speak a notice. It never cuts anything off."""
        self.toasts.add(self.narrate(text, Meet.QUEUE_NO_REPEAT, Lane.NOTICE))

    def say(
        self,
        state: GameState,
        who: str | None,
        persona: Persona,
        text: str,
        lane: Lane = Lane.DIALOGUE,
    ) -> Utterance:
        """A character's line, plain or SSML."""
        plain = isinstance(text, Phrase) and not text.markup
        plan = (plan_plain if plain else plan_speech)(text, self._world.pronounce)
        utterance = Utterance(lane, Line(who, "dialogue", plan.text))
        looks = None if persona.looks == BLANK else persona.looks
        utterance.caption = Caption(persona.name, looks, Pager(plan.text))
        request = self.speech_object(state).request
        if self._settings.speak_subtitles:
            self._voice(utterance, plan, self.tuned(persona.voice, text), request)
        self.arbiter.request(utterance, Meet.DROP if lane is Lane.OVERHEARD else Meet.QUEUE)
        return utterance

    def speech_object(self, state: GameState) -> SpeechObject:
        if not isinstance(state.speech, SpeechObject):
            state.speech = SpeechObject(self.synthesiser)
        return state.speech

    def leave_level(self, state: GameState) -> None:
        self.arbiter.clear(*WORLD_LANES)
        if state.speech:
            state.speech.destroy()
        state.speech = None

    def tuned(self, voice: Voice, text: str) -> Voice:
        """The voice at the player's rate, in the language of the text."""
        language = text.language if isinstance(text, Phrase) else voice.language
        return replace(voice, language=language, rate=voice.rate * self._settings.rate)

    def _voice(self, utterance: Utterance, plan: Plan, voice: Voice, request: Request) -> None:
        utterance.spoken = plan.spoken
        utterance.parts = [
            Part(start, partial(request, sentence, voice)) for start, sentence in plan.sentences
        ]
