"""Reads and checks a world folder."""

from game.content import kamenicky

# An encoding is asked for by name, from anywhere, so it must be known before any call.
kamenicky.register()
