/* A folder that holds the problem's page, as BaekjoonHub saves it, is read as if that had been imported. */
#include "harness/base/files.h"
#include "harness/problem/import/examples.h"
#include "harness/problem/import/heads.h"
#include "harness/problem/load.h"
#include "harness/problem/settings.h"

static void add_examples(DataFolder *data, const Examples *examples)
{
    DataFolder *folder = data_new("sample");
    folder->file = g_strdup(data->file);
    folder->own = json_object();
    folder->settings = json_incref(data->settings);
    g_ptr_array_insert(data->folders, 0, folder);
    for (size_t row = 0; row < json_array_size(examples->rows); row++) {
        Case *test = g_new0(Case, 1);
        *test = (Case){.name = example_name(examples, row),
                       .input = example_input(examples, row),
                       .answer = example_answer(examples, row)};
        g_ptr_array_add(folder->cases, test);
    }
}

bool load_readme(Problem *problem, DataFolder *data, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, PAGE_FILE, NULL);
    if (data->cases->len || folder_has(problem->folder, "data/sample", G_FILE_TEST_EXISTS) ||
        folder_has(problem->folder, "problem.yaml", G_FILE_TEST_EXISTS) || !page_is_saved(path))
        return true;
    /* Baekjoon's pages are saved without their examples, so what else the folder has must do. */
    bool optional = data->folders->len || problem_states_inputs(problem);
    g_autoptr(GBytes) text = file_read(path, PAGE_MOST_BYTES, optional ? NULL : error);
    g_autoptr(Page) page = text ? page_parse(text, path, optional ? NULL : error) : NULL;
    g_autoptr(GPtrArray) heads = heads_new();
    heads_add_folder(heads, problem->folder);
    g_auto(Examples) examples = {0};
    if (!page || !examples_read(page, (Clues){problem->signature, heads}, &examples, optional ? NULL : error))
        return optional;
    if (problem->signature && !examples.signature)
        return optional ||
               fault_input(error, "%s shows standard input and output, so remove function.yaml", path);
    add_examples(data, &examples);
    problem->by_lines = !examples.signature;
    if (!examples.signature)
        return true;
    problem->page = g_steal_pointer(&page);
    problem->examples = json_incref(examples.rows);
    signature_free(problem->signature);
    problem->signature = g_steal_pointer(&examples.signature);
    return true;
}
