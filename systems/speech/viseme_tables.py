"""Which blendshape, and which small mouth frame, shows each of Amazon Polly's visemes."""

from collections.abc import Mapping

SILENCE = "sil"
REST_GROUP = "X"

_ROWS = (
    # Spellings (Polly's, then Didimo's), default shape, Didimo's shape, Rhubarb's letter
    ("p", "p_b_m", "p_b_m", "A"),
    ("t", "d_t_n", "d_t_n", "B"),
    ("S SS", "sh_ch_jh_zh", "s_z", "B"),
    ("T TT", "th_dh", "d_t_n", "B"),
    ("f", "f_v", "f_v", "G"),
    ("k", "k_g_ng", "k_g_ng", "B"),
    ("i", "y_iy_ih_ix", "ay", "B"),
    ("r", "r", "r", "B"),
    ("s", "s_z", "s_z", "B"),
    ("u", "w_uw", "ey_eh_uh", "F"),
    ("@ &", "ae_ax_ah", "aa", "C"),
    ("a", "aa", "ae_ax_ah", "D"),
    ("e", "ey_eh_uh", "ey_eh_uh", "C"),
    ("E EE", "ey_eh_uh", "ao", "C"),
    ("o", "ow", "ao", "E"),
    ("O OO", "ao", "aw", "E"),
    ("l", "l", "", "H"),
    ("J", "sh_ch_jh_zh", "", "B"),
)
_GROUPS = {name: row[3] for row in _ROWS for name in row[0].split()}

TABLES: dict[str, Mapping[str, str]] = {
    table: {name: f"phoneme_{row[at]}" for row in _ROWS if row[at] for name in row[0].split()}
    for table, at in (("default", 1), ("didimo", 2))
}
"""A viseme that a table does not name gives the rest pose."""


def group_of(viseme: str) -> str:
    """Rhubarb Lip Sync's letter for a viseme. Silence and unknown names are at rest."""
    return _GROUPS.get(viseme, REST_GROUP)
