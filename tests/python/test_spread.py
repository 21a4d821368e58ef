"""One search on an executor: it resumes, and never takes a lost part for a proof."""

import json
import os
import signal
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor

import distributed
import pytest
import slidetb

BOARD, LENGTH = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", 57  # Korf's first
ASK = {"goal": "first", "parts": 8}


class AtOnce(ThreadPoolExecutor):
    """Runs each part as it is submitted, or lets `meddle` answer for it."""

    def __init__(self, meddle=lambda run, bound, part: run()):
        super().__init__()
        self.meddle, self.asked = meddle, []

    def submit(self, search, bound, part, count):
        self.asked.append((bound, part))
        future = Future()
        try:
            future.set_result(self.meddle(lambda: search(bound, part, count), bound, part))
        except Exception as error:
            future.set_exception(error)
        return future


def check(solution):
    assert (solution.length, solution.optimal) == (LENGTH, True)
    assert solution.board.apply_moves(solution.moves).meets("first")


def entries(journal):
    return [json.loads(line) for line in journal.read_text().splitlines()[1:]]


def test_processes(tablebase):
    with ProcessPoolExecutor(2) as pool:
        check(tablebase.solve(BOARD, goal="first", executor=pool))
        assert tablebase.solve("213456780", executor=pool) is None
        assert tablebase.solve("123456708", executor=pool).moves == "r"
        assert tablebase.solve(BOARD.replace("/", " "), goal=BOARD, executor=pool).moves == ""


def test_a_dask_cluster_loses_a_worker_and_its_caller(tablebase, tmp_path):
    journal = tmp_path / "journal"
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None,
                                  host="127.0.0.1", local_directory=str(tmp_path)) as cluster:
        with distributed.Client(cluster) as client:
            victims = list(client.run(os.getpid).values())[:1]

            def meddle(progress):
                if progress.lower_bound >= 51 and victims:
                    os.kill(victims.pop(), signal.SIGKILL)
                return progress.lower_bound >= 55

            with pytest.raises(slidetb.GaveUpError) as stopped:
                tablebase.solve(BOARD, executor=client.get_executor(pure=False), journal=journal,
                                cancelled=meddle, **ASK)
        assert (stopped.value.lower_bound, victims) == (55, [])
        before = entries(journal)
        with distributed.Client(cluster) as client:
            check(tablebase.solve(BOARD, executor=client.get_executor(), journal=journal, **ASK))
    done = [(entry["bound"], entry["part"]) for entry in entries(journal)]
    assert entries(journal)[:len(before)] == before and len(set(done)) == len(done)


def test_a_torn_journal_resumes_and_another_is_refused(tablebase, tmp_path):
    journal = tmp_path / "journal"
    check(tablebase.solve(BOARD, executor=AtOnce(), journal=journal, **ASK))
    lines = journal.read_text().splitlines(keepends=True)
    torn = json.loads(lines[12])
    journal.write_text("".join(lines[:12]) + lines[12][:-5])
    again = AtOnce()
    check(tablebase.solve(BOARD, executor=again, journal=journal, **ASK))
    kept = {(entry["bound"], entry["part"]) for entry in map(json.loads, lines[1:12])}
    assert (torn["bound"], torn["part"]) in again.asked and not kept & set(again.asked)

    whole = journal.read_bytes()
    for other, board, more in [(tablebase, "14 13 15 7/11 12 9 5/0 6 2 1/4 8 10 3", {}),
                               (slidetb.Tablebase.from_bytes([]), BOARD, {}),
                               (tablebase, BOARD, {"metric": "mtm"})]:
        with pytest.raises(ValueError, match="no journal of this"):
            other.solve(board, executor=AtOnce(), journal=journal, **ASK, **more)
    assert journal.read_bytes() == whole


@pytest.mark.parametrize("fault, error", [
    (lambda run: 1 / 0, "failed 3 times"),
    (lambda run: run()._replace(tables=1), "other tables"),
    (lambda run: slidetb.Tablebase().solve(BOARD, method="bfs", goal="first", time_limit=1e-3),
     "a part gave up")])
def test_a_part_that_is_not_proved_raises_no_bound(tablebase, tmp_path, fault, error):
    executor = AtOnce(lambda run, bound, part: fault(run) if (bound, part) == (51, 3) else run())
    with pytest.raises(slidetb.Error, match=error):
        tablebase.solve(BOARD, executor=executor, journal=tmp_path / "journal", **ASK)
    assert max(bound for bound, _ in executor.asked) == 51
    assert (51, 3) not in [(each["bound"], each["part"]) for each in entries(tmp_path / "journal")]


def test_the_other_parts_are_cancelled_once_the_answer_is_known(tablebase):
    never = []

    class Slow(AtOnce):
        def submit(self, search, bound, part, count):
            future = super().submit(search, bound, part, count)
            if bound == LENGTH and future.result().status == "none":
                never.append(future := Future())
            return future

    check(tablebase.solve(BOARD, executor=Slow(), **ASK))
    assert never and all(future.cancelled() for future in never)
