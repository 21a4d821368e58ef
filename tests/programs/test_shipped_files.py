import csv
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from shell import JUDGE, ROOT, as_nobody, limits_memory, lines, played, refusal, run

GOLDEN = sorted((ROOT / "tests/golden").glob("*.mdb"))
READY_MADE = ROOT / "data/8-puzzle.mdb"
BUILT_IN = [ROOT / f"data/{name}.mdb" for name in ("small", "small-mtm", "15-puzzle")]
SECOND_READER = f"'{sys.executable}' -B '{ROOT}/docs/examples/read_table.py'"


@pytest.mark.parametrize("path", [*GOLDEN, READY_MADE, *BUILT_IN], ids=lambda path: path.name)
def test_kept_databases_are_proved(path):
    assert "optimal" in run(f"slidetb-gen verify '{path}'").stderr


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.name)
def test_golden_answers(path):
    rows = list(csv.DictReader(path.with_suffix(".csv").read_text().splitlines()))
    assert rows
    for row in rows:
        ask = f"slidetb --db '{path}' --method table --goal '{row['goal']}' {row['board']}"
        ask += f" --metric {row.get('metric', 'stm')}"
        assert lines(ask + " --order udlr") == [row["moves"]]
        assert lines(ask + " --output length") == [row.get("length", str(len(row["moves"])))]


@pytest.mark.parametrize("size, goal", [
    ("3x3", "1 2 3/4 5 6/7 8 0"), ("3x3", "1 2 3/8 0 4/7 6 5"), ("3x3", "8 7 6/5 4 0/3 2 1"),
    ("2x2", "3 0/1 2"), ("2x4", "1 2 0 3/4 5 6 7"), ("5x2", "1 2/3 4/5 6/7 0/8 9"),
])
@pytest.mark.parametrize("metric", ["stm", "mtm"])
def test_the_second_reader_agrees(size, goal, metric):
    run(f"slidetb-gen {size} 2x3 --goal any --metric {metric} -o a.mdb")
    boards = lines(f"slidetb random --size {size} --goal '{goal}' -n 200 --seed 1")
    boards += [board.translate(str.maketrans("12", "21")) for board in boards[:20]]
    theirs = lines(f"{SECOND_READER} a.mdb '{goal}' {metric}", "\n".join(boards))
    ours = lines(f"slidetb --db a.mdb --goal '{goal}' --metric {metric} --output length",
                 "\n".join(boards[:200]))
    moves = [re.findall(r"(.)\1*" if metric == "mtm" else ".", letters) for letters in theirs[:200]]
    assert [str(len(each)) for each in moves] == ours
    assert [played(*pair) for pair in zip(boards[:200], theirs)] == [goal] * 200
    assert theirs[200:] == ["unsolvable"] * 20


def test_the_second_reader_reads_format_2():
    path, board = ROOT / "tests/golden/format-2.mdb", "0 5 4/3 2 1"
    [moves] = lines(f"{SECOND_READER} '{path}' '1 2 3/4 5 0'", board)
    assert played(board, moves) == "1 2 3/4 5 0"
    assert len(moves) == len(lines(f"slidetb {board}")[0])


def test_a_read_only_folder_serves_a_user_who_is_not_root():
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(shutil.which("slidetb"), folder)
        shutil.copy(READY_MADE, folder)
        for path in [*Path(folder).iterdir(), Path(folder)]:
            path.chmod(0o444 if path.suffix == ".mdb" else 0o555)
        assert lines(f"./slidetb --db . --method table --output length {JUDGE}", cwd=folder,
                     **as_nobody()) == ["19"]
        [command] = re.findall(r"\$ (.*mdb_stat.*)", (ROOT / "docs/format.md").read_text())
        assert "Entries" in run(command.replace("data/", ""), cwd=folder, **as_nobody()).stdout
        assert len(os.listdir(folder)) == 2


@limits_memory
def test_the_small_tables_need_little_address_space():
    assert lines(f"ulimit -v 200000; slidetb --method table --output length {JUDGE}") == ["19"]


def test_a_damaged_database_ends_the_run():
    Path("cut.mdb").write_bytes(READY_MADE.read_bytes()[:-1])
    assert "cut.mdb is damaged" in refusal(f"slidetb --db cut.mdb {JUDGE}", 3)


@pytest.mark.parametrize("built_in", BUILT_IN, ids=lambda path: path.name)
def test_the_built_in_tables_are_those_that_their_command_makes(built_in):
    [command] = re.findall(rf"`(slidetb-gen [^`]*) -o data/{built_in.name}`",
                           (ROOT / "data/README.md").read_text())
    run(f"{command} -o a.mdb")
    made, kept = (json.loads(run(f"slidetb info --output json --db '{path}'").stdout)["tables"]
                  for path in ("a.mdb", built_in))
    assert [table | {"bytes": 0} for table in made] == [table | {"bytes": 0} for table in kept]


def test_a_program_on_its_own_has_the_built_in_tables():
    shutil.copy(shutil.which("slidetb"), ".")
    assert lines(f"./slidetb --method table --output length {JUDGE}") == ["19"]
