"""Every `$ command` in a console block of the docs prints what follows it there."""

import re
import shutil

import pytest
from shell import ROOT, run

PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCKS = [pytest.param(block, id=f"{page.name}-{i}") for page in PAGES
          for i, block in enumerate(re.findall(r"```console\n(.*?)```", page.read_text(), re.S))]


@pytest.mark.parametrize("block", BLOCKS)
def test_commands(block):
    for folder in "data", "docs/examples":
        shutil.copytree(ROOT / folder, folder)
    examples = re.findall(r"^\$ ((?:.*[|&\\]\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M)
    assert examples
    for command, printed in examples:
        # An example that fails says so, with `; echo $?`. `head` may close its pipe early.
        strict = "" if "| head" in command else "set -o pipefail;"
        assert run(f"exec 2>&1; {strict} {command}").stdout == printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
