/* `anneal check`: audits the screens on all cores, and reports in the course's order. */
#include "base/memory.h"
#include "front/audit.h"
#include "front/call.h"
#include "front/platform.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

enum { WORKERS_MAX = 15 };

typedef struct {
    const Screen *screen;
    Findings findings;
} Job;

typedef struct {
    Shelf *shelf;
    Job *jobs;
    int count;
    atomic_int next;
} Queue;

static void *work(void *shared)
{
    Queue *queue = shared;
    for (int i; (i = queue->next++) < queue->count;)
        audit_screen(queue->shelf, queue->jobs[i].screen, &queue->jobs[i].findings);
    return NULL;
}

static void audit_screens(Queue *queue)
{
    const Course *course = &queue->shelf->course;
    const Screen *screen = next_screen(course, NULL);
    do
        APPEND(queue->jobs, queue->count)->screen = screen;
    while ((screen = next_screen(course, screen)));
    pthread_t workers[WORKERS_MAX];
    int count = 0;
    while (count < least(platform_cores() - 1, WORKERS_MAX) &&
           pthread_create(&workers[count], NULL, work, queue) == 0)
        count++;
    work(queue);
    while (count)
        pthread_join(workers[--count], NULL);
}

Status command_check(Call *call)
{
    Shelf *shelf = &call->shelf;
    if (call->operand)
        call->options[OPTION_LESSONS] = call->operand;
    bool ok = call_stock(call);
    for (int i = 0; ok && i < shelf->course.lesson_count; i++)
        ok = course_fetch(&shelf->course, i, &call->error);
    for (int i = 0; ok && i < shelf->languages.count; i++)
        ok = language_load(&shelf->languages.items[i], &call->error);
    if (!ok)
        return complain(STATUS_FAILED, &call->error);

    Queue queue = {.shelf = shelf};
    audit_screens(&queue);
    Findings all = {0};
    for (int i = 0; i < queue.count; i++) {
        Job *job = &queue.jobs[i];
        emit(&job->findings.faults);
        text_free(&job->findings.faults);
        all.count += job->findings.count;
        all.claims += job->findings.claims;
        all.challenges += job->findings.challenges;
    }
    for (int i = 0; i < shelf->languages.count; i++)
        audit_language(shelf, i, &all);
    emit(&all.faults);
    printf("lessons %d, screens %d, claims %d, challenges %d, faults %d\n",
           shelf->course.lesson_count, queue.count, all.claims, all.challenges, all.count);
    text_free(&all.faults);
    free(queue.jobs);
    return all.count ? STATUS_FAILED : STATUS_OK;
}
