"""Using a thing."""

from systems.stage import Stage


def use(stage: Stage, name: str) -> None:
    thing = stage.world.things[name]
    if name in stage.scene.locked:
        refusal = thing.locked and thing.locked.say
        _read_out(stage, thing.name, stage.tr.of(refusal) if refusal else stage.tr("It is locked."))
        return
    if thing.say:
        _read_out(stage, thing.name, stage.tr.of(thing.say))
    else:
        stage.speaker.narrate(stage.tr.of(thing.name))
    stage.simulation.effects.apply(thing.do)


def _read_out(stage: Stage, name: str, text: str) -> None:
    stage.speaker.say(stage.state, None, stage.speaker.narrator(stage.tr.of(name)), text)
