#include "support/learner.h"

#include "base/memory.h"
#include "front/keys.h"
#include "support/expect.h"
#include "view/layout.h"

Learner *learner_open(const char *folder, const char *screen)
{
    Learner *learner = NEW(Learner, 1);
    Shelf *shelf = &learner->shelf;
    Error error = {0};
    shelf_open(shelf);
    const Screen *first =
        shelf_stock(shelf, folder, &error) ? course_screen(&shelf->course, screen, &error) : NULL;
    if (!first)
        fail_msg("%s", error.text);
    learner->tutor = (Tutor){.course = &shelf->course, .languages = &shelf->languages};
    learner->frame = frame_open(80, 24);
    tutor_start(&learner->tutor);
    tutor_go(&learner->tutor, first);
    return learner;
}

void learner_close(Learner *learner)
{
    tutor_close(&learner->tutor);
    shelf_close(&learner->shelf);
    frame_close(&learner->frame);
    free(learner);
}

static void press(Learner *learner, const char *keys, bool patiently)
{
    KeyReader reader = {0};
    for (; *keys; keys++) {
        Key key = *keys == PRESS_ESCAPE && keys[1] != '['
                      ? PRESS_ESCAPE
                      : keys_feed(&reader, (unsigned char)*keys);
        if (key)
            tutor_key(&learner->tutor, key);
        while (patiently && tutor_work(&learner->tutor))
            continue;
    }
}

void learner_type(Learner *learner, const char *keys)
{
    press(learner, keys, true);
}

void learner_rush(Learner *learner, const char *keys)
{
    press(learner, keys, false);
}

static const char *kept(Text *text)
{
    const char *string = string_of("%s", text_string(text));
    text_free(text);
    return string;
}

const char *learner_screen(Learner *learner)
{
    Text text = {0};
    learner->tutor.scroll_limit = draw_tutor(&learner->frame, &learner->tutor);
    frame_text(&learner->frame, &text);
    return kept(&text);
}

const char *learner_words(const Learner *learner)
{
    Text text = {0};
    Page page = tutor_page(&learner->tutor);
    for (int i = 0; i < page.count; i++)
        text_add(&text, "%s %s\n", text_string(&page.passages[i].lead),
                 text_string(&page.passages[i].text));
    page_free(&page);
    return kept(&text);
}

const char *learner_scene(const Learner *learner)
{
    Text text = {0};
    scene_describe(learner->tutor.scene, &text);
    return kept(&text);
}
