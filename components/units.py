"""Units of time. Game time is a whole number of ticks, so that adding spans is exact."""

FRAMES_PER_SECOND = 60
FRAME_SECONDS = 1 / FRAMES_PER_SECOND

TICKS_PER_MINUTE = 3600
MINUTES_PER_DAY = 24 * 60
MINUTES_PER_WEEK = 7 * MINUTES_PER_DAY
