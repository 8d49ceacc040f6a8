"""Drawing. It reads the game's data, changes none of it and never speaks."""
