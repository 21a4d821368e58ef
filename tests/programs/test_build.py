"""What CMake accepts, and where it puts things."""

import os
from pathlib import Path

import pytest
from shell import ROOT, refusal, run

pytestmark = pytest.mark.skipif(bool(os.environ.get("SLIDETB_SANITIZE")), reason="nothing is run")

CONFIGURE = f"cmake -S '{ROOT}' -B deep/build -DSLIDETB_STATIC_PROGRAMS=OFF"


@pytest.mark.parametrize("header, macros, version", [
    ("lmdb.h", "MDB_VERSION_MAJOR MDB_VERSION_MINOR MDB_VERSION_PATCH", "0.9.90"),
    ("lmdb.h", "MDB_VERSION_MAJOR MDB_VERSION_MINOR MDB_VERSION_PATCH", "1.0.0"),
    ("xxhash.h", "XXH_VERSION_MAJOR XXH_VERSION_MINOR XXH_VERSION_RELEASE", "0.7.4"),
])
def test_libraries_that_would_give_other_bytes_are_refused(header, macros, version):
    Path("include").mkdir()
    Path("include", header).write_text("".join(
        f"#define {name}\t{number}\n" for name, number in zip(macros.split(), version.split("."))))
    assert version in refusal(f"{CONFIGURE} -DCMAKE_PREFIX_PATH=$PWD", 1)


def test_the_tables_stay_in_the_build_tree_wherever_programs_are_installed():
    run(f"{CONFIGURE} -DCMAKE_INSTALL_BINDIR=libexec/slidetb")
    assert os.listdir("deep") == ["build"]
    assert Path("deep/build/share/slidetb/small.mdb").exists()
