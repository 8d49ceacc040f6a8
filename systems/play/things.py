"""Using a thing."""

from systems.stage import Stage


def use(stage: Stage, name: str) -> None:
    thing = stage.world.things[name]
    lock = thing.locked if name in stage.scene.locked else None
    rule = lock or thing
    # A reading says its own name as it opens.
    opens_reading = any(effect.read for effect in rule.do)
    if rule.say:
        _read_out(stage, thing.name, stage.tr.of(rule.say))
    elif lock and not opens_reading:
        _read_out(stage, thing.name, stage.tr("It is locked."))
    elif not opens_reading:
        stage.speaker.narrate(stage.tr.of(thing.name))
    stage.simulation.effects.apply(rule.do)


def _read_out(stage: Stage, name: str, text: str) -> None:
    stage.speaker.say(stage.state, None, stage.speaker.narrator(stage.tr.of(name)), text)
