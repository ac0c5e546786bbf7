#include "harness/base/files.h"
#include "harness/base/yaml.h"
#include "harness/problem/limits/limits.h"
#include "harness/problem/settings.h"

bool problem_states_inputs(const Problem *problem)
{
    return problem->puzzle || problem->page || folder_has(problem->folder, INPUTS_FILE, G_FILE_TEST_EXISTS);
}

bool problem_can_draw(const Problem *problem, GError **error)
{
    return problem_states_inputs(problem) ||
           fault_input(error,
                       "%s has no " INPUTS_FILE " to draw inputs from. Write one, such as:\n"
                       "  values:\n    n: {%srange: [1, 100]}",
                       problem->folder, problem->signature ? "" : "type: int, ");
}

static GBytes *limits_of_page(const Problem *problem)
{
    g_auto(Reading) reading = limits_read(problem->page->lines, problem->signature, problem->examples);
    return g_bytes_new(reading.yaml, strlen(reading.yaml));
}

bool problem_read_inputs(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, INPUTS_FILE, NULL);
    if (problem->puzzle || problem->declared || !problem_states_inputs(problem))
        return true;
    bool written = g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GBytes) text = written ? file_read(path, YAML_MOST_BYTES, error) : limits_of_page(problem);
    g_autofree char *name = g_strconcat(written ? "" : "once gridjudge import has written it, ", path, NULL);
    problem->declared = text ? declared_parse(text, name, problem->signature, error) : NULL;
    if (problem->declared)
        problem->inputs = declared_inputs(problem->declared);
    return problem->declared;
}
