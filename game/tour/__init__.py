"""The game plays itself from a script, with captions: in a window, or into a video."""
