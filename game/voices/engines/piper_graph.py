"""Changes a Piper model's graph, so that it gives phoneme times and the same sound every time."""

from pathlib import Path

import numpy as np
import onnx
from onnx.helper import make_node
from onnx.numpy_helper import from_array
from piper.patch_voice_with_alignment import add_alignment_output

NOISE_CHANNELS = 192
NOISE_FRAMES = 1024
"""Twelve seconds, after which it repeats."""


def prepared(path: Path) -> bytes:
    model = onnx.load(path)
    if len(model.graph.output) == 1:
        add_alignment_output(model)
    _fix_the_noise(model.graph)
    return bytes(model.SerializeToString())


def _fix_the_noise(graph: onnx.GraphProto) -> None:
    """Otherwise a name's three inflections would be three takes, each at its own pitch.

    The last random node feeds the decoder. It becomes a look-up in a table of noise.
    """
    index = max(i for i, node in enumerate(graph.node) if node.op_type == "RandomNormalLike")
    [like], [noise] = graph.node[index].input, graph.node[index].output
    table = np.random.default_rng(0).standard_normal((1, NOISE_CHANNELS, NOISE_FRAMES), np.float32)
    constants = {"table": table, "0": 0, "1": 1, "2": 2, "frames": NOISE_FRAMES}
    graph.initializer.extend(
        from_array(np.asarray(value), f"noise_{name}") for name, value in constants.items()
    )
    nodes = [
        make_node("Shape", [like], ["noise_shape"]),
        make_node("Gather", ["noise_shape", "noise_2"], ["noise_length"]),
        make_node("Range", ["noise_0", "noise_length", "noise_1"], ["noise_steps"]),
        make_node("Mod", ["noise_steps", "noise_frames"], ["noise_columns"]),
        make_node("Gather", ["noise_table", "noise_columns"], [noise], axis=2),
    ]
    del graph.node[index]
    for node in reversed(nodes):
        graph.node.insert(index, node)
