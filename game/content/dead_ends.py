"""Finds talk that is never said, leads nowhere, or never lets the player go."""

from collections import defaultdict
from collections.abc import Iterator

from components.definitions.adventure import Step
from components.definitions.rules import Effect, Guarded, Rule
from components.definitions.spelling import quoted
from components.definitions.story import Choice, Talk
from game.content.checker import Checked, Checker
from game.content.mistakes import Spot
from game.content.reach import reachable
from game.content.story import talker

OUTSIDE = ""
"""Stands for all that is not talk: where a conversation comes from, and where it ends."""
LONGEST_LOOP = 100  # jumps

Options = dict[str, list[tuple[Spot, Talk]]]


def check_dead_ends(checker: Checker) -> None:
    options: Options = defaultdict(list)
    for entry in checker.checked:
        if isinstance(entry.definition, Talk):
            options[entry.id].append((entry.spot, entry.definition))
    for id, talks in options.items():
        _check_order(checker, id, talks)
    openings = {
        id: [(spot, talk) for spot, talk in options.get(id, ()) if not (talk.asked or talk.told)]
        for id in checker.scope.ids["talk"].values()
        if id not in checker.unsound
    }
    _check_leads(checker, options, openings)
    _check_loops(checker, openings)
    _check_steps(checker)


def _check_steps(checker: Checker) -> None:
    steps = [entry for entry in checker.checked if isinstance(entry.definition, Step)]
    for entry in steps[:-1]:
        if isinstance(entry.definition, Step) and _is_certain(entry.definition):
            cause = "the journal shows the first step that holds, and this one always does"
            checker.report(entry.spot, cause, "give it an `unless` for when it is done")


def _check_order(checker: Checker, id: str, talks: list[tuple[Spot, Talk]]) -> None:
    """The first talk that holds wins, among the openings and among the answers to one topic."""
    taken: dict[tuple[str, str], Spot] = {}
    for spot, talk in talks:
        topics = [f"asked {one}" for one in talk.asked] + [f"told {one}" for one in talk.told]
        if topics and not talker(checker, id):
            remedy = "move it to the talk of a character, or of anyone"
            checker.report(spot, "this answer is never given, as nobody is asked here", remedy)
        guard = "" if len(talks) == 1 or _is_certain(talk) else repr((talk.only_if, talk.unless))
        turns = topics or ["opening"]
        winners = [taken.get((turn, "")) or taken.get((turn, guard)) for turn in turns]
        if all(winners) and winners[0]:
            cause = f"this is never said, as {winners[0].key} always comes first"
            checker.report(spot, cause, "move it above that one, or change that one's conditions")
        for turn in turns:
            taken.setdefault((turn, guard), spot)


def _check_leads(checker: Checker, options: Options, openings: Options) -> None:
    leads: dict[str, set[str]] = defaultdict(set)
    leads[OUTSIDE] = {id for id in options if talker(checker, id) or checker.is_in_doubt(id)}
    for entry, part in checker.parts():
        rule = part.definition
        key = "talk" if isinstance(rule, Effect) else "goto"
        if isinstance(rule, Effect | Talk | Choice) and (target := getattr(rule, key)):
            leads[_talk_id(entry)].add(target)
            has_small_talk = key == "talk" and checker.scope.find("character", target)
            if openings.get(target) == [] and not has_small_talk:
                cause = f"the talk {quoted(target)} has nothing that can be said here"
                remedy = "give it an entry without asked or told"
                checker.report(entry.spot_of(part, key), cause, remedy)
    reached = reachable(leads, OUTSIDE)
    for id, talks in options.items():
        if id not in reached:
            remedy = "name it in a goto or a do.talk, or give it a character's id"
            checker.report(talks[0][0], "nothing leads to this talk", remedy)


def _check_loops(checker: Checker, openings: Options) -> None:
    onward = {id: set(_ways_on(talks, openings)) for id, talks in openings.items()}
    backward: dict[str, set[str]] = defaultdict(set)
    for id, targets in onward.items():
        for target in targets:
            backward[target].add(id)
    free = reachable(backward, OUTSIDE)
    seen = set(free)
    for id in onward:
        trail = set()
        while id not in seen:
            seen.add(id)
            trail.add(id)
            id = min(onward[id])
        if id in trail:
            remedy = "add a choice or an entry without goto"
            checker.report(openings[id][0][0], "this talk goes round with no way out", remedy)
    for id, talks in openings.items():
        for spot, talk in talks:
            if _reopens(id, talk, openings):
                remedy = "remove do.talk, or give the entry a condition that its effects end"
                checker.report(spot, "this talk opens itself again and again", remedy)
            elif id in free and _returns_in_silence(id, talk, openings):
                remedy = "give it something to say or do, or another goto"
                checker.report(spot, "this talk leads back to itself with nothing said", remedy)


def _ways_on(talks: list[tuple[Spot, Talk]], openings: Options) -> Iterator[str]:
    def after(rule: Talk | Choice) -> str:
        return rule.goto if rule.goto and rule.goto in openings else OUTSIDE

    if not any(_is_certain(talk) for _, talk in talks):
        yield OUTSIDE
    for _, talk in talks:
        if talk.ends or any(map(_may_break_off, (talk, *talk.choices))):
            yield OUTSIDE
        yield from map(after, talk.choices)
        if not any(map(_is_certain, talk.choices)):
            yield after(talk)


def _returns_in_silence(id: str, talk: Talk, openings: Options) -> bool:
    for _ in range(LONGEST_LOOP):
        if talk.say or talk.choices or talk.do or not talk.goto:
            return False
        if talk.goto == id:
            return True
        following = openings.get(talk.goto)
        if not following or not _is_certain(talk := following[0][1]):
            return False
    return False


def _reopens(id: str, talk: Talk, openings: Options) -> bool:
    if talk is not openings[id][0][1]:
        return False
    for _ in range(LONGEST_LOOP):
        target = next((effect.talk for effect in talk.do if effect.talk), "")
        if not (_is_certain(talk) and openings.get(target)):
            return False
        if target == id:
            return True
        talk = openings[target][0][1]
    return False


def _is_certain(rule: Guarded) -> bool:
    return rule.unless is None and not (rule.only_if and rule.only_if.model_fields_set)


def _may_break_off(rule: Rule) -> bool:
    return any(effect.moves_on or effect.end or effect.fight for effect in rule.do)


def _talk_id(entry: Checked) -> str:
    return entry.id if isinstance(entry.definition, Talk) else OUTSIDE
