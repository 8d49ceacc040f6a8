"""Draws menus, subtitles and the status bar from data. It has no words of its own."""

from game.view.ui.interface import Interface, Overlay

__all__ = ["Interface", "Overlay"]
