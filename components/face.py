"""The blendshapes of a face."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

_PHONEMES = (
    "aa", "ae_ax_ah", "ao", "aw", "ay", "d_t_n", "er", "ey_eh_uh", "f_v", "h", "k_g_ng",
    "l", "ow", "oy", "p_b_m", "r", "s_z", "sh_ch_jh_zh", "th_dh", "w_uw", "y_iy_ih_ix",
)  # fmt: skip
BLENDSHAPES = (*(f"phoneme_{name}" for name in _PHONEMES), "smile", "frown")

Weights = NDArray[np.float32]
"""One weight from 0 to 1 for each of BLENDSHAPES."""


@dataclass(slots=True, eq=False)
class Viseme:
    """What a mouth is doing now."""

    weights: Weights = field(default_factory=lambda: np.zeros(len(BLENDSHAPES), np.float32))
    group: str = "X"
    """The mouth frame of a small sprite, by Rhubarb's letters: X is at rest, A closed, to H."""
