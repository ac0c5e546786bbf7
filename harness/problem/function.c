#include "harness/problem/function.h"

#include "harness/base/regex.h"
#include "harness/base/yaml.h"
#include "harness/problem/settings.h"

enum { MOST_PARAMETERS = 64, MOST_DECLARATION = 4096 };

static const Setting function_keys[] = {
    {.name = "name", .kinds = IS_TEXT, .wanted = "the function's name", .required = true},
    {.name = "parameters", .kinds = IS_LIST, .wanted = "a list of {name: ..., type: ...}", .required = true},
    {.name = "returns", .kinds = IS_TEXT, .wanted = "a type, such as int", .required = true},
    {0},
};

static const Setting parameter_keys[] = {
    {.name = "name", .kinds = IS_TEXT, .wanted = "the parameter's name", .required = true},
    {.name = "type", .kinds = IS_TEXT, .wanted = "a type, such as \"int[][]\"", .required = true},
    {0},
};

Signature *signature_new(const char *name, size_t count)
{
    Signature *signature = g_new0(Signature, 1);
    *signature = (Signature){.name = g_strdup(name), .parameters = g_new0(Parameter, count), .count = count};
    return signature;
}

void signature_free(Signature *signature)
{
    if (!signature)
        return;
    for (size_t i = 0; i < signature->count; i++)
        g_free(signature->parameters[i].name);
    g_free(signature->parameters);
    g_free(signature->name);
    g_free(signature);
}

static bool check_identifier(const char *name, const char *place, GError **error)
{
    if (regex_matches("^[A-Za-z_][A-Za-z0-9_]*\\z", name))
        return true;
    return fault_input(error, "%s: \"%s\" cannot be a name in code; use ASCII letters, digits and _", place,
                       name);
}

bool signature_check(const Signature *signature, const char *place, GError **error)
{
    if (signature->count > MOST_PARAMETERS)
        return fault_input(error, "%s: a function may have at most %d parameters", place, MOST_PARAMETERS);
    for (size_t i = 0; i < signature->count; i++) {
        const char *name = signature->parameters[i].name;
        if (!check_identifier(name, place, error))
            return false;
        for (size_t j = 0; j < i; j++)
            if (g_strcmp0(name, signature->parameters[j].name) == 0)
                return fault_input(error, "%s: two parameters are named \"%s\"", place, name);
    }
    return check_identifier(signature->name, place, error);
}

Signature *signature_read(const char *path, GError **error)
{
    g_autoptr(json_t) function = yaml_read(path, error);
    if (!function || !settings_check_all(function, function_keys, path, error))
        return NULL;
    json_t *parameters = json_object_get(function, "parameters"), *parameter;
    g_autoptr(Signature) signature =
        signature_new(setting_text(function, "name", NULL), json_array_size(parameters));
    size_t i;
    json_array_foreach (parameters, i, parameter) {
        if (!settings_check_all(parameter, parameter_keys, path, error) ||
            !type_parse(setting_text(parameter, "type", NULL), &signature->parameters[i].type, path, error))
            return NULL;
        signature->parameters[i].name = g_strdup(setting_text(parameter, "name", NULL));
    }
    bool ok = type_parse(setting_text(function, "returns", NULL), &signature->returns, path, error) &&
              signature_check(signature, path, error);
    return ok ? g_steal_pointer(&signature) : NULL;
}

char *signature_yaml(const Signature *signature)
{
    GString *yaml = g_string_new(NULL);
    g_string_append_printf(yaml, "name: \"%s\"\nparameters:%s\n", signature->name,
                           signature->count ? "" : " []");
    for (size_t i = 0; i < signature->count; i++) {
        g_autofree char *type = type_text(signature->parameters[i].type);
        g_string_append_printf(yaml, "  - {name: \"%s\", type: \"%s\"}\n", signature->parameters[i].name,
                               type);
    }
    g_autofree char *returns = type_text(signature->returns);
    g_string_append_printf(yaml, "returns: \"%s\"\n", returns);
    return g_string_free(yaml, false);
}

/* A type and then a name, as in "int[] a" or "int a[]". */
static bool parse_declared(char *text, char **name, Type *type, GError **error)
{
    g_auto(GStrv) parts = g_regex_split_simple("^(.*[\\s\\]>&*])(\\w+)([\\s\\[\\]]*)$", g_strstrip(text),
                                               G_REGEX_RAW | G_REGEX_DOTALL, 0);
    if (g_strv_length(parts) < 4)
        return fault_input(
            error, "--signature: \"%s\" must be a type and then a name, such as \"int[] numbers\"", text);
    g_autofree char *written = g_strconcat(g_strstrip(parts[1]), parts[3], NULL);
    *name = g_strdup(parts[2]);
    return type_parse(written, type, "--signature", error);
}

Signature *signature_parse(const char *text, GError **error)
{
    const char *open = strchr(text, '('), *close = open ? strchr(open, ')') : NULL;
    if (!close || close[1 + strspn(close + 1, " \t\r\n{};")] || strlen(text) > MOST_DECLARATION)
        return fault_input(error, "--signature must look like 'int solution(int[][] board, int k)'");
    g_autofree char *head = g_strndup(text, open - text), *list = g_strndup(open + 1, close - open - 1);
    g_auto(GStrv) declared = g_strsplit(g_strstrip(list), ",", -1);
    g_autoptr(Signature) signature = signature_new(NULL, g_strv_length(declared));
    bool ok = parse_declared(head, &signature->name, &signature->returns, error);
    for (size_t i = 0; ok && i < signature->count; i++)
        ok = parse_declared(declared[i], &signature->parameters[i].name, &signature->parameters[i].type,
                            error);
    return ok && signature_check(signature, "--signature", error) ? g_steal_pointer(&signature) : NULL;
}

char *signature_text(const Signature *signature)
{
    g_autofree char *returns = type_text(signature->returns);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%s %s(", returns, signature->name);
    for (size_t i = 0; i < signature->count; i++) {
        g_autofree char *type = type_text(signature->parameters[i].type);
        g_string_append_printf(text, "%s%s %s", i ? ", " : "", type, signature->parameters[i].name);
    }
    return g_string_free(g_string_append_c(text, ')'), false);
}
