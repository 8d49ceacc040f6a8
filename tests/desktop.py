"""A real game in a real window, under Xvfb."""

import io
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pygame

from tests.support import need

HEARSAY = [sys.executable, "-c", "from game.cli import main; main()"]
PATIENCE_SECONDS = 60


def eventually(probe):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Desktop:
    def __init__(self, display, home):
        (home / "settings.json").write_text('{"welcomed": true}')
        self.audio = home / "audio.raw"
        self.environment = os.environ | {
            "DISPLAY": display,
            "HEARSAY_HOME": str(home),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(self.audio),
        }

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True).stdout

    @contextmanager
    def game(self, *arguments, command=HEARSAY, folder=None):
        options = {"env": self.environment, "cwd": folder, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, *arguments], **options) as process:
            try:
                search = ("xdotool", "search", "--onlyvisible", "--pid", str(process.pid))
                found = eventually(lambda: self.run(*search) or process.poll() is not None)
                assert process.poll() is None, process.stderr.read()
                self.window = found.split()[-1].decode()
                eventually(lambda: self.look().std() > 20)
                self.run("xdotool", "windowfocus", "--sync", self.window)
                yield process
            finally:
                process.kill()

    def keys(self, *keys):
        for key in keys:
            self.run("xdotool", "key", key)
            time.sleep(0.25)

    def look(self):
        """The screen, by x, y and colour."""
        picture = self.run("import", "-window", "root", "-depth", "8", "ppm:-")
        return pygame.surfarray.array3d(pygame.image.load(io.BytesIO(picture))).astype(int)

    def heard(self):
        """All that the mixer has put out, in mono."""
        samples = np.fromfile(self.audio, np.int16)
        return samples[: len(samples) // 2 * 2].reshape(-1, 2).mean(axis=1)


@contextmanager
def desktop(home):
    need(all(map(shutil.which, ("Xvfb", "xdotool", "import"))), "Xvfb, xdotool and ImageMagick")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    # Otherwise it restarts whenever xdotool leaves, and drops a game that is just connecting.
    command.append("-noreset")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield Desktop(f":{int(server.stdout.readline())}", home)
        finally:
            server.terminate()
