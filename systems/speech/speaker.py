"""Turns a text and a speaker into a line, and hands it to the arbiter."""

from dataclasses import replace
from functools import partial

from components.definitions.people import BLANK, Persona
from components.definitions.world import World
from components.lines import Line, Phrase
from components.plan import Plan
from components.settings import Settings
from components.state import GameState
from components.voice import Voice
from systems.ports import Loudspeakers, Synthesiser, Voices
from systems.speech.arbiter import WORLD_LANES, Arbiter, Meet
from systems.speech.blending import plan_text
from systems.speech.delivery import Delivery
from systems.speech.paging import Pager
from systems.speech.planner import plan_speech
from systems.speech.speech_object import SpeechObject
from systems.speech.toasts import Toasts
from systems.speech.utterance import Caption, Lane, Part, Utterance


class Speaker:
    def __init__(
        self, world: World, settings: Settings, synthesiser: Synthesiser, out: Loudspeakers
    ) -> None:
        self.world = world
        self._settings = settings
        self.synthesiser = synthesiser
        self.delivery = Delivery(out, settings)
        self.arbiter = Arbiter(self.delivery)
        self.toasts = Toasts()

    @property
    def knows_when_done(self) -> bool:
        """If not, whatever waits for narration must wait for a key instead."""
        reader = self.delivery.reader
        return reader is None or reader.knows_when_done or not self._settings.speak_menus

    def narrator(self, name: str = "") -> Persona:
        engine, _, voice = (self._settings.voice or "").partition(":")
        names = ((engine, voice),) if voice else ()
        pitch = self._settings.pitch
        return Persona(
            name, BLANK, Voice(self.world.language, pitch=pitch, names=names, instant=True)
        )

    def narrate(self, text: str, meet: Meet = Meet.QUEUE, lane: Lane = Lane.NARRATOR) -> Utterance:
        voice = self.tuned(self.narrator().voice, text)
        plan = plan_text(text, self.world.pronounce, voice.language)
        utterance = Utterance(lane, Line(None, "narrator", plan.text))
        if self._settings.speak_menus and plan.spoken:
            utterance.spoken = plan.spoken
            if self.delivery.reader:
                utterance.for_reader = True
            else:
                utterance.parts = _sentences(self.synthesiser, plan, voice)
        self.arbiter.request(utterance, meet)
        return utterance

    def notify(self, text: str) -> None:
        """Show and speak a notice. It never cuts anything off."""
        self.toasts.add(self.narrate(text, Meet.QUEUE_NO_REPEAT, Lane.NOTICE))

    def take_down_notices(self) -> None:
        self.arbiter.clear(Lane.NOTICE)
        self.toasts = Toasts()

    def say(
        self,
        state: GameState,
        who: str | None,
        persona: Persona,
        text: str,
        clip: str | None = None,
    ) -> Utterance:
        """A character's line, plain or SSML."""
        plan, parts = self.parts_of(self.speech_object(state), persona.voice, text, clip)
        looks = None if persona.looks == BLANK else persona.looks
        caption = Caption(persona.name, looks, Pager(plan.text))
        spoken = None if self._recording(text, clip) else plan.spoken
        utterance = Utterance(
            Lane.DIALOGUE, Line(who, "dialogue", plan.text), spoken, parts, caption
        )
        self.arbiter.request(utterance, Meet.QUEUE)
        return utterance

    def parts_of(
        self, voices: Voices, voice: Voice, text: str, clip: str | None
    ) -> tuple[Plan, list[Part]]:
        """A recorded line is played, and never also synthesised."""
        plain = isinstance(text, Phrase) and not text.markup
        voice = self.tuned(voice, text)
        plan = (plan_text if plain else plan_speech)(text, self.world.pronounce, voice.language)
        if file := self._recording(text, clip):
            return plan, [Part(0, partial(voices.recording, file, plan, voice.language))]
        missing = clip is not None and voice.language in self.world.clips
        wanted = self._settings.speak_missing if missing else self._settings.speak_subtitles
        return plan, _sentences(voices, plan, voice) if wanted else []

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

    def _recording(self, text: str, clip: str | None) -> str | None:
        language = text.language if isinstance(text, Phrase) else self.world.language
        return self.world.clips.get(language, {}).get(clip or "")


def _sentences(voices: Voices, plan: Plan, voice: Voice) -> list[Part]:
    return [Part(start, partial(voices.request, one, voice)) for start, one in plan.sentences]
