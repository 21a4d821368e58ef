"""Files as courses, datasets and other tools write them."""

import json
from pathlib import Path

import pytest
from shell import lines, refusal, run

TWO, THREE = "1,2,3,4,5,6,0,7,8", "1,2,3,0,5,6,4,7,8"  # so many moves
HEX = "123456789abcd0ef"  # two


def ordered(side):
    cells = [*map(str, range(1, side * side)), "0"]
    return "".join(" ".join(cells[i:i + side]) + "\n" for i in range(0, len(cells), side))


@pytest.mark.parametrize("text, answers", [
    ("12345xo78\n1234567x8", "invalid 1"),
    ("#REF!\nNaN\n#N/A\n1234567x8", "invalid invalid invalid 1"),
    (f"{HEX}\n" * 17, "2 " * 17),
    (f"0x{HEX.upper()}\n1234\n5678\n9abc\nd0ef\n1234/5678/9abc/d0ef", "2 2 2"),
    (ordered(17) + "1234567x8", "invalid 1"),
    ("17\n" + ordered(17), "invalid"),
    ("".join(f"{2 * row} {2 * row + 1}\n" for row in range(24, -1, -1)), "invalid"),
    ("9\n" + ordered(9) + ordered(10), "0 0"),
    ("2 3\n1 2 3\n4 0 5\n3 2\n1 2\n3 4\n0 5\n2 2\n1 2\n0 3", "1 1 1"),
    ("1 2\n3 4\n0 5", "1"),
    ("3x3\n123\n456\n078", "2"),
    ("2x8\n134\n567", "-1"),
    ("2x8\n" + "1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8\n" * 2, "1 1"),
    ("2x3:1,2,3/4,0,5", "1"),
    ("int start[3][3] = {{1,2,3},{4,5,6},{0,7,8}};", "2"),
    ("1 2 3 4 5 6 b 7 8\n1 2 3\n4 5 6\nB 7 8\n1,2,3,4,5,6,-1,7,8", "2 2 2"),
    ("1 2 3\n4 5 6\n9 7 8\n\n1 2 3\n4 5 6\n7 8 9\n10 0 11", "2 1"),
    (str([row.split() for row in ordered(9).splitlines()]), "0"),
    (f"[[{TWO}], null, [{THREE}], [1, 2", "2 invalid 3 invalid"),
    (f'{{"a": [1, 2\n{{"a": [{TWO}]}}\n[1, 2,\n[{THREE}]', "invalid 2 invalid 3"),
    (f'id,board,note\n1,"{TWO}",:(\n2,"{TWO},5" nail\n3,"{THREE}",\n', "2 invalid 3"),
    (f'a,b\n"{TWO}",junk\njunk,"{THREE}"\n', "invalid"),
    ("board,goal\n123804765,spiral\n123456078,\n123456078,nope\n1 2 3 4 0 5,1 2 3/4 5 0",
     "0 2 invalid 1"),
    ("8\n-1\n1 2 3\n4 5 6\n0 7 8", "invalid"),
    ("(define (problem p)\n (:objects t1 t2)\n (:init (at t1 p1 p1)\n (at t2 p1 p2)))", "invalid"),
], ids=lambda value: value[:24])
def test_answers(text, answers):
    status = 2 * ("invalid" in answers)
    assert lines("slidetb --output length", text, status) == answers.split()


def test_a_board_on_the_command_line_has_no_running_number():
    assert lines("slidetb 1 2 3 4 5 6 7 1 0 8", status=2) == ["invalid"]
    assert lines("slidetb 1 2 3 4 5 6 7 -1 8") == ["r"]


@pytest.mark.parametrize("text, said, status", [
    ("Week 3\nBy the class\n1234567x8\n", "line 1: skipped", 0),
    (f"1 {TWO}\n2 {TWO}\n", "running number", 0),
    (",".join(map(str, range(9))) + f"\n{TWO}\n{TWO}\n", "--layout lines", 2),
    (f'a,b\n"{TWO}","{TWO}"\n"{TWO}","{TWO}"\n', "--field NAME", 2),
    (f"a,b,c,d,e,f,g,h,i,cost\n{TWO},2\n{TWO},2\n", "--field NAME", 2),
    (f"i,h,g,f,e,d,c,b,a\n{TWO}\n{TWO}\n", "not in order", 2),
    ("1 2 3 4 5 6 7 8\n" * 3, "mark the blank", 2),
    ("start,target\n283104765,123804765\n283104765,123804765\n", "read as the goal", 0),
    ("283104765\n123804765\n", "--pairs", 0),
])
def test_what_is_said_once(text, said, status):
    assert run("slidetb", text, status).stderr.count(said) == 1


def test_nothing_is_said_of_a_clean_file():
    assert run("slidetb", "283104765\n1234567x8\n").stderr == ""
    assert run("slidetb", "id,board\n1,1234567x8\n").stderr == ""


def test_a_records_goal_overrides_the_option_and_its_shape():
    assert lines("slidetb --goal '1 2/3 0'", "board,goal\n1234567x8,last\n1 2/0 3,") == ["r", "r"]


def test_a_missing_field_names_those_that_there_are():
    assert "'id', 'start'" in refusal("slidetb --field begin", 2, "id,start\n1,1234567x8\n")


@pytest.mark.parametrize("text", ["id,board\n1,\n2,\n", "id,board,moves\n1,,3\n2,,5\n",
                                  "a,b,board,c,d\n1,2,,3,0\n1,2,,0,3\n"])
def test_an_empty_board_column_is_not_made_up_from_the_others(text):
    done = run("slidetb", text, status=2)
    assert done.stdout.split() == ["invalid", "invalid"]
    assert done.stderr.count("there is no board here") == 2


@pytest.mark.parametrize("writer", ["export --size 2x3",
                                    "random --size 2x3 -n 50 --seed 1 | slidetb --output json"])
def test_it_reads_what_it_writes(writer):
    written = lines(f"slidetb {writer}")
    lengths = [json.loads(row)["length"] if row[0] == "{" else int(row.split(",")[1])
               for row in written if row[0] != "b"]
    assert list(map(int, lines("slidetb --output length", "\n".join(written)))) == lengths


@pytest.mark.parametrize("moves", ["'7 8'", "'right right'", "R2", "\"['R', 'R']\"", "'Right,r1'",
                                   "L2 --notation slidy", "'7, 8' --notation slidy"])
def test_moves_as_text(moves):
    assert lines(f"slidetb check 123456078 --moves {moves}") == ["optimal"]
    assert lines(f"slidetb apply 123456078 --moves {moves}") == ["1 2 3/4 5 6/7 8 0"]


@pytest.mark.parametrize("moves, cause", [
    ("r?r", "'?r'"), ("llll?", "'?'"), ("'7 8 r r'", "tile"), ("r0", "count"),
    ("r99999999999999999999", "too large"), ("r999999l999999", "more than"),
])
def test_moves_that_cannot_be_read(moves, cause):
    done = run(f"slidetb check 123456078 --moves {moves}", status=2)
    assert done.stdout == "invalid\n" and cause in done.stderr


def test_apply():
    assert lines("slidetb apply --size 3x3 --moves ul | slidetb") == ["rd"]
    assert "move 3 is illegal" in refusal("slidetb apply 123456078 --moves r3", 2)
    assert "--notation slidy" in refusal("slidetb check 123456078 --moves L2", 1)


def test_grading_in_bulk():
    Path("boards").write_text("123456078\n" * 4 + "123456778\n123456780\n213456780\n")
    Path("answers").write_bytes(
        b"\xef\xbb\xbfrr\r\nudrr\r\nlr\r\nhuh\r\nr\r\n\r\nUnsolvable\r\n\r\n")
    ask = "slidetb check -i boards --answers answers"
    done = run(ask, status=2)
    assert done.stdout.splitlines() == [
        "optimal", "suboptimal 2", "illegal 1", "invalid", "invalid", "optimal", "optimal"]
    assert "answers, line 4" in done.stderr and "boards, line 5" in done.stderr
    assert done.stderr.endswith("7 boards: 3 optimal, 1 suboptimal, 1 illegal, 2 invalid\n")
    assert list(map(json.loads, lines(f"{ask} --output json", status=2)))[1:3] == [
        {"verdict": "suboptimal", "length": 4, "shortest": 2}, {"verdict": "illegal", "step": 1}]


@pytest.mark.parametrize("answers, status", [("r\nudr\n", 0), ("r\n", 2), ("r\nr\nr\n", 2)])
def test_each_board_needs_one_answer(answers, status):
    Path("boards").write_text("1234567x8\n" * 2)
    assert len(lines("slidetb check -i boards --answers - --accept valid", answers, status)) == 2


def test_hints_in_bulk():
    solved, unsolvable = map(json.loads, lines("slidetb hint --output json", "1 2/0 3\n2 1/3 0"))
    assert solved == {"board": [[1, 2], [0, 3]], "status": "solved", "length": 1, "moves": [
        {"move": "r", "tile": 3, "left": 0}, {"move": "u", "tile": 1, "left": 2}]}
    assert unsolvable == {"board": [[2, 1], [3, 0]], "status": "unsolvable"}
