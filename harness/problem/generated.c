#include "harness/problem/generated.h"

#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/problem/settings.h"

GBytes *generated_draw(const Problem *problem, const Case *test, GError **error)
{
    size_t side = (size_t)setting_number(test->recipe, "size", 0);
    uint64_t seed = (uint64_t)json_integer_value(json_object_get(test->recipe, "seed"));
    g_autoptr(Input) input = input_draw(problem->inputs, setting_text(test->recipe, "family", NULL),
                                        (Shape){.rows = side, .cols = side}, seed, error);
    if (!input)
        return NULL;
    g_autoptr(GBytes) text = input_text(input, FORM_CASE);
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, text);
    if (g_str_equal(hash, setting_text(test->recipe, "sha256", NULL)))
        return g_steal_pointer(&text);
    fault_input(error, "%s/gridjudge.yaml: the recipe of %s gives the sha256 %s, not the pinned one",
                problem->folder, test->name, hash);
    return NULL;
}

/* An entry is named for the whole recipe, so that one which has been edited is drawn and checked again. */
static char *entry_path(const char *cache, const Case *test)
{
    g_autofree char *recipe = json_dumps(test->recipe, JSON_SORT_KEYS);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, recipe, -1);
    return g_strdup_printf("%s/%s.in", cache, key);
}

GBytes *generated_input(const Problem *problem, const Case *test, GError **error)
{
    g_autofree char *cache = path_cache("cases", error);
    if (!cache)
        return NULL;
    g_autofree char *path = entry_path(cache, test);
    g_autoptr(GBytes) kept = file_read(path, INPUT_MOST_BYTES, NULL);
    g_autofree char *hash = kept ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, kept) : NULL;
    if (!g_strcmp0(hash, setting_text(test->recipe, "sha256", NULL)))
        return g_steal_pointer(&kept);
    GBytes *drawn = generated_draw(problem, test, error);
    if (drawn) /* A cache that cannot be written costs only time. */
        file_write(path, g_bytes_get_data(drawn, NULL), g_bytes_get_size(drawn), NULL);
    return drawn;
}
