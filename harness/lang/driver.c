#include "harness/lang/driver.h"

static const Driver *const DRIVERS[] = {&driver_c, &driver_cpp, &driver_java, &driver_python,
                                        &driver_javascript};

const Driver *driver_named(const char *name, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(DRIVERS); i++)
        if (g_str_equal(name, DRIVERS[i]->name))
            return DRIVERS[i];
    fault_input(error, "there is no driver named %s; leave the key out for programs that read input", name);
    return NULL;
}

char *driver_code(const Driver *driver, const char *source)
{
    g_autofree char *pattern = g_strdup_printf("%s|%s", driver->comment, driver->string);
    g_autoptr(GRegex) prose = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    char *code = g_regex_replace_literal(prose, source, -1, 0, " ", 0, NULL);
    return code ? code : g_strdup(source);
}

bool driver_uses(const Driver *driver, const char *source, const char *text)
{
    g_autofree char *pattern = g_strdup_printf("%s|(%s)", driver->comment, driver->string);
    g_autoptr(GRegex) prose = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autofree char *rest = g_regex_replace(prose, source, -1, 0, "\\1", 0, NULL);
    return rest && strstr(rest, text);
}

void write_parameters(GString *out, const Signature *signature, ParameterWriter *write)
{
    for (size_t i = 0; i < signature->count; i++) {
        g_string_append(out, i ? ", " : "");
        write(out, &signature->parameters[i]);
    }
}

void write_parameter_name(GString *out, const Parameter *parameter)
{
    g_string_append(out, parameter->name);
}

const char *zero_of(Scalar scalar)
{
    return scalar == TYPE_STRING ? "\"\"" : scalar == TYPE_BOOL ? "false" : "0";
}
