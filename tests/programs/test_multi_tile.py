"""--metric mtm, through both programs."""

import csv
import json
import os
from collections import Counter
from itertools import groupby

import pytest
from shell import lines, played, refusal, run

MTM = "--metric mtm"
ROW = "1 2 3/4 5 6/0 7 8"

# As lightln2's SlidingTilesSolver gives them, with the goal's blank in a corner.
EIGHT = [
    1, 4, 8, 16, 32, 64, 127, 244, 454, 856, 1576, 2854, 5117, 8588, 13466, 19739, 26558, 31485,
    30985, 23494, 11751, 3390, 589, 41, 1]
NINE = [
    1, 5, 8, 20, 32, 80, 127, 300, 458, 960, 1458, 3055, 4540, 8780, 12694, 23520, 33370, 57200,
    77373, 119315, 151791, 204225, 235617, 256305, 246642, 178775, 120853, 49655, 20885, 4530,
    1229, 440, 113, 30, 8, 5, 1]


def runs(moves):
    return len(list(groupby(moves)))


def answers(options, boards):
    return [json.loads(line) for line in lines(f"slidetb --output json {options}", boards)]


def test_the_export_has_the_published_counts_and_whole_runs():
    rows = list(csv.DictReader(lines(f"slidetb export --size 3x3 {MTM}")))
    counts = Counter(int(row["distance"]) for row in rows)
    assert [counts[distance] for distance in range(len(counts))] == EIGHT
    distances = {row["board"]: int(row["distance"]) for row in rows}
    for row in rows[1::101]:
        assert distances[played(row["board"], row["move"])] == int(row["distance"]) - 1


def test_a_table_with_lines_of_five_has_the_published_counts():
    run(f"slidetb-gen 2x5 {MTM} && slidetb-gen 2x5 && slidetb-gen verify home/slidetb/*-mtm.mdb")
    [database] = map(json.loads, lines(f"slidetb info --size 2x5 {MTM} --output json"))
    [table] = database["tables"]
    assert (database["format"], table["metric"], table["counts"]) == (3, "mtm", NINE)
    assert sorted(os.listdir("home/slidetb")) == ["5x2-blank0-mtm.mdb", "5x2-blank0.mdb"]
    for metric, farthest in ("mtm", "36"), ("stm", "55"):
        ask = f"slidetb --metric {metric}"
        [board] = lines(f"{ask} random --size 2x5 --distance max")
        assert lines(f"{ask} --output length {board}") == [farthest]


@pytest.mark.parametrize("command, printed", [
    (f"{ROW}", ["rr"]),
    (f"{ROW} --output length", ["1"]),
    (f"{ROW} --output tiles", ["8"]),
    (f"{ROW} --output steps", ["1. Slide 8 left"]),
    (f"{ROW} --output boards", ["1 2 3", "4 5 6", ". 7 8", "", "1 2 3", "4 5 6", "7 8 ."]),
    (f"hint {ROW}", ["rr 8 0", "r 7 1", "u 4 2", "uu 1 2"]),
    (f"check {ROW} --moves 8", ["optimal"]),
    (f"check {ROW} --moves '7 8'", ["optimal"]),
    (f"check {ROW} --moves uuddrr || true", ["suboptimal 2"]),
    (f"check {ROW} --moves uurrr || true", ["illegal 2"]),
    (f"check {ROW} --moves '1 5' || true", ["illegal 2"]),
    ("apply --size 3x3 --moves 3", ["1 2 0/4 5 3/7 8 6"]),
])
def test_commands_count_runs(command, printed):
    assert lines(f"slidetb {MTM} {command}") == printed


@pytest.mark.parametrize("size, goal", [("4x4", "last"), ("4x4", "spiral"), ("3x5", "first")])
def test_coloured_patterns_agree_with_a_plain_search(size, goal):
    options = f"{MTM} --goal {goal}"
    run(f"slidetb-gen {size} {options} --max-size 300kB -o a.mdb && slidetb-gen verify a.mdb")
    boards = run(f"slidetb random --size {size} {options} --distance 9 -n 10 --seed 1").stdout
    for method in "--db a.mdb --method table", "--method bidirectional", "--method fast":
        assert [runs(a["moves"]) for a in answers(f"{options} {method}", boards)] == [9] * 10


def test_a_walk_never_makes_two_moves_along_one_line():
    boards = run(f"slidetb random --size 4x4 {MTM} --walk 3 -n 50 --seed 1").stdout
    assert set(lines(f"slidetb {MTM} --output length", boards)) == {"3"}


def test_fast_answers_count_runs_and_improve_in_them():
    board = lines("slidetb random --size 6x6 --seed 1")[0]
    [single] = lines(f"slidetb --method fast --time-limit 0.001 {board}")
    [answer] = answers(f"{MTM} --time-limit 0.05 --improve {single} {board}", "")
    assert answer["lower_bound"] <= answer["length"] == runs(answer["moves"]) <= runs(single)
    run(f"slidetb check {MTM} --accept valid --moves {answer['moves']} {board}")


def test_refusals_name_the_metric():
    assert "up to 16 cells" in refusal(f"slidetb-gen 5x5 {MTM}", 2)
    assert f"slidetb-gen 3x4 {MTM}" in refusal(f"slidetb export --size 3x4 {MTM}", 3)
    assert "stm or mtm" in refusal(f"slidetb --metric htm {ROW}", 2)
