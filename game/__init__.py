"""The shell: all that touches the outside."""

import os

# pygame greets whoever imports it, on the stream where commands print their results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
