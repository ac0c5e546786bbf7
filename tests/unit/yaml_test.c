#include <criterion/criterion.h>

#include "harness/base/yaml.h"

/* The tree as compact JSON with ' for ", or the error's message. */
static char *parsed(const char *yaml)
{
    g_autoptr(GBytes) text = g_bytes_new(yaml, strlen(yaml));
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) tree = yaml_parse(text, "f", &error);
    return tree ? g_strdelimit(json_dumps(tree, JSON_COMPACT), "\"", '\'') : g_strdup(error->message);
}

Test(yaml, trees_and_messages)
{
    static const char *const rows[][2] = {
        {"", "{}"},
        {"# nothing\n---\n", "{}"},
        {"\ufeffa: 1\r\n\r\nb: [x, 2.5]\r\n---\r\n", "{'a':1,'b':['x',2.5]}"},
        {"a: [2025-09, 007, '7', 1e, ~, True, no, -3, 1e3]",
         "{'a':['2025-09','007','7','1e',null,true,'no',-3,1000.0]}"},
        {"a: 99999999999999999999", "{'a':'99999999999999999999'}"},
        {"a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}", "{'a':{'p':1,'q':2},'b':{'q':3,'p':1}}"},
        {"a: 1\na: 2", "f:2:1: this key is given twice"},
        {"a: &x [*x]", "f:1:8: this alias has no anchor before it"},
        {"- a", "f:1:1: expected lines of \"key: value\""},
        {"a: 1\n---\nb: 2", "f:3:1: a second document starts here; the file must hold one"},
        {"a:\n\tb: 1", "f:2:1: a tab; YAML is indented with spaces"},
        {"a:\n\u00a0\u00a0b: 1", "f:2:1: a no-break space (U+00A0); type a plain one"},
        {"a:\u00a01", "f:1:1: a no-break space (U+00A0); type a plain one"},
        {"a: \xb0\xa1", "f: invalid leading UTF-8 octet at byte 4; save the file as UTF-8 text"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *got = parsed(rows[i][0]);
        cr_expect_str_eq(got, rows[i][1], "row %zu gave %s", i, got);
    }
}

Test(yaml, depth_and_aliases_are_limited)
{
    g_autofree char *brackets = g_strnfill(500000, '['), *deep = parsed(brackets);
    cr_expect_str_eq(deep, "f:1:33: nested over 32 levels deep");

    g_autoptr(GString) bomb = g_string_new("a0: &a0 [x, x]\n");
    for (int i = 1; i < 30; i++)
        g_string_append_printf(bomb, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    g_autofree char *wide = parsed(bomb->str);
    cr_expect(g_str_has_suffix(wide, "aliases expand to over a million values"));
}

Test(yaml, a_number_goes_back_to_the_text_that_means_it)
{
    g_autoptr(json_t) values = json_pack("[ffi]", 1e-6, 0.1 + 0.2, 42);
    static const char *const texts[] = {"1e-6", "0.30000000000000004", "42"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *text = yaml_scalar_text(json_array_get(values, i));
        cr_expect_str_eq(text, texts[i]);
    }
}
