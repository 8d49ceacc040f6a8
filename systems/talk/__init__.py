"""Talking to villagers: what they have heard, what they say, and what the player may answer."""
