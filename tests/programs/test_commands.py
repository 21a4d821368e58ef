import collections
import csv
import json

import pytest
from shell import HARDEST, lines, played, refusal, run


def test_hint():
    assert lines("slidetb hint 1 2 3/4 0 6/7 5 8") == ["d 5 1", "u 2 3", "l 4 3", "r 6 3"]
    assert lines("slidetb hint 2 1/3 0") == ["unsolvable"]


@pytest.mark.parametrize("board, moves, verdict", [
    ("123456x78", "Rr", "optimal"), ("123456x78", "udrr", "suboptimal 2"),
    ("123456x78", "rd", "illegal 2"), ("123456x78", "r", "unsolved"),
    ("123456x78", "unsolvable", "unsolved"), ("21345678x", "unsolvable", "optimal"),
    ("12345678x", "''", "optimal"),
])
def test_check(board, moves, verdict):
    assert lines(f"slidetb check {board} --moves {moves}", status=verdict != "optimal") == [verdict]


def test_export_is_consistent_and_agrees_with_info():
    rows = {row["board"]: row for row in csv.DictReader(lines("slidetb export --size 2x3"))}
    assert len(rows) == 360
    assert rows["1 2 3/4 5 0"] == {"board": "1 2 3/4 5 0", "distance": "0", "move": ""}
    for board, row in rows.items():
        after = rows[played(board, row["move"])]
        assert int(after["distance"]) == max(0, int(row["distance"]) - 1)

    [database] = map(json.loads, lines("slidetb info --size 2x3 --goal last --output json"))
    counts = collections.Counter(int(row["distance"]) for row in rows.values())
    assert database["tables"][0]["counts"] == [counts[depth] for depth in range(len(counts))]


def test_the_two_hardest_boards_are_drawn():
    drawn = set(lines("slidetb random --size 3x3 --distance max -n 50 --seed 1"))
    assert drawn == {"8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"}


@pytest.mark.parametrize("command", ["random --distance max", "export"])
def test_commands_say_when_they_need_a_move_table(command):
    assert "slidetb-gen 3x4" in refusal(f"slidetb {command} --size 3x4", 3)
    assert "up to 14 cells" in refusal(f"slidetb {command} --size 4x4", 3)


@pytest.mark.parametrize("program", ["slidetb", "slidetb-gen"])
def test_help_and_version(program):
    assert "Examples:" in lines(f"{program} --help")
    assert lines(f"{program} help") == lines(f"{program} --help")
    assert lines(f"{program} --version")[0].startswith(f"{program} 3.")


def test_info_fits_a_screen_and_describes_a_file():
    assert len(lines("slidetb info")) <= 24 < len(lines("slidetb info --details"))
    run("slidetb-gen 2x5 -o 'my table' --quiet")
    heading, table = lines("slidetb info 'my table'")
    assert heading.startswith("my table: ") and table.startswith("  2x5 and 5x2 move table")


@pytest.mark.parametrize("command, meant", [
    ("slidetb hnit 123456078", "hint"), ("slidetb Hint 123456078", "hint"),
    ("slidetb chek 1 2 3 4 5 6 7 8", "check"), ("slidetb randomm --size 3x3", "random"),
    ("slidetb 123456078 --metod bfs", "--method"), ("slidetb --gaol=first", "--goal"),
    ("slidetb --time 1", "--time-limit"), ("slidetb --max_length 1", "--max-length"),
    ("slidetb-gen verfy a", "verify"), ("slidetb-gen 3x3 --forse", "--force"),
])
def test_a_slip_gets_a_suggestion(command, meant):
    assert f"did you mean {meant}?" in refusal(command, 2)


def test_other_words_may_still_be_the_blank():
    assert lines("slidetb blank 1/3 2 --output length") == ["2"]


def test_an_id_comes_back_under_every_command():
    boards = 'id,board\n"=1,x",123456708\n'
    for command in "solve", "hint", "check --answers <(echo r)":
        [line] = lines(f"slidetb {command} --output json", boards)
        assert list(json.loads(line).items())[-1] == ("id", "=1,x")
    for command in "solve", "check --answers <(echo r)":
        header, row = lines(f"slidetb {command} --output csv", boards)
        assert header.endswith(",id") and row.endswith(""","'=1,x\"""")


def test_a_row_that_gave_up_has_its_node_counts():
    [line] = lines(f"slidetb {HARDEST} --time-limit 0.01 --output json --stats", status=4)
    assert json.loads(line).keys() >= {"expanded", "generated", "seconds", "lower_bound"}


def test_the_help_lists_only_the_forms_that_a_command_has():
    for command, forms in ("check", "json or csv"), ("review", "json"):
        [line] = lines(f"slidetb {command} --help | grep -e --output")
        assert line.split(maxsplit=2)[2] == forms


def test_review_keeps_the_notation():
    [line] = lines("slidetb review 123456078 --moves DUL2 --notation slidy --output json")
    assert [(step["move"], step["best"]) for step in json.loads(line)["steps"][:2]] == [
        ("D", ["L"]), ("U", ["U"])]
