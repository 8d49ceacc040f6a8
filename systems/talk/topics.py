"""What the player can ask about, and tell."""

from components.chronicle import TOLD_BY_PLAYER, News
from components.lines import Phrase
from systems.stage import Stage
from systems.world import wording
from systems.world.gossip import Rows
from systems.world.tracing import version_heard


def heard_news(stage: Stage) -> list[News]:
    """Newest first. Of news that recurs, only the latest."""
    state = stage.state
    heard = (news for news in state.chronicle.news if news.serial in state.player.heard)
    latest = {(news.kind, news.kind == "race" or news.subject): news for news in heard}
    return sorted(latest.values(), key=lambda news: -news.serial)


def inventions(stage: Stage) -> list[str]:
    """The rumours that the player could start."""
    facts, chronicle = stage.simulation.facts(), stage.state.chronicle
    return [
        name
        for name, rumour in stage.world.rumours.items()
        if rumour.invent and facts.allow(rumour) and not chronicle.about(name)
    ]


def story_of(stage: Stage, news: News) -> Phrase:
    return wording.news_text(stage.tr, stage.world, news, version_heard(stage.state, news))


def invent(stage: Stage, rumour: str) -> News:
    """The latest telling of a rumour, which the player starts if there is none."""
    simulation, tellings = stage.simulation, stage.state.chronicle.about(rumour)
    news = tellings[-1] if tellings else simulation.chronicler.start_rumour(rumour)
    simulation.effects.hear(news, None)
    return news


def tell(stage: Stage, news: News, rows: Rows) -> None:
    stage.simulation.gossip.inform(news, rows, TOLD_BY_PLAYER, version_heard(stage.state, news))
    stage.state.disturbed = True
