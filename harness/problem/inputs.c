#include "harness/base/files.h"
#include "harness/base/yaml.h"
#include "harness/problem/settings.h"

bool problem_states_inputs(const Problem *problem)
{
    return problem->puzzle || folder_has(problem->folder, INPUTS_FILE, G_FILE_TEST_EXISTS);
}

bool problem_can_draw(const Problem *problem, GError **error)
{
    return problem_states_inputs(problem) ||
           fault_input(error,
                       "%s has no " INPUTS_FILE " to draw inputs from. Write one, such as:\n"
                       "  values:\n    n: {%srange: [1, 100]}",
                       problem->folder, problem->signature ? "" : "type: int, ");
}

bool problem_read_inputs(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, INPUTS_FILE, NULL);
    if (problem->puzzle || problem->declared || !g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GBytes) text = file_read(path, YAML_MOST_BYTES, error);
    problem->declared = text ? declared_parse(text, path, problem->signature, error) : NULL;
    if (problem->declared)
        problem->inputs = declared_inputs(problem->declared);
    return problem->declared;
}
