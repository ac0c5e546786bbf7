"""stress on a problem that declares its inputs, and with generators that stay loaded."""

import json
import re
import shutil
import subprocess

import pytest
from conftest import PROGRAM
from test_stress import AMPLE, live_and_saved

BRIEF = ["--tries", 200, "--seed", 1]
LIMITS = "values:\n  nums: {length: [1, 50], range: [0, 99]}\n  k: {range: [1, 9]}\n"
UNREAD = "unread:\n  - some number is at least k\n"
# How many numbers are at least k, after a line that may spoil it.
COUNT = "def solution(nums, k):\n    {}\n    return sum(x >= k for x in nums)\n"
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="needs Java")
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")


@pytest.fixture
def count(gridjudge):
    gridjudge.write("page", "nums\tk\tresult\n[1, 5, 7]\t4\t2\n")
    gridjudge("import", "count", "page")
    gridjudge.write("count/inputs.yaml", LIMITS)
    gridjudge.write("right.py", COUNT.format("pass"))
    gridjudge.write("strict.py", COUNT.format("return sum(x > k for x in nums)"))
    return gridjudge


def spoilt(gridjudge, line, name="a.py"):
    gridjudge.write(name, COUNT.format(line))
    return name


def search(gridjudge, *words, status=1):
    """The text and the result."""
    text = live_and_saved(gridjudge, *words, *(AMPLE if status else BRIEF), status=status)
    return " ".join(text.split()), json.loads((gridjudge.folder / "r.json").read_text())


def reasons(result):
    return {(each["reason"], each["solution"]) for each in result["passed_over"]}


def test_two_solutions_give_the_smallest_input_on_which_they_differ(count):
    text, result = search(count, "count", "strict.py", "right.py")
    found = result["counterexample"]
    assert found["input"] == "[1]\n1\n" and found["answer"] is None and found["minimal"]
    assert "nums = [1] k = 1 strict.py 0 right.py 1" in text
    assert "wrong" not in text and "expected" not in text and "alone" not in text and "legal." not in text
    assert result["inputs"]["guessed"] == result["inputs"]["unread"] == []


def test_among_three_one_stands_alone(count):
    text, result = search(count, "count", "right.py", "strict.py", spoilt(count, "pass"))
    assert [each["alone"] for each in result["counterexample"]["answers"]] == [False, True, False]
    assert "strict.py 0 ← stands alone" in text


def test_a_reference_says_who_is_wrong_and_the_input_can_be_kept(count):
    text, result = search(count, "count", spoilt(count, "pass"), "strict.py", "--reference", "right.py")
    assert result["solution"] == "strict.py" and "strict.py: WA" in text and "expected 1 got 0" in text
    command = result["keep"].replace("gridjudge add", f"'{PROGRAM}' add")
    subprocess.run(command, shell=True, check=True, cwd=count.folder, env=count.env)
    count("judge", "count", "strict.py", status=1)
    count("judge", "count", "right.py")


def test_one_solution_alone_is_searched_for_crashes_up_to_the_largest_input(count):
    text, result = search(count, "count", spoilt(count, "assert len(nums) < 50"))
    assert result["counterexample"]["input"] == f"{[0] * 50}\n1\n".replace(" ", "")
    assert "AssertionError" in text
    text, _ = search(count, "count", "strict.py", status=0)
    assert "no crash or time-out" in text and "len(nums) = 50" in text and "nothing checked" in text


def test_the_examples_come_first(count):
    text, result = search(count, "count", spoilt(count, "return 0"))
    assert result["counterexample"]["example"] == "sample/1" and result["keep"] is None
    assert "on the example sample/1 nums = [1,5,7] k = 4 expected 2 got 0" in text
    said = count("stress", "count", "right.py", "--reference", "a.py", status=3).stderr
    assert "the reference a.py gives a wrong answer on the example sample/1" in said


def test_a_wrong_answer_is_searched_for_with_a_reference(count):
    assert (
        "stress count a.py --reference SOLUTION"
        in count("judge", "count", spoilt(count, "return 0"), status=1).stdout
    )


def test_a_signature_and_a_generator_are_enough_and_a_value_stays_among_the_elements(count):
    count.write("bare/function.yaml", (count.folder / "count/function.yaml").read_text())
    count.write(
        "g.py",
        "import random, sys\nrandom.seed(sys.argv[1])\n"
        "nums = random.sample(range(1, 99), random.randint(3, 9))\nprint(nums)\nprint(random.choice(nums))\n",
    )
    wrong = spoilt(count, "return sum(x >= k for x in nums) + (k < max(nums))")
    _, result = search(count, "bare", wrong, "right.py", "--generator", "g.py")
    assert result["counterexample"]["input"] == "[1,2]\n1\n"
    assert "needs --reference" in count("stress", "bare", wrong, "--generator", "g.py", status=2).stderr


def test_of_rivals_the_one_that_fails_an_example_is_named(count):
    said = count("stress", "count", "right.py", spoilt(count, "return 0"), *BRIEF, status=1).stderr
    assert "a.py fails the example sample/1" in said


def test_limits_that_refuse_an_example_get_a_warning(count):
    count.write("count/inputs.yaml", LIMITS.replace("[1, 9]", "[1, 3]"))
    assert "sample/1 is not legal" in count("stress", "count", "right.py", *BRIEF).stderr


def test_what_the_limits_are_not_sure_of_stands_beside_the_input(count):
    count.write("count/inputs.yaml", LIMITS.replace("[1, 9]", "[1, 9], guessed: [range]") + UNREAD)
    text, result = search(count, "count", "strict.py", "right.py")
    assert (
        result["inputs"]["unread"] == ["some number is at least k"] and len(result["inputs"]["guessed"]) == 1
    )
    assert "Check that the input is legal" in text and "unread some number" in text and "guessed k" in text


NEEDS_ONE = "next(x for x in nums if x >= k)"


def test_an_input_that_crashes_the_reference_is_passed_over_and_counted(count):
    text, result = search(count, "count", "right.py", "--reference", spoilt(count, NEEDS_ONE), status=0)
    assert reasons(result) == {("crash", "a.py")} and "the reference a.py crashed" in text
    assert result["tried"] + result["passed_over"][0]["count"] == 200


def test_a_crash_is_a_difference_unless_the_input_may_be_illegal(count):
    crashes = spoilt(count, NEEDS_ONE)
    text, result = search(count, "count", "right.py", crashes)
    assert result["solution"] == crashes and "right.py 0 a.py RE" in text
    count.write("count/inputs.yaml", LIMITS + UNREAD)
    text, result = search(count, "count", "right.py", crashes, status=0)
    assert reasons(result) == {("crash", crashes)} and "on a.py alone" in text
    assert search(count, "count", crashes, "right.py")[1]["counterexample"]["verdict"] == "RE"


def test_where_all_crash_on_nearly_every_input_it_says_so(count):
    both = [spoilt(count, "assert nums == [1, 5, 7]", name) for name in ("a.py", "b.py")]
    text, result = search(count, "count", *both, status=0)
    assert reasons(result) == {("crash", None)} and "nearly all inputs were passed over" in text
    assert "✓" not in text


@pytest.mark.parametrize("option", [[], ["--reference"]])
def test_a_slow_rival_or_reference_is_not_blamed(count, option):
    slow = spoilt(count, "while len(nums) == 50: pass")
    _, result = search(count, "count", "right.py", *option, slow, status=0)
    assert reasons(result) == {("slow", slow)}


@pytest.mark.parametrize("option", [[], ["--reference"]])
def test_a_slow_rival_or_reference_does_not_hide_a_crash(count, option):
    count.write("count/inputs.yaml", "values:\n  nums: {length: 3, range: [0, 7]}\n  k: {one_of: [4, 999]}\n")
    slow = spoilt(count, "while k > 4: pass", "slow.py")
    _, result = search(count, "count", spoilt(count, "assert k == 4"), *option, slow)
    assert (result["solution"], result["counterexample"]["verdict"]) == ("a.py", "RE")


def test_an_endless_loop_is_shrunk(count):
    _, result = search(count, "count", spoilt(count, "while k > 7: pass"), "--time-limit", 0.1, "--tries", 30)
    assert (result["counterexample"]["verdict"], result["counterexample"]["input"]) == ("TLE", "[0]\n8\n")


def test_a_time_out_comes_with_its_growth(gridjudge):
    gridjudge.write("pairs/inputs.yaml", "values:\n  n: {type: int, range: [1, 1000000]}\n")
    gridjudge.write("a.py", "n = int(input())\nprint(sum(i < j for i in range(n) for j in range(n)))\n")
    text, result = search(gridjudge, "pairs", "a.py", "--time-limit", 0.5, "--tries", 60)
    growth = result["growth"]
    assert 1.2 < growth["exponent"] < 3 and 300 < growth["passes"] < result["counterexample"]["size"]
    assert "grows about as n^" in text and "still pass" in text


def test_a_c_function_that_returns_an_array_is_read_to_its_rivals_length(gridjudge):
    gridjudge.write("page", "n\tresult\n1\t[0]\n")
    gridjudge("import", "upto", "page")
    gridjudge.write("upto/inputs.yaml", "values:\n  n: {range: [1, 9]}\n")
    gridjudge.write("a.c", "int *solution(int n) { static int all[9] = {0, 1, 2}; return all; }")
    gridjudge.write("b.py", "def solution(n): return list(range(n))")
    assert search(gridjudge, "upto", "a.c", "b.py")[1]["counterexample"]["input"] == "4\n"
    search(gridjudge, "upto", "a.c", status=0)
    assert "how long" in gridjudge("stress", "upto", "a.c", "a.c", status=2).stderr


@pytest.mark.parametrize(
    "name, source",
    [
        ("legal.py", "def solution(nums, k): return len(nums) > 2 and k > 3"),
        ("legal.py", "def legal(nums, k): assert len(nums) > 2 and k > 3"),
        ("legal.py", "import sys\nsys.exit(42 if input().count(',') > 1 and int(input()) > 3 else 43)"),
        ("legal.py", "print('YES' if input().count(',') > 1 and int(input()) > 3 else 'NO')"),
        (
            "legal.c",
            "#include <stddef.h>\n_Bool solution(int a[], size_t n, int k) { return n > 2 && k > 3; }",
        ),
    ],
)
def test_search_and_shrinking_keep_to_the_legal_program(count, name, source):
    count.write(f"count/{name}", source)
    count.write("count/inputs.yaml", f"{LIMITS}legal: {name}\n")
    nums, k = map(
        json.loads, search(count, "count", "strict.py", "right.py")[1]["counterexample"]["input"].split()
    )
    assert (sorted(nums), k) == ([0, 0, 4], 4)


@pytest.mark.parametrize(
    "source, said", [("print('maybe')", "true or false"), ("def legal(", "does not compile")]
)
def test_a_broken_legal_program_is_the_judges_error(count, source, said):
    count.write("count/legal.py", source)
    count.write("count/inputs.yaml", f"{LIMITS}legal: legal.py\n")
    assert said in count("stress", "count", "right.py", status=3).stderr


# Each of these adds a line's numbers, and keeps state that must not outlive a run.
PROGRAMS = [
    (
        "a.py",
        "import sys\nsys.t = getattr(sys, 't', 0) + sum(map(int, open(0).read().split()))\nprint(sys.t); exit()",
    ),
    pytest.param(
        "a.js",
        "require('readline').createInterface({input: process.stdin}).on('line', line => {\n"
        "  for (const word of line.split(' ')) globalThis.t = (globalThis.t ?? 0) + +word;\n"
        "}).on('close', () => console.log(t));",
        marks=needs_node,
    ),
    pytest.param(
        "a.js",
        "console.log(eval(require('fs').readFileSync('/dev/stdin', 'utf8').replaceAll(' ', '+')));\n"
        "process.exit(0);",
        marks=needs_node,
    ),
    pytest.param(
        "Main.java",
        "import java.util.*; public class Main { static Scanner in = new Scanner(System.in); static int t;\n"
        "public static void main(String[] a) { while (in.hasNext()) t += in.nextInt();\n"
        "System.out.println(t); System.out.close(); } }",
        marks=needs_java,
    ),
]


@pytest.mark.parametrize("name, source", PROGRAMS)
def test_a_folder_with_only_limits_serves_programs_that_read_standard_input(gridjudge, name, source):
    gridjudge.write("sum/inputs.yaml", 'values:\n  a: {type: "int[]", length: [1, 9], range: [0, 99]}\n')
    gridjudge.write(name, source)
    gridjudge.write("b.py", "print(sum(map(int, input().split()[:3])))")
    text, _ = search(gridjudge, "sum", name, "b.py")
    assert f"0 0 0 1 {name} 1 b.py 0" in text


@needs_java
def test_a_program_that_ends_its_own_process_still_answers(gridjudge):
    gridjudge.write("one/inputs.yaml", "values:\n  n: {type: int, range: [1, 9]}\n")
    gridjudge.write(
        "a.java",
        "class Main { public static void main(String[] a) { System.out.println(1); System.exit(0); } }",
    )
    gridjudge.write("b.py", "print(1)")
    result = gridjudge.json("stress", "one", "a.java", "b.py", "--tries", 4)
    assert result["tried"] == 4


LONG = "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.choices(range(99), k=random.randint(1, 3000)))\nprint(4)"


@pytest.mark.parametrize("limits", [None, "[1, 5000]", "[1, 5], guessed: [length]"])
def test_a_generators_inputs_are_shrunk(count, limits):
    count.write("count/inputs.yaml", LIMITS.replace("[1, 50]", limits or ""))
    if not limits:
        (count.folder / "count/inputs.yaml").unlink()
    count.write("generate.py", LONG)
    text, _ = search(count, "count", "strict.py", "--generator", "generate.py", "--reference", "right.py")
    assert re.search(r"nums = \[(\d)\] k = \1 ", text)


# Each prints its seed plus the number of runs before it, and 1 if it is kept loaded.
GENERATORS = [
    (
        "g.py",
        "import os, sys\nsys.n = getattr(sys, 'n', -1) + 1\n"
        "print(int(sys.argv[1]) + sys.n, os.getenv('GRIDJUDGE_SERVE'), file=open(1, 'w'))",
    ),
    pytest.param(
        "g.js",
        "n = (globalThis.n ?? -1) + 1;\n"
        "setImmediate(() => console.log(+process.argv[2] + n, process.env.GRIDJUDGE_SERVE))",
        marks=needs_node,
    ),
    pytest.param(
        "G.java",
        "public class G { static int n; public static void main(String[] a) {\n"
        'System.out.println(Integer.parseInt(a[0]) + n++ + " " + System.getenv("GRIDJUDGE_SERVE"));\n'
        "System.out.close(); } }",
        marks=needs_java,
    ),
]


@pytest.mark.parametrize("name, source", GENERATORS)
def test_a_loaded_generator_prints_what_a_fresh_one_would(gridjudge, name, source):
    gridjudge.write("any/1.in", "")
    gridjudge.write("any/1.ans", "")
    gridjudge.write(name, source)
    gridjudge.write("a.py", "print(input() == '77 1')")
    gridjudge.write("b.py", "print(False)")
    words = ["any", "a.py", "--reference", "b.py", "--generator", name, "--seed", 70, "--tries"]
    gridjudge("stress", *words, 7)
    assert gridjudge.json("stress", *words, 8, status=1)["counterexample"]["input"] == "77 1\n"
