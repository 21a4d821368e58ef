"""What a course needs of the command line: tables of counts, and grading by id."""

import csv
import json
from pathlib import Path

import pytest
from shell import lines, refusal, run

BOARDS = "id,board\na,123456078\nb,123456708\nc,213456780\n"


def test_csv_has_the_fields_of_json():
    text, ask = "123456078\n213456780\n=1+1 2 3 4 5 6 7 8 0\n867254301\n", "slidetb --method astar"
    rows = list(csv.DictReader(lines(f"{ask} --max-length 9 --stats --output csv", text, 2)))
    objects = map(json.loads, lines(f"{ask} --max-length 9 --stats --output json", text, 2))
    assert [row["status"] for row in rows] == ["solved", "unsolvable", "invalid", "none"]
    for row, fields in zip(rows, objects):
        assert {key for key, value in row.items() if value} == fields.keys()
        assert not row["error"].startswith(("=", "+", "-", "@"))


@pytest.mark.parametrize("answers", [
    "id,moves\nc,unsolvable\nb,r\na,rr\n", "\ufeffSolution;ID\r\n-1;c\r\nrr;a\r\nr;b\r\n",
    '{"id": "b", "moves": "r"}\n{"id": "c", "status": "unsolvable"}\n{"id": "a", "answer": "R2"}',
    '[\n{"id": "c", "path": "-1"},\n{"id": "a", "path": ["R", "R"]},\n{"id": "b", "path": "r"}]',
    "name,moves\nx,rr\ny,r\nz,unsolvable\n"])
def test_answers_go_by_id_where_both_have_one(answers):
    Path("boards").write_text(BOARDS)
    assert lines("slidetb check -i boards --answers -", answers) == ["optimal"] * 3


@pytest.mark.parametrize("answers, cause", [
    ("id,moves\nc,-1\nb,r\n", "line 2: there is no answer"),
    ("id,moves\nc,-1\na,rr\nb,r\na,r\n", "more than one answer for 'a'"),
    ("id,moves\nc,-1\na,r,r\nb,r\n", "line 3: this row has 3 fields"),
    ("id,moves\nc,-1\nz,rr\nb,r\n", "line 3: this answer is for no board"),
    ('{"id": "c", "moves": "-1"}\n{"id": "a", "moves" "rr"}\n{"id": "b", "moves": "r"}', "line 2")])
def test_a_bad_answer_changes_no_other_grade(answers, cause):
    Path("boards").write_text(BOARDS)
    done = run("slidetb check -i boards --answers -", answers, 2)
    assert done.stdout.split() == ["invalid", "optimal", "optimal"]
    assert cause in done.stderr


def test_an_invalid_board_takes_its_own_answer():
    Path("boards").write_text(BOARDS.replace("123456078", "123456778"))
    assert lines("slidetb check -i boards --answers -", "id,moves\nb,r\nc,-1\na,rr\n", 2) == [
        "invalid", "optimal", "optimal"]


@pytest.mark.parametrize("boards, answers", [
    ("id,board\na,123456078\na,123456078\n", "id,moves\na,rr\n"),
    ("id,board\n,123456708\na,123456078\n", "id,moves\na,rr\n,r\n"),
    ("board\n123456078\n123456708\n", "id,moves\nb,rr\na,r\n")])
def test_a_complete_file_of_answers_gets_no_complaint(boards, answers):
    Path("boards").write_text(boards)
    assert lines("slidetb check -i boards --answers -", answers) == ["optimal"] * 2


def test_a_board_is_never_graded_on_the_answer_of_another():
    Path("boards").write_text("id,board\n,123456708\na,123456078\nb,123456078\n")
    done = run("slidetb check -i boards --answers -", "id,moves\na,rr\nz,rr\n", 2)
    assert done.stdout.split() == ["invalid", "optimal", "invalid"]
    assert "answers for only 1 of the boards" in done.stderr


@pytest.mark.parametrize("text, options, ids", [
    ("id,board\na,123456078,3\nb,123456708\n", "", ["a", "b"]),
    ("board,id\n1,2,3,a\n123456708,b\n", "", ["", "b"]),
    ('{"id": "a" "board"}\n{"id": "b", "board": "123456708"}\n', "", ["", "b"]),
    ("id,board\na,123456778\n,123456780\nb,123456708\n,123456780\n", "--pairs", ["a", "b"]),
    ("id,board\n\u0645\u200c\u0647,123456778\n", "", ["\u0645\u200c\u0647"])])
def test_ids_come_back_after_a_bad_first_record(text, options, ids):
    Path("boards").write_text(text, encoding="utf-8")
    ask = f"slidetb -i boards {options} --output"
    assert [row["id"] for row in csv.DictReader(lines(f"{ask} csv", status=2))] == ids
    assert [json.loads(line).get("id", "") for line in lines(f"{ask} json", status=2)] == ids


@pytest.mark.parametrize("options, cause", [
    ("123456708 --weight 2", "astar"), ("123456708 --method astar --weight 0.5", "at least 1"),
    ("123456708 --stats", "json"), ("123456708 --method greedy --all", "shortest"),
    ("hint 123456708 --method dfs", "shortest"),
    ("random --size 3x3 --balanced", "needs its distances"),
    ("random --size 3x3 --distance 3 --walk 1", "no set distance"),
    ("random --size 3x3 --distance 8-26 --balanced -n 10", "at least 19 boards"),
    ("random --size 3x3 --distance 0-3 --balanced --unique -n 8", "1 such board at distance 0"),
    ("123456708 --method fast --max-length 3", "cannot prove"),
    ("random --size 4x4 --distance 75", "--direct"), ("random --size 5x5 --distance 9-99", "45"),
    ("random --size 3x3 --distance 30-32 --balanced -n 3", "0 to 31")])
def test_refusals(options, cause):
    assert cause in refusal(f"slidetb {options}", 2)


@pytest.mark.parametrize("size, more", [("3x3", ""), ("5x5", ""), ("5x5", "--direct --unique")])
def test_a_balanced_draw(size, more):
    boards = run(f"slidetb random --size {size} --distance 8-11 --balanced -n 12 {more}").stdout
    assert lines("slidetb --output length", boards) == ["8", "9", "10", "11"] * 3
