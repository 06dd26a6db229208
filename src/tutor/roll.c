#include "tutor/roll.h"

#include "base/memory.h"

#include <string.h>

enum { STUCK_TRIES = 3, STUCK_SECONDS = 300 };

void roll_free(Roll *roll)
{
    for (int i = 0; i < roll->count; i++)
        progress_free(&roll->students[i].progress);
    free(roll->students);
    *roll = (Roll){0};
}

const Screen *student_place(const Roll *roll, const Student *student)
{
    const char *key = student->progress.position;
    return *key ? course_screen(roll->course, key, &(Error){0}) : NULL;
}

static bool is_stuck(const Roll *roll, const Student *student)
{
    const Screen *screen = student_place(roll, student);
    const Record *record = screen ? progress_find(&student->progress, screen->key) : NULL;
    if (!record || !screen->question.kind || record->solved || record->shown ||
        (screen->question.kind == QUESTION_PREDICT && record->attempts))
        return false;
    return record->attempts >= STUCK_TRIES ||
           roll->now - student->presence.arrived >= STUCK_SECONDS;
}

Standing student_standing(const Roll *roll, const Student *student)
{
    if (!student->here)
        return STANDING_AWAY;
    if (student->presence.doing == DOING_FOLLOW)
        return STANDING_FOLLOWING;
    return student->presence.doing == DOING_LESSON && is_stuck(roll, student) ? STANDING_STUCK
                                                                              : STANDING_HERE;
}

const char *standing_name(Standing standing)
{
    static const char *const names[STANDING_COUNT] = {TR("stuck"), TR("here"), TR("following"),
                                                      TR("away")};
    return names[standing];
}

Tally student_tally(const Roll *roll, const Student *student)
{
    Tally tally = {0};
    for (int i = 0; i < roll->course->lesson_count; i++)
        progress_tally(&student->progress, course_lesson_at(roll->course, i), &tally);
    return tally;
}

static int by_count(const void *a, const void *b)
{
    const Vote *first = a, *second = b;
    return first->count != second->count ? second->count - first->count
                                         : strcmp(first->answer, second->answer);
}

Poll roll_poll(const Roll *roll, const Screen *screen)
{
    Poll poll = {0};
    Vote *votes = NEW(Vote, roll->count + 1);
    int distinct = 0;
    for (int i = 0; i < roll->count; i++) {
        const Record *record = progress_find(&roll->students[i].progress, screen->key);
        if (!record)
            continue;
        poll.shown += record->shown;
        const char *answer =
            screen->question.kind == QUESTION_CHALLENGE ? record->last : record->first;
        if (!answer)
            continue;
        poll.answered++;
        poll.right_first += record->right_first;
        poll.solved += record->solved && !record->shown;
        int at = 0;
        while (at < distinct && strcmp(votes[at].answer, answer) != 0)
            at++;
        distinct += at == distinct;
        votes[at] = (Vote){answer, votes[at].count + 1};
    }
    qsort(votes, (size_t)distinct, sizeof(Vote), by_count);
    poll.vote_count = least(distinct, VOTES_MAX);
    memcpy(poll.votes, votes, (size_t)poll.vote_count * sizeof(Vote));
    free(votes);
    return poll;
}
