"""What scripts/check-platforms also runs on the other platforms' programs."""

import csv
import json
import os
import shutil
from pathlib import Path

import pytest
from shell import ROOT, lines, refusal, run

GOLDEN = ROOT / "tests/golden/format-1.mdb"
needs_generator = pytest.mark.skipif(
    not Path(os.environ["SLIDETB_BIN"], "slidetb-gen").exists(), reason="it is 64-bit only")


def test_the_golden_file_under_a_name_beyond_ascii():
    shutil.copy(GOLDEN, "пазл 十五.mdb")
    rows = [row for row in csv.DictReader(GOLDEN.with_suffix(".csv").read_text().splitlines())
            if row["goal"] == "last"]
    Path("доски").write_bytes("".join(row["board"] + "\r\n" for row in rows).encode())
    run("slidetb --db 'пазл 十五.mdb' --method table --order udlr --threads 3 -i доски > out")
    assert Path("out").read_bytes() == "".join(row["moves"] + "\n" for row in rows).encode()
    assert json.loads(run("slidetb info --db 'пазл 十五.mdb' --output json").stdout)["path"] == (
        "пазл 十五.mdb")


def test_a_pipe_with_the_built_in_tables():
    drawn = lines("slidetb random --size 3x3 --distance 20 -n 300 --seed 1")
    assert drawn[0] == "7 4 2/3 8 1/5 6 0"
    assert lines("slidetb --method table --output length", "\n".join(drawn)) == ["20"] * 300


def test_exit_statuses():
    Path("cut.mdb").write_bytes(GOLDEN.read_bytes()[:-1])
    assert "cut.mdb is damaged" in refusal("slidetb --db cut.mdb 1234567x8", 3)
    assert "repeated" in refusal("slidetb 1234566x8", 2)
    assert "out of time" in refusal("slidetb --method bfs --time-limit 0.05 --size 2x8 "
                                    "15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0", 4)


@needs_generator
def test_the_generator_replaces_a_database_and_proves_it():
    run("slidetb-gen 2x2 -o é.mdb && slidetb-gen 3x3 2x4 --threads 2 -o é.mdb")
    assert "201600 entries are optimal" in run("slidetb-gen verify é.mdb").stderr
    assert lines("slidetb --db . --method table --output length 867254301") == ["31"]
    assert os.listdir() == ["é.mdb"]
    if native := os.environ.get("SLIDETB_NATIVE_BIN"):
        assert "optimal" in run(f"'{native}/slidetb-gen' verify é.mdb").stderr


@needs_generator
def test_a_path_past_260_characters_and_beyond_any_code_page():
    folder = Path(*["пазл 十五 " * 8 + "x"] * 5)
    folder.mkdir(parents=True)
    (folder / "boards").write_text("1 2 3 4 5/6 7 8 0 9\n")
    for _ in range(2):
        run(f"slidetb-gen 2x5 -o '{folder}/a.mdb'")
    assert lines(f"slidetb --db '{folder}' --method table -i '{folder}/boards'") == ["r"]
    assert sorted(os.listdir(folder)) == ["a.mdb", "boards"]
