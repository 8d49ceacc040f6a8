import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis.extra.numpy import arrays
from scipy import ndimage

from game.content.loader import load_world
from game.content.regions import label_regions

WELL = 'w = { tile = "path", place = "well" }'


def cellar(rows, legend=""):
    return {"maps/root_cellar": f"map = '''\n{rows}\n'''\n[legend]\n{legend}"}


def test_the_smallest_world(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "World.toml").write_text('title = "../A: b"\nstart.at = "the yard.old oak"')
    (tmp_path / "maps" / "the_yard.toml").write_text(
        'map = "#ab.m"\nlegend.a.place = "Old_Oak"\nlegend.b.place = "old oak"\n'
        "legend.m.manager = true"
    )
    world = load_world(tmp_path)
    level, place = world.levels["the_yard"], world.places["the_yard.Old_Oak"]
    assert (world.id, level.name, level.manager) == ("a-b", "The yard", (4, 0))
    assert (place.name, place.cells) == ("Old Oak", ((1, 0), (2, 0)))
    assert level.walkable.tolist() == [[False, True, True, True, True]]


@pytest.mark.parametrize(("extra", "back"), [("", "green.way_to_root_cellar_a"), ("one_way", None)])
def test_an_exit_leads_back_unless_it_is_one_way(build, extra, back):
    hatch = f'{WELL}\nx = {{ exit = "root_cellar.a", one_way = {str(bool(extra)).lower()} }}'
    edits = ("maps/green", WELL, hatch), ("maps/green", "c...w", "c.x.w")
    world = load_world(build(*edits, **cellar("a.", 'a.place = "a"')))
    assert world.places["root_cellar.a"].exit == back


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#..c...w.......#", "  #..c.?.w.......#", 'line 6, column 8: the mark "?"'),
        ("#..c...w.......#", "#..c...w......#", "line 6, column 16: this row has 15 marks"),
        (
            "#..T.......T...#\n#..c...w.......#\n#....",
            "#..T.......T...#\n#.TcT..w.......#\n#..T.",
            "line 6, column 4: nobody can reach green.cottage",
        ),
        ('"path", place = "well"', '"water", place = "well"', "nobody can stand on green.well"),
        ("c...w", "c....", "green.well is not on the map"),
        ('exit = "farm.lane"', 'exit = "green.east_road"', "leads to itself"),
    ],
)
def test_a_mistake_in_a_map_has_its_spot(build, mistakes, old, new, message):
    assert any(message in each for each in mistakes(build(("maps/green", old, new))))


def test_a_thing_may_sit_on_a_wall_that_can_be_stood_beside(build, mistakes):
    parts = {"maps/green": 'p = { tile = "wall", place = "poster" }'}
    parts["story"] = 'things.poster.at = "green.poster"'
    assert load_world(build(("maps/green", "#..c", "p..c"), **parts)).things["poster"]
    cornered = build(("maps/green", "'''\n#", "'''\np"), **parts)
    assert "nobody can reach green.poster" in mistakes(cornered)[0]


def test_nobody_walks_through_a_one_way_exit(build, mistakes):
    legend = 'a = { place = "a", exit = "green.well", one_way = true }\nb.place = "b"'
    start = ("world", "green.gate", "root_cellar.c")
    (found,) = mistakes(build(start, **cellar("c.a.b", legend + '\nc.place = "c"')))
    assert "nobody can reach root_cellar.b" in found


def test_a_level_needs_no_way_in_until_someone_commutes(build, mistakes):
    level = cellar("a", 'a.place = "a"')
    assert "root_cellar" in load_world(build(**level)).levels
    (found,) = mistakes(build(("characters", "green.cottage", "root_cellar.a"), **level))[:1]
    assert found.startswith("characters.toml, line 3, bob: no exits lead from the home")


def test_a_map_past_the_limit_is_refused(build, mistakes):
    assert "more than 512 tiles" in mistakes(build(**cellar("." * 513)))[0]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(arrays(np.bool_, (6, 7)))
def test_regions_agree_with_scipy(cells):
    ours, (theirs, _) = label_regions(cells), ndimage.label(cells)
    pairs = set(zip(ours.flat, theirs.flat, strict=True))
    assert len(pairs) == len(set(ours.flat)) == len(set(theirs.flat))


def test_a_maps_floor_is_also_that_of_the_plain_floor_mark(build):
    folder = build(
        ("maps/farm", "#....ffffff..#", "#_...ffffff..#"),
        ("maps/farm", "spawn", 'floor = "sand"\nspawn'),
    )
    assert load_world(folder).levels["farm"].tiles[1][1] == "sand"
