"""Draws the inspector."""

from game.view.inspector.view import InspectorView

__all__ = ["InspectorView"]
