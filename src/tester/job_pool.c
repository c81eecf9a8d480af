// Runs jobs side by side, on a pool of threads.
#include "tester/job.h"

#include <pthread.h>
#include <stdatomic.h>

enum { STACK_BYTES = 8 << 20 }; // a thread's own is small on macOS and with musl

typedef struct {
    JobList *jobs;
    const Program *program;
    void (*finished)(const Job *job, void *context);
    void *context;
    bool alone; // which kind of job is being run
    atomic_int next;
    pthread_mutex_t reporting;
} Pool;

static void *work(void *argument) {
    Pool *pool = argument;
    for (int i; !children_interrupted() && (i = pool->next++) < pool->jobs->count;) {
        Job *job = &pool->jobs->items[i];
        if (job->runs_alone != pool->alone) continue;
        job->run(job, pool->program);
        if (children_interrupted()) job->results = NULL;
        pthread_mutex_lock(&pool->reporting);
        pool->finished(job, pool->context);
        pthread_mutex_unlock(&pool->reporting);
    }
    return NULL;
}

void jobs_run(JobList *jobs, const Program *program, int workers,
              void (*finished)(const Job *job, void *context), void *context) {
    Pool pool = {jobs, program, finished, context, .reporting = PTHREAD_MUTEX_INITIALIZER};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t threads[WORKER_LIMIT];
    int started = 0;
    while (started < workers - 1 && started < WORKER_LIMIT &&
           pthread_create(&threads[started], &attributes, work, &pool) == 0)
        started++;
    work(&pool);
    while (started > 0) pthread_join(threads[--started], NULL);
    pthread_attr_destroy(&attributes);

    pool.alone = true;
    pool.next = 0;
    work(&pool);
}
