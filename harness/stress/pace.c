#include "harness/stress/pace.h"

enum {
    LENGTHS = 30, /* powers of two */
    DIGITS = 20,
    DEAR = 10, /* times the cheapest class */
    LIGHT_BYTES = 100,
    LIGHT_DIGITS = 2,
    READ_BYTES = 1000, /* at each end of a text, for its longest number */
};

typedef struct {
    size_t length, digits;
} Class;

struct Pace {
    GMutex lock;
    unsigned threads;
    double cheap, spent; /* seconds; the second on dear inputs */
    gint64 start;
    GHashTable *families; /* whose largest input was allowed */
    GHashTable *slow; /* the texts that are short and took long: a small range brings them again and again */
    struct {
        double seconds;
        size_t count;
    } costs[LENGTHS][DIGITS];
};

Pace *pace_new(unsigned threads, double cheap)
{
    Pace *pace = g_new0(Pace, 1);
    g_mutex_init(&pace->lock);
    pace->threads = threads;
    pace->cheap = cheap;
    pace->start = g_get_monotonic_time();
    pace->families = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    pace->slow = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    return pace;
}

void pace_free(Pace *pace)
{
    g_mutex_clear(&pace->lock);
    g_hash_table_unref(pace->families);
    g_hash_table_unref(pace->slow);
    g_free(pace);
}

static size_t longest_number(const char *text, size_t length)
{
    size_t longest = 0;
    for (size_t at = 0, run = 0; at < length; at++) {
        run = g_ascii_isdigit(text[at]) ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return longest;
}

static Class class_of(GBytes *bytes)
{
    size_t length;
    const char *text = g_bytes_get_data(bytes, &length);
    size_t end = MIN(length, READ_BYTES);
    size_t first = longest_number(text, end), last = end ? longest_number(text + length - end, end) : 0;
    return (Class){.length = MIN(g_bit_storage(length), LENGTHS - 1),
                   .digits = MIN(MAX(first, last), DIGITS - 1)};
}

bool pace_is_light(GBytes *text)
{
    return g_bytes_get_size(text) <= LIGHT_BYTES && class_of(text).digits <= LIGHT_DIGITS;
}

/* A class that was never tried is taken to cost as much as any below it. */
static bool is_dear(const Pace *pace, Class class)
{
    double cheapest = G_MAXDOUBLE / DEAR, cost = 0;
    bool known = pace->costs[class.length][class.digits].count;
    for (size_t length = 0; length < LENGTHS; length++)
        for (size_t digits = 0; digits < DIGITS; digits++) {
            if (!pace->costs[length][digits].count)
                continue;
            double mean = pace->costs[length][digits].seconds / (double)pace->costs[length][digits].count;
            cheapest = MIN(cheapest, mean);
            if (known ? length == class.length && digits == class.digits
                      : length <= class.length && digits <= class.digits)
                cost = MAX(cost, mean);
        }
    return cost > MAX(pace->cheap, DEAR * cheapest);
}

bool pace_allows(Pace *pace, const Input *input, GBytes *text)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pace->lock);
    if (g_bytes_get_size(text) <= LIGHT_BYTES && g_hash_table_contains(pace->slow, text))
        return false;
    bool largest = input->family && input->shape.rows >= input->inputs.largest.rows;
    if (largest && g_hash_table_add(pace->families, g_strdup(input->family)))
        return true;
    double elapsed = (double)(g_get_monotonic_time() - pace->start) / G_USEC_PER_SEC;
    return pace->spent <= elapsed * pace->threads / 2 || !is_dear(pace, class_of(text));
}

void pace_record(Pace *pace, GBytes *text, double seconds)
{
    Class class = class_of(text);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pace->lock);
    pace->costs[class.length][class.digits].seconds += seconds;
    pace->costs[class.length][class.digits].count++;
    if (seconds > pace->cheap && is_dear(pace, class))
        pace->spent += seconds;
    if (seconds > DEAR * pace->cheap && g_bytes_get_size(text) <= LIGHT_BYTES)
        g_hash_table_add(pace->slow, g_bytes_ref(text));
}
