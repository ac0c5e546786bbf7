/* What went wrong in a judge run. All take parts of what result_safe returns. */
#pragma once

#include "harness/report/page.h"

#define WHILE_LOADING " while loading, before it was given any input"

/* For a case, a group or a run: it was judged, and not accepted. */
bool has_failed(const json_t *judged);

/* Whether a case failed in a way that its run was not expected to. */
bool failed_unexpectedly(const json_t *run, const json_t *test);

/* Whether a group or a run failed, as it was expected to. */
bool fails_as_expected(const json_t *run, const json_t *judged);

/* Why the failures of a run that did as expected do not count: "as expected", or that a grader lets them
 * pass. */
const char *why_excused(const json_t *run);

/* "WA (wrong answer)". */
const char *verdict_in_words(Page *page, const json_t *judged);

/* "✗ solution: verdict", and then `when`. */
const char *failure_title(Page *page, const json_t *run, const char *verdict, const char *when);

/* Whether it is a failure before the function was called. */
bool failed_loading(const json_t *test);

/* Whether no case of a run got as far as that call. */
bool never_loads(const json_t *run);

/* The input of a failure, with its picture and its file. */
void failure_input(Page *page, const json_t *run, const json_t *failure);

/* The listings for one failed case: its message and input, expected against got, and what it printed. */
void failure_details(Page *page, const json_t *run, const json_t *test);

/* The cases of a run that failed unexpectedly, each with a failure of its own to show: if the file never
 * loaded, that is only the first. Free the list. */
GPtrArray *failures_of(const json_t *run);

/* Why a run did not get what was expected of it, in three parts: its first failure, its others, and what to
 * do next. `failed` is from failures_of. Each may have nothing to say. */
void failure_first(Page *page, const json_t *run, const GPtrArray *failed);
void failure_others(Page *page, const json_t *run, const GPtrArray *failed);
void failure_advice(Page *page, const json_t *run, const GPtrArray *failed);

/* From the name of each of a run's groups, or of its cases, to that one. Free the table. */
GHashTable *run_by_name(const json_t *run, Key list);

/* The input of a run, if its problem is one that can be drawn and the text is whole; else NULL. */
Input *drawable_input(const json_t *run, const char *text);

/* Such an input in # and ., with or without spaces between. */
const char *input_letters(Page *page, const Input *input, bool spaced);

/* A function's result in the words of its language, which `speller` has. `offset` is as in text_respell. */
const char *spelt_text(Page *page, const json_t *speller, const char *text, size_t *offset);

/* What a run gave and printed on the cases that it passed, where the result has that. */
void passes_show(Page *page, const json_t *run);
