"""Plays a line with lips in a pygame loop of your own: python talking_head.py "Good morning!" """

import sys
from collections.abc import Iterator
from contextlib import closing

import pygame

from components.definitions.people import Looks
from components.face import Viseme
from components.voice import Voice
from game.devices.mixer import Mixer
from game.folders import Home
from game.view.face import Portraits
from game.voices.studio import Studio
from systems.speech.planner import plan_speech
from systems.speech.viseme_player import VisemePlayer

LINE = '<speak>Good morning! <mark name="smile"/>My plums are ripe.</speak>'
SIZE = (480, 480)  # pixels
FRAMES_A_SECOND = 60
LOOKS = Looks(
    gender="woman",
    skin=(224, 172, 132),
    eyes=(70, 110, 80),
    hair="braids",
    hair_colour=(120, 66, 40),
    top=(150, 70, 90),
)


def speak(text: str, studio: Studio, mixer: Mixer) -> Iterator[Viseme]:
    """Gives the face for each frame until the line is over, and never blocks."""
    face, mood = Viseme(), ""
    voice = Voice(gender="woman", seed=7)
    for request in [studio.request(part, voice) for _, part in plan_speech(text).sentences]:
        while not request.done():
            yield face
        if not (clip := request.result()):
            sys.exit(" ".join(studio.take_problems()))
        lips = VisemePlayer(clip.marks, mood=mood)
        playback = mixer.play(clip, volume=1, pan=0)
        while playback.position < clip.seconds:
            lips.pose(playback.position, face)
            yield face
        mood = lips.final_mood


def main(text: str) -> None:
    pygame.init()
    window, clock, portraits = pygame.display.set_mode(SIZE), pygame.Clock(), Portraits()
    mixer = Mixer.open() or sys.exit("There is no audio device. Connect one.")
    with closing(mixer), closing(Studio(Home.of_user().cache, "espeak")) as studio:
        for face in speak(text, studio, mixer):
            if any(event.type == pygame.QUIT for event in pygame.event.get()):
                break
            seconds = pygame.time.get_ticks() / 1000
            portraits.draw(window, window.get_rect(), LOOKS, face.weights, seconds)
            pygame.display.flip()
            clock.tick(FRAMES_A_SECOND)
    pygame.quit()


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]) or LINE)
