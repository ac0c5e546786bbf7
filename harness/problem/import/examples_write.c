/* Writes examples as a problem folder. The files are made out of sight and then moved in, so that a failure
 * leaves no half of a problem, and what a kill leaves is known and can be taken back. */
#include <errno.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/base/text.h"
#include "harness/problem/import/examples.h"
#include "harness/problem/settings.h"

#define DRAFT ".gridjudge-import"

/* In the order in which they are both written and moved. */
static const char *const PARTS[] = {"problem.yaml", "function.yaml", "statement", "data"};

static bool make_folder(const char *path, GError **error)
{
    if (!g_mkdir_with_parents(path, 0777))
        return true;
    return fault_set(error, errno == ENOSPC ? FAULT_JUDGE : FAULT_INPUT, "cannot make %s: %s", path,
                     g_strerror(errno));
}

static bool write_text(const char *draft, const char *relative, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(draft, relative, NULL), *parent = g_path_get_dirname(path);
    return make_folder(parent, error) && file_write(path, text, strlen(text), error);
}

/* With the fewest digits that keep the value: 0.1, not 0.10000000000000001. */
static void append_line(GString *text, const json_t *value)
{
    g_autofree char *brief = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    g_autoptr(json_t) again = json_loads(brief, JSON_DECODE_ANY, NULL);
    g_autofree char *full = json_equal(value, again) ? NULL : json_dumps(value, JSON_ENCODE_ANY);
    g_string_append_c(g_string_append(text, full ? full : brief), '\n');
}

static bool write_cases(const Examples *examples, const char *draft, GError **error)
{
    int digits = snprintf(NULL, 0, "%zu", json_array_size(examples->rows));
    size_t row, column;
    json_t *values, *value;
    json_array_foreach (examples->rows, row, values) {
        g_autoptr(GString) input = g_string_new(NULL);
        g_autoptr(GString) answer = g_string_new(NULL);
        json_array_foreach (values, column, value)
            append_line(column < examples->signature->count ? input : answer, value);
        g_autofree char *input_path = g_strdup_printf("data/sample/%0*zu.in", digits, row + 1);
        g_autofree char *answer_path = g_strdup_printf("data/sample/%0*zu.ans", digits, row + 1);
        if (!write_text(draft, input_path, input->str, error) ||
            !write_text(draft, answer_path, answer->str, error))
            return false;
    }
    g_autofree char *secret = g_build_filename(draft, "data", "secret", NULL);
    return make_folder(secret, error);
}

static bool write_descriptions(const Signature *signature, const char *name, const char *draft,
                               GError **error)
{
    g_autoptr(json_t) title = text_json(name);
    g_autofree char *quoted = json_dumps(title, JSON_ENCODE_ANY), *uuid = g_uuid_string_random();
    g_autofree char *metadata = g_strdup_printf("problem_format_version: 2025-09\nname: %s\nuuid: %s\n"
                                                "limits:\n  time_limit: 10\n  memory: 1024\n",
                                                quoted, uuid);
    g_autofree char *function = signature_yaml(signature), *declaration = signature_text(signature);
    g_autofree char *statement = g_strdup_printf("Write `%s`.\n", declaration);
    return write_text(draft, "problem.yaml", metadata, error) &&
           write_text(draft, "function.yaml", function, error) &&
           write_text(draft, "statement/problem.en.md", statement, error);
}

static bool move(const char *source, const char *target, const char *name, GError **error)
{
    g_autofree char *from = g_build_filename(source, name, NULL), *to = g_build_filename(target, name, NULL);
    return !rename(from, to) || fault_judge(error, "cannot write %s: %s", to, g_strerror(errno));
}

/* A draft that has its last part once had all, so those that it lacks were moved out of it. */
static void discard_draft(const char *draft, const char *folder)
{
    size_t last = G_N_ELEMENTS(PARTS) - 1;
    for (size_t i = 0; i < last && folder_has(draft, PARTS[last], G_FILE_TEST_EXISTS); i++)
        if (!folder_has(draft, PARTS[i], G_FILE_TEST_EXISTS))
            move(folder, draft, PARTS[i], NULL);
    g_autofree char *data = g_build_filename(draft, PARTS[last], NULL);
    folder_remove(data);
    folder_remove(draft);
}

/* A temporary folder that some killed command left does not count. */
static bool is_empty(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (!g_pattern_match_simple("gridjudge-??????", name))
            return false;
    return listing;
}

bool examples_write(const Examples *examples, const char *folder, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL), *name = g_path_get_basename(absolute);
    g_autofree char *draft = g_build_filename(folder, DRAFT, NULL);
    discard_draft(draft, folder);
    bool exists = g_file_test(folder, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
    if (exists && !is_empty(folder))
        return fault_input(
            error, "%s already exists, and import never overwrites; name a new or empty folder", folder);
    interrupts_defer();
    bool ok = make_folder(folder, error) && write_descriptions(examples->signature, name, draft, error) &&
              write_cases(examples, draft, error);
    for (size_t i = 0; ok && i < G_N_ELEMENTS(PARTS); i++)
        ok = move(draft, folder, PARTS[i], error);
    discard_draft(draft, folder);
    if (!ok && !exists)
        rmdir(folder);
    interrupts_allow();
    return ok;
}
