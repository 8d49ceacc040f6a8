"""The shell: all that touches the outside."""
