/* A problem's inputs. This is all that stress, bench, generated cases and reports know of them.
 *
 * Four types implement it: plain text (plain.h), declared values (declared.h), a generator program's output
 * (generator.h), and the boards of the built-in puzzles. */
#pragma once

#include "harness/base/fault.h"
#include "harness/input/rng.h"

enum { INPUT_MOST_BYTES = 256 << 20 };

/* As --size gives it. Declared values have only `rows`, and plain text neither. */
typedef struct {
    size_t rows, cols;
} Shape;

/* The inputs of one problem. Cheap to copy. */
typedef struct {
    const struct InputType *type;
    const void *data;    /* the type's own; borrowed */
    Shape largest;       /* that is legal */
    size_t tiny_size;    /* up to this, nothing is much smaller */
    size_t small_size;   /* up to this, no right solution is slow; 0 if that is not known */
    const char *minimal; /* what holds of one that is shrunk to the end, as a sentence */

    /* Only declared values have these. */
    const char *size_name; /* what a shape's `rows` is: "n", or "len(words)" */
    const char *legal;     /* the path of a program that must also accept an input, or NULL */
    GStrv guessed;         /* bounds that came from the examples, each as "words: width [1, 20]" */
    GStrv unread;          /* lines of the statement that an input may break */
} Inputs;

/* One input. It never changes, so threads may share it. */
typedef struct {
    Inputs inputs;
    void *value; /* the type's own */
    size_t size; /* in the type's unit, such as cells or bytes */
    Shape shape;
    const char *family; /* if it is known to be drawn from one; or NULL */
} Input;

/* An endless series of legal inputs, of the kinds that expose mistakes. The seed decides it. */
typedef struct {
    Inputs inputs;
    uint64_t seed;
    GMutex lock;    /* for the rest */
    uint64_t drawn; /* so far */
    Rng rng;        /* starts from the seed */
    void *state;    /* for a type that learns from its earlier inputs */
    GDestroyNotify free_state;
} Series;

typedef enum {
    FORM_CASE,    /* as `.in` holds it, and a solution gets it */
    FORM_COMPACT, /* the quickest for `gridjudge solve` to read */
} Form;

typedef enum {
    PICTURE_LETTERS, /* the bare input, in # and . */
    PICTURE_TEXT,    /* these three show its answer too */
    PICTURE_COLOURED_TEXT,
    PICTURE_HTML,
} Picture;

/* What came of trying a smaller input. It is given legal ones only, and none twice. */
typedef enum { PASSES, STILL_FAILS, GIVE_UP } Retry;
typedef Retry InputTest(Input *input, void *data);

/* A function that a type cannot offer is NULL. Every result is the caller's to free. */
typedef struct InputType {
    /* Making one. `name` is for messages. */
    Input *(*parse)(Inputs inputs, GBytes *text, const char *name, GError **error);
    Input *(*load)(Inputs inputs, const char *path, GError **error);
    GStrv (*families)(Inputs inputs);
    Input *(*draw)(Inputs inputs, const char *family, Shape shape, uint64_t seed, GError **error);
    /* Safe from any thread. Sets the input's place in the series. */
    Input *(*next)(Series *series, uint64_t *number, GError **error);

    /* Which of the problem's limits it breaks, or NULL. */
    const char *(*flaw)(const Input *input);
    GBytes *(*text)(const Input *input, Form form);
    bool (*picture)(const Input *input, Picture picture, GString *out, GError **error);
    /* Between two of one size, whether the first is the simpler. */
    bool (*simpler)(const Input *a, const Input *b);
    /* The smallest that it can find to fail the test. `thorough` also tries ways out of a local minimum.
     * `*minimal` is false if the test gave up before the first minimum. */
    Input *(*shrink)(Input *failing, bool thorough, InputTest *test, void *data, bool *minimal);
    GDestroyNotify free_value;
} InputType;

/* Takes over the value. */
Input *input_new(Input input);
Input *input_ref(Input *input);
void input_unref(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_unref)

/* The first two refuse what is no input at all, but not one that is only past the limits. */
Input *input_parse(Inputs inputs, GBytes *text, const char *name, GError **error);
Input *input_load(Inputs inputs, const char *path, GError **error);
Input *input_draw(Inputs inputs, const char *family, Shape shape, uint64_t seed, GError **error);

const char *input_flaw(const Input *input);
GBytes *input_text(const Input *input, Form form);
bool input_picture(const Input *input, Picture picture, GString *out, GError **error);
bool input_smaller(const Input *a, const Input *b);

void series_init(Series *series, Inputs inputs, uint64_t seed);
void series_clear(Series *series);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Series, series_clear)
