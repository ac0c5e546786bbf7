#include "harness/judge/time_limit.h"

#include <math.h>
#include <sys/stat.h>

#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/judge/judge.h"
#include "harness/problem/settings.h"
#include "harness/problem/submissions.h"
#include "harness/result/fields.h"

enum { MOST_DEPTH = 18 };

static void hash_files(GChecksum *hash, const char *path, int depth)
{
    struct stat status;
    if (depth > MOST_DEPTH || stat(path, &status) != 0)
        return;
    g_autofree char *line = g_strdup_printf("%s %jd %jd.%ld\n", path, (intmax_t)status.st_size,
                                            (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    g_checksum_update(hash, (const guchar *)line, -1);
    g_auto(GStrv) entries = package_entries(path, NULL);
    EACH_WORD (entry, entries)
        hash_files(hash, entry, depth + 1);
}

/* Named by all that the times depend on in the package. NULL if there is no place for it. */
static char *cache_entry(const Problem *problem)
{
    static const char *const PARTS[] = {"problem.yaml", "data", "submissions", "include"};
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        g_autofree char *path = g_build_filename(problem->folder, PARTS[i], NULL);
        hash_files(hash, path, 0);
    }
    g_autofree char *cache = path_cache("times", NULL);
    return cache ? g_build_filename(cache, g_checksum_get_string(hash), NULL) : NULL;
}

static void derive(Problem *problem, double slowest)
{
    double factor = problem->time_factor, step = problem->time_step;
    problem->limits.seconds = fmin(1 << 20, step * fmax(1, ceil(slowest * factor / step)));
    problem->time_origin =
        g_strdup_printf("%g times the slowest accepted time of %.2f s, rounded up", factor, slowest);
}

void time_limit_set(Problem *problem, Times times)
{
    if (times.accepted)
        derive(problem, times.slowest);
    g_autofree char *path = cache_entry(problem);
    g_autoptr(json_t) kept = json_pack("{so?}", "slowest", times.accepted ? json_real(times.slowest) : NULL);
    if (path) /* a cache that cannot be written costs only time */
        file_write_json(path, kept, NULL);
}

void times_add(Times *times, const Grade *grade)
{
    times->accepted |= grade->summary.verdict == AC;
    EACH_ITEM (const CaseGrade, test, grade->cases)
        if (test->verdict != SKIP && test->verdict != TLE)
            times->slowest = fmax(times->slowest, test->cpu_ms / 1000);
}

/* What is wrong with the submissions is for verify to report. */
static void measure(Problem *problem)
{
    g_autoptr(GPtrArray) submissions = submissions_read(problem, NULL);
    if (!submissions)
        return;
    g_autoptr(GStrvBuilder) chosen = g_strv_builder_new();
    EACH_ITEM (const Submission, submission, submissions) {
        g_autofree char *lack = submission_unsupported(submission);
        if (!lack && submission_sets_time_limit(problem, submission))
            g_strv_builder_add(chosen, submission->path);
    }
    g_auto(GStrv) paths = g_strv_builder_end(chosen);
    JudgeOptions options = {.context.seconds = MEASURING_SECONDS, .fresh = true, .verdicts_only = true};
    g_autoptr(json_t) result = judge_result_new(&options);
    if (!*paths || !judge_problem(problem, paths, &options, result, NULL))
        return;
    Times times = {0};
    EACH (run, result, "runs") {
        g_autoptr(Grade) grade = grade_read(run);
        times_add(&times, grade);
    }
    time_limit_set(problem, times);
}

void time_limit_find(Problem *problem, double seconds)
{
    g_auto(GStrv) kinds = package_entries(problem->folder, "submissions");
    if (problem->timed || seconds > 0 || !*kinds)
        return;
    g_autofree char *path = cache_entry(problem);
    g_autoptr(json_t) kept = path ? json_load_file(path, 0, NULL) : NULL;
    if (!kept)
        measure(problem);
    else if (field_set(kept, "slowest"))
        derive(problem, field_number(kept, "slowest"));
    if (!problem->time_origin)
        say("%s states no time limit, and has no accepted submission here to work one out from",
            problem->name);
}
