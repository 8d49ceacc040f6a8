"""What the player does: walking, talking and menus."""
