"""A picture, with the text that is written in it."""

from components.definitions.readings import Picture, Poster
from components.lines import Phrase
from components.page import Control, Page
from systems.play.screen import Screen
from systems.speech.words import base_language
from systems.stage import Stage


class PosterView(Screen):
    def __init__(self, stage: Stage, poster: Poster) -> None:
        super().__init__(stage)
        self._poster = poster

    def build(self) -> Page:
        picture = self.stage.world.pictures[self._poster.picture]
        return Page(
            self.tr.of(self._poster.name),
            (self._text_in(picture),),
            controls=(Control(self.tr("Close"), self.close),),
            picture=picture.png,
        )

    def _text_in(self, picture: Picture) -> Phrase:
        wanted = (self.tr.language, self.stage.world.language)
        languages = [each for language in wanted for each in (language, base_language(language))]
        language = next(each for each in (*languages, *picture.texts) if each in picture.texts)
        return Phrase(picture.texts[language], language)
