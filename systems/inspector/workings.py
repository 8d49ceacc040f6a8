"""The machinery: reads and writes, speech, the commentary queue, and each system's time."""

from collections.abc import Iterator
from dataclasses import fields
from statistics import fmean

import esper

from components.face import BLENDSHAPES, Viseme
from components.lines import SpeechFlags
from components.markers import EntryPoint
from components.units import FRAME_SECONDS
from systems.inspector.inspection import Inspection, WatchedFlags
from systems.inspector.report import Row, Section, Tone, section
from systems.stage import Stage
from systems.world.calendar import clock_text

MOST_QUEUED = 12
MOST_COOLING = 8
SMALLEST_FULL_BAR = 0.0005
"""Seconds. Without it, the slowest of many quick systems would look slow."""


def sync_sections(stage: Stage, inspection: Inspection) -> Iterator[Section]:
    level, village = stage.scene.level, stage.simulation.village
    manager = (
        Row(level.id, _cell_text(level.manager)),
        Row("read_write", level.read_write),
        Row("spawn", level.spawn),
        Row("people in the scene", f"{len(stage.scene.entities):,}"),
    )
    yield section("ReadWrite manager", manager)
    log = (
        Row(
            f"{clock_text(access.minute)} {village.characters[access.row].id}",
            "write" if access.wrote else "read",
            Tone.WRITE if access.wrote else Tone.READ,
            (access.what,),
        )
        for access in reversed(inspection.log)
    )
    yield section("Log, newest first", log, "nothing since the inspector came on")
    points = sorted((point.place, point.cell) for _, point in esper.get_component(EntryPoint))
    yield section(
        "Entry points", (Row(village.places[at], _cell_text(cell)) for at, cell in points)
    )


def speech_sections(stage: Stage) -> Iterator[Section]:
    made = stage.state.speech is not None
    speech = Row("speech object", "made" if made else "empty", Tone.GOOD if made else Tone.QUIET)
    flags = (_flag_row(stage, flag.name) for flag in fields(SpeechFlags))
    yield section("Object and flags", (speech, *flags))
    utterance = stage.speaker.arbiter.in_world()
    who = (utterance.line.speaker or utterance.line.channel) if utterance else "nobody speaks"
    weights = (utterance.viseme if utterance else Viseme()).weights.tolist()
    bars = (
        Row(name.removeprefix("phoneme_"), f"{weight:.2f}", bar=weight)
        for name, weight in zip(BLENDSHAPES, weights, strict=True)
    )
    yield Section(f"Visemes: {who}", tuple(bars), columns=2)


def commentary_sections(stage: Stage) -> Iterator[Section]:
    queue, now = stage.commentator.queue, stage.scene.seconds
    cooling = queue.cooldowns
    waiting = []
    for sequence, count, since in queue.listing(MOST_QUEUED):
        left = max(0.0, since + sequence.expires - now)
        details = [f"expires in {left:.1f} s" if sequence.expires else "never expires"]
        if held := sequence.name in cooling:
            details.append("held back by its cooldown")
        waiting.append(
            Row(
                sequence.name if count == 1 else f"{sequence.name} ({count:,})",
                f"priority {sequence.priority}",
                Tone.BAD if held else Tone.GOOD,
                tuple(details),
            )
        )
    yield section(f"Waiting: {len(queue):,}", waiting)
    soonest = sorted(cooling, key=cooling.__getitem__)[:MOST_COOLING]
    timers = (_cooldown_row(stage, name, max(0.0, cooling[name] - now)) for name in soonest)
    yield section(f"Cooling down: {len(cooling):,}", timers)


def time_sections(inspection: Inspection) -> Iterator[Section]:
    means = {name: fmean(times) for name, times in inspection.times.items()}
    total, full = sum(means.values()), max((SMALLEST_FULL_BAR, *means.values()))
    whole = Row("Each frame", f"{total * 1000:.2f} ms", bar=min(1, total / FRAME_SECONDS))
    yield section("All systems", [whole] if means else [], "timed while the inspector is on")
    # Rounding keeps the quick ones from changing places all the time.
    order = sorted(means, key=lambda name: -round(means[name], 5))
    rows = (Row(name, f"{means[name] * 1000:.3f}", bar=means[name] / full) for name in order)
    yield section("Milliseconds, slowest first", rows)


def _flag_row(stage: Stage, name: str) -> Row:
    flags, now = stage.flags, stage.speaker.arbiter.seconds
    changes = flags.changes if isinstance(flags, WatchedFlags) else {}
    details = tuple(
        f"{verb} {now - changes[name, up]:.1f} s ago"
        for up, verb in ((True, "raised"), (False, "lowered"))
        if (name, up) in changes
    )
    state = "up" if getattr(flags, name) else "down"
    return Row(name, state, details=(", ".join(details) or "not seen raised yet",))


def _cooldown_row(stage: Stage, name: str, left: float) -> Row:
    voiceline = stage.world.voicelines.get(name)
    whole = max(left, voiceline.cooldown if voiceline else 0)
    return Row(name, f"{left:.1f} s", bar=left / whole if whole else 0)


def _cell_text(cell: tuple[int, int]) -> str:
    return f"x {cell[0]}, y {cell[1]}"
