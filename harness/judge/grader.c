#include "harness/judge/grader.h"

#include "harness/base/text.h"
#include "harness/judge/compare.h"
#include "harness/lang/source.h"
#include "harness/result/fields.h"
#include "harness/result/grade.h"

enum { QUOTED_BYTES = 200 };

typedef struct {
    const Validator *grader;
    Runner *runner;
    GError *error;
} Asking;

bool grader_build(const Context *context, Validator **grader, GError **error)
{
    const char *path = context->problem->grader;
    g_autofree char *lack = path ? source_unsupported(path) : NULL;
    if (lack)
        return fault_input(error, "%s cannot grade here: %s", path, lack);
    *grader = path ? validator_build(context->problem, path, context->runner, error) : NULL;
    return !path || *grader;
}

/* A grader knows four verdicts. */
static GBytes *lines_for(const GArray *parts)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < parts->len; i++) {
        Summary part = g_array_index(parts, Summary, i);
        bool known = part.verdict == AC || part.verdict == WA || part.verdict == TLE;
        g_string_append_printf(lines, "%s %.15g\n", known ? verdict_name(part.verdict) : "RTE", part.score);
    }
    return g_string_free_to_bytes(lines);
}

static bool read_line(const char *line, Summary *summary)
{
    g_auto(GStrv) words =
        g_regex_split_simple("^\\s*(AC|WA|TLE|RTE|MLE|OLE)\\s+(\\S+)\\s*$", line, G_REGEX_RAW, 0);
    if (g_strv_length(words) != 4 || !decimal_parse(words[2], strlen(words[2]), &summary->score))
        return false;
    verdict_parse(g_str_equal(words[1], "RTE") ? "RE" : words[1], &summary->verdict);
    summary->score = summary->verdict == AC ? summary->score : 0; /* the format says so */
    return true;
}

static Summary ask(void *data, const char *flags, const GArray *parts)
{
    Asking *asking = data;
    const Validator *grader = asking->grader;
    g_auto(GStrv) words = g_strsplit(flags, " ", -1);
    g_autoptr(GBytes) lines = lines_for(parts);
    g_auto(Reply) reply = {0};
    Summary summary = {.verdict = JE};
    if (asking->error ||
        !validator_run(grader, asking->runner, words, NULL, lines, NULL, &reply, &asking->error))
        return summary;
    g_autofree char *line = text_cut(reply.output, QUOTED_BYTES), *remarks = reply_remarks(&reply);
    if (reply.verdict != AC)
        fault_judge(&asking->error, "the grader %s failed: %s%s", grader->name, reply.message, remarks);
    else if (!read_line(line, &summary))
        fault_judge(&asking->error,
                    "the grader %s printed \"%s\", not a verdict and a score such as \"AC 50\"", grader->name,
                    g_strstrip(line));
    return summary;
}

/* Where the grader goes against the cases, nothing else in a report would tell. */
static void note_overruling(json_t *run)
{
    const json_t *failed = NULL;
    EACH (test, run, "cases")
        failed = failed || !field_set(test, "failure") ? failed : test;
    bool accepted = field_is(run, "verdict", "AC");
    if (field_set(run, "note") || field_set(run, "compile_error"))
        return;
    if (failed && accepted)
        json_object_set_new(
            run, "note",
            json_sprintf("the package's grader accepts it, though it fails %s first; --case shows why",
                         field_text(failed, "name")));
    else if (!failed && !accepted)
        json_object_set_new(run, "note",
                            json_string("it passes every case, but the package's grader rejects it"));
}

bool grader_grade_run(const Validator *grader, Runner *runner, json_t *run, bool keep_going, GError **error)
{
    Asking asking = {.grader = grader, .runner = runner};
    grade_run(run, keep_going, grader ? &(Grader){.ask = ask, .data = &asking} : NULL);
    if (grader)
        note_overruling(run);
    if (asking.error)
        g_propagate_error(error, asking.error);
    return !asking.error;
}
