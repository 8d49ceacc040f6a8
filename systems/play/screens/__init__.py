"""One screen a file. Each only builds a page."""
