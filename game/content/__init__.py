"""Reads and checks a world folder."""
