"""Using a thing."""

from components.definitions.level import Cell
from systems.play.cues import told
from systems.stage import Stage


def use(stage: Stage, name: str) -> None:
    thing = stage.world.things[name]
    lock = thing.locked if name in stage.scene.locked else None
    rule = lock or thing
    # A screen says its own name as it opens.
    speaks_itself = any(effect.needs_player for effect in rule.do)
    if rule.say:
        _read_out(stage, thing.name, told(stage, rule.say))
    elif lock and not speaks_itself:
        _read_out(stage, thing.name, stage.tr("It is locked."))
    elif not speaks_itself:
        stage.speaker.narrate(stage.tr.of(thing.name))
    stage.simulation.effects.apply(rule.do)


def step_on(stage: Stage, before: Cell | None, cell: Cell) -> None:
    world, facts = stage.world, stage.simulation.facts()
    for thing in world.things.values():
        place = world.places[thing.at]
        entered = thing.on_step and cell in place.cells and before not in place.cells
        if entered and place.level == stage.scene.level.id and facts.allow(thing):
            if thing.say:
                _read_out(stage, thing.name, told(stage, thing.say))
            stage.simulation.effects.apply(thing.do)


def _read_out(stage: Stage, name: str, text: str) -> None:
    stage.speaker.say(stage.state, None, stage.speaker.narrator(stage.tr.of(name)), text)
