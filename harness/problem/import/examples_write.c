/* Writes examples as a problem folder. The files are made out of sight and then moved in, so that a failure
 * leaves no half of a problem, and what a kill leaves is known and can be taken back. */
#include <errno.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/base/text.h"
#include "harness/problem/data.h"
#include "harness/problem/import/examples.h"
#include "harness/problem/settings.h"

#define DRAFT ".gridjudge-import"
/* In the draft, this holds an empty file for each part that is not being written. */
#define UNWRITTEN "unwritten"

/* In the order in which they are both written and moved. */
enum { METADATA, FUNCTION, EXTRAS, INPUTS, STATEMENT, SAMPLES, PART_COUNT };
static const char *const PARTS[] = {
    [METADATA] = "problem.yaml", [FUNCTION] = "function.yaml", [EXTRAS] = "gridjudge.yaml",
    [INPUTS] = INPUTS_FILE,      [STATEMENT] = "statement",    [SAMPLES] = "data/sample",
};

static bool make_folder(const char *parent, const char *relative, GError **error)
{
    g_autofree char *path = g_build_filename(parent, relative, NULL);
    if (!g_mkdir_with_parents(path, 0777))
        return true;
    return fault_set(error, errno == ENOSPC ? FAULT_JUDGE : FAULT_INPUT, "cannot make %s: %s", path,
                     g_strerror(errno));
}

static bool write_text(const char *draft, const char *relative, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(draft, relative, NULL), *parent = g_path_get_dirname(path);
    return make_folder(parent, NULL, error) && file_write(path, text, strlen(text), error);
}

static bool write_cases(const Examples *examples, const char *draft, GError **error)
{
    bool ok = make_folder(draft, PARTS[SAMPLES], error);
    for (size_t row = 0; ok && row < json_array_size(examples->rows); row++) {
        g_autofree char *name = example_name(examples, row);
        g_autofree char *input_path = g_strdup_printf("%s/data/%s.in", draft, name);
        g_autofree char *answer_path = g_strdup_printf("%s/data/%s.ans", draft, name);
        g_autoptr(GBytes) input = example_input(examples, row);
        g_autoptr(GBytes) answer = example_answer(examples, row);
        ok = file_write_bytes(input_path, input, error) && file_write_bytes(answer_path, answer, error);
    }
    return ok;
}

static char *metadata_text(const char *folder)
{
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL), *name = g_path_get_basename(absolute);
    g_autoptr(json_t) title = text_json(name);
    g_autofree char *quoted = json_dumps(title, JSON_ENCODE_ANY), *uuid = g_uuid_string_random();
    return g_strdup_printf("problem_format_version: 2025-09\nname: %s\nuuid: %s\n"
                           "limits:\n  time_limit: 10\n  memory: 1024\n",
                           quoted, uuid);
}

static bool write_parts(const char *const *texts, const char *draft, GError **error)
{
    for (size_t i = 0; i < SAMPLES; i++) {
        g_autofree char *mark = g_build_filename(UNWRITTEN, PARTS[i], NULL);
        const char *file = i == STATEMENT ? "statement/problem.en.md" : PARTS[i];
        if (!write_text(draft, texts[i] ? file : mark, texts[i] ? texts[i] : "", error))
            return false;
    }
    return true;
}

static bool move(const char *source, const char *target, const char *name, GError **error)
{
    g_autofree char *from = g_build_filename(source, name, NULL), *to = g_build_filename(target, name, NULL);
    return !rename(from, to) || fault_judge(error, "cannot write %s: %s", to, g_strerror(errno));
}

static bool has_part(const char *folder, size_t part)
{
    return folder_has(folder, PARTS[part], G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

/* A draft that has its last part once had all, so those that it lacks were moved out of it. */
static void discard_draft(const char *draft, const char *folder)
{
    g_autofree char *unwritten = g_build_filename(draft, UNWRITTEN, NULL);
    for (size_t i = 0; i < SAMPLES && has_part(draft, SAMPLES); i++)
        if (!has_part(draft, i) && !has_part(unwritten, i))
            move(folder, draft, PARTS[i], NULL);
    g_autofree char *data = g_build_filename(draft, "data", NULL);
    folder_remove(data);
    folder_remove(draft);
}

/* Pairs of files beside the solution would no longer be judged once there is a data/. */
static bool check_room(const char *const *texts, const char *folder, GError **error)
{
    if (g_file_test(folder, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) &&
        !g_file_test(folder, G_FILE_TEST_IS_DIR))
        return fault_input(error, "%s already exists, and import never overwrites; name a folder", folder);
    for (size_t i = 0; i < PART_COUNT; i++)
        if ((texts[i] || i == SAMPLES || i == FUNCTION) && has_part(folder, i))
            return fault_input(error, "%s already has %s, and import never overwrites; name another folder",
                               folder, PARTS[i]);
    g_autoptr(DataFolder) plain = data_read_plain(&(Problem){.folder = (char *)folder}, NULL);
    return !plain || !plain->cases->len ||
           fault_input(error, "%s already has cases; move them to its data/secret, or name another folder",
                       folder);
}

bool examples_write(const Examples *examples, const char *inputs, const char *folder, GError **error)
{
    g_autofree char *draft = g_build_filename(folder, DRAFT, NULL),
                    *data = g_build_filename(folder, "data", NULL);
    discard_draft(draft, folder);
    /* With a problem.yaml, a standard-input problem's solutions would be built as for Kattis. */
    const Signature *signature = examples->signature;
    g_autofree char *metadata = signature ? metadata_text(folder) : NULL;
    g_autofree char *function = signature ? signature_yaml(signature) : NULL;
    g_autofree char *declaration = signature ? signature_text(signature) : NULL;
    g_autofree char *statement = signature ? g_strdup_printf("Write `%s`.\n", declaration) : NULL;
    const char *texts[PART_COUNT] = {
        [METADATA] = metadata,
        [FUNCTION] = function,
        [EXTRAS] = signature ? NULL : "compare: lines\n",
        [INPUTS] = has_part(folder, INPUTS) ? NULL : inputs,
        [STATEMENT] = statement,
    };
    if (!check_room(texts, folder, error))
        return false;
    bool had_folder = g_file_test(folder, G_FILE_TEST_EXISTS),
         had_data = g_file_test(data, G_FILE_TEST_EXISTS);
    interrupts_defer();
    bool ok = write_parts(texts, draft, error) && write_cases(examples, draft, error) &&
              make_folder(data, NULL, error);
    for (size_t i = 0; ok && i < PART_COUNT; i++)
        ok = (!texts[i] && i != SAMPLES) || move(draft, folder, PARTS[i], error);
    discard_draft(draft, folder);
    if (ok)
        make_folder(data, "secret", NULL); /* only to show where cases go */
    if (!ok && !had_data)
        rmdir(data);
    if (!ok && !had_folder)
        rmdir(folder);
    interrupts_allow();
    return ok;
}
