"""The values that fill in a race's voicelines."""

from components.definitions.people import PLAYER
from components.lines import Phrase
from systems.race.live_race import LiveRace
from systems.speech.speaking import persona_of
from systems.stage import Stage
from systems.translation import Translator


def about_runner(stage: Stage, live: LiveRace, who: str) -> dict[str, object]:
    tr, home = stage.tr, stage.world.start.at if who == PLAYER else stage.world.characters[who].home
    return {
        "name": who,
        "their": tr("her") if persona_of(stage, who).looks.gender == "woman" else tr("his"),
        "position": ordinal(tr, live.order().index(who) + 1),
        "home": home,
        "odds": live.odds.get(who, len(live.runners)),
        "streak": stage.state.chronicle.wins_running(who),
    }


def about_result(stage: Stage, live: LiveRace) -> tuple[dict[str, object], float]:
    """With the winner's margin, in seconds."""
    times = live.expected_times()
    winner, second, *_ = *times, *live.order()[1:]
    margin = times.get(second, live.seconds + 1) - times[winner]
    about = about_runner(stage, live, winner)
    result = {
        "winner": winner,
        "second": second,
        "their": about["their"],
        "odds": about["odds"],
        "time": seconds_text(stage, times[winner], 1),
        "margin": seconds_text(stage, max(0.1, margin), 1),
        "streak": ordinal(stage.tr, stage.state.chronicle.wins_running(winner) + 1),
    }
    return result, margin


def seconds_text(stage: Stage, seconds: float, places: int) -> Phrase:
    return stage.tr("{number} seconds", number=f"{seconds:.{places}f}")


def ordinal(tr: Translator, number: int) -> Phrase:
    words = (
        tr("first"), tr("second"), tr("third"), tr("fourth"),
        tr("fifth"), tr("sixth"), tr("seventh"), tr("eighth"),
    )  # fmt: skip
    return words[number - 1] if number <= len(words) else tr("number {number}", number=number)
