/* A package from Polygon, the system in which Codeforces's problems are prepared. */
#pragma once

#include "harness/problem/problem.h"

#define POLYGON_FILE "problem.xml"

/* Reads that file into a problem that has only its folder and the usual limits so far. */
bool load_polygon(Problem *problem, GError **error);

/* Its second half: the cases of a <testset>, in their groups. */
bool load_polygon_tests(Problem *problem, const json_t *testset, const char *path, GError **error);

/* The path of the source that an element such as <checker> names, or NULL. Free the result. */
char *polygon_source(const Problem *problem, const json_t *program);

/* Free the result. */
GStrv polygon_input_validators(const Problem *problem);
