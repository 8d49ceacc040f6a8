"""Tells the player where things are, and takes them there."""
