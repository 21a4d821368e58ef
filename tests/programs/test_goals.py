"""Goals that ask for less, as the programs read them and answer them."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from shell import HARDEST, HOPELESS, limits_memory, lines, refusal, run

ALIKE = "1 1 2/2 3 3/4 4 0"


@pytest.mark.parametrize("text, options", [
    ("board,goal\n1 2 3/4 5 6/0 7 8,1 2 3/? ? ?/7 ? ?\n1 2 3/4 5 6/7 0 8,rows\n"
     f"1 1 2/2 3 3/4 0 4,{ALIKE}\n", ""),
    ('{"start": "123456078", "target": "123???7??"}\n{"start": "123456708", "target": "rows"}\n'
     '{"start": [1,1,2,2,3,3,4,0,4], "target": [[1,1,2],[2,3,3],[4,4,0]]}\n', ""),
    ("start: 1 2 3/4 5 6/0 7 8\ngoal: 1 2 3/? ? ?/7 ? ?\nstart: 1 2 3/4 5 6/7 0 8\ngoal: rows\n"
     f"start: 1 1 2/2 3 3/4 0 4\ngoal: {ALIKE}\n", ""),
    ("1 2 3\n4 5 6\n0 7 8\n\n1 2 3\n? ? ?\n7 ? ?\n\n1 2 3\n4 5 6\n7 0 8\n\n? ? ?\n? ? ?\n? 8 ?\n\n"
     "1 1 2\n2 3 3\n4 0 4\n\n1 1 2\n2 3 3\n4 4 0\n", "--pairs"),
])
def test_a_record_has_its_own_goal(text, options):
    Path("boards").write_text(text)
    assert lines(f"slidetb -i boards {options}") == ["r"] * 3
    assert lines(f"slidetb {options}", text) == ["r"] * 3


@pytest.mark.parametrize("text", [
    "1 1 2 2 3 3 4 0 4\n1 1 2 2 3 3 0 4 4\n", "1 1 2\n2 3 3\n4 0 4\n\n1 1 2\n2 3 3\n0 4 4\n",
    "id,cells\n7,112233404\n8,112233044\n", "[[1,1,2,2,3,3,4,0,4], [1,1,2,2,3,3,0,4,4]]"])
def test_boards_repeat_numbers_only_under_such_a_goal(text):
    assert lines(f"slidetb --goal '{ALIKE}'", text) == ["r", "rr"]
    assert set(lines("slidetb --goal rows", text, status=2)) == {"invalid"}


def test_a_slip_in_a_goal_or_a_board_names_the_tile():
    assert "tile 8" in refusal("slidetb", 2, "board,goal\n123456708,123456770\n")
    assert "3 of tile 1" in refusal(f"slidetb --goal '{ALIKE}'", 2, "1 1 1/2 3 3/4 0 4\n")
    assert "repeated" in refusal("slidetb rank 1 1 2 2 3 3 4 0 4", 2)
    assert "a cell for each tile" in refusal("slidetb export --size 3x3 --goal rows", 2)


def test_generated_tables_are_found_and_kept_apart():
    assert "slidetb-gen 4x4 --goal fringe" in refusal(
        f"slidetb --goal fringe --method table {HARDEST}", 3)
    row = "1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?"
    goals = ["fringe", row, "1 ? ? ?/5 ? ? ?/9 ? ? ?/13 ? ? ?"]
    without = [lines(f"slidetb --goal '{goal}' {HARDEST}") for goal in goals]
    run(f"slidetb-gen 4x4 --goal fringe && slidetb-gen 4x4 --goal '{row}'")
    assert [lines(f"slidetb --goal '{goal}' {HARDEST} --method table") for goal in goals] == without
    [table] = json.loads(run("slidetb info --goal fringe --output json").stdout)["tables"]
    assert (table["kind"], table["entries"]) == ("distances", 5_765_760)


def test_a_few_alike_tiles_use_the_ordinary_tables():
    goal = "1 1 3 4/5 6 7 8/9 10 11 12/13 14 15 0"
    run(f"slidetb-gen 4x4 --goal '{goal}' --max-size 400kB -o a.mdb")
    boards = lines(f"slidetb random --goal '{goal}' --walk 30 -n 5 --seed 1")
    ask = f"slidetb --goal '{goal}' --order udlr"
    assert lines(f"{ask} --db a.mdb --method table", "\n".join(boards)) == lines(
        f"{ask} --method idastar", "\n".join(boards))


def test_a_review_that_runs_out_of_time_guesses_nothing():
    done = run(f"slidetb review {HARDEST} --moves r --method idastar --time-limit 0.01", status=4)
    assert done.stdout.splitlines()[1].split() == ["1", "r", "15", "?", "?", "?"]
    assert "shortest at least" in done.stdout
    assert "move 1 is illegal" in refusal("slidetb review 123456708 --moves d", 2)


def test_a_review_says_which_position_its_bound_is_about():
    away = run(f"slidetb {HOPELESS} --method fast --time-limit 0.01").stdout.strip()
    away = away[::-1].translate(str.maketrans("udlr", "durl"))
    goal = run("slidetb apply --size 5x5 --moves ''").stdout.strip()
    done = run(f"slidetb review {goal} --moves {away} --time-limit 0.001 --output json", status=4)
    review = json.loads(done.stdout)
    made, bound = map(int, re.search(r"after move (\d+):.* at least (\d+)", done.stderr).groups())
    assert review["shortest"] == 0 < bound <= made


def test_a_table_is_suggested_only_if_it_would_help():
    farthest = "slidetb random --size 5x5 --distance max --goal"
    assert "slidetb-gen" in refusal(f"{farthest} '1 2 3 4 5{'/? ? ? ? ?' * 4}'", 3)
    assert "slidetb-gen" not in refusal(f"{farthest} rows", 3)

    ask = f"slidetb {HOPELESS} --goal rows --time-limit 0.001"
    assert "slidetb-gen 5x5 --goal rows" in refusal(ask, 4)
    run("slidetb-gen 5x5 --goal rows --max-size 100kB")
    assert "slidetb-gen" not in refusal(ask, 4)


@limits_memory
def test_a_list_that_runs_out_of_memory_says_so():
    command = ("slidetb '9 7 4 10/13 1 3 5/14 15 12 1/6 0 11 8' --all --threads 1 "
               "--goal '1 1 3 4/5 6 7 8/9 10 11 12/13 14 15 0'")
    runs = [subprocess.run(["bash", "-c", f"ulimit -v {kilobytes}; {command}"], capture_output=True)
            for kilobytes in [*range(4000, 12000, 100), 200000]]
    assert {len(done.stdout.split()) for done in runs if done.returncode == 0} == {2}
