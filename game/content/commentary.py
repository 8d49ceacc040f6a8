"""Checks that whatever asks for a voiceline gives it the variables that it uses."""

from collections.abc import Collection, Iterator, Mapping

from components.definitions.built_in_lines import (
    ALWAYS_GIVEN,
    EACH_RUNNER,
    RACE_LINES,
    VILLAGE_LINES,
)
from components.definitions.races import Race
from components.definitions.spelling import advise, nearest, quoted
from components.definitions.voicelines import Voiceline
from game.content.checker import Checker, Entry


def check_variables(
    checker: Checker, entries: list[Entry], lines: Mapping[str, Voiceline], *, has_races: bool
) -> None:
    """Without races their voicelines are the author's own, and only a near miss is a mistake."""
    spots = {entry.id: entry.spot for entry in entries}
    uses = [(name, given, True) for name, given in VILLAGE_LINES.items()]
    uses += [(name, given, has_races) for name, given in RACE_LINES.items()]
    uses += [(line.each, EACH_RUNNER, True) for line in lines.values() if line.each]
    for name, given, certain in uses:
        for line, variable in _missing(lines, name, given):
            if certain or nearest(variable, given):
                cause = f"{name} has no variable {quoted(variable)}"
                remedy = advise(variable, given, "it takes none")
                checker.report(spots[line].at("variants"), cause, remedy)
    for name, given, spot in checker.scope.comments:
        for line, variable in _missing(lines, name, given):
            if meant := nearest(variable, given):
                cause = f"nothing gives the variable {quoted(variable)}"
                checker.report(spots[line].at("variants"), cause, f"did you mean {meant}?")
                continue
            cause = f"the voiceline {name} needs a value for {quoted(variable)}"
            checker.report(spot, cause, f'add context.{variable} = "..." beside comment')


def check_courses(checker: Checker, entries: list[Entry], races: Mapping[str, Race]) -> None:
    for id, spot, _ in entries:
        if id not in races:
            continue
        course = races[id].course
        if len(set(course)) < 2 or len({place.partition(".")[0] for place in course}) > 1:
            remedy = "list two or more places of one level, the start first"
            checker.report(spot.at("course"), "this is not a course", remedy)
        if len(set(races[id].runners)) < max(2, len(races[id].runners)):
            remedy = "list two or more characters, each once"
            checker.report(spot.at("runners"), "these cannot race each other", remedy)


def _missing(
    lines: Mapping[str, Voiceline], name: str, given: Collection[str]
) -> Iterator[tuple[str, str]]:
    known = {*given, *ALWAYS_GIVEN}
    said = (name, *lines[name].then) if name in lines else ()
    for line in (line for line in said if line in lines):
        yield from ((line, one) for one in sorted(lines[line].variables) if one not in known)
