import os
import pty
import select
import subprocess

from shell import HARDEST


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
    assert "\x1b" not in screen("TERM=dumb slidetb 1 2/0 3 --output boards")
    assert "\x1b" not in screen("TERM=dumb slidetb-gen 3x3 -o a.mdb")


def test_a_fast_answer_comes_with_its_bound():
    assert "at least" in screen(f"slidetb {HARDEST} --method fast --time-limit 0.01")
