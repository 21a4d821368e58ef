"""What must never damage a file, lose an answer, be ignored, or stop a query for nothing."""

import json
import os
import re
import shutil
import signal
import stat
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from shell import HARDEST, JUDGE, as_nobody, limits_memory, lines, played, refusal, run

NEAR = "1 2 3 4 5/6 7 8 0 9"
UNSOLVABLE = "213456780"


@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-", ">&- 2>&-", "<&- >&- 2>&-"])
def test_the_generator_with_streams_closed(closed):
    run(f"slidetb-gen 2x4 2x5 3x3 --max-size 10MB {closed}")
    written = list(Path("home/slidetb").iterdir())
    assert len(written) == 3
    for path in written:
        run(f"slidetb-gen verify {path}")


def test_a_query_with_streams_closed():
    Path("boards").write_text("123456078\n123456778\n")
    assert "cannot write the output" in refusal("slidetb -i boards >&-", 3)
    assert lines("slidetb -i boards 2>&-", status=2) == ["rr", "invalid"]
    assert "cannot read standard input" in refusal("slidetb check --answers boards <&-", 2)


def test_a_generator_whose_reader_has_gone_finishes():
    with subprocess.Popen("slidetb-gen 2x4 2x5 3x3 --max-size 10MB".split(),
                          stderr=subprocess.PIPE) as job:
        job.stderr.close()
    assert job.returncode == 0
    assert [path.suffix for path in Path("home/slidetb").iterdir()] == [".mdb"] * 3


def test_a_database_is_read_only_in_a_private_folder():
    for _ in range(2):
        run("umask 022; slidetb-gen 2x2")
        modes = [stat.S_IMODE(os.stat(path).st_mode)
                 for path in ("home", "home/slidetb", "home/slidetb/2x2-blank0.mdb")]
        assert modes == [0o700, 0o700, 0o444]


@pytest.mark.parametrize("change", [": > a.mdb", "cp b.mdb a.mdb",
                                    "dd if=b.mdb of=a.mdb conv=notrunc"])
def test_a_database_that_changes_while_it_is_open_ends_the_run(change):
    run("slidetb-gen 2x5 -o a.mdb && slidetb-gen 2x5 --goal 1203456789 -o b.mdb")
    os.chmod("a.mdb", 0o644)
    boards = run("slidetb random --size 2x5 -n 50 --seed 1").stdout
    right = lines("slidetb --db a.mdb", boards)
    with subprocess.Popen("slidetb --db a.mdb".split(), text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        print(NEAR, file=program.stdin, flush=True)
        assert program.stdout.readline() == "r\n"
        run(change)
        answers, message = program.communicate(boards)
    assert program.returncode == 3 and "a.mdb is damaged" in message
    assert answers.splitlines() == right[:len(answers.splitlines())]


@pytest.mark.parametrize("command", ["solve", "hint"])
def test_ctrl_c_prints_the_best_fast_answer(command):
    boards = lines("slidetb random --size 8x8 -n 50 --seed 1")
    Path("boards").write_text("\n".join(["123456708", *boards]))
    with subprocess.Popen(f"env --default-signal slidetb {command} -i boards --method fast "
                          "--time-limit 0 --threads 1 --output json".split(),
                          text=True, stdout=subprocess.PIPE) as program:
        status = Path(f"/proc/{program.pid}/stat")
        for _ in range(6000):
            if program.poll() is not None or int(status.read_text().split()[13]) >= 20:  # ticks
                break
            time.sleep(0.01)
        program.send_signal(signal.SIGINT)
        _, answer = map(json.loads, program.stdout)
    assert program.returncode == -signal.SIGINT
    assert answer["lower_bound"] < answer["length"]
    if command == "solve":
        assert lines(f"slidetb {played(boards[0], answer['moves'])}") == [""]


VALUES = {"--input": "-", "--field": "a", "--layout": "lines",
          "--size": "3x3", "--goal": "first", "--metric": "mtm",
          "--db": ".", "--method": "bfs", "--heuristic": "manhattan", "--output": "json",
          "--order": "udlr", "--improve": "r", "--moves": "r", "--answers": "a",
          "--accept": "valid", "--notation": "slidy",
          "--distance": "1", "--walk": "1", "-n": "1", "--seed": "1",
          "--time-limit": "1", "--threads": "1", "--pairs": "", "--all": "", "--unique": "",
          "--weight": "2", "--max-length": "1", "--stats": "", "--direct": "", "--balanced": "",
          "--part": "1/2", "--details": ""}


@pytest.mark.parametrize(
    "command", "solve hint check review apply random export info rank unrank".split())
def test_a_command_refuses_the_options_that_its_help_does_not_list(command):
    usage = run(f"slidetb {command} --help").stdout
    listed = set(re.findall(r"^  (?:-\w,)?(-[-\w]+)", usage, re.M))
    assert listed - {"--help", "--version"} < VALUES.keys()
    for option in VALUES.keys() - listed:
        cause = refusal(f"slidetb {option}{VALUES[option] and ' '}{VALUES[option]} --size=3x3 "
                        f"{command}", 2)
        assert f"{option} has no effect on {command}" in cause


@pytest.mark.parametrize("rest, option", [
    (JUDGE, "--notation"), (JUDGE, "--heuristic"), (f"{JUDGE} --method bfs", "--heuristic"),
    (f"{JUDGE} --method astar", "--db"), (JUDGE, "--field"), (JUDGE, "--pairs"), (JUDGE, "--input"),
    ("--pairs", "--goal"), (f"apply {JUDGE} --moves u", "--goal"),
    (f"check {JUDGE} --moves u --accept valid", "--method"),
    (f"check {JUDGE} --moves u --accept valid", "--db"), ("random --size 3x3", "--metric"),
    ("random --size 3x3 --walk 3", "--db"),
    (f"{JUDGE} --goal last", "--goal"),
])
def test_an_option_that_others_leave_without_effect_is_refused(rest, option):
    assert option in refusal(f"slidetb {rest} {option} {VALUES[option]}", 2)


@pytest.mark.parametrize("option",
                         ["--goal first", "--metric mtm", "-o b", "--max-size 1", "--force"])
def test_verify_refuses_the_options_for_generating(option):
    assert "no effect on verify" in refusal(f"slidetb-gen {option} verify a.mdb", 2)


@pytest.mark.parametrize("text", ["[[rr]]", "[r,r]", "[[r],[r]]", "[rr] "])
def test_text_arrives_as_it_was_typed(text):
    Path(text).write_text("123456078\n")
    assert lines(f"slidetb -i '{text}' --input='{text}' -i'{text}'") == ["rr"] * 3
    assert lines(f"slidetb check 123456078 --moves '{text}'") == ["optimal"]
    run(f"rm '{text}'; slidetb-gen 2x5 -o '{text}'")
    assert lines(f"slidetb --db '{text}' --method table {NEAR}") == ["r"]


@pytest.mark.parametrize("options, text, advised", [
    ("", f"{UNSOLVABLE}\n{UNSOLVABLE}\n", True),
    ("", f"{UNSOLVABLE}\n123456780\n", False),
    ("", f"{UNSOLVABLE}\n113456780\n", False),
    ("--time-limit 0.001", f"{UNSOLVABLE}\n{HARDEST}\n", False),
    ("--pairs", f"{UNSOLVABLE}\n123456780\n", False),
    ("", f"board,goal\n{UNSOLVABLE},last\n", False),
])
def test_another_goal_is_advised_only_if_it_would_help_every_board(options, text, advised):
    done = run(f"slidetb {options}; true", text)
    assert done.stdout.startswith("unsolvable") and ("--goal spiral" in done.stderr) == advised


@limits_memory
@pytest.mark.parametrize("method", ["auto", "idastar", "bfs", "bidirectional", "astar"])
def test_a_search_that_runs_out_of_memory_gives_up_with_its_bound(method):
    for kib in range(6_000, 20_000, 2_000):
        [answer] = lines(f"ulimit -v {kib}; slidetb --method {method} --threads 1 --output json "
                         f"--time-limit 0.1 {HARDEST}", status=4)
        assert 50 < json.loads(answer)["lower_bound"] <= 80


@pytest.mark.parametrize("limit", [
    "taskset -c 0", pytest.param("prlimit --as=100000000", marks=limits_memory)])
def test_fast_starts_no_thread_that_would_only_slow_it_down(limit):
    board = run("slidetb random --size 10x10 --seed 1").stdout.strip()
    command = f"{limit} slidetb --method fast --time-limit 0.3 --threads 8 {board}"
    with subprocess.Popen(command.split(), stdout=subprocess.DEVNULL) as program:
        counts = {len(os.listdir(f"/proc/{program.pid}/task")) for _ in iter(program.poll, 0)}
    assert counts == {1}


def test_strays_stop_no_query():
    with tempfile.TemporaryDirectory() as top:
        os.chmod(top, 0o755)
        shutil.copy(shutil.which("slidetb"), top)
        run("mkdir -p locked/slidetb linked good/slidetb/format-2 && ln -s gone linked/slidetb && "
            "cd good/slidetb && slidetb-gen 2x5 -o t.mdb && echo > ._t.mdb && ln -s gone u.mdb && "
            "chmod 0 format-2 ../../locked/slidetb", cwd=top)
        ask = f"./slidetb --method table {NEAR}"
        done = run(f"XDG_DATA_HOME={top}/locked XDG_DATA_DIRS={top}/linked:{top}/good {ask}",
                   cwd=top, **as_nobody())
        assert done.stdout == "r\n" and done.stderr.count("going on without it") == 2
        run("chmod 755 good/slidetb/format-2 locked/slidetb", cwd=top)
        assert lines(f"{ask} --db good/slidetb", cwd=top) == ["r"]


def test_a_file_system_with_no_size():
    if subprocess.run("unshare -rm mount -t ramfs none .".split()).returncode != 0:
        pytest.skip("no mounts of one's own here")
    os.mkdir("ram")
    run("unshare -rm sh -c 'mount -t ramfs none ram && slidetb-gen 3x3 -o ram/a.mdb'")
