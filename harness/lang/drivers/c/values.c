/* One call's JSON: the arguments, which the judge has checked, and the result. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "call.h"
#include "driver.h"

static const char *next;
static FILE *channel;
static struct timespec started;
static bool timed;
static long long cpu_before;
static gridjudge_kind result_kind;
static int result_depth;
static size_t result_sizes[2];

void gridjudge_answer(const char *arguments, size_t length, size_t width)
{
    next = arguments;
    result_sizes[0] = length;
    result_sizes[1] = width;
    if (!(channel = fdopen(CHANNEL_FD, "w")))
        channel = stdout;
    gridjudge_call();
    fputc('\n', channel);
    fflush(channel);
}

static long long cpu_nanoseconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000000LL +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1000LL;
}

void gridjudge_start(gridjudge_kind kind, int depth)
{
    result_kind = kind;
    result_depth = depth;
    if ((timed = getenv("GRIDJUDGE_TIMED")))
        cpu_before = cpu_nanoseconds();
    clock_gettime(CLOCK_MONOTONIC, &started);
}

void gridjudge_stop(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (timed)
        fprintf(channel, "cpu %lld\n", cpu_nanoseconds() - cpu_before);
    fprintf(channel, "result %lld ",
            (now.tv_sec - started.tv_sec) * 1000000000LL + now.tv_nsec - started.tv_nsec);
}

static char peek(void)
{
    while (*next == ',' || (*next > 0 && *next <= ' '))
        next++;
    return *next;
}

void gridjudge_open(void)
{
    next += peek() == '[';
}

int gridjudge_more(void)
{
    char mark = peek();
    next += mark == ']';
    return mark && mark != ']';
}

static void skip_scalar(void)
{
    while (*next > ' ' && *next != ',' && *next != ']')
        next++;
}

long long gridjudge_next_integer(void)
{
    long long value = peek() == 't' ? 1 : strtoll(next, NULL, 10);
    skip_scalar();
    return value;
}

double gridjudge_next_real(void)
{
    peek();
    double value = strtod(next, NULL);
    skip_scalar();
    return value;
}

/* The judge writes UTF-8 as it is, so \u only ever stands for a control character. */
static char unescape(void)
{
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    char letter = *next++;
    if (letter != 'u')
        return strchr(letters, letter) ? meanings[strchr(letters, letter) - letters] : letter;
    const char digits[] = {next[2], next[3], 0};
    next += 4;
    return (char)strtol(digits, NULL, 16);
}

char *gridjudge_next_text(size_t *length)
{
    next += peek() == '"';
    const char *end = next;
    while (*end != '"')
        end += *end == '\\' ? 2 : 1;
    char *text = (char *)malloc(end - next + 1);
    for (*length = 0; next < end;) {
        char byte = *next++;
        text[(*length)++] = byte == '\\' ? unescape() : byte;
    }
    text[*length] = 0;
    next++;
    return text;
}

void gridjudge_put_integer(long long value)
{
    if (result_kind == gridjudge_bool)
        fputs(value ? "true" : "false", channel);
    else
        fprintf(channel, "%lld", value);
}

void gridjudge_put_real(double value)
{
    fprintf(channel, "%.17g", value);
}

void gridjudge_put_text(const char *text, size_t length)
{
    fputc('"', channel);
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = text[i];
        fprintf(channel, byte < ' ' ? "\\u%04x" : byte == '"' || byte == '\\' ? "\\%c" : "%c", byte);
    }
    fputc('"', channel);
}

void gridjudge_put_mark(char mark)
{
    fputs(mark == ',' ? ", " : mark == '[' ? "[" : "]", channel);
}

#ifndef __cplusplus

static size_t size_of(gridjudge_kind kind, int depth)
{
    static const size_t sizes[] = {sizeof(int), sizeof(long long), sizeof(double), sizeof(bool),
                                   sizeof(char *)};
    return depth > 0 ? sizeof(void *) : sizes[kind];
}

static void read_into(void *place, gridjudge_kind kind, int depth, size_t *sizes)
{
    size_t count = 0, room = 0;
    if (depth > 0) {
        size_t size = size_of(kind, depth - 1);
        char *items = NULL;
        for (gridjudge_open(); gridjudge_more(); count++) {
            if (count == room)
                items = realloc(items, (room = 2 * room + 16) * size);
            read_into(items + count * size, kind, depth - 1, sizes + 1);
        }
        /* With no spare room, a sanitizer sees a read past the end. */
        *(void **)place = realloc(items, count * size);
        *sizes = count;
    } else if (kind == gridjudge_int) {
        *(int *)place = (int)gridjudge_next_integer();
    } else if (kind == gridjudge_long) {
        *(long long *)place = gridjudge_next_integer();
    } else if (kind == gridjudge_double) {
        *(double *)place = gridjudge_next_real();
    } else if (kind == gridjudge_bool) {
        *(bool *)place = gridjudge_next_integer();
    } else {
        *(void **)place = gridjudge_next_text(&count);
    }
}

gridjudge_argument gridjudge_read(gridjudge_kind kind, int depth)
{
    gridjudge_argument argument = {0};
    if (depth > 0 || kind == gridjudge_string)
        read_into(&argument.gridjudge_pointer, kind, depth, argument.gridjudge_sizes);
    else if (kind == gridjudge_double)
        argument.gridjudge_real = gridjudge_next_real();
    else
        argument.gridjudge_integer = gridjudge_next_integer();
    return argument;
}

static void put_item(const void *place, int depth);

/* An array has no length of its own, so it is taken to have the expected one. */
static void put_pointer(const char *pointer, int depth)
{
    size_t count = depth > 0 ? result_sizes[result_depth - depth] : 1;
    if (!pointer && count > 0) {
        fputs("null", channel);
    } else if (depth == 0) {
        gridjudge_put_text(pointer, strlen(pointer));
    } else {
        gridjudge_put_mark('[');
        for (size_t i = 0; i < count; i++) {
            if (i > 0)
                gridjudge_put_mark(',');
            put_item(pointer + i * size_of(result_kind, depth - 1), depth - 1);
        }
        gridjudge_put_mark(']');
    }
}

static void put_item(const void *place, int depth)
{
    if (depth > 0 || result_kind == gridjudge_string)
        put_pointer(*(const char *const *)place, depth);
    else if (result_kind == gridjudge_double)
        gridjudge_put_real(*(const double *)place);
    else if (result_kind == gridjudge_long)
        gridjudge_put_integer(*(const long long *)place);
    else
        gridjudge_put_integer(result_kind == gridjudge_int ? *(const int *)place : *(const bool *)place);
}

void gridjudge_return_integer(long long value)
{
    gridjudge_stop();
    gridjudge_put_integer(value);
}

void gridjudge_return_real(double value)
{
    gridjudge_stop();
    gridjudge_put_real(value);
}

void gridjudge_return_pointer(const void *value)
{
    gridjudge_stop();
    put_pointer(value, result_depth);
}

#endif
