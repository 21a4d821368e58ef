"""Whatever holds a board is answered, or is named on standard error."""

from pathlib import Path

import pytest
from shell import lines, run


@pytest.mark.parametrize("text, options", [
    ("board,board\n123456078,123456708\n", ""),
    ('{"board": "123456078", "board": "123456708"}', ""),
    ("board,goal,goal\n123456078,123456780,123456708\n", ""),
    ('{"board": "123456078", "path": [{"move": "r", "board": [1,2,3,4,5,6,7,0,8]}]}', ""),
    ('{"board": "123456078", "path": [null, "123456708"]}', ""),
    ("Board,board\n123456708,123456078\n", "--field board")])
def test_a_board_in_another_field_is_named(text, options):
    done = run(f"slidetb {options}", text)
    assert done.stdout == "rr\n" and "which is not answered" in done.stderr


@pytest.mark.parametrize("header, record", [
    ("board,target\n", "123456078,{}\n"), ("", '{{"board": "123456078", "target": "{}"}}\n')])
def test_a_board_is_named_in_a_field_that_starts_out_empty(header, record):
    Path("boards").write_text(header + record.format("") * 1000 + record.format("123456708"))
    assert "'target' holds a board" in run("slidetb -i boards").stderr


@pytest.mark.parametrize("line, answer", [
    ("Start - 123456708", "r"), ("Start - 1-2-3-4-5-6-7-0-8", "r"), ("Start - 12345678", "invalid"),
    ('{"state": "123456708"}', "invalid"), ("Start 123456708 goal 123456780", "invalid")])
def test_a_line_with_a_packed_board_is_no_title(line, answer):
    status = 2 if answer == "invalid" else 0
    assert lines("slidetb", f"123456078\n{line}\n123450786\n", status) == ["rr", answer, "d"]


@pytest.mark.parametrize("name", ["Goal", "Goal:"])
def test_a_bad_goal_is_no_title(name):
    text = f"123456078\n{name} - 12345678\n123450786\n"
    assert lines("slidetb", text, 2) == ["invalid", "invalid"]


def test_a_line_with_a_packed_board_is_no_header():
    assert lines("slidetb", "Board 2 => 123456708 ;\n123456078\n", 2) == ["invalid", "rr"]
