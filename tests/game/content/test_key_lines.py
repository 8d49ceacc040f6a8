import pytest

from game.content.files import Source
from game.content.key_lines import with_lines
from game.content.mistakes import Mistake

TEXT = """# [a] = "
when = 1979-05-27 07:32:00.5
text = '''
[[job.shifts]]
'''
[[job.shifts]]
at = "] \\" # ["
[[ job . 'shifts' ]]
[[job.shifts.do]]
say = [  # a, b
  1.5, [],
  { "Old\\u0020Tom" = "", b = [{ c = 1 },
    { c = 2 }] },
]
If.Flag = \"\"\"a "b"
\"\"\"\"
last = 1"""
LINES = {
    "when": 2,
    "job.shifts[1].at": 7,
    "job.shifts[2].missing": 8,
    "job.shifts[2].do[1].say[3].Old Tom": 12,
    "job.shifts[2].do[1].say[3].b[2].c": 13,
    "job.shifts[2].do[1].if.flag": 15,
    "job.shifts[2].do[1].last": 17,
}


@pytest.mark.parametrize(("key", "line"), LINES.items())
def test_a_key_is_found_however_it_is_written(key, line):
    (found,) = with_lines([Mistake("a", key, "", "")], [Source("a", "a", TEXT, {})])
    assert found.spot == f"line {line}, {key}"
