/* What the call that is appended to a C or C++ file may use. This comes before the user's first line, so it
 * includes nothing, and all its names start with gridjudge_. The driver is compiled as C or as C++. */
#ifndef GRIDJUDGE_CALL_H
#define GRIDJUDGE_CALL_H

typedef enum {
    gridjudge_int,
    gridjudge_long,
    gridjudge_double,
    gridjudge_bool,
    gridjudge_string
} gridjudge_kind;

/* Reads the arguments, calls gridjudge_start, and returns the function's result. */
void gridjudge_call(void);

/* Start and stop the clock. The first tells the type of the result; the second begins to report it. */
void gridjudge_start(gridjudge_kind kind, int depth);
void gridjudge_stop(void);

/* The next piece of the arguments. An array is gridjudge_open, then an item after each true gridjudge_more.
 */
long long gridjudge_next_integer(void);
double gridjudge_next_real(void);
char *gridjudge_next_text(__SIZE_TYPE__ *length);
void gridjudge_open(void);
int gridjudge_more(void);

/* The next piece of the result. */
void gridjudge_put_integer(long long value);
void gridjudge_put_real(double value);
void gridjudge_put_text(const char *text, __SIZE_TYPE__ length);
void gridjudge_put_mark(char mark);

/* For C: whole values, laid out as the site passes them. */
typedef struct {
    long long gridjudge_integer;
    double gridjudge_real;
    void *gridjudge_pointer;
    __SIZE_TYPE__ gridjudge_sizes[2];
} gridjudge_argument;

gridjudge_argument gridjudge_read(gridjudge_kind kind, int depth);
void gridjudge_return_integer(long long value);
void gridjudge_return_real(double value);
void gridjudge_return_pointer(const void *value);

#endif
