"""Draws the level that the player is in."""

from game.view.scene.view import SceneView

__all__ = ["SceneView"]
