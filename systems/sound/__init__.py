"""Every sound but speech."""
