"""The demo runs, with its levels and assets, from an installation outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.desktop import desktop, eventually
from tests.support import need

ROOT = Path(__file__).parent.parent
UV = os.environ.get("UV") or shutil.which("uv")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_shows_and_speaks_the_demo(tmp_path, source):
    need(UV and os.environ.get("CI"), "uv and downloads; set CI=true to run it")
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([UV, "build", "-q", "--wheel", "-o", tmp_path, ROOT], check=True)
        [package] = tmp_path.glob("*.whl")
    place = tmp_path / "environment"
    subprocess.run([UV, "venv", "-q", "-p", sys.executable, place], check=True, cwd=tmp_path)
    subprocess.run([UV, "pip", "install", "-q", "-p", place, package], check=True, cwd=tmp_path)

    command = [place / "bin" / "hearsay"]
    with desktop(tmp_path) as screen, screen.game(command=command, folder=tmp_path) as game:
        eventually(lambda: abs(screen.heard()).max(initial=0) > 3000)
        screen.keys("Return", "Up")
        assert game.poll() is None
