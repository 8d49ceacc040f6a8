"""The inspector is dark, so that nobody takes it for a part of the game."""

from systems.inspector.report import Tone

BACKING = (20, 24, 36)
EDGE = (74, 86, 116)
TROUGH = (38, 45, 64)
BAR = (28, 100, 168)
INK = (240, 242, 248)
SOFT_INK = (182, 192, 212)
HEADING = (255, 208, 98)
TONES = {
    Tone.PLAIN: (170, 214, 255),
    Tone.QUIET: SOFT_INK,
    Tone.GOOD: (146, 228, 150),
    Tone.BAD: (255, 164, 148),
    Tone.READ: (112, 222, 240),
    Tone.WRITE: (255, 190, 92),
}
