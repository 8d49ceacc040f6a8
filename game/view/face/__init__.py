"""Talking portraits, drawn from a speaker's looks and the weights of their blendshapes."""

from game.view.face.portraits import Portraits

__all__ = ["Portraits"]
