import runpy
from pathlib import Path

import numpy as np
import pygame

from components.face import BLENDSHAPES
from game.view.face import Portraits

EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"


def test_the_talking_head_shuts_and_opens_its_lips(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARSAY_HOME", str(tmp_path))
    drawn, draw = [], Portraits.draw

    def watch(self, surface, rect, looks, weights, seconds):
        drawn.append(weights.copy())
        draw(self, surface, rect, looks, weights, seconds)

    monkeypatch.setattr(Portraits, "draw", watch)
    # Other tests hold fonts, which would not outlive pygame.
    monkeypatch.setattr(pygame, "quit", pygame.display.quit)
    example = runpy.run_path(str(EXAMPLES / "talking_head.py"))
    example["main"]('<speak><mark name="smile"/>Mama, papa.</speak>')
    most = dict(zip(BLENDSHAPES, np.max(drawn, axis=0), strict=True))
    assert min(most["phoneme_p_b_m"], most["phoneme_aa"], most["smile"]) > 0.5
