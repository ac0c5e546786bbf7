#include "harness/problem/additions.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/input/plain.h"
#include "harness/input/values.h"

enum { NAME_DIGITS = 8 };

static void addition_free(Addition *addition)
{
    g_free(addition->name);
    g_free(addition->input_path);
    g_free(addition->answer_path);
    g_bytes_unref(addition->input);
    g_bytes_unref(addition->answer);
    g_free(addition);
}

static size_t without_end_blanks(const char *text, size_t length)
{
    while (length && g_ascii_isspace(text[length - 1]))
        length--;
    return length;
}

static char *input_hash(GBytes *input)
{
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    const char *text = g_bytes_get_data(input, NULL);
    size_t length = without_end_blanks(text, g_bytes_get_size(input));
    for (size_t start = 0, end; start < length; start = end + 1) {
        const char *newline = memchr(text + start, '\n', length - start);
        end = newline ? (size_t)(newline - text) : length;
        g_checksum_update(hash, (const guchar *)text + start,
                          (gssize)without_end_blanks(text + start, end - start));
        g_checksum_update(hash, (const guchar *)"\n", 1);
    }
    return g_strdup(g_checksum_get_string(hash));
}

static GBytes *as_lines(GBytes *text, const char *name, GError **error)
{
    g_autoptr(GBytes) clean = as_unix_text(text);
    size_t length;
    const char *bytes = g_bytes_get_data(clean, &length);
    if (!length)
        return g_steal_pointer(&clean);
    if (memchr(bytes, '\0', length))
        return fault_input(error, "%s is not plain text; if it is saved as UTF-16, save it as UTF-8", name);
    GString *lines = g_string_new_len(bytes, (gssize)length);
    return g_string_free_to_bytes(g_string_append(lines, bytes[length - 1] == '\n' ? "" : "\n"));
}

GBytes *addition_input(const Problem *problem, GBytes *text, const char *name, GError **error)
{
    if (problem->puzzle)
        return problem_arguments(problem, text, name, error);
    const Signature *signature = problem->signature;
    g_autoptr(GBytes) lines = as_lines(text, name, error);
    return lines && signature ? values_read(signature->parameters, signature->count, lines, name, error)
                              : g_steal_pointer(&lines);
}

GBytes *addition_answer(const Problem *problem, GBytes *text, const char *name, GError **error)
{
    if (!problem->signature)
        return as_lines(text, name, error);
    Parameter returned = {.name = "the answer", .type = problem->signature->returns};
    return values_read(&returned, 1, text, name, error);
}

bool additions_open(Additions *additions, const Problem *problem, GError **error)
{
    *additions = (Additions){.problem = problem,
                             .added = g_ptr_array_new_with_free_func((GDestroyNotify)addition_free),
                             .old = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             .fresh = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    EACH_ITEM (Case, test, problem->cases) {
        if (test->recipe)
            continue; /* far larger than anything that is added */
        g_autoptr(GBytes) text = case_input(problem, test, error);
        if (!text)
            return false;
        /* A case that does not fit the function is for judge and verify to refuse. */
        g_autoptr(GBytes) input = addition_input(problem, text, test->name, NULL);
        g_hash_table_insert(additions->old, input_hash(input ? input : text), test);
    }
    return true;
}

void additions_clear(Additions *additions)
{
    g_clear_pointer(&additions->added, g_ptr_array_unref);
    g_clear_pointer(&additions->old, g_hash_table_unref);
    g_clear_pointer(&additions->fresh, g_hash_table_unref);
}

const char *additions_find(const Additions *additions, GBytes *input)
{
    g_autofree char *hash = input_hash(input);
    const Case *old = g_hash_table_lookup(additions->old, hash);
    const Addition *fresh = g_hash_table_lookup(additions->fresh, hash);
    return old ? old->name : fresh ? fresh->name : NULL;
}

GBytes *additions_answer(const Additions *additions, GBytes *input, GError **error)
{
    g_autofree char *hash = input_hash(input);
    const Addition *fresh = g_hash_table_lookup(additions->fresh, hash);
    return fresh ? g_bytes_ref(fresh->answer)
                 : case_answer(additions->problem, g_hash_table_lookup(additions->old, hash), error);
}

static bool exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

/* Plain pairs of files get more of their kind, since a data/secret would hide them. */
static Addition *addition_named(const Problem *problem, const char *group, const char *id)
{
    const Case *pair = problem->plain && problem->cases->len ? problem->cases->pdata[0] : NULL;
    pair = pair && pair->input_path ? pair : NULL;
    g_autofree char *root =
        pair ? g_path_get_dirname(pair->input_path) : g_build_filename(problem->folder, "data", NULL);
    Addition *addition = g_new0(Addition, 1);
    addition->name = pair ? g_strdup_printf("%s-%s", group, id) : g_strdup_printf("secret/%s/%s", group, id);
    addition->group = group;
    addition->input_path = g_strconcat(root, "/", addition->name, ".in", NULL);
    addition->answer_path =
        g_strconcat(root, "/", addition->name, pair ? strrchr(pair->answer_path, '.') : ".ans", NULL);
    return addition;
}

/* By a case that was edited after it got its name, or by chance. */
static bool is_taken(const Additions *additions, const Addition *addition)
{
    EACH_ITEM (const Addition, other, additions->added)
        if (g_str_equal(other->name, addition->name))
            return true;
    return exists(addition->input_path) || exists(addition->answer_path);
}

const Addition *additions_add(Additions *additions, const char *group, GBytes *input, GBytes *answer)
{
    char *hash = input_hash(input);
    g_autofree char *id = g_strndup(hash, NAME_DIGITS);
    Addition *addition = addition_named(additions->problem, group, id);
    for (int number = 2; is_taken(additions, addition); number++) {
        g_autofree char *numbered = g_strdup_printf("%s-%d", id, number);
        addition_free(addition);
        addition = addition_named(additions->problem, group, numbered);
    }
    addition->input = g_bytes_ref(input);
    addition->answer = g_bytes_ref(answer);
    g_hash_table_insert(additions->fresh, hash, addition);
    g_ptr_array_add(additions->added, addition);
    return addition;
}

/* This function and the next note in `made` each path that they make. */
static bool make_folder_for(const char *path, GPtrArray *made, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return true;
    if (!make_folder_for(folder, made, error))
        return false;
    if (g_mkdir(folder, 0777))
        return fault_set(error, errno == ENOSPC ? FAULT_JUDGE : FAULT_INPUT, "cannot make %s: %s", folder,
                         g_strerror(errno));
    g_ptr_array_add(made, g_steal_pointer(&folder));
    return true;
}

static bool write_new(const char *path, GBytes *text, GPtrArray *made, GError **error)
{
    if (exists(path))
        return fault_input(error, "%s has appeared meanwhile; run the command again", path);
    if (!make_folder_for(path, made, error) || !file_write_bytes(path, text, error))
        return false;
    g_ptr_array_add(made, g_strdup(path));
    return true;
}

bool additions_write(const Additions *additions, GError **error)
{
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    bool ok = true;
    interrupts_defer();
    EACH_ITEM (const Addition, addition, additions->added)
        ok = ok && write_new(addition->input_path, addition->input, made, error) &&
             write_new(addition->answer_path, addition->answer, made, error);
    for (guint left = ok ? 0 : made->len; left; left--)
        g_remove(made->pdata[left - 1]);
    interrupts_allow();
    return ok;
}
