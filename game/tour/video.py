"""Encodes pictures and sound into an MP4 file as they come."""

from fractions import Fraction
from typing import IO

import pygame

from components.errors import HearsayError
from components.voice import SAMPLE_RATE
from game.devices.tape import Stereo

try:
    import av
except ImportError:
    raise HearsayError(
        "Recording needs the extra `video`. In the game's folder, run: "
        "uv run --extra video hearsay tour --record tour.mp4"
    ) from None

PICTURES_PER_SECOND = 30
H264_OPTIONS = {"preset": "veryfast", "crf": "21", "colorspace": "smpte170m"}
"""The colours are converted by BT.601. Unless told, players take a picture this big for BT.709."""
AUDIO_RATE_HZ = 44_100
AUDIO_BITS_PER_SECOND = 128_000


class Video:
    def __init__(self, file: IO[bytes], size: tuple[int, int]) -> None:
        self._container = av.open(file, "w", format="mp4")
        self._pictures = self._container.add_stream("h264", PICTURES_PER_SECOND, H264_OPTIONS)
        encoder = self._pictures.codec_context
        encoder.width, encoder.height = size
        encoder.pix_fmt = "yuv420p"
        encoder.thread_type = "FRAME"
        self._sound = self._container.add_stream("aac", AUDIO_RATE_HZ, layout="stereo")
        self._sound.codec_context.bit_rate = AUDIO_BITS_PER_SECOND
        self._shown = 0
        self._samples = 0

    def add_picture(self, surface: pygame.Surface) -> None:
        """The surface has 32 bits to a pixel, with blue first."""
        frame = av.VideoFrame(surface.width, surface.height, "bgra")
        frame.planes[0].update(surface.get_buffer().raw)
        frame.pts, frame.time_base = self._shown, Fraction(1, PICTURES_PER_SECOND)
        self._shown += 1
        self._container.mux(self._pictures.encode(frame))

    def add_sound(self, mix: Stereo) -> None:
        frame = av.AudioFrame.from_ndarray(mix, format="fltp", layout="stereo")
        frame.sample_rate = SAMPLE_RATE
        frame.pts, frame.time_base = self._samples, Fraction(1, SAMPLE_RATE)
        self._samples += frame.samples
        self._container.mux(self._sound.encode(frame))

    def close(self) -> None:
        with self._container:
            self._container.mux(self._pictures.encode())
            self._container.mux(self._sound.encode())
