"""Worlds for tests."""

from pathlib import Path

BUSY = Path(__file__).parent / "busy"
"""The hamlet with everything going on: locks, chance, crops, a shop, rumours and a dream."""

EVERYTHING = Path(__file__).parent / "everything"
"""The hamlet with one of everything that opens a screen."""
