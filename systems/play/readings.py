"""The screen for each kind of reading."""

from copy import copy
from dataclasses import replace

from components.definitions.panels import Desk, Faces, Panel
from components.definitions.readings import Board, Book, CodeLock, Poster
from systems.play.editions import reading_of
from systems.play.screen import Screen
from systems.play.screens.board import NoticeBoard
from systems.play.screens.book import OpenBook
from systems.play.screens.code_lock import LockDial
from systems.play.screens.code_sheets import sheet_screen
from systems.play.screens.desk import CommentaryDesk
from systems.play.screens.faces import TalkingFaces
from systems.play.screens.panel import MeterPanel
from systems.play.screens.poster import PosterView
from systems.stage import Stage


def screen_for(stage: Stage, id: str, edition: str | None = None) -> Screen:
    if edition:
        stage = copy(stage)
        stage.world = replace(stage.world, edition=edition)
    match reading := reading_of(stage, id):
        case Book():
            return OpenBook(stage, reading)
        case Board():
            return NoticeBoard(stage, reading)
        case Poster():
            return PosterView(stage, reading)
        case CodeLock():
            return LockDial(stage, reading)
        case Panel():
            return MeterPanel(stage, reading)
        case Desk():
            return CommentaryDesk(stage, reading)
        case Faces():
            return TalkingFaces(stage, reading)
    return sheet_screen(stage, reading)
