"""Keeps the game state on disk."""
