"""The story's flags, the events that wait, and what is hidden or locked in this level."""

from collections.abc import Iterator
from heapq import nsmallest

from components.definitions.story import Thing
from components.units import MINUTES_PER_DAY
from systems.inspector.reasons import Reasons
from systems.inspector.report import MOST_ROWS, Row, Section, Tone, section
from systems.inspector.subject import lock_row
from systems.inspector.times import when_text
from systems.stage import Stage

FLAGS_PER_ROW = 6


def story_sections(stage: Stage) -> Iterator[Section]:
    flags = nsmallest(MOST_ROWS * FLAGS_PER_ROW + 1, stage.state.flags)
    starts = range(0, len(flags), FLAGS_PER_ROW)
    yield section("Flags set", (Row(", ".join(flags[at : at + FLAGS_PER_ROW])) for at in starts))
    yield section("Hidden or locked here", _thing_rows(stage))
    yield section("Events waiting", _event_rows(stage))


def things_here(stage: Stage) -> Iterator[tuple[str, Thing]]:
    places, level = stage.world.places, stage.scene.level.id
    things = stage.world.things.items()
    return ((name, thing) for name, thing in things if places[thing.at].level == level)


def _thing_rows(stage: Stage) -> Iterator[Row]:
    reasons = Reasons(stage.simulation)
    for name, thing in things_here(stage):
        if against := reasons.against(thing):
            yield Row(name, "hidden", Tone.BAD, (*against, f"at {thing.at}"))
        elif thing.on_step:
            yield Row(name, "acts on a step", Tone.GOOD, (f"at {thing.at}",))
        elif thing.locked:
            yield lock_row(stage, name)


def _event_rows(stage: Stage) -> Iterator[Row]:
    reasons, state = Reasons(stage.simulation), stage.state
    for name, event in stage.world.events.items():
        if name in state.fired:
            continue
        against, when = reasons.against(event), event.when
        if when and when.day is not None and when.day * MINUTES_PER_DAY + when.time <= state.minute:
            against = ("when: it is past", *against)
        chance = (f"chance {event.chance:g}",) if event.chance < 1 else ()
        value = when_text(when) if when else "waits"
        yield Row(name, value, Tone.BAD if against else Tone.GOOD, (*against, *chance))
