import os
import pty
import select
import subprocess

import pytest
from shell import HARDEST, HOPELESS, run


def screen(command, typed="", until=None):
    """What the command shows at a terminal, up to its end or until some words appear."""
    ours, theirs = pty.openpty()
    shown = b""
    with subprocess.Popen(["bash", "-c", command], stdin=theirs, stdout=theirs,
                          stderr=theirs) as program:
        os.close(theirs)
        os.write(ours, typed.encode())
        try:
            while not (until and until.encode() in shown) and select.select([ours], [], [], 120)[0]:
                shown += os.read(ours, 4096)
        except OSError:  # how Linux says that the other end has closed
            pass
        try:
            assert until.encode() in shown if until else program.wait(10) == 0
        finally:
            program.kill()
    os.close(ours)
    return shown.decode()


def test_alone_it_says_what_to_type():
    shown = screen("slidetb", "123456x78\n\x04")
    assert "type a board" in shown and "rr\r\n" in shown


def test_unsolvable_is_explained():
    shown = screen("slidetb 2 8 3/1 6 4/7 0 5")
    assert "the goal 1 2 3/4 5 6/7 8 0" in shown and "--goal spiral" in shown


def test_the_moved_tile_is_highlighted_unless_colour_is_refused():
    assert "\x1b[1;7m3\x1b[0m" in screen("slidetb 1 2/0 3 --output boards")
    assert "\x1b" not in screen("NO_COLOR=1 slidetb 1 2/0 3 --output boards")


def test_a_long_search_shows_its_bound_and_what_would_help():
    shown = screen(f"slidetb {HARDEST}", until="at least")
    assert "slidetb-gen 4x4" in shown and "at least" in shown


def test_the_generator_shows_progress():
    assert "depth 20" in screen("slidetb-gen 3x3 -o a.mdb")
    assert screen("slidetb-gen 3x3 -o a.mdb --quiet") == ""


def test_a_dumb_terminal_gets_no_escapes():
    for command, words in ("slidetb 1 2/0 3 --output boards", "1 2"), ("slidetb-gen 2x3", "wrote"):
        shown = screen(f"TERM=dumb {command}")
        assert words in shown and "\x1b" not in shown


def test_a_fast_answer_comes_with_its_bound():
    assert "at least" in screen(f"slidetb {HOPELESS} --method fast --time-limit 0.01")


def test_a_hopeless_search_says_so_long_before_its_limit():
    shown = screen(f"slidetb {HOPELESS} --method idastar --time-limit 100", until="any time")
    assert "out of reach" in shown and "--method fast" in shown and "gave up" not in shown
    assert "slidetb-gen 5x5" in screen(f"slidetb {HOPELESS}", until="at least")


def test_hint_has_a_header_only_at_a_terminal():
    assert screen("slidetb hint 1 2/0 3").splitlines() == [
        "move tile left", "r       3    0", "u       1    2"]
    assert screen("slidetb hint 1 2/0 3 | cat").splitlines() == ["r 3 0", "u 1 2"]


COMPLETIONS = [("slidetb hi", "hint"), ("slidetb --method bi", "bidirectional"),
               ("slidetb random --dis", "--distance"), ("slidetb-gen 4x4 --goal spi", "spiral")]


@pytest.mark.parametrize("typed, completed", COMPLETIONS)
@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_a_shell_completes(shell, typed, completed):
    program = typed.split()[0]
    run(f"{program} --completion {shell} > _{program}")
    if shell == "fish":
        shown = run(f"HOME=$PWD fish -c 'source _{program}; complete -C \"{typed}\"'").stdout
        assert shown.split()[0] == completed
        return
    start = {"bash": f"source _{program}",
             "zsh": "fpath+=$PWD; autoload compinit; compinit -uD"}[shell]
    flags = {"bash": "--norc", "zsh": "-f"}[shell]
    # The completed line is printed and not run.
    keys = f"{start}\n{typed}\t\x01printf '<%s>' \x05 end\nexit\n"
    assert f"<{completed}><end>" in screen(f"HOME=$PWD TERM=xterm {shell} {flags} -o emacs", keys)
