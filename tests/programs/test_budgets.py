"""--max-size, and which of several tables serves."""

import json
import os
import re
from pathlib import Path

import pytest
from shell import JUDGE, ROOT, limits_memory, lines, refusal, run


def info(path):
    return json.loads(run(f"slidetb info --output json --db {path}").stdout)


def nodes(options="", size="3x4"):
    board = run(f"slidetb random --size {size} --walk 80 --seed 2").stdout
    [answer] = lines(f"slidetb --output json --threads 1 {options}", board)
    return json.loads(answer)["generated"]


@pytest.mark.parametrize("size, budget", [
    ("3x3", 30_000), ("3x4", 200_000), ("2x7", 100_000), ("3x5", 300_000), ("5x5", 200_000),
    ("2x12", 100_000), ("3x4 4x4 --goal any", 500_000),
])
def test_the_file_fits_and_its_answers_are_shortest(size, budget):
    run(f"slidetb-gen {size} --max-size {budget} -o a.mdb && slidetb-gen verify a.mdb")
    assert budget / 20 < os.path.getsize("a.mdb") <= budget
    boards = run(f"slidetb random --size {size.split()[0]} --walk 30 -n 30 --seed 1").stdout
    assert (lines("slidetb --db a.mdb --method table --output length", boards) ==
            lines("slidetb --method idastar --output length", boards))


def test_a_budget_is_kept_to_the_byte():
    run("slidetb-gen 3x3 -o whole.mdb")
    size = os.path.getsize("whole.mdb")
    run(f"slidetb-gen 3x3 --max-size {size} -o a.mdb && cmp a.mdb whole.mdb")
    run(f"slidetb-gen 3x3 --max-size {size - 1} -o a.mdb")
    assert os.path.getsize("a.mdb") < size and info("a.mdb")["tables"][0]["kind"] == "pattern"


def test_too_small_a_budget_names_the_least_that_works():
    message = refusal("slidetb-gen 5x5 3x4 --max-size 1kB -o a.mdb", 2)
    assert os.listdir() == []
    least = int(re.search(r"least that works is (\d+) kB", message)[1])
    run(f"slidetb-gen 5x5 3x4 --max-size {least - 1}kB -o a.mdb", status=2)
    run(f"slidetb-gen 5x5 3x4 --max-size '{least} kB' -o a.mdb")


@pytest.mark.parametrize("text", ["0.04MB", "40kb", "40000", "40000B"])
def test_sizes_as_people_write_them(text):
    run(f"slidetb-gen 3x3 --max-size {text} -o a.mdb")
    assert info("a.mdb")["tables"][0]["kind"] == "moves"


@pytest.mark.parametrize("text", ["''", "MB", "-1MB", "4MiB", "1,5GB", "nan"])
def test_other_sizes_are_refused(text):
    assert "--max-size" in refusal(f"slidetb-gen 3x3 --max-size={text} -o a.mdb", 2)


@limits_memory
def test_a_job_that_cannot_fit_in_memory_is_refused_at_once():
    assert "needs 12.3 GB" in refusal("ulimit -v 4000000; slidetb-gen 2x7 --max-size 4GB", 4)
    assert "--max-size 4GB" in refusal("slidetb export --size 2x7", 3)


def test_a_weaker_table_replaces_a_stronger_one_only_by_force():
    run("slidetb-gen 4x4 --max-size 700kB")
    path = "home/slidetb/4x4-blank0.mdb"
    assert info(path)["format"] == 3
    assert [table["partitions"] for table in info(path)["tables"]] == [[1]] * 3 + [[2]] * 3
    assert "in partition 2" in run("slidetb info --size 4x4 --details").stdout

    assert "--force" in run("slidetb-gen 4x4 2x3 --max-size 420kB").stderr
    assert len(info(path)["tables"]) == 6 and info("home/slidetb/3x2-blank0.mdb")
    assert "wrote" in run("slidetb-gen 4x4 --max-size 700kB").stderr
    run("slidetb-gen 4x4 --max-size 400kB --force")
    assert len(info(path)["tables"]) == 3

    run("slidetb-gen 2x5 && slidetb-gen 2x5 --max-size 30kB")
    assert info("home/slidetb/5x2-blank0.mdb")["tables"][0]["kind"] == "moves"


def test_the_strongest_tables_serve_wherever_they_are():
    run("mkdir -p first home/slidetb/format-2")
    for path, budget in [("first/a", "30kB"), ("home/slidetb/a", "30kB"),
                         ("home/slidetb/format-2/z", "1MB")]:
        run(f"slidetb-gen 3x4 --max-size {budget} -o {path}.mdb")
    weak, strong = nodes("--db first"), nodes("--db home/slidetb/format-2/z.mdb")
    assert weak > strong == nodes() == nodes("--db home/slidetb")
    assert nodes("--db first --db home/slidetb") == strong

    built_in = nodes(size="4x4")
    run("slidetb-gen 4x4 --max-size 50kB")
    assert nodes(size="4x4") == built_in < nodes("--db home/slidetb", size="4x4")


def test_a_file_that_cannot_be_used_is_passed_over_unless_it_was_asked_for():
    os.makedirs("home/slidetb")
    Path("home/slidetb/a.mdb").write_bytes((ROOT / "data/8-puzzle.mdb").read_bytes()[:-1])
    assert run(f"slidetb {JUDGE}").stderr == ""
    done = run("slidetb --output length", "1 2 3 4 5/6 7 8 0 9\n123456789abcde0f\n")
    assert done.stdout == "1\n1\n"
    assert done.stderr.count("a.mdb is damaged") == 1 and "going on without it" in done.stderr
    assert "a.mdb is damaged" in run("slidetb info").stderr
    assert "a.mdb is damaged" in refusal(f"slidetb --db home/slidetb {JUDGE}", 3)


def test_move_tables_come_before_the_patterns_of_other_sizes():
    run("slidetb-gen 2x5 4x4 --max-size 700kB -o a.mdb")
    assert [table["kind"] for table in info("a.mdb")["tables"]][:2] == ["moves", "pattern"]


def test_the_built_in_tables_serve_what_a_given_file_does_not():
    run("slidetb-gen 2x5 -o a.mdb")
    solve = "slidetb 14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15 --goal first --output json --threads 1"
    assert run(f"{solve} --db a.mdb").stdout == run(solve).stdout
    assert "in the databases given" in refusal(f"{solve} --db a.mdb --method table", 3)
