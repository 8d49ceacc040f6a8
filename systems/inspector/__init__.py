"""The inspector: what the game is doing and why, as data. It changes nothing in the world."""
