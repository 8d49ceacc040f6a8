import shutil
from dataclasses import replace
from typing import get_args

import numpy as np
import pygame
import pytest

from components.definitions.people import BLANK, Beard, Hair, Hat, Looks, Outfit
from components.errors import HearsayError
from components.face import BLENDSHAPES
from components.voice import Age, Gender
from game.folders import ASSETS
from game.view.face import Portraits, art
from game.view.face.idle import Idle, idle_at
from game.view.face.palette import palette
from game.view.face.rig import load_rig

SOMEONE = Looks(
    skin=(205, 150, 105),
    eyes=(70, 130, 180),
    hair="short",
    hair_colour=(60, 40, 34),
    hat_colour=(84, 136, 84),
    outfit="overalls",
    top=(70, 110, 160),
    bottom=(110, 80, 56),
)
TRAITS = {
    "gender": get_args(Gender),
    "age": get_args(Age),
    "hair": get_args(Hair),
    "beard": get_args(Beard),
    "hat": get_args(Hat),
    "outfit": get_args(Outfit),
    "glasses": (False, True),
    "face": range(8),
    **dict.fromkeys(
        ("skin", "eyes", "hair_colour", "hat_colour", "top", "bottom"), ((0, 0, 0), (255, 255, 255))
    ),
}
SKINS = [(255, 219, 186), (150, 98, 66), (70, 44, 32)]


def weights(*names):
    return np.array([name.removeprefix("phoneme_") in names for name in BLENDSHAPES], np.float32)


def picture(looks, *shapes, seconds=0, still=True, portraits=None):
    surface = pygame.Surface((200, 200))
    portraits = portraits or Portraits()
    portraits.draw(surface, surface.get_rect(), looks, weights(*shapes), seconds, still)
    return pygame.surfarray.array3d(surface)


def count(pixels, colour):
    return (np.abs(pixels.astype(int) - pygame.Color(colour)[:3]).max(axis=2) < 12).sum()


@pytest.mark.parametrize("trait", TRAITS)
def test_every_trait_shows(trait):
    people = [replace(SOMEONE, **{"hat": "cap", trait: value}) for value in TRAITS[trait]]
    assert len({picture(looks).tobytes() for looks in people}) == len(people)


def test_every_blendshape_looks_different():
    names = [name.removeprefix("phoneme_") for name in BLENDSHAPES]
    portraits = Portraits()
    seen = {picture(SOMEONE, name, portraits=portraits).tobytes() for name in [*names, "rest"]}
    assert len(seen) == 24


@pytest.mark.parametrize("beard", get_args(Beard))
@pytest.mark.parametrize("skin", SKINS)
def test_the_mouth_opens_and_shuts_under_any_beard(skin, beard):
    looks = replace(SOMEONE, skin=skin, beard=beard, hair_colour=(226, 184, 96))
    wide, bitten, shut = (picture(looks, s)[75:125, 118:155] for s in ("aa", "f_v", "p_b_m"))
    assert count(wide, "#4a1522") > count(shut, "#4a1522") + 100
    assert count(bitten, "#fffaf0") > 25
    assert count(shut, "#fffaf0") == 0


@pytest.mark.parametrize("mood", ["rest", "smile", "frown"])
def test_eyes_shut_fully_in_any_mood_and_speech_leaves_them_alone(mood):
    moment = next(ms / 1000 for ms in range(5000) if idle_at(ms / 1000, 0).blink == 1)
    eyes = np.s_[62:138, 70:108]
    blinking = picture(SOMEONE, mood, seconds=moment, still=False)[eyes]
    assert count(picture(SOMEONE, mood, seconds=moment)[eyes], "#fffaf0") > 0
    assert count(blinking, "#fffaf0") == 0
    assert np.array_equal(blinking, picture(SOMEONE, mood, "aa", seconds=moment, still=False)[eyes])


def test_a_blank_has_no_features():
    assert np.array_equal(picture(BLANK), picture(BLANK, "smile"))
    assert count(picture(BLANK)[75:125, 85:135], BLANK.skin) == 50 * 50


def test_a_picture_does_not_depend_on_what_was_drawn_before():
    portraits = Portraits()
    picture(SOMEONE, "aa", "frown", seconds=2, still=False, portraits=portraits)
    assert np.array_equal(picture(SOMEONE, "ow", portraits=portraits), picture(SOMEONE, "ow"))


@pytest.mark.parametrize("size", [0, 1, 7, 96, 221, 600])
def test_it_fills_its_square_and_no_more(size):
    surface = pygame.Surface((620, 620), pygame.SRCALPHA)
    rect = pygame.Rect(5, 9, size, size)
    Portraits().draw(surface, rect, replace(SOMEONE, hat="straw"), weights("aa"), 1.0)
    opaque = pygame.surfarray.array_alpha(surface) == 255
    assert opaque.sum() == opaque[5 : 5 + size, 9 : 9 + size].sum() == size * size


def test_no_point_shares_a_name_with_a_colour():
    assert not palette(SOMEONE).keys() & load_rig(SOMEONE).pose(weights(), Idle()).keys()


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [("[short]", "[short", "hair.toml"), ("[short]", "[shot]", "short"), ("$hair", "$har", "har")],
)
def test_a_mistake_in_the_art_is_named(tmp_path, monkeypatch, right, wrong, told):
    hair = shutil.copytree(ASSETS / "face", tmp_path / "face") / "hair.toml"
    hair.write_text(hair.read_text("utf-8").replace(right, wrong), "utf-8")
    monkeypatch.setattr(art, "ASSETS", tmp_path)
    monkeypatch.setattr(art, "read", art.read.__wrapped__)
    with pytest.raises(HearsayError, match=told):
        picture(SOMEONE)
