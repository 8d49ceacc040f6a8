"""What many tests need."""

import os
import shutil
from pathlib import Path

import pytest

HAMLET = Path(__file__).parent / "worlds" / "hamlet"


def hamlet_with(folder, **additions):
    """Copy the hamlet, and add to its files: story="..." is appended to story.toml."""
    world = shutil.copytree(HAMLET, folder / "hamlet")
    for name, text in additions.items():
        with (world / f"{name}.toml").open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")
    return world


def need(available, what):
    """Skip a test that lacks a program or a download, except in CI, where it must run."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
