import itertools
import json
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
import slidetb
from slidetb import Board

JUDGE = "2 3 4 1 5 x 7 6 8"


def played(cells, columns, letters):
    """None if a move is illegal."""
    cells = list(cells)
    for letter in letters:
        blank = cells.index(0)
        to = blank + {"u": -columns, "d": columns, "l": -1, "r": 1}[letter]
        if not 0 <= to < len(cells) or letter in "lr" and to // columns != blank // columns:
            return None
        cells[blank], cells[to] = cells[to], 0
    return tuple(cells)


def distances(goal, columns, longest):
    found, queue = {goal: 0}, [goal]
    for cells in queue:
        for letter, tiles in itertools.product("udlr", range(1, longest + 1)):
            if (near := played(cells, columns, letter * tiles)) and near not in found:
                found[near] = found[cells] + 1
                queue.append(near)
    return found


@pytest.mark.parametrize("metric, longest", [("stm", 1), ("mtm", 2)])
@pytest.mark.parametrize("goal", [(1, 2, 3, 4, 5, 0), (5, 0, 1, 3, 2, 4)])
def test_every_board_against_a_plain_search(tablebase, goal, metric, longest):
    known, every = distances(goal, 3, longest), list(itertools.permutations(range(6)))
    boards, settings = np.reshape(every, (-1, 2, 3)), {"goal": goal, "metric": metric}
    lengths = tablebase.distances(boards, **settings)
    assert lengths.dtype == np.int16 and lengths.tolist() == [known.get(b, -1) for b in every]
    best = tablebase.best_moves(boards, **settings)
    assert best.dtype == bool and best.tolist() == [
        [any(known.get(played(b, 3, letter * (n + 1)), 99) < known.get(b, 0)
             for n in range(longest)) for letter in "udlr"] for b in every]

    solutions = tablebase.solve_each(boards, method="idastar", **settings)
    assert (solutions.length == lengths).all() and (solutions.optimal == (lengths >= 0)).all()
    for cells, board, moves in zip(every, boards, solutions.moves):
        solution, hint = tablebase.solve(board, **settings), tablebase.hint(board, **settings)
        if cells not in known:
            assert moves is solution is hint is None and not Board(board).solvable(goal)
            continue
        assert played(cells, 3, moves) == played(cells, 3, solution.moves) == goal
        assert solution.length == hint.length == known[cells] and solution.optimal
        assert len(hint.moves) >= 2
        assert all(move.left == known[played(cells, 3, move.move)] for move in hint.moves)
    assert {tuple(b.flat) for b in tablebase.export_boards((2, 3), **settings)} == set(known)


def test_boards_in_every_form(tablebase):
    rows = np.array([[2, 3, 4], [1, 5, 0], [7, 6, 8]])
    forms = [JUDGE, rows, rows.tolist(), rows.ravel(), list(rows), rows.astype(float), Board(rows),
             np.asfortranarray(rows), tuple(rows.flat)]
    assert {Board(form) for form in forms} == {Board(JUDGE)}
    assert {tablebase.solve(form).length for form in forms} == {19}
    for batch in ([JUDGE], [Board(JUDGE)], [rows], rows.reshape(1, 9), rows[None].astype("f4"),
                  np.stack([rows.T] * 2).transpose(0, 2, 1)[:1]):
        assert tablebase.distances(batch).tolist() == [19]
    assert tablebase.best_moves([]).shape == (0, 4)
    assert Board("1 2 3 4 5 0", size=(3, 2)).shape == (3, 2)


@pytest.mark.parametrize("ask, cause", [
    (lambda t: t.solve("1 1/2 0"), "tile 1"),
    (lambda t: t.solve([[1, 2, 3], [4, 0]]), "row"),
    (lambda t: t.solve(object()), "a board is numbers"),
    (lambda t: t.solve(JUDGE, method="quick"), "method is auto, .*'quick'"),
    (lambda t: t.solve(JUDGE, time_limit=-1), "time limit"),
    (lambda t: t.solve(JUDGE, threads=-1), "threads"),
    (lambda t: t.solve(JUDGE, goal="1 2/3 0"), "3x3"),
    (lambda t: t.distances([[[1, 2], [3, 0]], [[1, 2], [3, 256]]]), "board 1: 256"),
    (lambda t: t.distances([[[1, 2], [3, 0.5]]]), "board 0: 0.5"),
    (lambda t: t.distances([[[1, 2], [3, 0]], [[1, 2], [2, 0]]]), "board 1"),
    (lambda t: t.solve_each([[[1, 2], [3, 0]], [[1, 2], [2, 0]]]), "board 1"),
    (lambda t: t.distances([JUDGE, "1 2/3 0"]), "one size"),
    (lambda t: t.distances(np.zeros((3, 3))), "shape"),
    (lambda t: t.distances([JUDGE], method="fast"), "shortest"),
    (lambda t: t.random("3x3", distance=32), "0 to 31"),
    (lambda t: t.random("3x3", seed=-1), "seed"),
    (lambda t: t.random("17x3"), "16"),
    (lambda t: t.check_each([JUDGE, JUDGE], "rr"), "a list"),
    (lambda t: t.solve(JUDGE).write_moves("json"), "JSON"),
    (lambda t: slidetb.generate(["2x3", "3x2"], goal=[[1, 2, 3], [4, 0, 5]]), "2x3, not 3x2"),
])
def test_bad_input_is_a_value_error_with_its_cause(tablebase, ask, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        ask(tablebase)
    assert isinstance(raised.value, slidetb.Error)


def test_a_misspelt_setting_is_refused(tablebase):
    for value in (1, None):
        with pytest.raises(TypeError, match="timelimit"):
            tablebase.solve(JUDGE, timelimit=value)


def test_fast_answers(tablebase):
    boards = tablebase.random("10x10", 2, seed=1)
    first = tablebase.solve(boards[0], method="fast", time_limit=0.01)
    second = tablebase.improve(boards[0], first.moves, time_limit=0.1)
    assert played(boards[0].flat, 10, second.moves) == (*range(1, 100), 0)
    assert second.lower_bound < second.length <= first.length and not second.optimal
    hopeless = tablebase.solve_each(boards, time_limit=0.01)
    assert hopeless.length.tolist() == [-1, -1] and hopeless.lower_bound.min() > 300


def test_a_batch_has_the_true_length_of_a_very_long_solution(tablebase):
    found = tablebase.solve_each(["1 0 2/3 4 5/6 7 8", JUDGE, "6 1 8/4 0 2/7 3 5"], goal="first",
                                 method="dfs")
    assert found.length.tolist() == [len(moves) if moves else -1 for moves in found.moves]
    assert found.length.max() > 2**15


def test_a_batch_gives_each_bad_board_its_own_cause(tablebase):
    grades = tablebase.check_each(["123456778", "1 2/0 3", JUDGE, JUDGE], ["r"] * 4)
    assert "tile 7 is repeated" in grades[0].cause and "one size" in grades[1].cause
    assert "300 is no tile" in tablebase.check_each([[[1, 300], [3, 0]]], ["r"])[0].cause
    assert tablebase.label(["123456778"], goal="123456708").status.tolist() == ["invalid"]
    assert tablebase.distances([], goal="123456708").tolist() == []


def test_draws_are_those_of_the_program_in_the_wheel(tablebase):
    printed = subprocess.check_output(
        "slidetb random --size 3x3 --distance 20-25 -n 50 --seed 7", shell=True, text=True)
    boards = tablebase.random("3x3", n=50, distance=(20, 25), seed=7)
    assert boards.dtype == np.uint8 and [str(Board(b)) for b in boards] == printed.splitlines()
    assert tablebase.distances(tablebase.random((3, 3), distance="max")).tolist() == [31]
    assert len(np.unique(tablebase.random("2x2", 12, unique=True), axis=0)) == 12
    assert tablebase.distances(tablebase.random("5x5", walk=3)).tolist() == [3]


def test_the_other_calls(tablebase):
    board = Board("1 2 3/4 5 6/0 7 8")
    assert tablebase.check(board, "udrr") == slidetb.Grade("suboptimal", 4, 2, None, None)
    assert tablebase.check(board, "udrr", accept="valid").verdict == "valid"
    assert tablebase.check(board, "L2").remedy == "other_notation"
    assert [each.moves for each in tablebase.solve_all("0 3/2 1")] == ["druldr", "rdlurd"]
    assert len(tablebase.solve_all("0 3/2 1", limit=1)) == 1
    assert tablebase.solve(board, metric="mtm").write_moves("steps") == "1. Slide 8 left"
    assert board.apply_moves("L2", notation="slidy") == Board.goal("3x3")
    assert Board.unrank(board.rank(), "3x3") == board
    texts = ElementTree.fromstring(board._repr_svg_()).iter("{http://www.w3.org/2000/svg}text")
    assert [text.text for text in texts] == list("12345678")

    file = ("\ufeff" + json.dumps({"board": board.rows, "goal": "first"}) + "\r\n{}\r\n").encode()
    first, second = slidetb.read_boards(file)
    assert (first.board, first.goal) == (board, Board.goal("3x3", "first"))
    assert (second.kind, second.line, second.board) == ("invalid", 2, None)


def test_goals_that_ask_for_less(tablebase):
    board = [[1, 2, 3], [4, 5, 6], [0, 7, 8]]
    for goal in ([[1, 2, 3], [None] * 3, [7, None, None]], "1 2 3/? ? ?/7 ? ?"):
        assert tablebase.solve(board, goal=goal).moves == "r"
        assert Board(board).apply_moves("r").meets(goal) and not Board(board).meets(goal)
    assert tablebase.distances([board], goal="rows").tolist() == [2]

    alike, goal = [[1, 1, 2], [2, 3, 3], [0, 4, 4]], "1 1 2/2 3 3/4 4 0"
    solution = tablebase.solve(alike, goal=goal)
    assert solution.board.apply_moves(solution.moves) == Board.goal("3x3", goal)
    with pytest.raises(ValueError, match="repeated"):
        Board(alike)
    [record] = slidetb.read_boards("board,goal\n123456078,fringe\n")
    assert record.goal == "fringe"


def test_a_review(tablebase):
    review = tablebase.review("123456078", "udrr")
    assert (review.length, review.shortest) == (4, 2)
    assert review.steps[0] == ("u", 4, 3, 2, ["r"])
    assert tablebase.review("213456078", "u") is None


def test_the_methods_of_a_course(tablebase):
    found = tablebase.solve("125340678", goal="first", method="bfs")
    assert (found.expanded, found.deepest) == (10, 4)
    assert 19 <= tablebase.solve(JUDGE, method="astar", weight=2).length <= 38
    assert tablebase.solve(JUDGE, max_length=18) is None
    boards = tablebase.random("5x5", 4, distance=(50, 51), direct=True, balanced=True)
    assert tablebase.distances(boards).tolist() == [50, 51, 50, 51]
