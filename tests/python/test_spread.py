"""One search on an executor: it resumes, and never takes a lost part for a proof."""

import json
import multiprocessing
import os
import pickle
import random
import signal
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor

import distributed
import pytest
import slidetb

BOARD, LENGTH = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", 57  # Korf's first
ASK = {"goal": "first", "parts": 8}


def place_of(arguments):
    """The bound and the part that a worker is asked for."""
    settings = arguments[3]
    return settings["max_length"], int(settings["part"].partition("/")[0])


class AtOnce(ThreadPoolExecutor):
    """Runs each part as it is submitted, or lets `meddle` answer for it."""

    def __init__(self, meddle=lambda run, place: run()):
        super().__init__()
        self.meddle, self.asked = meddle, []

    def submit(self, search, *arguments):
        self.asked.append(place_of(arguments))
        future = Future()
        try:
            future.set_result(self.meddle(lambda: search(*arguments), self.asked[-1]))
        except Exception as error:
            future.set_exception(error)
        return future


def check(solution):
    assert (solution.length, solution.optimal) == (LENGTH, True)
    assert solution.board.apply_moves(solution.moves).meets("first")


def parts_in(journal):
    entries = map(json.loads, journal.read_text().splitlines()[1:])
    return [(entry["bound"], entry["part"]) for entry in entries if entry["part"] > 0]


def test_processes(tablebase):
    with ProcessPoolExecutor(2) as pool:
        check(tablebase.solve(BOARD, goal="first", executor=pool))
        assert tablebase.solve("213456780", executor=pool) is None
        assert tablebase.solve("123456708", executor=pool).moves == "r"
        assert tablebase.solve("123456078", executor=pool, metric="mtm").length == 1
        assert tablebase.solve(BOARD.replace("/", " "), goal=BOARD, executor=pool).moves == ""


def test_progress_counts_the_parts(tablebase):
    executor, heard = AtOnce(), []
    check(tablebase.solve(BOARD, executor=executor, progress=heard.append, **ASK))
    assert len(executor.asked) >= sum(heard) > 8


def test_no_round_looks_for_a_solution_that_is_known(tablebase, tmp_path):
    journal = tmp_path / "journal"
    check(tablebase.solve(BOARD, executor=AtOnce(), journal=journal, **ASK))
    lines = journal.read_text().splitlines(keepends=True)
    solutions = [line for line in lines[1:] if json.loads(line)["moves"]]
    journal.write_text("".join(lines[:1] + solutions))
    again = AtOnce()
    check(tablebase.solve(BOARD, executor=again, journal=journal, **ASK))
    assert max(again.asked) == (LENGTH - 2, 8)


def test_either_end_gives_the_same_lengths(tablebase, tmp_path):
    ends = set()
    for i, board in enumerate(tablebase.random("4x4", 10, distance=61, seed=3)):
        journal = tmp_path / str(i)
        found = tablebase.solve(board, executor=AtOnce(), journal=journal, parts=3)
        assert found.length == tablebase.solve(board).length
        assert found.board.apply_moves(found.moves).meets()
        entries = map(json.loads, journal.read_text().splitlines()[1:])
        ends |= {entry["backwards"] for entry in entries if entry["part"] > 0}
    assert ends == {False, True}


@pytest.fixture
def cluster(tmp_path):
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None,
                                  host="127.0.0.1", local_directory=str(tmp_path)) as local:
        yield local


def test_a_dask_cluster_loses_a_worker_and_its_caller(tablebase, tmp_path, cluster):
    journal = tmp_path / "journal"
    with distributed.Client(cluster) as client:
        victims = list(client.run(os.getpid).values())[:1]

        def meddle(progress):
            if progress.lower_bound >= 51 and victims:
                os.kill(victims.pop(), signal.SIGKILL)
            return progress.lower_bound >= 55

        with pytest.raises(slidetb.GaveUpError) as stopped:
            tablebase.solve(BOARD, executor=client.get_executor(), journal=journal,
                            cancelled=meddle, **ASK)
    assert (stopped.value.lower_bound, victims) == (55, [])
    before = parts_in(journal)
    with distributed.Client(cluster) as client:
        check(tablebase.solve(BOARD, executor=client.get_executor(), journal=journal, **ASK))
    done = parts_in(journal)
    assert done[:len(before)] == before and len(set(done)) == len(done)


def test_dask_runs_a_failed_part_again(tablebase, tmp_path, cluster):
    failed, kept = tmp_path / "failed", []

    def fail_once(search, *arguments):
        if not failed.exists():
            failed.touch()
            raise OSError("a bad disk")
        return search(*arguments)

    with distributed.Client(cluster) as client:
        class Failing(ThreadPoolExecutor):
            def submit(self, *arguments):
                kept.append(client.submit(fail_once, *arguments))  # so that Dask keeps its result
                return client.get_executor().submit(fail_once, *arguments)

        check(tablebase.solve(BOARD, executor=Failing(), goal="first", parts=1))
    assert failed.exists()


def test_a_pool_that_breaks_or_shuts_down_gives_up(tablebase):
    with ProcessPoolExecutor(1) as pool:
        victims = [pool.submit(os.getpid).result()]
        with pytest.raises(slidetb.GaveUpError, match="takes no more parts"):
            tablebase.solve(BOARD, executor=pool, **ASK,
                            cancelled=lambda _: victims and os.kill(victims.pop(), signal.SIGKILL))
    with ThreadPoolExecutor(1) as pool, pytest.raises(slidetb.GaveUpError, match="no more parts"):
        tablebase.solve(BOARD, executor=pool, **ASK,
                        cancelled=lambda _: pool.shutdown(wait=False, cancel_futures=True))


def test_workers_get_the_tables_of_each_search_and_few_copies(tmp_path):
    class Weighing(ProcessPoolExecutor):
        sizes = []

        def submit(self, *arguments):
            self.sizes.append(len(pickle.dumps(arguments)))
            return super().submit(*arguments)

    [path] = slidetb.generate("4x4", tmp_path / "a.mdb", max_size="1MB")
    with Weighing(2, multiprocessing.get_context("spawn")) as pool:
        check(slidetb.Tablebase(path).solve(BOARD, executor=pool, **ASK))
        slidetb.generate("4x4", path, max_size="3MB")
        check(slidetb.Tablebase(path).solve(BOARD, executor=pool, **ASK))
        pool.sizes.clear()
        check(slidetb.Tablebase.from_bytes([path.read_bytes()]).solve(BOARD, executor=pool, **ASK))
    assert 0 < sum(size > 10**6 for size in pool.sizes) < len(pool.sizes) / 3


def test_a_torn_journal_resumes_on_other_tables_and_another_is_refused(tablebase, tmp_path):
    journal = tmp_path / "journal"
    check(tablebase.solve(BOARD, executor=AtOnce(), journal=journal, **ASK))
    lines = journal.read_text().splitlines(keepends=True)
    journal.write_text("".join(lines[:12]))
    kept = set(parts_in(journal))
    journal.write_text("".join(lines[:12]) + lines[12][:-5])
    other, again = slidetb.Tablebase(slidetb.generate("4x4", "a.mdb", max_size="3MB")), AtOnce()
    check(other.solve(BOARD, executor=again, journal=journal, **ASK))
    assert again.asked and not kept & set(again.asked)

    whole = journal.read_bytes()
    for board, more in [("14 13 15 7/11 12 9 5/0 6 2 1/4 8 10 3", {}), (BOARD, {"metric": "mtm"})]:
        with pytest.raises(ValueError, match="no journal of this"):
            tablebase.solve(board, executor=AtOnce(), journal=journal, **ASK, **more)
    assert journal.read_bytes() == whole

    journal.write_text(json.dumps({"board": BOARD, "metric": "stm", "tables": 1}) + "\n")
    with pytest.raises(ValueError, match="before slidetb 3"):
        tablebase.solve(BOARD, executor=AtOnce(), journal=journal, **ASK)


def test_a_journal_with_a_flipped_bit_is_refused(tablebase, tmp_path):
    journal, chance = tmp_path / "journal", random.Random(1)
    check(tablebase.solve(BOARD, executor=AtOnce(), journal=journal, **ASK))
    whole = journal.read_bytes()
    for at in chance.sample(range(len(whole) - 1), 300):
        flipped = whole[at] ^ 1 << chance.randrange(8)
        journal.write_bytes(whole[:at] + bytes([flipped]) + whole[at + 1:])
        with pytest.raises(ValueError, match="journal"):
            tablebase.solve(BOARD, executor=AtOnce(), journal=journal, **ASK)


@pytest.mark.parametrize("fault, error", [
    (lambda run: 1 / 0, "failed 3 times"),
    (lambda run: run() | {"status": "solved", "moves": "ud"}, "do not solve"),
    (lambda run: run() | {"status": "gave_up", "error": "out of memory"}, "a part gave up")])
def test_a_part_that_is_not_proved_raises_no_bound(tablebase, tmp_path, fault, error):
    executor = AtOnce(lambda run, place: fault(run) if place == (51, 3) else run())
    with pytest.raises(slidetb.Error, match=error):
        tablebase.solve(BOARD, executor=executor, journal=tmp_path / "journal", **ASK)
    assert max(executor.asked)[0] == 51 and (51, 3) not in parts_in(tmp_path / "journal")


def test_the_other_parts_are_cancelled_once_the_answer_is_known(tablebase):
    never = []

    class Slow(AtOnce):
        def submit(self, search, *arguments):
            future = super().submit(search, *arguments)
            if self.asked[-1][0] == 24 and future.result()["status"] == "none":
                never.append(future := Future())
            return future

    [board] = tablebase.random("4x4", distance=24, seed=1)
    assert tablebase.solve(board, executor=Slow(), parts=8).length == 24
    assert never and all(future.cancelled() for future in never)
