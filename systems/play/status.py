"""The status bar."""

from components.intents import Action
from components.page import Status
from systems.play.screens.help import key_label
from systems.play.targets import target_in_reach
from systems.stage import Stage
from systems.translation import join
from systems.world import wording
from systems.world.calendar import clock_text


def status_of(stage: Stage) -> Status:
    tr, state = stage.tr, stage.state
    return Status(
        place=tr.of(stage.scene.level.name),
        day=wording.weekday(tr, state.minute),
        time=clock_text(state.minute),
        weather=wording.weather(tr, state.weather),
        gold=tr("{gold} gold", gold=state.player.gold),
        prompt=prompt_of(stage),
    )


def prompt_of(stage: Stage) -> str:
    target = target_in_reach(stage) if stage.running and not stage.scene.spotlight else None
    if target is None:
        return download_of(stage)
    key = key_label(stage, Action.INTERACT)
    if target.kind == "person":
        return stage.tr("{key}: talk to {name}", key=key, name=target.name)
    return stage.tr("{key}: {name}", key=key, name=target.name)


def download_of(stage: Stage) -> str:
    done = stage.host.natural_voices.progress
    return "" if done is None else stage.tr("Natural voices: {done}", done=f"{done:.0%}")


def spoken_status(stage: Stage) -> str:
    """The bar, and whatever else is in view and speaks only when asked."""
    status, screen = status_of(stage), stage.screens.top
    line = stage.speaker.arbiter.in_world()
    caption = (line and line.caption) or (screen and screen.reminder)
    speaker = stage.tr("{name} speaks", name=caption.name) if caption else ""
    bar: tuple[str, ...] = (status.day, status.time, status.weather, status.place, status.gold)
    if board := stage.scene.scoreboard:
        stamina = board.gauge and stage.tr("stamina {left}", left=f"{board.gauge[1]:.0%}")
        bar = (*((board.gauge[0], stamina or "") if board.gauge else ()), board.title, *board.rows)
    return join((*bar, download_of(stage), speaker))
