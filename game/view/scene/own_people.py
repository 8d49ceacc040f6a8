"""People who are drawn from a world's own sprite sheets."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from components.definitions.own_art import frames_in
from components.definitions.people import PLAYER, Looks
from components.definitions.world import World
from game.view.scene.art import Art, decode
from game.view.scene.wardrobe import HEIGHT, LEFT_STEP, RIGHT_STEP, WIDTH, Pose, Wardrobe

COLUMNS = {LEFT_STEP: 1, RIGHT_STEP: 2}  # Any other frame stands still.
AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1))


class WorldWardrobe(Wardrobe):
    def __init__(self, art: Art, world: World) -> None:
        super().__init__(art)
        people = {**world.characters, PLAYER: world.player}
        # A scene hands round the world's own Looks, so their identity tells who someone is.
        self._sheets = {id(people[who].looks): decode(png) for who, png in world.sprites.items()}
        self._own: dict[tuple[int, int, int, bool], Surface] = {}

    def sprites(self, people: Sequence[tuple[Looks, Pose]], bold: bool) -> list[Surface]:
        sprites = super().sprites(people, bold)
        for index, (looks, pose) in enumerate(people if self._sheets else ()):
            if id(looks) in self._sheets and not pose.unseen:
                key = id(looks), COLUMNS.get(pose.frame, 0), pose.facing, bold
                if key not in self._own:
                    self._own[key] = _frame(self._sheets[id(looks)], *key[1:])
                sprites[index] = self._own[key]
        return sprites


def _frame(sheet: Surface, column: int, row: int, bold: bool) -> Surface:
    across, down = frames_in(*sheet.size)
    width, height = sheet.width // across, sheet.height // down
    picture = sheet.subsurface(column % across * width, row % down * height, width, height)
    frame = Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
    place = picture.get_rect(midbottom=(WIDTH // 2, HEIGHT))
    if bold:
        outline = pygame.mask.from_surface(picture).to_surface(unsetcolor=(0, 0, 0, 0))
        frame.blits([(outline, place.move(step)) for step in AROUND])
    frame.blit(picture, place)
    return frame
