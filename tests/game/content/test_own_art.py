"""A world's own tiles, sprites and sounds, from its files to the screen and the loudspeakers."""

import numpy as np
import pygame
import pytest
import soundfile

from components.definitions.world import Visit
from components.voice import SAMPLE_RATE
from game.content.loader import WorldError, load_world
from game.devices.tape import Tape
from game.headless import Headless
from tests.support import SILENT, hamlet_with

RED, GREEN, BLUE, PINK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)
STATION = {
    "world.toml": 'title = "Station"\nstart = { at = "hub.dock", time = "mon 12:00" }\n'
    "weather.calm = 1",
    "maps/hub.toml": 'beyond = "Deep Space"\nambience = "hum"\nmap = """\nddkdd\nd@ddr\n"""\n'
    '[legend]\n"@" = { place = "dock", tile = "deck" }\nr = { place = "bay", tile = "deck" }',
    "characters.toml": 'Robot = { name = "Robot", home = "hub.bay" }',
    "story.toml": 'events.alarm = { when = "daily 12:02", do.sound = "Klaxon" }',
    "tiles.toml": 'deck = { walkable = true, ground = "metal", mark = "d" }\n'
    'deep_space.layer = "ground"\nconsole = { mark = "k", frames = 2 }',
    "tiles/deck.png": ((16, 16), RED),
    "tiles/Deep Space.PNG": ((16, 16), BLUE),
    "tiles/console.png": ((16, 48), GREEN),
    "sprites/robot.png": ((48, 96), PINK),
    "sounds/hum.ogg": (300, 1),
    "sounds/klaxon.wav": (900, 0.2),
    "sounds/step_metal.1.wav": (2000, 0.1),
}


def write(folder, files):
    """A picture is a size and a colour; a sound is a pitch in Hz and its seconds."""
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
        elif isinstance(content[0], tuple):
            picture = pygame.Surface(content[0])
            picture.fill(content[1])
            pygame.image.save(picture, path)
        else:
            pitch, seconds = content
            times = np.arange(int(seconds * 8000)) / 8000
            soundfile.write(path, np.sin(2 * np.pi * pitch * times) / 2, 8000)
    return folder


def share(game, colour):
    return (pygame.surfarray.array3d(game.draw()) == colour).all(axis=2).mean()


def pitch_heard(game, heard):
    heard.clear()
    game.wait(1)
    wave = np.concatenate(heard, axis=1)[0]
    return round(np.abs(np.fft.rfft(wave)).argmax() * SAMPLE_RATE / len(wave), -1)


def test_own_art_is_drawn_and_walked_on(tmp_path):
    with Headless(write(tmp_path, STATION), settings=SILENT) as game:
        game.tick()
        assert share(game, BLUE) > 0.8
        assert all(share(game, colour) for colour in (RED, GREEN, PINK))
        for step in ("right", "up"):
            game.press(step)
        assert game.stage.state.player.cell == (2, 1)
        assert "step_metal" in [sound.name for sound in game.sounds]


def test_the_players_sheet_turns_with_them(tmp_path):
    write(tmp_path, STATION)
    sheet = pygame.Surface((48, 96), pygame.SRCALPHA)
    sheet.fill((0, 255, 255), (0, 24, 48, 24))
    pygame.image.save(sheet, tmp_path / "sprites" / "player.png")
    with Headless(tmp_path, settings=SILENT) as game:
        assert not share(game, (0, 255, 255))
        game.press("left")
        assert share(game, (0, 255, 255))


def test_a_picture_alone_replaces_a_built_in_tile(tmp_path):
    world = write(hamlet_with(tmp_path), {"tiles/grass.png": ((16, 16), PINK)})
    with Headless(world, settings=SILENT) as game:
        game.skip(5 * 60)
        assert share(game, PINK) > 0.05
        assert game.stage.world.tiles["grass"] == ("grass", True, "grass")


def test_a_sound_effect_plays_but_not_in_skipped_time(tmp_path):
    with Headless(write(tmp_path, STATION), settings=SILENT) as game:
        game.wait(3)
        game.skip(3 * 24 * 60)
        game.tick(2)
        assert [sound.name for sound in game.sounds].count("klaxon") == 1


def test_art_and_sounds_follow_a_visit_and_an_edit(tmp_path):
    write(tmp_path, STATION)
    write(tmp_path / "twin", STATION | {"sounds/hum.ogg": (500, 1)})
    heard = []
    with Headless(tmp_path, settings=SILENT, loudspeakers=Tape(heard.append)) as game:
        assert pitch_heard(game, heard) == 300
        game.stage.host.visit(Visit(world="twin"))
        assert pitch_heard(game, heard) == 500
        game.stage.host.quit()
        assert pitch_heard(game, heard) == 300
        game.skip(10)
        game.draw()
        write(tmp_path, {"sounds/hum.ogg": (700, 1), "tiles/Deep Space.PNG": ((16, 16), GREEN)})
        game._game.play.refit(load_world(tmp_path))
        assert pitch_heard(game, heard) == 700
        assert share(game, GREEN) > 0.7


@pytest.mark.parametrize(
    ("file", "content", "said"),
    [
        ("tiles/deck.png", ((32, 32), RED), "must be 16 by 16"),
        ("tiles/deck.png", "words", "not a PNG"),
        ("tiles/console.png", ((16, 33), RED), "divide into 2 frames"),
        ("tiles/mast.png", ((16, 64), RED), "at most 48 by 48"),
        ("tiles/mast.png", ((600, 16), RED), "600 by 16"),
        ("tiles/mast.jpg", "", "as PNG"),
        ("tiles.toml", "mast.walkable = true", "draw it in tiles/mast.png"),
        ("tiles.toml", 'deck.ground = "metl"', "did you mean metal?"),
        ("tiles.toml", 'deck.mark = "d"\nconsole.mark = "d"', "deck has this mark"),
        ("tiles.toml", "deck = 3", "must be a table"),
        ("tiles.toml", "[deck\n", "tiles.toml, line 1"),
        ("sprites/robto.png", ((16, 16), RED), "did you mean Robot?"),
        ("sprites/robot.png", ((50, 96), RED), "3 across and 4 down"),
        ("sounds/hum.ogg", "words", "not a sound"),
        ("sounds/klaxon.wav", (900, 0), "empty"),
        ("sounds/klaxon.wav", (900, 121), "up to 120 seconds"),
        ("story.toml", 'events.a.do.sound = "claxon"', "did you mean klaxon?"),
    ],
)
def test_a_mistake_is_explained(file, content, said, tmp_path):
    with pytest.raises(WorldError) as error:
        load_world(write(tmp_path, STATION | {file: content}))
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("sound", "broken"),
    [("frames = 2 }", "frames = 2"), ("frames = 2", "frames = 0"), ('"k"', '"kk"')],
)
def test_a_mistake_in_the_tiles_is_not_blamed_on_the_maps(sound, broken, tmp_path):
    tiles = STATION["tiles.toml"].replace(sound, broken)
    with pytest.raises(WorldError) as error:
        load_world(write(tmp_path, STATION | {"tiles.toml": tiles}))
    files = {mistake.file for mistake in error.value.mistakes}
    assert "tiles.toml" in files
    assert "maps/hub.toml" not in files


@pytest.mark.parametrize("name", ["tiles/deck.png", "sprites", "sounds/hum.ogg"])
def test_a_link_out_of_the_folder_is_refused(name, tmp_path):
    link = write(tmp_path / "world", STATION) / name
    link.symlink_to(link.rename(tmp_path / link.name))
    with pytest.raises(WorldError, match="outside the world folder"):
        load_world(tmp_path / "world")


def test_an_own_portrait_is_shown_and_its_mouth_follows_the_speech(tmp_path):
    shut, wide = (1, 200, 200), (200, 200, 1)
    write(tmp_path, STATION)
    sheet = pygame.Surface((64, 32))
    sheet.fill(shut)
    sheet.fill(wide, (32, 0, 32, 32))
    (tmp_path / "portraits").mkdir()
    pygame.image.save(sheet, tmp_path / "portraits" / "Robot.png")
    with Headless(tmp_path) as game:
        game.say("Robot", "Ah, a marvellous map.")
        seen = set()
        for _ in range(12):
            game.tick(6)
            seen |= {colour for colour in (shut, wide) if share(game, colour) > 0.03}
        assert seen == {shut, wide}


@pytest.mark.parametrize("size", [(30, 40), (50, 40), (200, 40)])
def test_a_portrait_must_be_a_few_squares(tmp_path, size):
    with pytest.raises(WorldError, match="draw a square"):
        load_world(write(tmp_path, STATION | {"portraits/robot.png": (size, PINK)}))


def test_what_lies_beyond_a_room_covers_nobody_in_it(tmp_path):
    def robot_seen(size):
        room = "indoors = true\n" + STATION["maps/hub.toml"].replace("Deep Space", "rails")
        files = STATION | {"maps/hub.toml": room, "tiles/rails.png": (size, BLUE)}
        with Headless(write(tmp_path / str(size), files), settings=SILENT) as game:
            game.tick()
            picture = pygame.surfarray.array3d(game.draw()).astype(int)
        return ((picture[..., 0] > 200) & (picture[..., 1] == 0) & (picture[..., 2] > 150)).sum()

    assert robot_seen((48, 48)) == robot_seen((4, 4)) > 0
