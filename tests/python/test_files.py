import doctest
import gc
import os
import subprocess
from pathlib import Path

import pytest
import slidetb

ROOT = Path(__file__).resolve().parents[2]
TEN = [[1, 2, 3, 4, 5], [6, 7, 0, 8, 9]]


def test_generated_tables_are_those_of_the_program():
    assert slidetb.generate(["2x5", (4, 4)], "a.mdb", max_size="1MB") == [Path("a.mdb")]
    subprocess.run("slidetb-gen 2x5 4x4 --max-size 1MB -qo b.mdb", shell=True, check=True)
    assert Path("a.mdb").read_bytes() == Path("b.mdb").read_bytes()
    [database] = slidetb.Tablebase("a.mdb").info()
    assert slidetb.verify("a.mdb") == sum(table.entries for table in database.tables)
    with pytest.raises(ValueError, match="least that works"):
        slidetb.generate("4x4", "a.mdb", max_size=1e3)


def test_tables_with_no_path_are_found(tablebase):
    with pytest.raises(slidetb.MissingError) as raised:
        tablebase.solve(TEN, method="table")
    assert raised.value.remedy == "generate_table"
    [path] = slidetb.generate("2x5")
    assert slidetb.Tablebase().solve(TEN, method="table").moves == "rr"
    path.write_bytes(b"")
    later = slidetb.Tablebase()
    assert later.solve(TEN).method == "idastar" and path.name in later.warnings()[0]


def test_bytes_outlive_their_owner():
    data = bytearray((ROOT / "data/8-puzzle.mdb").read_bytes())
    tablebase = slidetb.Tablebase.from_bytes([data])
    data.clear()
    gc.collect()
    assert tablebase.solve("234150768", method="table").length == 19
    assert slidetb.Tablebase.from_bytes([], built_in=True).solve("1 2/0 3").method == "table"


def test_bad_files_are_told_by_kind():
    name = os.fsdecode(b"caf\xe9.mdb")
    with pytest.raises(FileNotFoundError, match=name):
        slidetb.Tablebase([name])
    Path(name).write_bytes((ROOT / "data/8-puzzle.mdb").read_bytes()[:-1])
    with pytest.raises(slidetb.DamagedError):
        slidetb.Tablebase([name])
    with pytest.raises(slidetb.UnsupportedError):
        slidetb.verify(ROOT / "README.md")
    with pytest.raises(OSError):
        slidetb.generate("2x2", "no/such/folder.mdb")


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False)
    assert tried and not failed


def test_the_docstrings():
    for module in (slidetb, slidetb._board):
        failed, tried = doctest.testmod(module)
        assert tried and not failed
