"""Voicelines, the queue that picks among them, and the outputs that play them."""
