#include "tutor/course.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

void course_free(Course *course)
{
    for (int i = 0; i < course->lesson_count; i++) {
        Lesson *lesson = course->lessons[i];
        for (int s = 0; s < lesson->screen_count; s++) {
            free(lesson->screens[s].knobs);
            free(lesson->screens[s].claims);
            free(lesson->screens[s].openings);
        }
        free(lesson->screens);
        free(lesson->file);
        free(lesson->name);
        free(lesson);
    }
    for (int i = 0; i < course->file_count; i++)
        fields_free(&course->files[i]);
    free(course->files);
    free(course->terms);
    *course = (Course){0};
}

const Lesson *course_lesson_at(const Course *course, int index)
{
    Error error = {0};
    if (!course_fetch((Course *)course, index, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    return course->lessons[index];
}

static int by_name_or_number(const Names *names, const char *word, Error *error)
{
    if (!*word || word[strspn(word, "0123456789")])
        return names_choose(names, word, error);
    long number = strtol(word, NULL, 10);
    if (number >= 1 && number <= names->count)
        return (int)number - 1;
    error_set(error, TR("'%.40s' is not a number from 1 to %d"), word, names->count);
    return -1;
}

const Lesson *course_lesson(const Course *course, const char *name, Error *error)
{
    Names names = {0};
    for (int i = 0; i < course->lesson_count; i++)
        names_add(&names, course->lessons[i]->name);
    int found = by_name_or_number(&names, name, error);
    if (found < 0)
        error_prefix(error, TR("the lesson"));
    return found < 0 ? NULL : course_lesson_at(course, found);
}

const Screen *course_screen(const Course *course, const char *name, Error *error)
{
    char lesson_name[KEY_MAX_BYTES];
    snprintf(lesson_name, sizeof lesson_name, "%.*s", (int)strcspn(name, "."), name);
    const Lesson *lesson = course_lesson(course, lesson_name, error);
    const char *dot = strchr(name, '.');
    if (!lesson || !dot)
        return lesson ? lesson->screens : NULL;
    Names names = {0};
    for (int i = 0; i < lesson->screen_count; i++)
        names_add(&names, lesson->screens[i].name);
    int found = by_name_or_number(&names, dot + 1, error);
    if (found < 0)
        error_prefix(error, TR("the screen"));
    return found < 0 ? NULL : &lesson->screens[found];
}

const Screen *course_neighbour(const Course *course, const Screen *screen, int direction)
{
    int number = screen_number(screen) + direction, lesson = screen->lesson->number + direction;
    if (number >= 1 && number <= screen->lesson->screen_count)
        return screen + direction;
    if (lesson < 1 || lesson > course->lesson_count)
        return NULL;
    const Lesson *other = course_lesson_at(course, lesson - 1);
    return &other->screens[direction > 0 ? 0 : other->screen_count - 1];
}

const Screen *next_screen(const Course *course, const Screen *screen)
{
    return screen ? course_neighbour(course, screen, 1) : course_lesson_at(course, 0)->screens;
}

const Screen *next_question(const Course *course, const Screen *screen)
{
    do
        screen = next_screen(course, screen);
    while (screen && !screen->question.kind);
    return screen;
}

static const Claim *own_claim(const Screen *screen, const char *name)
{
    for (int i = 0; i < screen->claim_count; i++)
        if (strcmp(screen->claims[i].name, name) == 0)
            return &screen->claims[i];
    return NULL;
}

const Claim *screen_claim(const Screen *screen, const char *name)
{
    const Claim *claim = own_claim(screen, name);
    for (int i = 0; !claim && screen->lesson && i < screen->lesson->screen_count; i++)
        claim = own_claim(&screen->lesson->screens[i], name);
    return claim;
}

const Claim *screen_answer(const Screen *screen)
{
    return screen->question.answer ? screen_claim(screen, screen->question.answer) : NULL;
}

bool screen_settings(const Screen *screen, Settings *settings, Error *error)
{
    *settings = settings_default();
    if (settings_apply(settings, "--seed 1", error) &&
        settings_apply(settings, screen->flags ? screen->flags : "", error))
        return true;
    return blame(error, "%s:%d:", screen->lesson->file, screen->flags_line);
}
