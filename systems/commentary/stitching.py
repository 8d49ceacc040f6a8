"""Joins the sounds of a voiceline's pieces into one clip."""

from collections.abc import Sequence
from concurrent.futures import Future

from components.definitions.world import World
from components.voice import Clip, Voice
from systems.commentary.voicelines import Piece
from systems.ports import Urgency, Voices
from systems.speech.planner import plan_plain


def order(
    world: World, voices: Voices, voice: Voice, piece: Piece, urgency: Urgency
) -> list[Future[Clip | None]]:
    plan = plan_plain(piece.text, world.pronounce, voice.language)
    return [voices.request(sentence, voice, urgency) for _, sentence in plan.sentences]


def stitched(
    world: World, voices: Voices, voice: Voice, pieces: Sequence[Piece], urgency: Urgency
) -> Future[Clip | None]:
    plan = plan_plain("".join(piece.text for piece in pieces), world.pronounce, voice.language)
    return voices.request(plan.sentences[0][1], voice, urgency)
