"""Has the pieces of a race's commentary synthesised before the start."""

from collections.abc import Iterator
from concurrent.futures import Future

from components.definitions.built_in_lines import RACE_LINES
from components.definitions.voicelines import Slot
from components.voice import Clip
from systems.commentary.stitching import order
from systems.commentary.voicelines import Piece
from systems.ports import Urgency
from systems.race.live_race import LiveRace, live_race
from systems.race.race_words import about_runner
from systems.stage import Stage, System

RUNNER_VARIABLES = ("leader", "trailer", "winner", "second")


class Rehearsal(System):
    """One piece at a time, so that it never stands in the way of a line that is due."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._live: LiveRace | None = None
        self._pieces: Iterator[Piece] = iter(())
        self._orders: list[Future[Clip | None]] = []

    def process(self) -> None:
        stage, settings, live = self.stage, self.stage.settings, live_race()
        if live is not self._live:
            self._live = live
            self._pieces = iter(dict.fromkeys(self._all_pieces(live)) if live else ())
        wanted = settings.commentary and settings.speak_subtitles and settings.engine != "polly"
        if (
            wanted
            and all(one.done() for one in self._orders)
            and (piece := next(self._pieces, None))
        ):
            voice = stage.speaker.tuned(stage.world.commentator.voice, piece.text)
            self._orders = order(
                stage.world, stage.speaker.synthesiser, voice, piece, Urgency.AHEAD
            )

    def _all_pieces(self, live: LiveRace) -> Iterator[Piece]:
        """The lines that cannot wait come first."""
        world, voicelines = self.stage.world, self.stage.commentator.voicelines
        lines = [world.voicelines[name] for name in RACE_LINES if name in world.voicelines]
        lines.sort(key=lambda line: -line.priority)
        lines += [world.voicelines[name] for line in lines for name in line.followers]
        runners = [about_runner(self.stage, live, who) for who in live.runners]
        for variant in (variant for line in lines for variant in line.variants):
            language = self.stage.tr.of(variant.text).language
            for part in voicelines.parts_of(variant):
                if not isinstance(part, Slot):
                    yield part
                    continue
                variable = "name" if part.name in RUNNER_VARIABLES else part.name
                values = (about[variable] for about in runners if variable in about)
                yield from (voicelines.piece_for(one, part.inflection, language) for one in values)
