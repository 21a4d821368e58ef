import json
import subprocess

import pytest
from shell import HOPELESS, limits_memory, lines, played, refusal, run


def goal(side):
    cells = [*map(str, range(1, side * side)), "0"]
    return "/".join(" ".join(cells[i:i + side]) for i in range(0, len(cells), side))


def test_fast_says_what_is_proved():
    [board] = lines("slidetb random --size 9x9 --seed 1")
    answer = json.loads(run("slidetb --method fast --time-limit 0.05 --output json", board).stdout)
    assert played(board, answer["moves"]) == goal(9)
    assert answer["method"] == "fast" and not answer["optimal"]
    assert 400 < answer["lower_bound"] < answer["length"] == len(answer["moves"])

    [hint] = map(json.loads, lines("slidetb hint --method fast --time-limit .05 --output json",
                                   board))
    assert hint["length"] == hint["moves"][0]["left"] + 1
    assert {move["optimal"] for move in hint["moves"]} == {False}


@limits_memory
def test_fast_answers_in_little_memory():
    [board] = lines("slidetb random --size 16x16 --seed 1")
    [moves] = lines("ulimit -v 20000; slidetb --method fast --time-limit 0.5", board)
    assert played(board, moves) == goal(16)


def test_improve():
    assert lines("slidetb 123456x78 --improve 'u d r r'") == ["rr"]
    assert "do not solve" in refusal("slidetb 123456x78 --improve r", 2)
    assert "--notation slidy" in refusal("slidetb 123456x78 --improve L2", 2)


@pytest.mark.parametrize("asked", ["--all", "--order udlr", "check --moves rr"])
def test_what_needs_a_shortest_solution_refuses_fast(asked):
    assert "the fast method" in refusal(f"slidetb {asked} 123456x78 --method fast", 2)


@pytest.mark.parametrize("asked", ["", "hint", "--all", "--order udlr", "--max-length 200",
                                   "--max-length 200 --part 1/2"])
def test_giving_up_suggests_fast_just_where_it_is_taken(asked):
    command = f"slidetb {asked} {HOPELESS} --time-limit 0.01"
    is_suggested = "--method fast" in run(command, status=4).stderr
    run(f"{command} --method fast", status=0 if is_suggested else 2)


def test_giving_up_names_fast_and_a_bound():
    done = run(f"slidetb hint {HOPELESS} --time-limit 0.05 --output json", status=4)
    assert "--method fast" in done.stderr
    assert 60 <= json.loads(done.stdout)["lower_bound"] <= 120


def test_waiting_for_the_reader_takes_none_of_the_time():
    ask = "slidetb 8 6 7/2 5 4/3 0 1 --all --output boards --time-limit 1"
    expected = run(ask).stdout
    with subprocess.Popen(ask.split(), stdout=subprocess.PIPE, text=True, pipesize=4096) as program:
        first = program.stdout.readline()
        run(f"slidetb {HOPELESS} --method idastar --time-limit 1", status=4)  # the limit passes
        assert first + program.stdout.read() == expected and len(expected) > 20_000
    assert program.returncode == 0


def test_steps():
    assert lines("slidetb --output steps", "1 2 3/4 0 6/7 5 8\n12345678x\n") == [
        "1. Slide 5 up", "2. Slide 8 left", "", "Nothing to slide"]


def test_a_stronger_heuristic_expands_less():
    answers = [json.loads(run(f"slidetb 867254301 --method astar --heuristic {name} --output json")
                          .stdout) for name in ("misplaced", "manhattan", "conflicts")]
    assert [answer["length"] for answer in answers] == [31] * 3
    assert answers[0]["expanded"] > answers[1]["expanded"] > answers[2]["expanded"]


def test_levels():
    levels = lines("slidetb random --size 12x12 --distance 150 --direct -n 3 --unique --seed 1")
    assert len(set(levels)) == 3
    assert lines("slidetb --output length", "\n".join(levels)) == ["150"] * 3
    assert len(set(lines("slidetb random --size 2x2 -n 12 --unique"))) == 12
    for asked in ("3x3 --distance 1", "6x6 --distance 1", "6x6 --walk 1"):
        done = run(f"slidetb random --size {asked} -n 3 --unique", status=2)
        assert done.stdout == "" and "only 2" in done.stderr
    for how in ("80 --direct", "68"):
        assert "time" in refusal(f"slidetb random --size 4x4 --time-limit 0.05 --distance {how}", 4)
