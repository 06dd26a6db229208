/* Reads the fields of a lesson file into a course. */
#include "base/memory.h"
#include "base/number.h"
#include "tutor/course.h"
#include "tutor/scene.h"
#include "tutor/statement.h"

#include <stdio.h>
#include <string.h>

enum { FORMAT_VERSION = 1, STATEMENTS_MAX = 40 };

/* In order of what must come before them: nothing, a lesson, a screen, a question. */
typedef enum {
    FORMAT,
    TERM,
    MEANS,
    LESSON,
    TITLE,
    ABOUT,
    SCREEN,
    SCENE,
    SET,
    RUN,
    KNOB,
    SHOW,
    FAULT,
    SECONDS,
    TEXT,
    CLAIM,
    OPENS,
    PREDICT,
    QUIZ,
    CHALLENGE,
    RIGHT,
    WRONG,
    WHY,
    ANSWER,
    GOAL,
    HINT,
    SOLUTION,
    REASON
} FieldKey;

static const char *const field_keys[] = {
    "format", "term",    "means",    "lesson",    "title", "about",   "screen", "scene",
    "set",    "run",     "knob",     "show",      "fault", "seconds", "text",   "claim",
    "opens",  "predict", "quiz",     "challenge", "right", "wrong",   "why",    "answer",
    "goal",   "hint",    "solution", "reason",    NULL};
static const char *const show_names[] = {"code",     "water",      "barrier",   "basins", "valleys",
                                         "schedule", "theory",     "boltzmann", "twins",  "hits",
                                         "paused",   "slow-start", "results",   NULL};
static const char *const fault_names[] = {"none",         "zero-takes-all", "sign-flipped",
                                          "last-as-best", "no-bounds",      NULL};

typedef struct {
    Course *course;
    const char *file;
    Lesson *deferred; /* the place kept for the lesson, if any */
    Lesson *lesson;
    Screen *screen;
    Definition *term;
    int line; /* that an error is laid to */
    Error *error;
} Reader;

static bool once(Reader *reader, const char **slot, const Field *field)
{
    if (*slot)
        return fail(reader->error, "'%s' is given twice", field->key);
    *slot = field->value;
    return true;
}

static bool has_room(Reader *reader, int count, int limit, const Field *field)
{
    return count < limit ||
           fail(reader->error, "there can be at most %d of '%s'", limit, field->key);
}

static bool finish_choices(const Question *question, Error *error)
{
    int right = 0;
    for (int i = 0; i < question->choice_count; i++) {
        right += question->choices[i].right;
        if (!question->choices[i].right && !question->choices[i].why)
            return fail(error, "wrong choice %d needs a 'why' after it", i + 1);
    }
    return (right == 1 && question->choice_count > 1) ||
           fail(error, "choices are one 'right' and at least one 'wrong'");
}

static bool finish_question(const Screen *screen, Error *error)
{
    const Question *question = &screen->question;
    if (!question->reason)
        return fail(error, "this question needs a 'reason'");
    if (question->kind == QUESTION_CHALLENGE) {
        if (question->choice_count || question->answer)
            return fail(error, "a challenge has goals, not choices or an answer; use 'quiz'");
        return (question->goal_count && question->solution && screen->knob_count) ||
               fail(error, "a challenge needs a 'knob', a 'goal' and a 'solution'");
    }
    if (question->goal_count || question->solution)
        return fail(error, "only a challenge has a 'goal' or a 'solution'");
    if (!question->answer == !question->choice_count)
        return fail(error, "this question needs either choices or an 'answer'");
    return question->answer || finish_choices(question, error);
}

static bool finish_screen(Reader *reader)
{
    const Screen *screen = reader->screen;
    if (!screen)
        return true;
    reader->line = screen->line;
    const char *missing = !screen->title  ? "title"
                          : !screen->kind ? "scene"
                          : !screen->text ? "text"
                                          : NULL;
    if (missing)
        return fail(reader->error, "screen '%s' needs a '%s'", screen->name, missing);
    if (screen->side_count > screen->kind->runs_max)
        return fail(reader->error, "a %s scene shows at most %d runs", screen->kind->name,
                    screen->kind->runs_max);
    reader->line = screen->question.line;
    return !screen->question.kind || finish_question(screen, reader->error);
}

static bool begin_screen(Reader *reader, const Field *field)
{
    Lesson *lesson = reader->lesson;
    if (!finish_screen(reader))
        return false;
    reader->line = field->line;
    if (!name_check(field->value, reader->error) ||
        !has_room(reader, lesson->screen_count, SCREENS_MAX, field))
        return false;
    for (int i = 0; i < lesson->screen_count; i++)
        if (strcmp(lesson->screens[i].name, field->value) == 0)
            return fail(reader->error, "line %d already has a screen '%s'", lesson->screens[i].line,
                        field->value);
    Screen *screen = reader->screen = APPEND(lesson->screens, lesson->screen_count);
    screen->lesson = lesson;
    screen->name = field->value;
    screen->line = screen->flags_line = field->line;
    snprintf(screen->key, sizeof screen->key, "%s.%s", lesson->name, screen->name);
    return true;
}

static Lesson *add_lesson(Course *course, const char *file, const char *name)
{
    Lesson *lesson = course->lessons[course->lesson_count++] = NEW(Lesson, 1);
    *lesson =
        (Lesson){.file = copy_of(file), .name = copy_of(name), .number = course->lesson_count};
    return lesson;
}

static bool begin_lesson(Reader *reader, const Field *field)
{
    Course *course = reader->course;
    if (reader->lesson)
        return fail(reader->error, "a file holds one lesson");
    if (!name_check(field->value, reader->error) ||
        !has_room(reader, course->lesson_count, LESSONS_MAX, field))
        return false;
    for (int i = 0; i < course->lesson_count; i++)
        if (strcmp(course->lessons[i]->name, field->value) == 0 &&
            course->lessons[i] != reader->deferred)
            return fail(reader->error, "%s already has a lesson '%s'", course->lessons[i]->file,
                        field->value);
    reader->lesson =
        reader->deferred ? reader->deferred : add_lesson(course, reader->file, field->value);
    return strcmp(reader->lesson->name, field->value) == 0 ||
           fail(reader->error, "in a built-in lesson this line is exactly 'lesson: %s'",
                field->value);
}

static bool read_question_field(Reader *reader, FieldKey key, Field *field)
{
    Question *question = &reader->screen->question;
    switch (key) {
    case RIGHT:
    case WRONG:
        if (!has_room(reader, question->choice_count, CHOICES_MAX, field))
            return false;
        question->choices[question->choice_count++] = (Choice){field->value, NULL, key == RIGHT};
        return true;
    case WHY:
        if (!question->choice_count || question->choices[question->choice_count - 1].right)
            return fail(reader->error, "'why' follows a 'wrong' choice");
        return once(reader, &question->choices[question->choice_count - 1].why, field);
    case ANSWER:
        return once(reader, &question->answer, field) &&
               answer_parse(question, field->value, reader->error);
    case GOAL:
        if (!has_room(reader, question->goal_count, GOALS_MAX, field))
            return false;
        question->goals[question->goal_count].line = field->line;
        return condition_parse(&question->goals[question->goal_count++], field->value,
                               reader->error);
    case HINT:
        return has_room(reader, question->hint_count, HINTS_MAX, field) &&
               once(reader, &question->hints[question->hint_count++], field);
    case SOLUTION: return once(reader, &question->solution, field);
    default: return once(reader, &question->reason, field);
    }
}

static bool read_shows(Screen *screen, char *words, Error *error)
{
    Names names = names_of(show_names);
    for (const char *word; (word = word_next(&words));) {
        int show = names_choose(&names, word, error);
        if (show < 0)
            return false;
        screen->shows[show] = true;
    }
    return true;
}

static bool read_statement(Reader *reader, FieldKey key, Field *field)
{
    Screen *screen = reader->screen;
    if (key == CLAIM) {
        Claim *claim = APPEND(screen->claims, screen->claim_count);
        claim->line = field->line;
        return has_room(reader, screen->claim_count - 1, STATEMENTS_MAX, field) &&
               claim_parse(claim, field->value, reader->error);
    }
    Condition *condition = APPEND(screen->openings, screen->opening_count);
    condition->line = field->line;
    return has_room(reader, screen->opening_count - 1, STATEMENTS_MAX, field) &&
           condition_parse(condition, field->value, reader->error);
}

static bool read_screen_field(Reader *reader, FieldKey key, Field *field)
{
    Screen *screen = reader->screen;
    Error *error = reader->error;
    switch (key) {
    case SCENE:
        if (screen->kind)
            return fail(error, "'scene' is given twice");
        screen->kind = scene_kind_named(field->value, error);
        return screen->kind;
    case SET: screen->flags_line = field->line; return once(reader, &screen->flags, field);
    case RUN:
        if (!has_room(reader, screen->side_count, RUNS_MAX, field))
            return false;
        screen->sides[screen->side_count].line = field->line;
        return side_parse(&screen->sides[screen->side_count++], field->value, error);
    case KNOB:
        return has_room(reader, screen->knob_count, KNOBS_MAX, field) &&
               knob_parse(APPEND(screen->knobs, screen->knob_count), field->value, error);
    case SHOW: return read_shows(screen, field->value, error);
    case FAULT: {
        Names names = names_of(fault_names);
        int fault = names_choose(&names, field->value, error);
        screen->fault = (Fault)most(fault, 0);
        return fault >= 0;
    }
    case SECONDS:
        return number_parse_typed(field->value, false, &screen->seconds, error) &&
               ((screen->seconds >= 0.1 && screen->seconds <= 3600) ||
                fail(error, "seconds run from 0.1 to 3600"));
    case TEXT: return once(reader, &screen->text, field);
    case CLAIM:
    case OPENS: return read_statement(reader, key, field);
    default:
        if (screen->question.kind)
            return fail(error, "a screen has one question");
        screen->question = (Question){.kind = (QuestionKind)(QUESTION_PREDICT + key - PREDICT),
                                      .text = field->value,
                                      .line = field->line};
        return true;
    }
}

static bool read_field(Reader *reader, FieldKey key, Field *field)
{
    Error *error = reader->error;
    if (!*field->value)
        return fail(error, "'%s' needs a value", field->key);
    if (key >= TITLE && !reader->lesson)
        return fail(error, "'%s' must come after 'lesson'", field->key);
    if (key >= SCENE && !reader->screen)
        return fail(error, "'%s' must come after 'screen'", field->key);
    if (key >= RIGHT && !reader->screen->question.kind)
        return fail(error, "'%s' must come after 'predict', 'quiz' or 'challenge'", field->key);
    switch (key) {
    case FORMAT:
        return strtod(field->value, NULL) == FORMAT_VERSION ||
               fail(error, "this anneal reads format %d, not %.20s", FORMAT_VERSION, field->value);
    case TERM:
        reader->term = APPEND(reader->course->terms, reader->course->term_count);
        return once(reader, &reader->term->term, field);
    case MEANS:
        return reader->term ? once(reader, &reader->term->meaning, field)
                            : fail(error, "'means' must come after 'term'");
    case LESSON: return begin_lesson(reader, field);
    case TITLE:
        return once(reader, reader->screen ? &reader->screen->title : &reader->lesson->title,
                    field);
    case ABOUT: return once(reader, &reader->lesson->about, field);
    case SCREEN: return begin_screen(reader, field);
    default:
        return key >= RIGHT ? read_question_field(reader, key, field)
                            : read_screen_field(reader, key, field);
    }
}

static bool read_fields(Reader *reader, const Fields *fields)
{
    if (!fields->count || strcmp(fields->items[0].key, "format") != 0)
        return fail(reader->error, "a lesson file begins with 'format: %d'", FORMAT_VERSION);
    Names keys = names_of(field_keys);
    for (int i = 0; i < fields->count; i++) {
        Field *field = &fields->items[i];
        reader->line = field->line;
        int key = names_choose(&keys, field->key, reader->error);
        if (key < 0 || !read_field(reader, (FieldKey)key, field))
            return false;
        if (key == TERM && (i + 1 == fields->count || strcmp(field[1].key, "means") != 0))
            return fail(reader->error, "'term' needs a 'means' after it");
    }
    if (!finish_screen(reader))
        return false;
    reader->line = 1;
    if (!reader->lesson)
        return reader->term || fail(reader->error, "this file has no 'lesson' and no 'term'");
    return (reader->lesson->title && reader->screen) ||
           fail(reader->error, "a lesson needs a 'title' and a 'screen'");
}

static bool read_file(Course *course, const Source *source, Lesson *deferred, Error *error)
{
    Fields *fields = APPEND(course->files, course->file_count);
    if (!fields_parse(fields, source, error))
        return false;
    Reader reader = {
        .course = course, .file = source->name, .deferred = deferred, .line = 1, .error = error};
    return read_fields(&reader, fields) || blame(error, "%s:%d:", source->name, reader.line);
}

bool course_read(Course *course, const Source *source, Error *error)
{
    return read_file(course, source, NULL, error);
}

void course_defer(Course *course, const Source *source)
{
    char name[KEY_MAX_BYTES] = "";
    const char *line = strstr(source->bytes, "\nlesson: ");
    if (line) {
        line += strlen("\nlesson: ");
        snprintf(name, sizeof name, "%.*s", (int)strcspn(line, "\r\n"), line);
    }
    course->unread[course->lesson_count] = source;
    add_lesson(course, source->name, name);
}

bool course_fetch(Course *course, int index, Error *error)
{
    const Source *source = course->unread[index];
    if (!source)
        return true;
    course->unread[index] = NULL;
    return read_file(course, source, course->lessons[index], error);
}
