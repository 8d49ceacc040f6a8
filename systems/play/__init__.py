"""What the player does: walking, menus, trade and fights."""
