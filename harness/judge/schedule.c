#include "harness/judge/schedule.h"

#include "harness/base/linux.h"
#include "harness/base/progress.h"

enum { TICK_US = 50000 };

typedef struct {
    const Grading *grading;
    Task *tasks;
    size_t count;
    GMutex lock; /* for all below, and each worker's `task` */
    GCond worker_left;
    bool *needless; /* for each task: its group failed before it */
    size_t next, working;
    json_t *inputs; /* by case name: the text that its failures show */
    GError *error;
} Schedule;

typedef struct {
    Schedule *schedule;
    Runner *runner;
    GThread *thread;
    const Task *task; /* under way, or NULL */
} Worker;

static bool is_needless(const Schedule *schedule, const Task *task)
{
    return schedule->error || schedule->needless[task - schedule->tasks];
}

static Task *take_next(Schedule *schedule)
{
    while (schedule->next < schedule->count) {
        Task *task = &schedule->tasks[schedule->next++];
        if (!is_needless(schedule, task) && !task->program->compile_error)
            return task;
    }
    return NULL;
}

/* Many solutions fail the same case, and its input is the bulk of each failure. */
static void share_input(Schedule *schedule, const Case *test, json_t *failure)
{
    json_t *known = json_object_get(schedule->inputs, test->name);
    if (json_is_true(json_object_get(failure, "loading")))
        return; /* it shows none */
    if (known)
        json_object_set(failure, "input", known);
    else
        json_object_set_nocheck(schedule->inputs, test->name, json_object_get(failure, "input"));
}

static void finish(Schedule *schedule, const Task *task, GError **error)
{
    if (is_needless(schedule, task))
        return; /* it may have been cancelled, and then what came of it means nothing */
    if (*error) {
        schedule->error = g_steal_pointer(error);
        return;
    }
    json_t *failure = json_object_get(task->record, "failure");
    if (json_is_null(failure))
        return;
    share_input(schedule, task->test, failure);
    const Group *group = task->test->group;
    if (schedule->grading->options->keep_going || group->keep_going)
        return;
    for (size_t i = (size_t)(task - schedule->tasks) + 1;
         i < schedule->count && schedule->tasks[i].program == task->program &&
         schedule->tasks[i].test->group == group;
         i++)
        schedule->needless[i] = true;
}

static void *work(void *data)
{
    Worker *worker = data;
    Schedule *schedule = worker->schedule;
    g_mutex_lock(&schedule->lock);
    for (Task *task; (worker->task = task = take_next(schedule));) {
        g_mutex_unlock(&schedule->lock);
        g_autoptr(GError) error = NULL;
        task->record = grade_case(schedule->grading, task->program, task->test, worker->runner, &error);
        g_mutex_lock(&schedule->lock);
        finish(schedule, task, &error);
    }
    schedule->working--;
    g_cond_signal(&schedule->worker_left);
    g_mutex_unlock(&schedule->lock);
    return NULL;
}

/* Cancels under the lock, so that a worker cannot have gone on to a task that is needed. */
static void oversee(Schedule *schedule, const Worker *workers, size_t count)
{
    g_mutex_lock(&schedule->lock);
    while (schedule->working) {
        for (const Worker *worker = workers; worker < workers + count; worker++) {
            const Task *task = worker->task;
            if (task && is_needless(schedule, task))
                runner_cancel(worker->runner);
            else if (task)
                progress_show("%zu/%zu  %s  %s  %s", schedule->next, schedule->count,
                              schedule->grading->problem->name, task->program->name, task->test->name);
        }
        g_cond_wait_until(&schedule->worker_left, &schedule->lock, g_get_monotonic_time() + TICK_US);
    }
    g_mutex_unlock(&schedule->lock);
}

bool schedule_run(const Grading *grading, Task *tasks, size_t count, GError **error)
{
    Runner *runner = grading->context->runner;
    size_t wanted = MIN(count, (size_t)(grading->options->jobs ? grading->options->jobs : cores())),
           started = 0;
    g_autofree Worker *workers = g_new0(Worker, wanted);
    g_autofree bool *needless = g_new0(bool, count);
    g_autoptr(json_t) inputs = json_object();
    Schedule schedule = {
        .grading = grading, .tasks = tasks, .count = count, .needless = needless, .inputs = inputs};

    for (GError *fault = NULL; started < wanted; started++) {
        Worker *worker = &workers[started];
        *worker = (Worker){.schedule = &schedule,
                           .runner = started ? context_new_runner(grading->context, &fault) : runner};
        g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&schedule.lock);
        (void)locked;
        if (fault) {
            g_clear_error(&schedule.error);
            schedule.error = fault;
            break;
        }
        schedule.working++;
        worker->thread = g_thread_new("judge", work, worker);
    }
    oversee(&schedule, workers, started);
    for (size_t i = 0; i < started; i++) {
        g_thread_join(workers[i].thread);
        if (workers[i].runner != runner)
            runner_free(workers[i].runner);
    }
    if (schedule.error)
        g_propagate_error(error, schedule.error);
    return !schedule.error;
}
