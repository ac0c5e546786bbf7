/* The steps of problem_load, in their order. Each fills in its part of the problem. */
#pragma once

#include "harness/problem/data.h"

/* problem.yaml: limits and validators. Refuses a kind of problem that cannot be judged here. */
bool load_metadata(Problem *problem, GError **error);

#define DOMJUDGE_FILE "domjudge-problem.ini"

/* Only reads gridjudge.yaml, since a folder that it names is a group. */
bool read_extras(Problem *problem, GError **error);

/* In a folder with no examples of its own, a README.md that is the problem's page gives them, and the
 * signature. */
bool load_readme(Problem *problem, DataFolder *data, GError **error);

/* Makes groups of the folders under data/, and moves their cases into the problem. */
bool load_groups(Problem *problem, DataFolder *data, GError **error);

/* gridjudge.yaml: the puzzle, marks on groups, and generated cases. */
bool apply_extras(Problem *problem, GError **error);

/* Adds a group that scores nothing. It stays the problem's. */
Group *problem_add_group(Problem *problem, const char *name);
