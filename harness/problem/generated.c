#include "harness/problem/generated.h"

#include "harness/base/files.h"
#include "harness/base/paths.h"

GBytes *generated_draw(const Problem *problem, const Case *test, GError **error)
{
    const Recipe *recipe = test->recipe;
    Shape shape = {.rows = recipe->size, .cols = recipe->size};
    g_autoptr(Input) input = input_draw(problem->inputs, recipe->family, shape, recipe->seed, error);
    if (!input)
        return NULL;
    g_autoptr(GBytes) text = input_text(input, FORM_CASE);
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, text);
    if (g_str_equal(hash, test->recipe->sha256))
        return g_steal_pointer(&text);
    return fault_input(error, "%s/gridjudge.yaml: the recipe of %s gives the sha256 %s, not the pinned one",
                       problem->folder, test->name, hash);
}

/* An entry is named for the whole recipe, so that one which has been edited is drawn and checked again. */
static char *entry_path(const char *cache, const Recipe *recipe)
{
    g_autofree char *text = g_strdup_printf("%s %zu %ju %s", recipe->family, recipe->size,
                                            (uintmax_t)recipe->seed, recipe->sha256);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_strdup_printf("%s/%s.in", cache, key);
}

GBytes *generated_input(const Problem *problem, const Case *test, GError **error)
{
    g_autofree char *cache = path_cache("cases", error);
    if (!cache)
        return NULL;
    g_autofree char *path = entry_path(cache, test->recipe);
    g_autoptr(GBytes) kept = file_read(path, INPUT_MOST_BYTES, NULL);
    g_autofree char *hash = kept ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, kept) : NULL;
    if (!g_strcmp0(hash, test->recipe->sha256))
        return g_steal_pointer(&kept);
    GBytes *drawn = generated_draw(problem, test, error);
    if (drawn) /* A cache that cannot be written costs only time. */
        file_write_bytes(path, drawn, NULL);
    return drawn;
}
