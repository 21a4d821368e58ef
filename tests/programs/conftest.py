import os

import pytest


@pytest.fixture(autouse=True)
def new_user(tmp_path, monkeypatch):
    """An empty working folder, no tables but the built ones, and the programs on the path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.environ["SLIDETB_BIN"], prepend=os.pathsep)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "nowhere"))
    monkeypatch.setenv("TERM", "xterm")
    for name in ("SLIDETB_PATH", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
