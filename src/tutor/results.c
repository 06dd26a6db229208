#include "tutor/results.h"

#include "base/memory.h"
#include "base/unicode.h"

static void add_padded(Text *out, const char *string, int width)
{
    text_add(out, "%s%*s", string, most(width - string_width(string), 0) + 2, "");
}

void results_by_lesson(const Course *course, const Progress *progress, int chosen, Page *page)
{
    int title_width = 0, name_width = 0;
    for (int i = 0; i < course->lesson_count; i++) {
        title_width = most(
            title_width, string_width(translate(page->words, course_lesson_at(course, i)->title)));
        name_width = most(name_width, string_width(course_lesson_at(course, i)->name));
    }
    for (int i = 0; i < course->lesson_count; i++) {
        const Lesson *lesson = course_lesson_at(course, i);
        Tally tally = {0};
        progress_tally(progress, lesson, &tally);
        Passage *passage = page_add(page, i == chosen ? VOICE_CHOSEN : VOICE_ITEM);
        text_add(&passage->lead, "%s%d",
                 chosen < 0    ? ""
                 : i == chosen ? "> "
                               : "  ",
                 lesson->number);
        if (chosen < 0)
            add_padded(&passage->text, lesson->name, name_width);
        add_padded(&passage->text, translate(page->words, lesson->title), title_width);
        text_add(&passage->text, TR("seen %2d/%-2d  solved %d/%d"), tally.seen, tally.screens,
                 tally.solved, tally.challenges);
    }
}

const char *record_outcome(const Screen *screen, const Record *record)
{
    if (!record || (!record->attempts && !record->shown))
        return TR("not tried");
    bool predicts = screen->question.kind == QUESTION_PREDICT;
    if (predicts && record->right_first)
        return TR("right");
    if (predicts)
        return record->shown ? TR("answer seen") : TR("wrong");
    if (record->shown)
        return record->solved ? TR("solved, answer seen") : TR("answer seen");
    return record->solved ? TR("solved") : TR("unsolved");
}

static void say_record(const Screen *screen, const Record *record, Page *page)
{
    bool predicts = screen->question.kind == QUESTION_PREDICT;
    Passage *passage = page_add(page, VOICE_ITEM);
    text_add(&passage->lead, "%d.%d", screen->lesson->number, screen_number(screen));
    add_padded(&passage->text, translate(page->words, screen->title), 28);
    add_padded(&passage->text,
               translate(page->words, predicts ? TR("prediction") : TR("challenge")), 10);
    text_add(&passage->text, "%s", translate(page->words, record_outcome(screen, record)));
    if (record && record->attempts && !predicts)
        text_add(&passage->text, TR(", tries %d"), record->attempts);
    if (record && record->hints)
        text_add(&passage->text, TR(", hints %d"), record->hints);
}

void results_by_question(const Course *course, const Progress *progress, Page *page)
{
    for (const Screen *screen = NULL; (screen = next_question(course, screen));)
        say_record(screen, progress_find(progress, screen->key), page);
}

void results_total(const Course *course, const Progress *progress, Page *page)
{
    Tally tally = {0};
    for (int i = 0; i < course->lesson_count; i++)
        progress_tally(progress, course_lesson_at(course, i), &tally);
    page_say(
        page, VOICE_HINT,
        TR("Screens seen: %d of %d. Predictions right: %d of %d. Challenges solved: %d of %d."),
        tally.seen, tally.screens, tally.predicted_right, tally.predictions, tally.solved,
        tally.challenges);
}
