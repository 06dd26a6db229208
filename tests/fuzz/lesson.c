/* Any file is either refused with its line, or is a lesson whose screens open and can be drawn. */
#include "base/unicode.h"
#include "tutor/proof.h"
#include "tutor/tutor.h"
#include "view/layout.h"

#include <stdlib.h>

static void require_place(const Error *error)
{
    if (!starts_with(error->text, "fuzz:"))
        abort();
}

static void visit(const Course *course, const Screen *screen)
{
    static const Command commands[] = {DO_HINT, DO_CHECK, DO_ANSWER, DO_STEP, DO_UP, DO_STEP};
    Languages languages = languages_start();
    Tutor tutor = {.course = course, .languages = &languages};
    Frame frame = frame_open(80, 24);
    tutor_start(&tutor);
    tutor_go(&tutor, screen);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        tutor_do(&tutor, commands[i]);
        if (tutor.attempt.stage != STAGE_JUDGING)
            tutor_work(&tutor);
    }
    draw_tutor(&frame, &tutor);
    frame_close(&frame);
    tutor_close(&tutor);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unicode_start();
    Course course = {0};
    Error error = {0};
    if (!course_read(&course, &(Source){"fuzz", (const char *)data, size}, &error)) {
        require_place(&error);
    } else if (course.lesson_count) { /* one screen an input keeps it quick */
        const Lesson *lesson = course.lessons[0];
        const Screen *screen = &lesson->screens[size % (size_t)lesson->screen_count];
        if (screen_proof(&course, screen, &error))
            visit(&course, screen);
        else
            require_place(&error);
    }
    course_free(&course);
    return 0;
}
