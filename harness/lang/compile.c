#include "harness/lang/compile.h"

#include "harness/base/regex.h"
#include "harness/base/text.h"
#include "harness/lang/template.h"

enum { MESSAGE_BYTES = 6000 };

/* The linker names a temporary file, and the driver's function if the user's was inlined there. */
static const char LINKER_NOISE[] = "(?m)^\\S{0,300}ld: .{0,300}\\.o: in function .*\\n";
static const char COMPILER_BROKE[] =
    "No space left on device|Disk quota exceeded|internal compiler error|"
    "signal terminated program|unable to execute command|virtual memory exhausted";

void compiled_clear(Compiled *compiled)
{
    g_clear_pointer(&compiled->folder, g_free);
    g_clear_pointer(&compiled->prepared, g_free);
    g_clear_pointer(&compiled->errors, g_free);
}

/* What a failed step printed, as the user should see it. Free the result. */
static char *compiler_output(const Source *source, const Build *failed)
{
    g_autofree char *both = g_strconcat(g_bytes_get_data(failed->outcome.err, NULL),
                                        g_bytes_get_data(failed->outcome.out, NULL), NULL);
    g_autofree char *text = regex_replace(LINKER_NOISE, both, "");
    g_autoptr(GBytes) named =
        g_string_free_to_bytes(source_restore_names(source, failed->folder, text, strlen(text)));
    return g_strchomp(text_cut(named, MESSAGE_BYTES));
}

static bool blame_compiler(const Source *source, const Build *failed, GError **error)
{
    g_autofree char *ending = outcome_describe(&failed->outcome, failed->limits);
    g_autofree char *said = compiler_output(source, failed);
    return fault_judge(error, "cannot compile %s, because %s failed: %s%s%s", source->shown_main,
                       failed->tool, ending, *said ? "\n" : "", said);
}

/* For a build that holds nothing of the user's `source`, so that its failure is never a verdict. */
static bool must_build(Build *build, const Source *source, GError **error)
{
    return build_run(build, error) && (outcome_ok(&build->outcome) || blame_compiler(source, build, error));
}

/* A failure is the source's only if the compiler can compile at all. */
static bool confirm_source_fault(const Build *failed, const char *said, GError **error)
{
    const Source *source = failed->request.source;
    Ending ending = failed->outcome.ending;
    if (ending == END_SIGNALLED || ending == END_WALL_TIME || ending == END_CANCELLED ||
        regex_matches(COMPILER_BROKE, said))
        return blame_compiler(source, failed, error);
    if (!template_exists(source->driver, "empty_program"))
        return ending == END_EXITED || blame_compiler(source, failed, error);
    g_autoptr(Source) empty = source_empty(source, error);
    g_auto(Build) control = {.request = failed->request, .mode = AS_PROGRAM, .prepared = failed->prepared};
    control.request.source = empty;
    return empty && must_build(&control, source, error);
}

bool compile_source(const BuildRequest *request, BuildMode mode, Compiled *compiled, GError **error)
{
    const Source *source = request->source;
    compiled_clear(compiled);
    g_auto(Build) prepare = {.request = *request, .mode = PREPARE};
    if (source->language && source->language->prepare && !must_build(&prepare, source, error))
        return false;
    compiled->prepared = g_steal_pointer(&prepare.folder);
    g_auto(Build) build = {.request = *request, .mode = mode, .prepared = compiled->prepared};
    if (!build_run(&build, error))
        return false;
    if (outcome_ok(&build.outcome)) {
        compiled->folder = g_steal_pointer(&build.folder);
        return true;
    }
    g_autofree char *said = compiler_output(source, &build);
    if (!confirm_source_fault(&build, said, error))
        return false;
    g_autofree char *ending = outcome_describe(&build.outcome, build.limits);
    compiled->errors = build.outcome.ending == END_EXITED && *said
                           ? g_steal_pointer(&said)
                           : g_strchomp(g_strdup_printf("the compiler gave up: %s\n%s", ending, said));
    return true;
}
