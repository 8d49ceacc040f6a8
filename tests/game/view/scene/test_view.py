from dataclasses import replace
from typing import get_args

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.definitions.people import BLANK, Beard, Hair, Hat, Looks, Outfit
from components.definitions.story import Thing
from components.scene import Crowd, Facing, Figure, Scene
from components.settings import Settings
from components.voice import Age
from game.content.loader import load_world
from game.view.scene import SceneView
from game.view.scene.art import Art
from game.view.scene.layout import Layout
from game.view.scene.people import THRONG, WORK
from game.view.scene.wardrobe import MOUTHS
from tests.support import HAMLET

WINDOW = (1280, 720)
SMALL = (426, 240)
ANN = Looks(skin=(240, 190, 150), hair_colour=(120, 70, 30), top=(200, 30, 30))


@pytest.fixture(scope="module")
def world():
    return load_world(HAMLET)


@pytest.fixture(scope="module")
def view(world):
    return SceneView(world)


def crowd_at(*cells):
    count = len(cells)
    x, y = np.array(cells, np.float32).reshape(count, 2).T
    zeros = np.zeros(count, np.int8)
    return Crowd(zeros == 0, x, y, zeros, zeros != 0, zeros, ("rest",), [ANN] * count)


def level_of(world, rows, **changes):
    tiles = tuple(tuple(row) for row in rows)
    walkable = np.array([[world.tiles[tile].walkable for tile in row] for row in rows])
    return replace(world.levels["green"], tiles=tiles, walkable=walkable, **changes)


def picture(view, level, *figures, size=SMALL, crowd=None, settings=None, **scene):
    surface = pygame.Surface(size)
    view.draw(surface, Scene(level, crowd or crowd_at(), **scene), figures, settings or Settings())
    return pygame.surfarray.array3d(surface)


def all_differ(pictures):
    pictures = [one.tobytes() for one in pictures]
    return len(set(pictures)) == len(pictures)


def test_every_tile_has_art_and_every_style_refers_to_art(world):
    styles = Art({}).styles
    named = {name for s in styles.values() for name in (s.on, s.plus, s.indoors, s.lit, s.shut)}
    assert set(world.tiles) | named - {None} <= set(styles)


@pytest.mark.parametrize("indoors", [False, True])
def test_no_two_tiles_look_alike_unless_they_are_indoor_walls(world, view, indoors):
    tiles = [tile for tile in world.tiles if not (indoors and tile.endswith("_wall"))]
    levels = [level_of(world, [["path", tile, "path"]], indoors=indoors) for tile in tiles]
    assert all_differ(picture(view, level, size=(96, 160)) for level in levels)


@given(st.integers(0, 1400), st.integers(0, 800), st.integers(0, 15), st.integers(0, 6))
def test_a_cell_is_found_at_its_own_pixel_in_any_window(world, view, width, height, x, y):
    scene = Scene(world.levels["green"], crowd_at(), camera=(x, y))
    view.draw(pygame.Surface((width, height)), scene, [], Settings())
    assert view.cell_at(view.pixel_of(x, y)) == (x, y)


def test_a_small_level_is_centred_at_three_times_its_size(world, view):
    picture(view, level_of(world, [["grass"] * 5] * 5), size=WINDOW)
    assert view.pixel_of(2, 2) == (639, 360)
    assert view.pixel_of(3, 2) == (687, 360)
    assert view.cell_at((0, 0)) is None


def test_the_camera_follows_but_keeps_the_edges_clear_of_the_bars(world, view):
    level = level_of(world, [["grass"] * 60] * 60)
    for cell, pixel in {(30, 30): (639, 360), (0, 0): (24, 72), (59, 59): (1257, 528)}.items():
        picture(view, level, size=WINDOW, camera=cell)
        assert view.pixel_of(*cell) == pixel


@pytest.mark.parametrize(
    ("trait", "kind"),
    [("hair", Hair), ("beard", Beard), ("hat", Hat), ("outfit", Outfit), ("age", Age)],
)
def test_every_trait_shows(world, view, trait, kind):
    figures = [Figure(replace(ANN, **{trait: value}), 5, 3) for value in get_args(kind)]
    assert all_differ(picture(view, world.levels["green"], figure) for figure in figures)


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("mouth", MOUTHS),
        ("facing", Facing),
        ("activity", sorted(set(WORK) - {"smith"})),
        ("looks", [ANN, BLANK, replace(ANN, glasses=True), replace(ANN, gender="woman")]),
    ],
)
def test_every_pose_shows(world, view, field, values):
    figures = [replace(Figure(ANN, 5, 3), **{field: value}) for value in values]
    assert all_differ(picture(view, world.levels["green"], figure) for figure in figures)


def shows(colour, pixels):
    return (pixels == colour).all(axis=2).any()


def test_a_villager_is_hidden_behind_a_tree_but_not_in_front_of_it(world, view):
    level = level_of(world, [["grass"], ["grass"], ["tree"], ["grass"]])
    shirts = [shows(ANN.top, picture(view, level, crowd=crowd_at((0, y)))) for y in (1, 3)]
    assert shirts == [False, True]


def test_the_player_shows_through_a_tree(world, view):
    level = level_of(world, [["grass"], ["grass"], ["tree"], ["grass"]])
    twin = replace(ANN, top=(30, 30, 200))
    assert all_differ(picture(view, level, Figure(looks, 0, 1)) for looks in (ANN, twin))


@pytest.mark.parametrize(
    ("above", "hour", "caller", "seen"),
    [
        ("house_wall", 12, 8, True),
        ("house_wall", 23, 8, False),
        ("house_wall", 23, 2, True),
        ("grass", 23, 8, True),
    ],
)
def test_who_rests_on_a_doorstep_is_indoors_at_night(world, view, above, hour, caller, seen):
    level = level_of(world, [[above] * 9, ["grass"] * 9])
    crowds = [crowd_at((0, 1)), replace(crowd_at((0, 1)), looks=[BLANK])]
    player = Figure(ANN, caller, 1)
    assert all_differ(picture(view, level, player, crowd=one, hour=hour) for one in crowds) == seen


def test_a_square_pond_has_round_corners(world, view):
    pond = ["grass", "water", "water", "water", "grass"]
    pixels = picture(view, level_of(world, [["grass"] * 5, pond, pond, pond, ["grass"] * 5]))
    x, y = view.pixel_of(1, 1)
    (_, green, blue), (_, side_green, side_blue) = pixels[x - 6, y - 6], pixels[x - 6, y + 16]
    assert green > blue
    assert side_blue > side_green


def test_a_speaker_in_a_throng_is_still_drawn(world, view):
    crowd = crowd_at(*[(5, 3)] * (THRONG + 1))
    quiet = picture(view, world.levels["green"], crowd=crowd)
    crowd.mouths[THRONG] = "D"
    assert all_differ([quiet, picture(view, world.levels["green"], crowd=crowd)])


def test_a_thing_appears_and_shuts_only_in_its_own_level(world, view):
    things = {"door": Thing(at="green.well", name="door", look="door")}
    states = [{}, {"things": things}, {"things": things, "locked": frozenset(things)}]
    assert all_differ(picture(view, world.levels["green"], **state) for state in states)
    assert not all_differ(picture(view, world.levels["farm"], **state) for state in states[:2])


def test_crops_show_their_stage(world, view):
    crops = [("bare", 0), ("growing", 0), ("growing", 0.5), ("growing", 1), ("ripe", 1)]
    crops.append(("weeds", 0))
    assert all_differ(picture(view, world.levels["farm"], crops={"farm.field": c}) for c in crops)


def test_weather_shows_only_outdoors(world, view):
    kinds = ["clear", "cloudy", "rain", "storm", "fog", "snow"]
    inside = replace(world.levels["green"], indoors=True)
    assert all_differ(picture(view, world.levels["green"], weather=kind) for kind in kinds)
    assert len({picture(view, inside, weather=kind).tobytes() for kind in kinds}) == 1


def test_night_is_dark_but_legible_and_high_contrast_lifts_it(world, view):
    level = world.levels["green"]
    day, night = (picture(view, level, hour=hour, weather="storm").mean() for hour in (12, 0))
    lifted = picture(view, level, hour=0, weather="storm", settings=Settings(high_contrast=True))
    assert picture(view, level).mean() * 0.4 < night < day
    assert lifted.mean() > night


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_stills_rain_water_and_work(world, view, calm):
    worker = Figure(ANN, 5, 3, activity="plough")
    scene = {"weather": "rain", "settings": Settings(reduced_motion=calm)}
    frames = [picture(view, world.levels["green"], worker, seconds=s, **scene) for s in (0, 0.6)]
    assert all_differ(frames) != calm


def test_a_level_looks_the_same_whether_or_not_it_was_prepared(world):
    prepared = SceneView(world)
    picture(prepared, world.levels["green"], hour=23)
    assert sum(iter(prepared.prepare, False)) > 0
    for level in world.levels.values():
        assert np.array_equal(picture(prepared, level), picture(SceneView(world), level))


def test_a_rail_between_water_and_a_deck_stands_on_the_deck(world):
    tiles = (("water",) * 3, ("fence",) * 3, ("decking",) * 3)
    level = replace(
        world.levels["farm"], tiles=tiles, walkable=np.ones((3, 3), bool), beyond="water"
    )
    assert Layout(level, Art({})).ground(1, 1) == "decking"
