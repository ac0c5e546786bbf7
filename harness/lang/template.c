#include "harness/lang/template.h"

#include "harness/lang/fields.h"

enum { MOST_NESTING = 12 };

typedef struct {
    const Driver *driver;
    const Signature *signature;
    const char *source;
    GRegex *placeholder;
    GString *out;
    int nesting;
    GError **error;
} Writer;

bool template_exists(const Driver *driver, const char *name)
{
    return json_object_get(driver->templates, name);
}

/* A table by type gives the text of its closest key. */
static const char *text_for(const json_t *template, Type type, GError **error)
{
    g_autofree char *exact = type_text(type);
    const char *keys[] = {exact, type.depth > 1 ? "any[][]" : "", type.depth ? "any[]" : "", "any"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (json_object_get(template, keys[i]))
            template = json_object_get(template, keys[i]);
    return json_is_string(template)
               ? json_string_value(template)
               : fault_input(
                     error,
                     "it has no text for the type %s; put quotes round a number, or what starts with {",
                     exact);
}

/* `subject` is a parameter, or the function with its result's type. */
static bool write_template(Writer writer, const char *name, Parameter subject);

static bool write_placeholder(Writer writer, const char *prefix, const char *name, Parameter subject)
{
    if (!*prefix)
        return write_template(writer, name, subject);
    if (g_str_equal(prefix, "item:"))
        return subject.type.depth-- == 0 || write_template(writer, name, subject);
    if (!g_str_equal(prefix, "commas:") && !g_str_equal(prefix, "lines:"))
        return fault_input(writer.error, "{%s%s}: expected item:, commas: or lines:", prefix, name);
    for (size_t i = 0; i < writer.signature->count; i++) {
        g_string_append(writer.out, !i ? "" : g_str_equal(prefix, "commas:") ? ", " : "\n");
        if (!write_template(writer, name, writer.signature->parameters[i]))
            return false;
    }
    return true;
}

static bool write_template(Writer writer, const char *name, Parameter subject)
{
    const char depth[] = {'0' + subject.type.depth, 0};
    const char *built_in = g_str_equal(name, "name")     ? subject.name
                           : g_str_equal(name, "scalar") ? SCALAR_NAMES[subject.type.scalar]
                           : g_str_equal(name, "depth")  ? depth
                           : g_str_equal(name, "source") ? writer.source
                                                         : NULL;
    if (built_in)
        return g_string_append(writer.out, built_in);
    if (!template_exists(writer.driver, name))
        return fault_input(writer.error, "{%s} is not a template; if it is code, write { %s }", name, name);
    if (++writer.nesting > MOST_NESTING)
        return fault_input(writer.error, "templates are nested over %d deep", MOST_NESTING);
    const char *text = text_for(json_object_get(writer.driver->templates, name), subject.type, writer.error);
    /* Threes of a text, then the prefix and the name of the placeholder after it; and last a text alone. */
    g_auto(GStrv) parts = g_regex_split(writer.placeholder, text ? text : "", 0);
    for (guint i = 0, count = g_strv_length(parts); i < count; i += 3) {
        g_string_append(writer.out, parts[i]);
        if (parts[i + 1] && !write_placeholder(writer, parts[i + 1], parts[i + 2], subject))
            return fault_in(name, writer.error);
    }
    return text || fault_in(name, writer.error);
}

char *template_fill(const Driver *driver, const char *name, const Signature *signature, const char *source,
                    GError **error)
{
    g_autoptr(GRegex) placeholder = g_regex_new("\\{([a-z]+:|)([a-z_]+)\\}", G_REGEX_RAW, 0, NULL);
    const Writer writer = {.driver = driver,
                           .signature = signature ? signature : &(Signature){0},
                           .source = source,
                           .placeholder = placeholder,
                           .out = g_string_new(NULL),
                           .error = error};
    const Parameter function = {.name = writer.signature->name, .type = writer.signature->returns};
    bool faulty = template_exists(driver, name) && !write_template(writer, name, function);
    if (faulty)
        g_prefix_error(error, "%s/driver.yaml: templates: ", driver->folder);
    return g_string_free(writer.out, faulty);
}
