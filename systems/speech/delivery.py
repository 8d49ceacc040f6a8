"""Moves one line on by a frame. Its audio position turns its pages and tells when it is over."""

from bisect import bisect_right
from concurrent.futures import Future

from components.settings import Settings
from components.units import FRAME_SECONDS
from components.voice import Clip
from systems.ports import Loudspeakers, Reader, Urgency
from systems.speech.paging import Pager
from systems.speech.utterance import Lane, Utterance

PARTS_AHEAD = 2
READER_GRACE_SECONDS = 0.25
"""A screen reader may take this long to start speaking."""


class Delivery:
    def __init__(self, loudspeakers: Loudspeakers, settings: Settings) -> None:
        self._loudspeakers = loudspeakers
        self._settings = settings
        self.reader: Reader | None = None

    def step(self, utterance: Utterance) -> bool:
        """Returns whether the line has now run its course."""
        utterance.seconds += FRAME_SECONDS
        if utterance.for_reader:
            return self._read_out(utterance)
        clip, playback = utterance.clip, utterance.playback
        if clip and playback and playback.position >= clip.seconds:
            utterance.clip = utterance.playback = None
        if utterance.playback is None:
            self.play_next(utterance)
        elif utterance.placement:
            utterance.playback.place(*self._placement(utterance))

        if utterance.caption is None:
            return not utterance.sounding
        return self._follow(utterance, utterance.caption.pager)

    def prepare(self, utterance: Utterance) -> None:
        """Order the opening of a line that is next in its queue."""
        for part in utterance.parts[:1]:
            part.future = part.future or part.fetch(Urgency.NEXT)

    def awaited(self, utterance: Utterance) -> Future[Clip | None] | None:
        """The opening of a line that has begun, if it is still being made."""
        return utterance.parts[0].future if utterance.parts and not utterance.next_part else None

    def waits_for_key(self, utterance: Utterance) -> bool:
        return utterance.lane is Lane.DIALOGUE and not self._settings.auto_advance

    def _read_out(self, utterance: Utterance) -> bool:
        reader, line = self.reader, utterance.line
        if reader and line.spoken is None and reader.speak(utterance.spoken or ""):
            line.spoken = utterance.spoken
        if not (reader and line.spoken and reader.knows_when_done):
            return True
        return utterance.seconds > READER_GRACE_SECONDS and not reader.speaking

    def play_next(self, utterance: Utterance) -> None:
        coming = utterance.parts[utterance.next_part : utterance.next_part + 1 + PARTS_AHEAD]
        for distance, part in enumerate(coming):
            part.future = part.future or part.fetch(Urgency.NEXT if distance else Urgency.NOW)
        if not coming or not (future := coming[0].future) or not future.done():
            return
        # A fast voice waits for a slow reader, but only between sentences.
        pager = utterance.caption and utterance.caption.pager
        if pager and pager.page_of(coming[0].start) > pager.page and not self._is_read(pager):
            return
        utterance.next_part += 1
        coming[0].future = None
        if not future.cancelled() and (clip := future.result()):
            utterance.clip = clip
            utterance.playback = self._loudspeakers.play(clip, *self._placement(utterance))
            utterance.line.spoken = utterance.spoken

    def _follow(self, utterance: Utterance, pager: Pager) -> bool:
        pager.read += FRAME_SECONDS
        pager.word = None
        speed = self._settings.reading_speed
        if utterance.clip and utterance.playback:
            start = utterance.parts[utterance.next_part - 1].start
            word = _word_at(utterance.clip, utterance.playback.position)
            pager.word = word and (start + word[0], start + word[1])
            while pager.page < pager.page_of(pager.word[0] if pager.word else start):
                pager.turn(speed)
        if utterance.sounding or not self._is_read(pager) or self.waits_for_key(utterance):
            return False
        if pager.on_last_page:
            return True
        pager.turn(speed)
        return False

    def _is_read(self, pager: Pager) -> bool:
        return pager.read >= pager.reading_time(self._settings.reading_speed)

    def _placement(self, utterance: Utterance) -> tuple[float, float]:
        settings = self._settings
        volume = {
            Lane.DIALOGUE: settings.dialogue_volume,
            Lane.COMMENTARY: settings.commentary_volume,
            Lane.OVERHEARD: settings.overheard_volume,
        }.get(utterance.lane, settings.narrator_volume)
        loudness, pan = utterance.placement() if utterance.placement else (1.0, 0.0)
        return volume * loudness, 0.0 if settings.mono else pan


def _word_at(clip: Clip, seconds: float) -> tuple[int, int] | None:
    passed = bisect_right(clip.marks, seconds * 1000, key=lambda mark: mark.time)
    words = (mark for mark in reversed(clip.marks[:passed]) if mark.type == "word")
    return next(((mark.start, mark.end) for mark in words), None)
