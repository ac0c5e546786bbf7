/* A folder of cases as it lies on disk, before it is given a meaning. */
#pragma once

#include "harness/problem/problem.h"

typedef struct {
    char *path;         /* under data/: "", "secret", "secret/rules" */
    char *file;         /* of its settings, whether or not that exists */
    json_t *own;        /* what that file says, by the 2025-09 names */
    json_t *settings;   /* the same, over those of the folders round it */
    GPtrArray *cases;   /* of Case, with no group yet */
    GPtrArray *folders; /* of DataFolder, without the empty ones */
} DataFolder;

/* Reads data/ with its sample and secret folders. */
DataFolder *data_read(const Problem *problem, GError **error);

/* Reads NAME.in with NAME.ans or NAME.out in the problem's folder, or else in its test/. */
DataFolder *data_read_plain(const Problem *problem, GError **error);

/* Every case under data/`path`, such as "invalid_input". These need no answers. */
GPtrArray *data_read_checks(const Problem *problem, const char *path, GError **error);

/* Moves the cases of every folder below into this one. */
void data_flatten(DataFolder *folder);

/* With no cases, and no settings yet. */
DataFolder *data_new(const char *path);
void data_free(DataFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DataFolder, data_free)

void case_free(Case *test);
void cases_move(GPtrArray *from, GPtrArray *to);

/* The path of the case's file with another extension, such as ".files"; empty if it has no files. Free the
 * result. */
char *case_file(const Case *test, const char *extension);
