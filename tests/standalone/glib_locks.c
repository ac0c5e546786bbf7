/* GLib's locks are futexes that ThreadSanitizer cannot see. The linker sends the harness's calls through
 * here. */
#include <glib.h>
#include <sanitizer/tsan_interface.h>

__typeof__(g_mutex_lock) __real_g_mutex_lock, __wrap_g_mutex_lock;
__typeof__(g_mutex_trylock) __real_g_mutex_trylock, __wrap_g_mutex_trylock;
__typeof__(g_mutex_unlock) __real_g_mutex_unlock, __wrap_g_mutex_unlock;
__typeof__(g_cond_wait_until) __real_g_cond_wait_until, __wrap_g_cond_wait_until;
__typeof__(g_async_queue_push) __wrap_g_async_queue_push;
__typeof__(g_async_queue_pop) __wrap_g_async_queue_pop;
const char *__tsan_default_suppressions(void);

void __wrap_g_mutex_lock(GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

gboolean __wrap_g_mutex_trylock(GMutex *mutex)
{
    gboolean locked = __real_g_mutex_trylock(mutex);
    if (locked)
        __tsan_acquire(mutex);
    return locked;
}

void __wrap_g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

gboolean __wrap_g_cond_wait_until(GCond *condition, GMutex *mutex, gint64 deadline)
{
    __tsan_release(mutex);
    gboolean signalled = __real_g_cond_wait_until(condition, mutex, deadline);
    __tsan_acquire(mutex);
    return signalled;
}

void __wrap_g_async_queue_push(GAsyncQueue *queue, void *item)
{
    g_async_queue_lock(queue);
    __tsan_acquire(queue);
    g_async_queue_push_unlocked(queue, item);
    __tsan_release(queue);
    g_async_queue_unlock(queue);
}

/* This would miss a push made while it waits. The harness's queue holds an item for each thread. */
void *__wrap_g_async_queue_pop(GAsyncQueue *queue)
{
    g_async_queue_lock(queue);
    __tsan_acquire(queue);
    void *item = g_async_queue_pop_unlocked(queue);
    __tsan_release(queue);
    g_async_queue_unlock(queue);
    return item;
}

/* GLib makes these tables and names at their first use, under locks of its own. */
const char *__tsan_default_suppressions(void)
{
    return "race:g_variant_type_info_\nrace:g_rw_lock_\n";
}

__attribute__((constructor)) static void name_folders_before_any_thread(void)
{
    g_get_user_cache_dir();
    g_get_user_config_dir();
    g_get_tmp_dir();
}
