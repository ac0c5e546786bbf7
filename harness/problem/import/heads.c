#include "harness/problem/import/heads.h"

#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/lang/driver.h"
#include "harness/lang/language.h"
#include "harness/problem/settings.h"

enum { MOST_SOURCE_BYTES = 1 << 20, MOST_HEADS = 100 };

/* Each way to define the function. The groups are its result's type, and its parameters. */
#define PARAMETERS "\\(([^()]{0,4000}+)\\)"
static const char DEFINITION[] =
    "(?|\\b(?:def|function)\\s++()solution\\s*+" PARAMETERS
    "|\\bfunc?\\s++(?=solution[^)]{0,4000}+\\)[\\h:]*+([^{=\\n]{0,99}))solution\\s*+" PARAMETERS
    "|\\b()solution\\s*+=\\s*+(?:function\\s*+)?" PARAMETERS "\\s*+(?:=>|\\{)"
    "|\\b()solution\\s*+=\\s*+(\\w++)\\s*+=>"
    "|(?:^|[;{}])\\h*+(?!func?\\s)(\\w[\\w\\h:<>\\[\\],*&]{0,99}?)\\s*\\bsolution\\s*+" PARAMETERS
    "[\\w\\s,.]{0,99}+\\{)";

static void head_free(Head *head)
{
    signature_free(head->signature);
    g_free(head->path);
    g_free(head);
}

GPtrArray *heads_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)head_free);
}

/* Reads List<Integer>, vector<long long>, const char *[], Array<IntArray> and int[,] alike. */
static Type read_type(const char *text)
{
    static const struct {
        Scalar scalar;
        const char *pattern;
    } scalars[] = {
        {TYPE_STRING, "(?i)\\b(?:string|char|str\\b)"},
        {TYPE_DOUBLE, "(?i)\\b(?:double(?:array)?|float(?:64|array)?)\\b"},
        {TYPE_LONG, "(?i)\\b(?:long(?:array)?|u?int64(?:_t)?|ll)\\b"},
        {TYPE_BOOL, "(?i)\\bbool"},
        {TYPE_INT, "\\b(?:int|Int(?:eger|Array)?)\\b"},
    };
    int depth = 0;
    for (const char *at = text; *at; at++)
        depth += strchr("<[*", *at) != NULL;
    depth += regex_matches("\\wArray\\b|\\[\\h*,", text);
    depth -= depth && regex_matches("\\bchar\\b", text);
    for (size_t i = 0; i < G_N_ELEMENTS(scalars) && depth <= 2; i++)
        if (regex_matches(scalars[i].pattern, text))
            return (Type){scalars[i].scalar, depth};
    return UNKNOWN_TYPE;
}

/* Passes over what the site gives no value for: a parameter with a default, and the size of a C array. */
static void add_parameter(Signature *head, const char *text)
{
    if (regex_matches("=|^\\s*+(?:void|self)?\\s*+$|\\bsize_t\\s++\\w+_(?:len|rows|cols)\\b", text))
        return;
    g_auto(GStrv) parts = g_regex_split_simple("^\\s*+(\\w++)\\s*+:(?!:)", text, G_REGEX_RAW, 0);
    if (g_strv_length(parts) < 2) {
        g_strfreev(parts);
        parts = g_regex_split_simple("\\b([A-Za-z_]\\w*+)(?=(?:\\s|\\[\\w*+\\])*+$)", text, G_REGEX_RAW, 0);
    }
    bool named = g_strv_length(parts) >= 3;
    g_autofree char *type = named ? g_strconcat(parts[0], " ", parts[2], NULL) : g_strdup("");
    head->parameters = g_renew(Parameter, head->parameters, head->count + 1);
    head->parameters[head->count++] =
        (Parameter){.name = g_strdup(named ? parts[1] : ""), .type = read_type(type)};
}

static Signature *read_head(const char *returns, const char *parameters)
{
    Signature *head = signature_new("solution", 0);
    head->returns = read_type(returns);
    int depth = 0;
    for (const char *start = parameters, *at = start;; at++) {
        if (!*at || (*at == ',' && depth <= 0)) {
            g_autofree char *parameter = g_strndup(start, at - start);
            add_parameter(head, parameter);
            start = at + 1;
        }
        if (!*at)
            return head;
        depth += (strchr("<[({", *at) != NULL) - (strchr(">])}", *at) != NULL);
    }
}

void heads_add(GPtrArray *heads, const char *code, const char *path)
{
    g_autoptr(GRegex) definition = g_regex_new(DEFINITION, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(definition, strstr(code, "solution") ? code : "", 0, &match);
    for (; g_match_info_matches(match) && heads->len < MOST_HEADS; g_match_info_next(match, NULL)) {
        g_autofree char *returns = g_match_info_fetch(match, 1), *parameters = g_match_info_fetch(match, 2);
        g_autofree char *whole = g_match_info_fetch(match, 0);
        /* Go has the type after the name, with no colon between. */
        bool go = regex_matches("^func\\s", whole);
        g_autofree char *typed =
            go ? regex_replace("(\\w)\\s++(?=[\\w[])", parameters, "\\1: ") : g_strdup(parameters);
        Head head = {.signature = read_head(returns, typed), .path = g_strdup(path)};
        g_ptr_array_add(heads, g_memdup2(&head, sizeof head));
    }
}

bool heads_add_file(GPtrArray *heads, const char *path, GError **error)
{
    const GPtrArray *languages = languages_load(error);
    const Language *language = languages ? language_of(languages, path) : NULL;
    const Driver *driver = languages ? driver_load(language ? language->driver : NULL, error) : NULL;
    g_autoptr(GBytes) source = driver ? file_read(path, MOST_SOURCE_BYTES, error) : NULL;
    if (!source)
        return false;
    g_autofree char *spaced = regex_replace("\u00a0|\ufeff", g_bytes_get_data(source, NULL), " ");
    g_autofree char *code = driver_code(driver, spaced);
    guint before = heads->len;
    heads_add(heads, code, path);
    return heads->len > before || fault_input(error, "%s defines no function named solution", path);
}

GStrv folder_sources(const char *folder)
{
    const GPtrArray *languages = languages_load(NULL);
    g_auto(GStrv) paths = package_entries(folder, NULL);
    g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
    EACH_WORD (path, paths)
        if (languages && language_of(languages, path) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_strv_builder_add(sources, path);
    return g_strv_builder_end(sources);
}

void heads_add_folder(GPtrArray *heads, const char *folder)
{
    g_auto(GStrv) paths = folder_sources(folder);
    EACH_WORD (path, paths)
        heads_add_file(heads, path, NULL);
}

const Head *heads_choose(const GPtrArray *heads, size_t count)
{
    const Head *first = NULL;
    EACH_ITEM (const Head, head, heads) {
        bool fits = head->signature->count == count;
        if (fits && type_is_known(head->signature->returns))
            return head;
        first = !first && fits ? head : first;
    }
    return first;
}
