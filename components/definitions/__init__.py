"""What a world folder loads into. Definitions never change during play."""
