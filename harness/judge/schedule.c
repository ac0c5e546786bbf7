#include "harness/judge/schedule.h"

#include "harness/base/linux.h"
#include "harness/base/progress.h"

enum { TICK_US = 50000 };

typedef struct {
    const Selection *selection;
    Task *tasks;
    size_t count;
    GMutex lock; /* for all below, each worker's `task` and each task's `needless` */
    GCond worker_left;
    size_t next, working;
    Task *first; /* to be taken out of its turn, or NULL */
    bool first_taken, example_told;
    GError *error;
} Schedule;

typedef struct {
    Schedule *schedule;
    Runner *runner;
    GThread *thread;
    const Task *task; /* under way, or NULL */
    Loaded *loaded;   /* NULL until a task may use one */
    const Program *loaded_program;
} Worker;

static bool is_needless(const Schedule *schedule, const Task *task)
{
    return schedule->error || task->needless;
}

static Task *take_next(Schedule *schedule)
{
    if (schedule->first && !schedule->first_taken) {
        schedule->first_taken = true;
        return schedule->first;
    }
    while (schedule->next < schedule->count) {
        Task *task = &schedule->tasks[schedule->next++];
        if (task != schedule->first && !is_needless(schedule, task) && !task->program->compile_error)
            return task;
    }
    return NULL;
}

static Task *find_first(const Selection *selection, Task *tasks, size_t count)
{
    for (Task *task = tasks; task < tasks + count; task++)
        if (!g_strcmp0(task->test->name, selection->options->first) && !task->program->compile_error)
            return task;
    return NULL;
}

static void tell_early(Schedule *schedule, const Task *task)
{
    const JudgeOptions *options = schedule->selection->options;
    bool failed_example = is_failure(task->verdict) && case_is_example(task->test);
    bool goes_on = schedule->tasks[0].test->group != schedule->tasks[schedule->count - 1].test->group;
    if (!options->tell || !goes_on ||
        !(task == schedule->first || (failed_example && !schedule->example_told)))
        return;
    schedule->example_told |= failed_example;
    options->tell(task->program->name, task->record);
}

static void finish(Schedule *schedule, Task *task, GError **error)
{
    if (is_needless(schedule, task))
        return; /* it may have been cancelled, and then what came of it means nothing */
    if (*error) {
        schedule->error = g_steal_pointer(error);
        return;
    }
    tell_early(schedule, task);
    const Group *group = task->test->group;
    if (!is_failure(task->verdict) || schedule->selection->options->keep_going ||
        group->scoring.rule.keep_going)
        return;
    const Task *end = schedule->tasks + schedule->count;
    for (Task *later = task + 1;
         later < end && later->program == task->program && later->test->group == group; later++)
        later->needless = true;
}

/* NULL where the task is to have a process of its own. */
static Loaded *loaded_for(Worker *worker, const Task *task)
{
    const Selection *selection = worker->schedule->selection;
    if (task == worker->schedule->first || !task_may_stay_loaded(selection, task))
        return NULL;
    if (worker->loaded_program != task->program) {
        g_clear_pointer(&worker->loaded, loaded_free);
        Runner *runner = context_new_runner(selection->context, NULL);
        worker->loaded = runner ? loaded_new(task->program, runner) : NULL;
        worker->loaded_program = task->program;
    }
    return worker->loaded;
}

static void *work(void *data)
{
    Worker *worker = data;
    Schedule *schedule = worker->schedule;
    g_mutex_lock(&schedule->lock);
    for (Task *task; (worker->task = task = take_next(schedule));) {
        g_mutex_unlock(&schedule->lock);
        g_autoptr(GError) error = NULL;
        task_run(schedule->selection, task, loaded_for(worker, task), worker->runner, &error);
        g_mutex_lock(&schedule->lock);
        finish(schedule, task, &error);
    }
    schedule->working--;
    g_cond_signal(&schedule->worker_left);
    g_mutex_unlock(&schedule->lock);
    g_clear_pointer(&worker->loaded, loaded_free);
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
                              schedule->selection->problem->name, task->program->name, task->test->name);
        }
        g_cond_wait_until(&schedule->worker_left, &schedule->lock, g_get_monotonic_time() + TICK_US);
    }
    g_mutex_unlock(&schedule->lock);
}

bool schedule_run(const Selection *selection, Task *tasks, size_t count, GError **error)
{
    Runner *runner = selection->context->runner;
    size_t wanted = MIN(count, (size_t)(selection->options->jobs ? selection->options->jobs : cores())),
           started = 0;
    g_autofree Worker *workers = g_new0(Worker, wanted);
    Schedule schedule = {
        .selection = selection, .tasks = tasks, .count = count, .first = find_first(selection, tasks, count)};

    for (GError *fault = NULL; started < wanted; started++) {
        Worker *worker = &workers[started];
        *worker = (Worker){.schedule = &schedule,
                           .runner = started ? context_new_runner(selection->context, &fault) : runner};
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
