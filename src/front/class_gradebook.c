#include "front/class_gradebook.h"

#include "front/table.h"
#include "tutor/results.h"

#include <stdio.h>
#include <time.h>

static void student_cells(Table *table, const Roll *roll, const Student *student)
{
    char when[32] = "";
    time_t active = (time_t)student->presence.active;
    struct tm calendar;
    if (active && gmtime_r(&active, &calendar))
        strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", &calendar);
    const Screen *place = student_place(roll, student);
    Tally tally = student_tally(roll, student);
    table_string(table, "name", student->name);
    table_string(table, "status", standing_name(student_standing(roll, student)));
    table_string(table, "screen", place ? place->key : NULL);
    table_string(table, "last_active", *when ? when : NULL);
    table_number(table, "screens_seen", tally.seen);
    table_number(table, "predictions_made", tally.predicted);
    table_number(table, "predictions_right", tally.predicted_right);
    table_number(table, "challenges_solved", tally.solved);
    for (const Screen *screen = NULL;
         table->format == FORMAT_CSV && (screen = next_question(roll->course, screen));)
        table_string(table, screen->key,
                     record_outcome(screen, progress_find(&student->progress, screen->key)));
}

static void answer_cells(Table *table, const Student *student, const Screen *screen)
{
    table_string(table, "name", student->name);
    table_record(table, screen, progress_find(&student->progress, screen->key));
}

static void print_students(const Roll *roll, Format format)
{
    Table table = {.format = format};
    for (int i = 0; i < roll->count; i++) {
        student_cells(&table, roll, &roll->students[i]);
        table_end_row(&table);
    }
    table_close(&table);
}

static void print_answers(const Roll *roll, Format format)
{
    Table table = {.format = format};
    for (int i = 0; i < roll->count; i++)
        for (const Screen *screen = NULL; (screen = next_question(roll->course, screen));) {
            answer_cells(&table, &roll->students[i], screen);
            table_end_row(&table);
        }
    table_close(&table);
}

static void print_questions(const Roll *roll)
{
    Table table = {.format = FORMAT_JSON};
    for (const Screen *screen = NULL; (screen = next_question(roll->course, screen));) {
        Poll poll = roll_poll(roll, screen);
        table_string(&table, "screen", screen->key);
        table_number(&table, "answered", poll.answered);
        table_number(&table, "right_first", poll.right_first);
        table_number(&table, "solved", poll.solved);
        table_number(&table, "answer_seen", poll.shown);
        table_string(&table, "commonest_answer", poll.votes[0].answer);
        table_end_row(&table);
    }
    table_close(&table);
}

/* A table learns its header from its first row, so an empty class is lent one. */
static void print_header(const Roll *roll, bool by_question)
{
    Table table = {.format = FORMAT_CSV};
    const Student no_one = {0};
    if (by_question)
        answer_cells(&table, &no_one, next_screen(roll->course, NULL));
    else
        student_cells(&table, roll, &no_one);
    puts(text_string(&table.header));
    table_close(&table);
}

void gradebook_csv(const Roll *roll, bool by_question)
{
    if (!roll->count)
        print_header(roll, by_question);
    else if (by_question)
        print_answers(roll, FORMAT_CSV);
    else
        print_students(roll, FORMAT_CSV);
}

void gradebook_json(const Roll *roll)
{
    fputs("{\n  \"students\": ", stdout);
    print_students(roll, FORMAT_JSON);
    fputs(",\n  \"questions\": ", stdout);
    print_questions(roll);
    fputs(",\n  \"answers\": ", stdout);
    print_answers(roll, FORMAT_JSON);
    puts("\n}");
}
