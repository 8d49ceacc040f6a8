"""What applies to the person or thing in reach, and what keeps the rest from applying."""

from collections.abc import Iterator

from components.definitions.people import Shift
from components.definitions.races import RaceShift
from components.definitions.story import Talk
from components.guide import Target
from systems.inspector.reasons import Reasons
from systems.inspector.report import Row, Section, Tone, quote, section
from systems.inspector.schedules import Schedules
from systems.inspector.times import dates_text, days_text, moment_text, span_text, when_text
from systems.play.targets import target_in_reach
from systems.stage import Stage
from systems.talk.remarks import ANYONE
from systems.world.calendar import covers
from systems.world.routines import Routine


def subject_of(stage: Stage) -> Target | None:
    """The mouse wins, while what it has pointed at is still in the scene."""
    if target := stage.inspection and stage.inspection.pointed:
        if target.kind == "thing" and target.id in stage.scene.things:
            return target
        if target.kind == "person" and stage.state.people.rows[target.id] in stage.scene.entities:
            return target
    target = target_in_reach(stage)
    return target if target and target.kind in ("person", "thing") else None


def subject_sections(stage: Stage, schedules: Schedules) -> Iterator[Section]:
    target = subject_of(stage)
    if target is None:
        yield section("Nothing in reach", (), "Walk up to a person or a thing, or point at one.")
    elif target.kind == "thing":
        yield section(f"Thing: {target.id}", _thing_rows(stage, target.id))
    else:
        routine = schedules.routines[stage.state.people.rows[target.id]]
        yield section(f"Talk: {target.id}", _talk_rows(stage, target.id), "only small talk")
        yield section(f"Shifts: {target.id}", _shift_rows(stage, routine))


def lock_row(stage: Stage, name: str) -> Row:
    lock, reasons = stage.simulation.village.locks[name], Reasons(stage.simulation)
    if against := reasons.against(lock):
        return Row(f"{name}.locked", "open", Tone.GOOD, against)
    return Row(f"{name}.locked", "shut", Tone.BAD, reasons.in_favour(lock) or ("always",))


def _thing_rows(stage: Stage, name: str) -> Iterator[Row]:
    thing = stage.world.things[name]
    yield Row(name, "there", Tone.GOOD, Reasons(stage.simulation).in_favour(thing))
    if thing.locked:
        yield lock_row(stage, name)
    rules = (thing, thing.locked) if thing.locked else (thing,)
    talks = [effect.talk for rule in rules for effect in rule.do if effect.talk]
    for talk in dict.fromkeys(talks):
        yield from _talk_rows(stage, talk)


def _talk_rows(stage: Stage, first: str) -> Iterator[Row]:
    """A talk, and all that it can lead to."""
    speaker = first if first in stage.world.characters else None
    reasons = Reasons(stage.simulation, speaker)
    names = [first, ANYONE] if speaker else [first]
    winners: dict[tuple[str, str], str] = {}
    for name in names:
        # `anyone` competes with the character's own entries.
        group = first if name == ANYONE else name
        for number, entry in enumerate(stage.world.talk.get(name, ()), 1):
            path, against = f"{name}[{number}]", reasons.against(entry)
            if not against:
                rivals = [winners.setdefault((group, use), path) for use in _uses(entry)]
                against = () if path in rivals else (f"{rivals[0]} comes first",)
            yield _verdict(f"{path} {_gist(entry)}", against)
            for place, choice in enumerate(entry.choices, 1):
                label = f"{path}.choices[{place}] {quote(choice.text)}"
                yield _verdict(label, reasons.against(choice))
            gotos = dict.fromkeys((entry.goto, *(choice.goto for choice in entry.choices)))
            names += [goto for goto in gotos if goto and goto not in names]


def _uses(entry: Talk) -> list[str]:
    answers = [f"{how} {rumour}" for how in ("asked", "told") for rumour in getattr(entry, how)]
    return answers or [""]


def _gist(entry: Talk) -> str:
    return ", ".join(_uses(entry)) or (quote(entry.say[0].text) if entry.say else "")


def _shift_rows(stage: Stage, routine: Routine) -> Iterator[Row]:
    reasons, minute = Reasons(stage.simulation), stage.state.minute
    current = stage.simulation.roster.shift_of(routine)
    for shift in routine.shifts:
        against = reasons.against(shift)
        if not covers(stage.world.calendar, shift, minute):
            against = (f"{_hours(shift)}: it is {moment_text(minute)}", *against)
        if not against and current and shift is not current:
            against = (f"{current.activity} comes first",)
        yield _verdict(f"{shift.activity} at {shift.at or 'home'}", against)


def _hours(shift: Shift) -> str:
    if isinstance(shift, RaceShift):
        return f"race {when_text(shift.when)}"
    dates = f" {dates_text(shift.dates)}" if shift.dates else ""
    return f"{days_text(shift.days)}{dates} {span_text(shift.start, shift.end)}"


def _verdict(label: str, against: tuple[str, ...]) -> Row:
    return Row(label, "no", Tone.BAD, against) if against else Row(label, "yes", Tone.GOOD)
