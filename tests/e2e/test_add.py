"""add keeps rows, counterexamples and generated sets as cases, and judge tells when there are none."""

import json
import shutil

import pytest
from conftest import ROOT

FUNCTION = """name: solution
parameters:
  - {name: numbers, type: "int[]"}
  - {name: word, type: string}
returns: int
"""
INPUTS = """values:
  numbers: {length: [1, 2000], range: [-50, 50]}
  word: {length: [1, 5], alphabet: "a-c "}
"""
RIGHT = "def solution(numbers, word):\n    return max(numbers) + len(word)\n"
WRONG = "def solution(numbers, word):\n    return max(numbers + [0]) + len(word)\n"
PAIR = "values:\n  a: {type: int, range: [1, 1000]}\n  b: {type: int, range: [a, 1000]}\nlines: [a b]\n"
SUM = "#!/bin/sh\nread a b\necho $((a + b))\n"


@pytest.fixture
def folder(gridjudge):
    files = {
        "function.yaml": FUNCTION,
        "inputs.yaml": INPUTS,
        "data/sample/1.in": '[1, 5]\n"ab"\n',
        "data/sample/1.ans": "7\n",
    }
    for name, text in files.items():
        gridjudge.write(f"p/{name}", text)
    gridjudge.write("right.py", RIGHT)
    gridjudge.write("wrong.py", WRONG)
    return gridjudge.folder / "p"


@pytest.fixture
def pair(gridjudge):
    gridjudge.write("sum", SUM, 0o755)
    return gridjudge.write("p/inputs.yaml", PAIR).parent


def snapshot(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def cases(folder, group="*"):
    inputs = folder.glob(f"data/secret/{group}/*.in")
    return sorted((path.read_text(), path.with_suffix(".ans").read_text()) for path in inputs)


def test_judge_gives_no_score_for_examples_alone(gridjudge, folder):
    text = gridjudge("judge", "p", "wrong.py").stdout
    assert "100" not in text.replace("1024", "") and "Accepted" not in text
    assert "only examples" in text and "stress p wrong.py\n" in text
    run = gridjudge.json("judge", "p", "wrong.py")["runs"][0]
    assert (run["verdict"], run["score"], run["max_score"], run["only_examples"]) == ("AC", 100, 100, True)

    gridjudge("add", "p", stdin='[-3]\t"a"\t-2\n')
    assert "100/100" in gridjudge("judge", "p", "right.py").stdout
    assert " 0/100" in gridjudge("judge", "p", "wrong.py", status=1).stdout


@pytest.mark.parametrize(
    "rows",
    [
        '[-3, 2]\t"a b"\t5\n[4]\t"c"\t5\n',
        '\ufeff[-3,\u00a02]\t"a b"\t5\r\n\r\n[4]\t"c"\t5',
        '[-3, 2] "a b" 5\n[4]\tc\t5\n',
        'numbers\tword\tresult\n[-3, 2]\t"a b"\t5\n[4]\t"c"\t5\n',
        '입출력 예\nword\tnumbers\treturn\n"a b"\t[-3, 2]\t5\n"c"\t[4]\t5\n',
        '```\n[-3, 2]\t"a b"\t5\n[4]\t"c"\t5\n```\n',
        '| [-3, 2] | "a b" | 5 |\n| [4] | "c" | 5 |\n',
    ],
)
def test_rows_in_any_form_give_the_same_files(gridjudge, folder, rows):
    assert (
        gridjudge("add", "p", gridjudge.write("rows.txt", rows)).stdout == "Added 2 cases to p: 2 in added.\n"
    )
    assert cases(folder, "added") == [('[-3,2]\n"a b"\n', "5\n"), ('[4]\n"c"\n', "5\n")]
    assert (folder / "data/secret/added/10b52b7d.in").read_text() == '[4]\n"c"\n'


@pytest.mark.parametrize("rows", ['[4]\t"c"\n', 'word\tnumbers\n"c"\t[4]\n'])
def test_the_reference_answers_a_row_with_no_result(gridjudge, folder, rows):
    assert "--reference" in gridjudge("add", "p", stdin=rows, status=2).stderr
    gridjudge("add", "p", "--reference", "right.py", stdin=rows)
    assert cases(folder) == [('[4]\n"c"\n', "5\n")]


def test_a_fraction_keeps_its_digits_and_gains_none(gridjudge):
    gridjudge("import", "p", stdin="x\tresult\n[0.5]\t0.5\n")
    gridjudge("add", "p", stdin="[0.1, 0.2] 0.30000000000000004")
    assert cases(gridjudge.folder / "p") == [("[0.1,0.2]\n", "0.30000000000000004\n")]


def test_duplicates_are_skipped(gridjudge, folder):
    result = gridjudge.json("add", "p", stdin='[1,5] "ab" 7\n[2] "a" 3\n[ 2 ] "a" 3\n')
    (added,) = result["added"]
    assert result["duplicates"] == [
        {"source": "standard input:1", "case": "sample/1"},
        {"source": "standard input:3", "case": added["name"]},
    ]
    before = snapshot(folder)
    assert "Added 0 cases" in gridjudge("add", "p", stdin='[2] "a" 3\n').stdout
    assert snapshot(folder) == before


def test_a_case_that_was_edited_is_not_replaced(gridjudge, folder):
    name = gridjudge.json("add", "p", stdin='[2] "a" 3\n')["added"][0]["name"]
    (folder / f"data/{name}.in").write_text('[1]\n"aa"\n')
    assert gridjudge.json("add", "p", stdin='[2] "a" 3\n')["added"][0]["name"] == f"{name}-2"
    assert cases(folder) == [('[1]\n"aa"\n', "3\n"), ('[2]\n"a"\n', "3\n")]


@pytest.mark.parametrize(
    "words, rows, cause",
    [
        ("", "", "has no rows"),
        ("", 'numbers result word\n[2] 3 "a"\n', "standard input:1: numbers"),
        ("", '[2] "a" 3\n[2.5] "a" 3\n', "standard input:2: numbers[0]"),
        ("", '[2] "a" 3\n[2]\n', "standard input:2: this row has 1 cell"),
        ("", '[2] "a" 3\n[3] "a" x\n', "standard input:2: the result"),
        ("", '[2] "a" 3\n[1, 5] "ab" 8\n', "has the answer 8, but the case sample/1 has 7"),
        ("--reference right.py", '[2] "a" 4\n', "has the answer 4, but right.py has 3"),
        ("--reference zero.py --generate 3", "", "zero.py gets WA on the case sample/1"),
        ("--reference right.py --input -", "[1]\n", "standard input"),
        ("--reference right.py --input missing.in", "", "missing.in"),
        ("--input -", '[1]\n"a"\n', "--input needs --reference"),
        ("--generate 3", "", "--generate needs --reference"),
        ("--generate 1001 --reference right.py", "", "1 to 1000"),
        ("failing.in", "", "give it as --input"),
        ("--seed 3", "", "--generate"),
    ],
)
def test_bad_input_changes_nothing(gridjudge, folder, words, rows, cause):
    gridjudge.write("zero.py", "def solution(numbers, word):\n    return 0\n")
    before = snapshot(folder)
    assert cause in gridjudge("add", "p", *words.split(), stdin=rows, status=2).stderr
    assert snapshot(folder) == before


def test_a_failure_to_write_takes_back_what_was_written(gridjudge, folder):
    gridjudge.write("p/data/secret/small", "in the way")
    before = snapshot(folder)
    assert "small" in gridjudge("add", "p", "--generate=2", "--reference=right.py", status=2).stderr
    assert snapshot(folder) == before


def test_a_built_in_problem_is_left_alone(gridjudge):
    assert "built in" in gridjudge("add", "wallpaper", stdin='["#"] [0,0,1,1]', status=2).stderr


def test_a_counterexample_keeps_its_solution_from_being_the_reference(gridjudge, folder):
    gridjudge.write("failing.in", '[-1]\r\n"a"')
    gridjudge("add", "p", "--input", "failing.in", "--reference", "right.py")
    assert cases(folder, "found") == [('[-1]\n"a"\n', "0\n")]
    assert "secret/found/" in gridjudge("add", "p", "--generate=1", "--reference=wrong.py", status=2).stderr


def test_an_illegal_input_gets_a_warning_and_fails_verify(gridjudge, folder):
    gridjudge("verify", "p")
    assert "outside the limits: numbers" in gridjudge("add", "p", stdin='[51] "a" 52\n').stderr
    assert "outside the site's limits: numbers" in gridjudge("verify", "p", status=1).stdout
    gridjudge.write("p/inputs.yaml", INPUTS.replace("50]}", "50], guessed: [range]}"))
    assert "outside limits that were guessed: numbers" in gridjudge("verify", "p").stdout
    gridjudge.write("p/inputs.yaml", INPUTS.replace("range", "rnage"))
    assert "inputs.yaml:2" in gridjudge("verify", "p", status=1).stdout


def test_a_generated_set(gridjudge, folder):
    twin = shutil.copytree(folder, gridjudge.folder / "twin")
    for name in "p", "twin":
        text = gridjudge("add", name, "--generate", 12, "--reference", "right.py").stdout
        assert text == f"Added 12 cases to {name}: 3 in bounds, 3 in small, 3 in random, 3 in largest.\n"
    assert snapshot(folder) == snapshot(twin)

    def arrays(group):
        return [json.loads(text.splitlines()[0]) for text, _ in cases(folder, group)]

    assert [-50] in arrays("bounds") and [50] in arrays("bounds")
    assert [len(array) for array in arrays("largest")] == [2000] * 3 and [50] * 2000 in arrays("largest")
    assert max(map(len, arrays("small"))) < max(map(len, arrays("random")))
    assert "13 legal, by inputs.yaml" in gridjudge("verify", "p").stdout
    runs = gridjudge.json("judge", "p", "right.py", "wrong.py", status=1)["runs"]
    assert [(run["score"], run["max_score"]) for run in runs] == [(100, 100), (0, 100)]
    assert len(gridjudge.json("add", "p", "--generate", 4, "--reference", "right.py")["added"]) == 4


def test_inputs_that_the_reference_fails_on_are_passed_over(gridjudge, pair):
    gridjudge.write("picky", SUM + '[ "$a" -lt 1000 ]\n', 0o755)
    result = gridjudge.json("add", "p", "--generate", 8, "--reference", "./picky")
    assert len(result["added"]) == 8 and not cases(pair, "largest")
    assert "largest: passed over" in "".join(result["warnings"])


def test_a_problem_with_few_inputs_gets_them_all(gridjudge, pair):
    gridjudge.write("p/inputs.yaml", PAIR.replace("1000", "2") + "unread:\n  - a는 홀수입니다.\n")
    said = gridjudge("add", "p", "--generate", 10, "--reference", "./sum").stderr
    assert cases(pair) == [("1 1\n", "2\n"), ("1 2\n", "3\n"), ("2 2\n", "4\n")]
    assert "only 3 of the 10" in said and "a는 홀수입니다." in said


def test_the_legal_program_is_obeyed(gridjudge, pair):
    gridjudge.write("p/inputs.yaml", PAIR + "legal: odd.py\n")
    gridjudge.write("p/odd.py", "print(sum(map(int, input().split())) % 2 == 1)\n")
    gridjudge("add", "p", "--generate", 6, "--reference", "./sum")
    assert [int(answer) % 2 for _, answer in cases(pair)] == [1] * 6
    assert sum(map(int, gridjudge("gen", "p").stdout.split())) % 2 == 1
    assert "refused all" in gridjudge("gen", "p", "--size=max", status=2).stderr
    gridjudge("verify", "p")
    assert "legal program" in gridjudge("add", "p", "--input=-", "--reference=./sum", stdin="2 2").stderr
    assert "legal program" in gridjudge("verify", "p", status=1).stdout


def test_a_standard_input_problem_takes_blocks(gridjudge, pair):
    assert "--input FILE" in gridjudge("add", "p", stdin="1 2\n", status=2).stderr
    gridjudge("add", "p", stdin="예제 입력 1\n1 2\n예제 출력 1\n3\n")
    assert cases(pair) == [("1 2\n", "3\n")]
    assert "Skipped" in gridjudge("add", "p", "--input=-", "--reference=./sum", stdin="1 2 \r\n\n").stdout
    assert "limits: b" in gridjudge("add", "p", "--input=-", "--reference=./sum", stdin="1").stderr


def test_plain_pairs_get_more_of_their_kind(gridjudge):
    gridjudge.write("sum", SUM, 0o755)
    gridjudge.write("p/test/sample-1.in", "1 2\n")
    gridjudge.write("p/test/sample-1.out", "3\n")
    assert "no inputs.yaml" in gridjudge("add", "p", "--generate=1", "--reference=./sum", status=2).stderr
    name = gridjudge.json("add", "p", "--input=-", "--reference=./sum", stdin="5 6")["added"][0]["name"]
    assert (gridjudge.folder / f"p/test/{name}.out").read_text() == "11\n"
    judged = gridjudge.json("judge", "p", "./sum")["runs"][0]["cases"]
    assert [case["name"] for case in judged] == [name, "sample-1"]


def test_a_folder_with_a_saved_page_keeps_its_examples(gridjudge):
    gridjudge.write("p/solution.py", RIGHT)
    gridjudge.write(
        "p/README.md",
        "# [level 0] 합 - 1\n\n[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/1)\n\n"
        "### 문제 설명\n\n<h5>입출력 예</h5>\n<table><tr><th>numbers</th><th>word</th><th>result</th></tr>\n"
        '<tr><td>[1, 5]</td><td>"ab"</td><td>7</td></tr></table>\n',
    )
    gridjudge("add", "p", "-", "--generate=1", "--reference=p/solution.py", stdin='[2] "a" 3\n')
    assert {path.name for path in (gridjudge.folder / "p").iterdir()} == {"README.md", "solution.py", "data"}
    run = gridjudge.json("judge", "p", "p/solution.py")["runs"][0]
    assert [case["group"] for case in run["cases"]] == ["sample", "added", "bounds"] and run["score"] == 100


def test_a_stored_folder_with_added_cases_still_opens(gridjudge):
    stored = ROOT / "tests/fixtures/problem-with-inputs"
    assert "10 legal, by inputs.yaml" in gridjudge("verify", stored).stdout
    shutil.copytree(stored, gridjudge.folder / "p")
    assert gridjudge.json("add", "p", stdin="[5, 5] 0")["duplicates"][0]["case"].startswith("secret/added/")
