"""Plain data: components, events, the game state, and what a world folder loads into."""
