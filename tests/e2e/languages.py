"""What the suites on languages share. Compiling is slow, so they judge many files in one run and test each."""

import json
import os

import pytest

LANGUAGES = ["c", "cpp", "java", "py", "js"]
# scripts/test-toolchains narrows the suites to the languages of one toolchain.
CHOSEN = os.environ.get("GRIDJUDGE_LANGUAGES", ",".join(LANGUAGES)).split(",")


def is_chosen(name):
    language = name.rpartition(".")[2]
    return language in CHOSEN or language not in LANGUAGES


def needs(*names):
    """Skips the test unless one of these files, or languages, is among the chosen."""
    if not any(map(is_chosen, names)):
        pytest.skip("another language was chosen")


def needs_installed(gridjudge, name):
    """Skips the test without this optional language; or fails it, where all must be there."""
    [language] = [language for language in gridjudge.json("list")["languages"] if language["name"] == name]
    if not language["available"]:
        stop = pytest.fail if os.environ.get("GRIDJUDGE_NO_SKIPS") else pytest.skip
        stop(f"{name} is not installed (the Debian package {language['package']})")


class Runs(dict):
    def __missing__(self, name):
        needs(name)
        raise KeyError(name)


# Right solutions to the problem of `write_walls`.
WALLS = {
    "c": """#include <stdio.h>
#include <stdlib.h>

int solution(int** board, size_t board_rows, size_t board_cols) {
    int walls = 0;
    for (size_t r = 0; r < board_rows; r++)
        for (size_t c = 0; c < board_cols; c++)
            walls += board[r][c];
    return walls;
}
""",
    "cpp": """#include <cstdio>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    int walls = 0;
    for (auto& row : board)
        for (int cell : row)
            walls += cell;
    return walls;
}
""",
    "java": """class Solution {
    public int solution(int[][] board) {
        int walls = 0;
        for (int[] row : board)
            for (int cell : row)
                walls += cell;
        return walls;
    }
}
""",
    "py": """def solution(board):
    walls = sum(map(sum, board))
    return walls
""",
    "js": """function solution(board) {
    let walls = board.flat().reduce((sum, cell) => sum + cell);
    return walls;
}
""",
}


SCALARS = {
    "int": [-(2**31), 2**31 - 1, 0],
    "long": [-(2**53) + 1, 2**53 - 1, 7],
    "double": [-1.5e-7, 1e300, 2.0],
    "bool": [True, False, False],
    "string": ['a "b", [c]\\', "한글 😀\t\n\x01\u2028\x85", ""],
}
# For each type, its name in the code below and some values.
TYPES = {}
for scalar, (a, b, c) in SCALARS.items():
    TYPES[scalar] = f"{scalar}0", [a, b, c]
    TYPES[f"{scalar}[]"] = f"{scalar}1", [[a, b, c], [b], []]
    TYPES[f"{scalar}[][]"] = f"{scalar}2", [[[a, b], [c, a], [b, b]], [[c]], []]


def write_problem(gridjudge, folder, parameters, returns, cases, name="solution"):
    """`parameters` maps names to types, and `cases` names to the arguments followed by the answer."""
    listed = [{"name": name, "type": type} for name, type in parameters.items()]
    function = {"name": name, "parameters": listed, "returns": returns}
    gridjudge.write(f"{folder}/function.yaml", json.dumps(function))
    gridjudge.write(f"{folder}/problem.yaml", f"name: {folder}\n")
    for case, values in cases.items():
        lines = [json.dumps(value, ensure_ascii=False) + "\n" for value in values]
        gridjudge.write(f"{folder}/data/secret/{case}.in", "".join(lines[:-1]))
        gridjudge.write(f"{folder}/data/secret/{case}.ans", lines[-1])


def write_walls(gridjudge):
    """The problem `walls`: count a board's walls."""
    cases = {"1": ([[0, 1, 1], [0, 0, 1]], 3), "2": ([[1], [1]], 2)}
    write_problem(gridjudge, "walls", {"board": "int[][]"}, "int", cases)


def judge_files(gridjudge, problem, files, *options, **more):
    """Writes the files and judges them all at once. Gives each one's run, by its name."""
    needs(*files)
    for name, content in files.items():
        gridjudge.write(name, content)
    runs = gridjudge.json("judge", problem, *filter(is_chosen, files), *options, **more)["runs"]
    return Runs({run["solution"]: run for run in runs})


def edit(text, *changes):
    """Makes each replacement, given as old and new, in turn. One that finds nothing is a fault of the test."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def explain(run):
    return run["compile_error"] or [case["failure"] for case in run["cases"]]
