"""Languages that a user adds with nothing but an entry in languages.yaml and a driver's folder."""

import re
import shutil

import pytest
from conftest import ROOT, WITHOUT_CLANG
from languages import WALLS, edit, explain, judge_files, write_problem, write_walls

# Toy is C with `fn` for `int`. Its runtime prints when it was built, and what the translator found in its cache.
TOY = {
    "languages.yaml": """toy:
  extensions: [.toy]
  driver: ./toy
  compiler: gcc
  environment: ["TOY_CACHE={cache}"]
  prepare:
    warm: sh -c 'echo library > "$TOY_CACHE/units"; date +%s%N > stamp'
    runtime: "{compiler} -c driver/runtime.c"
  compile:
    translate: sh driver/translate.sh {main} {cache}
    link: "{compiler} {driver} {prepared}/runtime.o -o program"
  run: "{folder}/program {prepared}/stamp"
""",
    "toy/translate.sh": """grep -q goto "$1" && { echo "$1: toy has no goto" >&2; exit 1; }
echo solution >> "$2/units"
echo "const char *toy_units = \\"$(tr '\\n' ' ' < "$2/units")\\";" > translated.c
echo "#line 1 \\"$1\\"" >> translated.c
sed 's/\\bfn\\b/int/g' "$1" >> translated.c
""",
    "toy/runtime.c": """#include <stdio.h>
extern const char *toy_units;
int toy_main(void);
int toy_read(void) { int value = 0; scanf("%d", &value); return value; }
int toy_print(int value) { return printf("%d\\n", value) < 0; }
int toy_return(int value) { return dprintf(3, "loaded\\nresult 0 %d\\n", value) < 0; }
int main(int count, char **words) {
    char stamp[32];
    fscanf(fopen(words[1], "r"), "%31s", stamp);
    fprintf(stderr, "%s %s", stamp, toy_units);
    return toy_main();
}
""",
    "toy/driver.yaml": """call_file: driver/call.c
program_words: translated.c
function_words: driver/call.c
check_words: -fsyntax-only translated.c
reads_input: toy_read
templates:
  type: {int: fn}
  parameter: "{type} {name}"
  empty_function: "{type} {name}({commas:parameter}) { return 0; }"
  empty_program: "fn toy_main(void) { return 0; }"
  read: int {name} = toy_read();
  call: |
    #include "../translated.c"
    int toy_read(void), toy_return(int);
    int toy_main(void) {
    {lines:read}
    return toy_return({name}({commas:name}));
    }
""",
}
RIGHT = "fn solution(fn a, fn b) { return a - b; }\n"
WRONG = edit(RIGHT, "a - b", "b - a")


def configure(gridjudge, files):
    for name, text in files.items():
        gridjudge.write(f"config/gridjudge/{name}", text)


def change(toy, name, *changes):
    configure(toy, {name: edit(TOY[name], *changes)})


@pytest.fixture
def toy(gridjudge):
    gridjudge.prepared.unlink()
    configure(gridjudge, TOY)
    write_problem(gridjudge, "minus", {"a": "int", "b": "int"}, "int", {"1": (7, 2, 5)})
    return gridjudge


def judge(toy, text, status=0):
    return judge_files(toy, "minus", {"내 답 $(x).toy": text}, status=status)["내 답 $(x).toy"]


def printed(toy, text):
    """The runtime's stamp, and then the units in the translator's cache."""
    return judge(toy, text, status=1)["cases"][0]["failure"]["printed"].split()


def refusal(toy, status=2):
    toy.write("a.toy", RIGHT)
    return toy("judge", "minus", "a.toy", status=status).stderr


def entries(toy):
    return list(toy.folder.glob("cache/gridjudge/pr*/*"))


def test_steps_run_in_turn_for_a_function_and_for_a_whole_program(toy):
    assert judge(toy, RIGHT)["verdict"] == "AC"
    assert judge(toy, WRONG, status=1)["verdict"] == "WA"
    whole = (
        "fn toy_read(), toy_print(fn); fn toy_main() { fn a = toy_read(); return toy_print(a - toy_read()); }"
    )
    assert judge(toy, whole)["verdict"] == "AC"


def test_the_step_that_fails_is_the_last_and_gives_the_message(toy):
    assert judge(toy, "goto " + RIGHT, status=1)["compile_error"] == "내 답 $(x).toy: toy has no goto"
    said = judge(toy, edit(RIGHT, "a - b", "a - c"), status=1)["compile_error"]
    assert "내 답 $(x).toy:1:" in said and "driver/" not in said


def test_a_compile_error_gets_the_drivers_hint(toy):
    change(
        toy,
        "toy/driver.yaml",
        "templates:",
        "hints: {'no go+to': this toy is old}\ncode_hints: {';;': twice}\ntemplates:",
    )
    assert judge(toy, RIGHT + ";;")["note"] == "twice"
    assert judge(toy, "goto " + RIGHT, status=1)["note"] == "this toy is old"
    assert judge(toy, "}" + RIGHT, status=1)["note"] is None


def test_a_steps_missing_tool_is_named_and_listed(toy):
    change(toy, "languages.yaml", "translate: sh", "translate: no-such-translator")
    assert "no-such-translator was not found" in refusal(toy, status=3)
    assert re.search(r"toy +\.toy +\(missing", toy("list").stdout)


def test_a_later_step_that_fails_for_any_source_is_not_a_verdict(toy):
    change(toy, "languages.yaml", "-o program", "-o program -lnothing")
    assert "because gcc failed" in refusal(toy, status=3)


def test_the_call_has_a_file_of_its_own_and_the_source_is_untouched(toy):
    judge(toy, RIGHT)
    (entry,) = [entry for entry in entries(toy) if (entry / "program").exists()]
    assert (entry / "source/solution.toy").read_text() == RIGHT
    call = "int a = toy_read();\nint b = toy_read();\nreturn toy_return(solution(a, b));"
    assert call in (entry / "driver/call.c").read_text()


def test_a_function_that_the_call_does_not_fit_is_shown_its_form(toy):
    said = judge(toy, "fn solution(fn a) { return a; }", status=1)["compile_error"]
    assert "solution cannot be called as the problem calls it\nerror: too many arguments" in said
    assert said.endswith("fn solution(fn a, fn b) { return 0; }")


def test_a_driver_is_built_once_until_it_changes(toy):
    first = printed(toy, WRONG)[0]
    assert printed(toy, WRONG + "// another")[0] == first
    change(toy, "toy/runtime.c", "value = 0", "value = 1")
    assert printed(toy, WRONG)[0] != first


def test_a_driver_that_does_not_build_is_not_a_verdict(toy):
    change(toy, "toy/runtime.c", "int toy_main(void);", "#error broken runtime")
    assert "broken runtime" in refusal(toy, status=3)


def test_a_toolchains_cache_lasts_but_keeps_nothing_of_a_solution(toy):
    assert printed(toy, WRONG)[1:] == printed(toy, WRONG + "// another")[1:] == ["library", "solution"]
    kept = [path.read_text() for entry in entries(toy) for path in entry.glob(".cache/units")]
    assert kept == ["library\n"]


def test_a_tool_outside_the_system_reads_the_files_that_its_language_names(toy):
    if not toy.json("list")["containment"]["landlock"]:
        pytest.skip("this kernel lacks landlock")
    library = toy.write("sdk/units/library", "")
    compiler = toy.write("sdk/bin/toyc", f'#!/bin/sh\ncat {library} && exec gcc "$@"\n', 0o755)
    change(toy, "languages.yaml", "compiler: gcc", f"compiler: {compiler}")
    assert "units/library" in refusal(toy, status=3)
    change(toy, "languages.yaml", "compiler: gcc", f"compiler: {compiler}\n  tool_files: [units]")
    assert judge(toy, RIGHT)["verdict"] == "AC"


def test_a_template_in_the_users_text_stays_text(toy):
    assert judge(toy, RIGHT + "// {name} {lines:read} {folder} {nothing}")["verdict"] == "AC"
    write_walls(toy)
    text = edit(WALLS["c"], "int walls = 0;", 'int name = 0, walls = {name}; puts("{source} {type}");')
    assert judge_files(toy, "walls", {"a.c": text})["a.c"]["verdict"] == "AC"


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("call_file:", "cal_file:", "cal_file: unknown key"),
        ("call_file: driver/", "call_file: ../", "call_file: expected a path inside"),
        ("reads_input: toy_read", "reads_input: (", "reads_input: Error while compiling"),
        ("reads_input: toy_read", "bare_arrays: 1", "bare_arrays: expected true or false"),
        ("reads_input: toy_read", "\treads_input: x", "driver.yaml:5:1: a tab"),
        ("reads_input: toy_read", "hints: {'(': x}", "hints: Error while compiling"),
        ("reads_input: toy_read", "spelling: {'true': True}", "spelling: expected keys under it"),
        ("reads_input: toy_read", "extends: lua", "extends: there is no driver named lua"),
        ("reads_input: toy_read", "extends: ../toy", "extends itself"),
        ("{lines:read}", "{lines:reed}", "templates: call: {reed} is not a template"),
        ("{lines:read}", "{each:read}", "{each:read}: expected item:, commas: or lines:"),
        ("read: int {name} = toy_read();", "read: {long: x}", "call: read: it has no text for the type int"),
        ("read: int {name} = toy_read();", "read: {name}", "put quotes"),
        ("read: int {name}", "read: int {read}", "nested over 12 deep"),
    ],
)
def test_a_faulty_driver_is_refused_with_its_file_and_cause(toy, old, new, words):
    change(toy, "toy/driver.yaml", old, new)
    said = refusal(toy)
    assert "config/gridjudge/toy/driver.yaml" in said and words in said


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("driver/runtime.c", "{main}", "toy: prepare: {main} is not a placeholder"),
        ("{prepared}/stamp", "{cache}/stamp", "toy: run: {cache}/stamp is not a placeholder"),
        ("  prepare:\n", "  other:\n", "toy: other: unknown key"),
        (
            '"{compiler} -c driver/runtime.c"',
            "{compiler}",
            "prepare: runtime: expected a command; put quotes",
        ),
    ],
)
def test_a_faulty_step_is_refused_with_its_file_and_cause(toy, old, new, words):
    change(toy, "languages.yaml", old, new)
    said = refusal(toy)
    assert "config/gridjudge/languages.yaml" in said and words in said


def test_a_driver_is_read_only_when_its_language_is_used(toy):
    (toy.folder / "config/gridjudge/toy/driver.yaml").unlink()
    judge_files(toy, "minus", {"a.py": "def solution(a, b): return a - b"})
    assert "toy/driver.yaml" in refusal(toy)


def test_a_driver_may_extend_a_shipped_one(gridjudge):
    write_walls(gridjudge)
    own = {
        "languages.yaml": "c: {driver: ./mine}",
        "mine/driver.yaml": "extends: c\nprogram_words: -include driver/answer.h",
        "mine/answer.h": "#define WALL '1'",
    }
    configure(gridjudge, own)
    whole = 'main() { int n = 0, c; while ((c = getchar()) > 0) n += c == WALL; printf("%d", n); }'
    for run in judge_files(gridjudge, "walls", {"function.c": WALLS["c"], "whole.c": whole}).values():
        assert run["verdict"] == "AC", explain(run)


@pytest.mark.skipif(not shutil.which("perl"), reason="Perl is not installed")
def test_the_example_in_the_docs_works(gridjudge):
    page = (ROOT / "docs/languages.md").read_text()
    configure(gridjudge, dict(re.findall(r"^```\w+\n# (\S+)\n(.*?)^```", page, re.M | re.S)))
    write_walls(gridjudge)
    gridjudge("new", "walls", "a.pl")
    empty = (gridjudge.folder / "a.pl").read_text()
    files = {
        "right.pl": edit(empty, "return 0", "return scalar grep $_, map @$_, @$board"),
        "whole.pl": "print <STDIN> =~ tr/1//",
        "dies.pl": edit(empty, "return 0", "die 'no way'"),
        "broken.pl": empty + "}",
    }
    runs = judge_files(gridjudge, "walls", files, status=1)
    assert [run["verdict"] for run in runs.values()] == ["AC", "AC", "RE", "CE"]
    assert runs["dies.pl"]["cases"][0]["failure"]["message"].startswith("no way at dies.pl line 3")

    gridjudge.write("corner.pl", "sub solution { [0, 0, scalar @{$_[0]}, length $_[0][0]] }")
    found = gridjudge.json("stress", "wallpaper", "corner.pl", "--seconds", 60, status=1)
    assert found["counterexample"]["verdict"] == "WA"


@pytest.mark.parametrize("report", ["result 1.5 %d", "error two\\nlines %d", "resalt 0 %d"])
def test_a_line_that_is_no_report_is_quoted(toy, report):
    change(toy, "toy/runtime.c", "result 0 %d", report)
    [case] = judge(toy, RIGHT, status=1)["cases"]
    assert case["verdict"] == "RE"
    assert "no report: " + report.split("\\n")[-1].removesuffix("%d") in case["failure"]["message"]


def test_a_setting_of_the_environment_needs_its_value(toy):
    change(toy, "languages.yaml", "TOY_CACHE={cache}", "TOY_CACHE")
    assert "toy: environment: write TOY_CACHE=VALUE" in refusal(toy)


def test_a_runtimes_own_words_name_a_crash(gridjudge):
    entry = "shell: {extensions: [.sh], run: 'sh {main}', stack_overflow: too deep, crash: 'oops: (.*)'}"
    configure(gridjudge, {"languages.yaml": entry})
    write_walls(gridjudge)
    files = {"a.sh": "echo oops: no luck >&2; echo in $0:7 >&2; exit 1", "b.sh": "echo too deep >&2; exit 1"}
    runs = judge_files(gridjudge, "walls", files, status=1).values()
    crash, overflow = (run["cases"][0]["failure"]["message"] for run in runs)
    assert crash == "no luck at a.sh:7" and overflow.startswith("stack overflow")


@pytest.mark.parametrize("name, extension", [("go", "go"), ("kotlin", "kt"), ("pypy", "py")])
def test_a_whole_entry_for_an_optional_language_takes_nothing_from_the_shipped_one(
    gridjudge, name, extension
):
    configure(gridjudge, {"languages.yaml": f"{name}: {{extensions: [.{extension}], run: 'sh {{main}}'}}"})
    write_walls(gridjudge)
    judge_files(gridjudge, "walls", {f"a.{extension}": "tr -cd 1 | wc -c"})


@pytest.mark.parametrize(
    "keys",
    [
        "{compile: 'javac -d classes {sources} {driver}'}",
        "{run: 'java -cp {folder}/classes gridjudge.Driver {folder}/classes {main}'}",
    ],
)
def test_a_java_command_of_the_users_own_finds_the_driver(gridjudge, keys):
    configure(gridjudge, {"languages.yaml": f"java: {keys}"})
    write_walls(gridjudge)
    judge_files(gridjudge, "walls", {"a.java": WALLS["java"]})


def test_a_c_command_of_the_users_own_gets_the_drivers_sources(gridjudge):
    configure(gridjudge, {"languages.yaml": "c: {compile: 'gcc {driver} {sources} -o program'}"})
    write_walls(gridjudge)
    judge_files(gridjudge, "walls", {"a.c": WALLS["c"]})


def test_an_unknown_extension_is_told_how_to_add_its_language(gridjudge):
    write_walls(gridjudge)
    gridjudge.write("a.swift", "tr -cd 1 | wc -c")
    said = gridjudge("judge", "walls", "a.swift", status=2).stderr
    path, line, manual = re.search(r"in (\S+):\n +(.*)\n.* see (\S+)", said).groups()
    assert "Changing or adding a language" in open(manual).read()
    assert line in gridjudge("new", "walls", "b.swift", status=2).stderr
    gridjudge.write("fake", '(echo "#!/bin/sh"; cat "$1") > "$3"')
    gridjudge.write(path, edit(line, "COMPILER", f"sh {gridjudge.folder}/fake"))
    gridjudge("judge", "walls", "a.swift", "--allow", "fake")


def test_a_helper_in_an_optional_language_does_not_take_over_a_folder(gridjudge):
    write_walls(gridjudge)
    for name, text in ("mine/a.rb", ""), ("mine/b.rb", ""), ("mine/walls.py", WALLS["py"]):
        gridjudge.write(name, text)
    gridjudge("judge", "walls", "mine")


def test_flags_for_the_linker_do_not_stop_the_driver_from_building(gridjudge):
    configure(gridjudge, {"languages.yaml": "c: {flags: -Werror -lm}"})
    write_walls(gridjudge)
    run = judge_files(gridjudge, "walls", {"a.c": WALLS["c"]})["a.c"]
    assert run["compiler"] == ("clang" if shutil.which("clang") and not WITHOUT_CLANG else "gcc")


def test_a_package_skips_an_optional_language_that_is_missing(gridjudge):
    configure(gridjudge, {"languages.yaml": "go: {compiler: no-such-go}"})
    write_walls(gridjudge)
    gridjudge.write("walls/submissions/accepted/a.go", "")
    assert "go is not installed (the Debian package golang-go)" in gridjudge("verify", "walls").stdout
    said = gridjudge("judge", "walls", "walls/submissions/accepted/a.go", status=3).stderr
    assert "install the Debian package golang-go" in said
