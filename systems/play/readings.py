"""The screen for each kind of reading."""

from components.definitions.readings import Board, Book, CodeLock, Poster
from systems.play.editions import reading_of
from systems.play.screen import Screen
from systems.play.screens.board import NoticeBoard
from systems.play.screens.book import OpenBook
from systems.play.screens.code_lock import LockDial
from systems.play.screens.code_sheets import sheet_screen
from systems.play.screens.poster import PosterView
from systems.stage import Stage


def screen_for(stage: Stage, id: str) -> Screen:
    match reading := reading_of(stage, id):
        case Book():
            return OpenBook(stage, reading)
        case Board():
            return NoticeBoard(stage, reading)
        case Poster():
            return PosterView(stage, reading)
        case CodeLock():
            return LockDial(stage, reading)
    return sheet_screen(stage, reading)
