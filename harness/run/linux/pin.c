#include "harness/run/linux/pin.h"

static GMutex lock;
static int takers[CPU_SETSIZE];

void pin_to(int core)
{
    if (!core)
        return;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(core - 1, &one);
    sched_setaffinity(0, sizeof one, &one);
}

Pin pin_take(void)
{
    Pin pin = {0};
    int best = sched_getcpu();
    if (best < 0 || sched_getaffinity(0, sizeof pin.before, &pin.before) != 0)
        return pin;
    g_mutex_lock(&lock);
    for (int cpu = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, &pin.before) && takers[cpu] < takers[best])
            best = cpu;
    takers[best]++;
    g_mutex_unlock(&lock);
    pin.core = best + 1;
    pin_to(pin.core);
    return pin;
}

void pin_clear(Pin *pin)
{
    if (!pin->core)
        return;
    sched_setaffinity(0, sizeof pin->before, &pin->before);
    g_mutex_lock(&lock);
    takers[pin->core - 1]--;
    g_mutex_unlock(&lock);
}
