"""From a text to a line that is heard, read and seen on the lips."""
