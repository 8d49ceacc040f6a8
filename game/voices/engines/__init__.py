"""One file an engine. Each is imported only in its own worker process."""
