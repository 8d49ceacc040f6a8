"""Loads a world folder: reads every file, collects the ids, then checks everything against them."""

import os
from collections.abc import Collection
from pathlib import Path

from components.definitions.adventure import Enemy, Note, Step
from components.definitions.people import JobDefinition
from components.definitions.races import Race
from components.definitions.rules import Condition, Effect
from components.definitions.scope import Scope
from components.definitions.story import Crop, Event, Item, Rumour, Shop, Thing
from components.definitions.voicelines import Interchangeable, Voiceline
from components.definitions.world import Visit, World
from game.collecting import without_collecting
from game.content.checker import Checker, Entry, peek
from game.content.clips import check_clips, declare_clips
from game.content.commentary import check_courses, check_variables
from game.content.dead_ends import check_dead_ends
from game.content.declarations import declare, declare_file, declare_tables, entries_of
from game.content.exits import link_levels
from game.content.files import Source, WorldFolder
from game.content.idle_rules import check_idle_rules
from game.content.key_lines import with_lines
from game.content.locales import read_locales
from game.content.locks import advise_on_locks
from game.content.map_file import declare_levels
from game.content.maps import draft_levels
from game.content.misplaced import without_misplaced
from game.content.mistakes import Mistake, Spot
from game.content.mistakes import WorldError as WorldError
from game.content.near_misses import advise_on_names
from game.content.own_art import load_portraits, load_sprites
from game.content.own_sounds import load_sounds
from game.content.people import CharacterTable, make_character, make_persona
from game.content.pictures import load_pictures
from game.content.plot import check_plot
from game.content.readings import check_editions, check_readings
from game.content.routes import Routes
from game.content.story import check_talk, declare_story, named
from game.content.tiles import load_tiles
from game.content.visits import check_visits, visited_worlds
from game.content.world_file import DEFAULT_WEATHER, WorldFile
from systems.speech.planner import plan_speech

NAME_A_WORLD = "name the folder that holds world.toml"
VOICELINE_KINDS = {"voicelines": "voiceline", "interchangeables": "interchangeable"}


@without_collecting()
def load_world(folder: Path) -> World:
    """Raises WorldError, which lists every mistake that can be found in one run."""
    checker, files = _open(folder)
    world = _read(checker, files, story_flags=None)
    if world is None:
        raise WorldError(folder, with_lines(checker.mistakes, files.sources))
    return world


@without_collecting()
def check_world(folder: Path, advice: list[Mistake] | None = None) -> World:
    """Also refuses what would spoil the story, and checks the worlds that visits lead to.

    What is probably a mistake, but may be meant, is added to `advice`.
    """
    world, mistakes = None, list[Mistake]()
    seen = {os.path.realpath(folder)}
    waiting: list[tuple[Path, Collection[str]]] = [(Path(), ())]
    for inner, flags in waiting:
        checker, files = _open(folder / inner)
        loaded = _read(checker, files, story_flags=flags)
        world = world or loaded
        mistakes += _located(checker.mistakes, files, inner)
        if loaded and advice is not None:
            advise_on_locks(checker, loaded)
            advise_on_names(checker, loaded)
            advice += _located([*files.stray_folders(), *checker.advice], files, inner)
        for name, given in visited_worlds(files).items():
            if (real := os.path.realpath(files.root / name)) not in seen:
                seen.add(real)
                waiting.append((inner / name, given))
    if mistakes or world is None:
        raise WorldError(folder, mistakes)
    return world


def _located(found: list[Mistake], files: WorldFolder, inner: Path) -> list[Mistake]:
    lined = with_lines(found, files.sources)
    return [mistake._replace(file=(inner / mistake.file).as_posix()) for mistake in lined]


def _open(folder: Path) -> tuple[Checker, WorldFolder]:
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises on some bad paths)
        raise WorldError(folder, [Mistake(str(folder), "", "this is not a folder", NAME_A_WORLD)])
    # Built first, these are reused by the many models that hold them, and not made anew for each.
    Condition.model_rebuild()
    Effect.model_rebuild()
    checker = Checker(Scope(check_speech=plan_speech))
    return checker, WorldFolder(folder, checker.mistakes)


def _read(
    checker: Checker, files: WorldFolder, story_flags: Collection[str] | None
) -> World | None:
    """The story is checked only if the flags that it may begin with are given."""
    files.report_strays()
    source = files.file("world")
    if source is None:
        checker.report(Spot("world.toml"), "this file is missing", NAME_A_WORLD)
        return None

    source = without_misplaced(checker, source, WorldFile, "weather")
    maps = declare_levels(checker, files.files_in("maps"))
    entries = _declare(checker, files, source)
    _doubt_broken_files(checker, files)
    translations = read_locales(checker, files)
    clips = declare_clips(checker, files)
    sounds = load_sounds(checker, files)
    catalogue = load_tiles(checker, files)
    sprites = load_sprites(checker, files, entries["characters"])
    portraits = load_portraits(checker, files, entries["enemies"] + entries["characters"])

    settings = None
    if source.data is not None:
        settings = checker.check(WorldFile, source.data, Spot(source.file))
    visits = check_visits(checker, files, settings.visits if settings else {})
    drafts = draft_levels(checker, maps, catalogue)
    levels = link_levels(checker, drafts)
    jobs = checker.check_all(JobDefinition, entries["jobs"])
    cast = checker.check_all(CharacterTable, entries["characters"])
    items = checker.check_all(Item, named(entries["items"]))
    things = checker.check_all(Thing, named(entries["things"]))
    events = checker.check_all(Event, entries["events"])
    rumours = checker.check_all(Rumour, entries["rumours"])
    crops = checker.check_all(Crop, named(entries["crops"]))
    shops = checker.check_all(Shop, named(entries["shops"]))
    enemies = checker.check_all(Enemy, named(entries["enemies"]))
    races = checker.check_all(Race, named(entries["races"]))
    check_courses(checker, entries["races"], races)
    steps = checker.check_all(Step, entries["steps"])
    notes = checker.check_all(Note, entries["notes"])
    readings = check_readings(checker, files, entries["readings"])
    editions = check_editions(checker, entries["editions"], readings)
    pictures = load_pictures(checker, files, entries["readings"], readings)
    interchangeables = checker.check_all(Interchangeable, entries["interchangeables"])
    checker.scope.has_speaker = True
    voicelines = checker.check_all(Voiceline, entries["voicelines"])
    talk = check_talk(checker, entries["talk"])
    check_variables(checker, entries["voicelines"], voicelines, has_races=bool(entries["races"]))

    routes = Routes(checker, drafts, levels)
    routes.check_footing()
    routes.check_places(_start(checker, source))
    if len(drafts) == len(maps):
        for entry in entries["characters"]:
            if entry.id in cast:
                routes.check_commute(entry, cast[entry.id], jobs)
    if story_flags is not None:
        check_plot(checker, story_flags)
        check_dead_ends(checker)
        check_idle_rules(checker, levels)
        check_clips(checker, files, clips)
    if checker.mistakes or settings is None:
        return None

    language = settings.language
    return World(
        id=settings.world_id,
        title=settings.title,
        folder=str(files.root.absolute()),
        visits=visits,
        seed=settings.seed,
        language=language,
        start=settings.start,
        clock=settings.clock,
        calendar=settings.calendar,
        gossip=settings.gossip,
        weather=settings.weather,
        pronounce=settings.pronounce,
        player=make_persona("player", settings.player, "Traveller", language, portraits),
        commentator=make_persona(
            "commentator", settings.commentator, "Commentator", language, portraits
        ),
        tiles=catalogue.tiles,
        tile_art=catalogue.art,
        sprites=sprites,
        portraits=portraits,
        sounds=sounds,
        levels=levels,
        places={place.id: place for level in levels.values() for place in level.places},
        characters={
            id: make_character(id, table, language, portraits) for id, table in cast.items()
        },
        jobs=jobs,
        items=items,
        things=things,
        events=events,
        rumours=rumours,
        talk=talk,
        crops=crops,
        shops=shops,
        translations=translations,
        races=races,
        enemies=enemies,
        steps=steps,
        notes=notes,
        readings=readings,
        editions=editions,
        edition=settings.edition,
        pictures=pictures,
        voicelines=voicelines,
        interchangeables=interchangeables,
        clips={spoken or language: sounds for spoken, sounds in clips.items()},
    )


def load_visited(world: World, visit: Visit) -> World:
    return load_world(Path(world.folder, visit.world)) if visit.world else world


def _declare(checker: Checker, files: WorldFolder, world: Source) -> dict[str, list[Entry]]:
    """Put every id but the places in scope. Returns the entries of each table."""
    weather = peek(world.data, "weather")
    kinds = weather if isinstance(weather, dict) else DEFAULT_WEATHER
    declare(checker, "weather", entries_of(kinds, Spot(world.file, "weather")))
    if world.data is None:
        checker.scope.unread.add(("weather", ""))
    voicelines = filter(None, [files.file("voicelines")])
    story = [*filter(None, [files.file("story")]), *files.files_in("story"), *files.stray_stories()]
    return {
        "characters": declare_file(checker, "character", files.file("characters")),
        "jobs": declare_file(checker, "job", files.file("jobs")),
        **declare_tables(checker, VOICELINE_KINDS, voicelines),
        **declare_story(checker, story),
    }


def _doubt_broken_files(checker: Checker, files: WorldFolder) -> None:
    for source in files.sources:
        if source.data is None:
            checker.doubt(source.text)
            checker.is_blind |= not source.text


def _start(checker: Checker, world: Source) -> str:
    """The starting place, even if something else in world.toml is wrong."""
    word = peek(peek(world.data, "start"), "at")
    return (isinstance(word, str) and checker.scope.find("place", word)) or ""
