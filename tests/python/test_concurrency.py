import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
import slidetb

ENDLESS = np.array([*range(24, 0, -1), 0]).reshape(5, 5)


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_workers_share_a_tablebase(start):
    tablebase = slidetb.Tablebase(slidetb.generate("2x5", "a.mdb"))
    boards = tablebase.random("2x5", 8, distance=30)
    os.chdir("/")
    with multiprocessing.get_context(start).Pool(2) as pool:
        solutions = pool.map(tablebase.solve, boards)
        with pytest.raises(slidetb.GaveUpError) as raised:
            pool.apply(tablebase.solve, [ENDLESS], {"time_limit": 0.01})
    assert {(each.length, each.method) for each in solutions} == {(30, "table")}
    assert raised.value.lower_bound > 50


@pytest.mark.parametrize("ask", [
    lambda t: t.solve(ENDLESS, time_limit=0),
    lambda t: t.solve(ENDLESS, time_limit=0, method="fast"),
    lambda t: t.distances([ENDLESS] * 9, time_limit=0),
    lambda t: t.solve_each([ENDLESS] * 9, time_limit=0),
    lambda t: t.random("3x3", 10**9, distance=12),
    lambda t: slidetb.generate("5x5", "a.mdb", max_size="300MB"),
])
def test_ctrl_c_stops_work_that_has_released_the_gil(tablebase, ask):
    # A shell's background jobs start with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        ask(tablebase)
    assert not list(Path().iterdir())
    assert tablebase.solve("1 2/0 3").moves == "r"


def test_one_thread_starts_no_other(tablebase):
    before, counts = len(os.listdir("/proc/self/task")), []

    def cancelled(progress):
        counts.append(len(os.listdir("/proc/self/task")))
        return len(counts) == 3

    with pytest.raises(slidetb.GaveUpError) as raised:
        tablebase.distances([ENDLESS] * 2, threads=1, time_limit=0, cancelled=cancelled)
    assert len(counts) == 3 and max(counts) <= before
    assert raised.value.lower_bound > 50


@pytest.mark.parametrize("threads", [1, 2])
def test_a_program_may_end_while_a_daemon_thread_searches(threads):
    subprocess.run([sys.executable, "-c", f"""if True:
        import slidetb, threading, time
        class Slow:
            def __del__(self, sleep=time.sleep):
                sleep(0.1)
        slow = Slow()
        threading.Thread(target=slidetb.Tablebase().solve, args=[{ENDLESS.tolist()}],
                         kwargs={{"threads": {threads}}}, daemon=True).start()
        time.sleep(0.1)"""], check=True)


def test_a_callback_follows_and_cancels(tablebase):
    heard = []

    def cancelled(progress):
        heard.append((threading.get_ident(), progress.length))
        return len(heard) == 3

    solution = tablebase.solve(ENDLESS, method="fast", time_limit=0, cancelled=cancelled)
    assert {thread for thread, _ in heard} == {threading.get_ident()}
    assert solution.length <= heard[2][1]
    with pytest.raises(ZeroDivisionError):
        tablebase.solve(ENDLESS, time_limit=0, cancelled=lambda progress: 1 / 0)
    with pytest.raises(slidetb.GaveUpError):
        slidetb.generate("4x4", "a.mdb", cancelled=lambda progress: "4x4" in progress.step)
