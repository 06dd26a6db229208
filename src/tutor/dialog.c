#include "tutor/dialog.h"

#include "base/memory.h"
#include "tutor/results.h"

/* The menu's rows after the lessons. */
typedef enum { EXTRA_SANDBOX, EXTRA_RESULTS, EXTRA_RESET, EXTRA_COUNT } Extra;

const char *dialog_title(Dialog dialog)
{
    static const char *const titles[] = {
        "", TR("Menu"), TR("Keys"), TR("Glossary"), TR("Your results"), TR("Start afresh")};
    return titles[dialog];
}

void dialog_toggle(Tutor *tutor, Dialog dialog)
{
    tutor->dialog = tutor->dialog == dialog ? DIALOG_NONE : dialog;
    tutor->scroll = 0;
    tutor->menu_row = tutor->place->lesson->number - 1;
    tutor->menu_screen = screen_number(tutor->place) - 1;
}

void dialog_scroll(Tutor *tutor, int lines)
{
    tutor->scroll = clamp(tutor->scroll + lines, 0, tutor->scroll_limit);
}

static const Lesson *chosen_lesson(const Tutor *tutor)
{
    return tutor->menu_row < tutor->course->lesson_count
               ? course_lesson_at(tutor->course, tutor->menu_row)
               : NULL;
}

static void move_to_row(Tutor *tutor, int row)
{
    int rows = tutor->course->lesson_count + EXTRA_COUNT;
    tutor->menu_row = (row + rows) % rows;
    tutor->menu_screen = 0;
}

static void open_row(Tutor *tutor)
{
    const Lesson *lesson = chosen_lesson(tutor);
    Extra extra = (Extra)most(tutor->menu_row - tutor->course->lesson_count, 0);
    if (!lesson && extra != EXTRA_SANDBOX) {
        dialog_toggle(tutor, extra == EXTRA_RESULTS ? DIALOG_RESULTS : DIALOG_RESET);
        return;
    }
    tutor->dialog = DIALOG_NONE;
    tutor->following = false;
    tutor->scroll = 0;
    if (lesson)
        tutor_go(tutor, &lesson->screens[tutor->menu_screen]);
    else if (!tutor_in_sandbox(tutor))
        tutor_do(tutor, DO_SANDBOX);
}

static bool menu_do(Tutor *tutor, Command command)
{
    const Lesson *lesson = chosen_lesson(tutor);
    switch (command) {
    case DO_UP:
    case DO_DOWN: move_to_row(tutor, tutor->menu_row + (command == DO_DOWN ? 1 : -1)); return true;
    case DO_NEXT:
    case DO_BACK:
        tutor->menu_screen = clamp(tutor->menu_screen + (command == DO_NEXT ? 1 : -1), 0,
                                   lesson ? lesson->screen_count - 1 : 0);
        return true;
    case DO_SANDBOX:
        move_to_row(tutor, tutor->course->lesson_count + EXTRA_SANDBOX);
        open_row(tutor);
        return true;
    case DO_ENTER: open_row(tutor); return true;
    default: return false;
    }
}

bool dialog_do(Tutor *tutor, Command command)
{
    if (tutor->dialog == DIALOG_MENU && menu_do(tutor, command))
        return true;
    switch (command) {
    case DO_UP: dialog_scroll(tutor, -1); return true;
    case DO_DOWN: dialog_scroll(tutor, 1); return true;
    case DO_PAUSE: dialog_scroll(tutor, PAGE_LINES); return true;
    case DO_ENTER:
    case DO_CLOSE: dialog_toggle(tutor, tutor->dialog); return true;
    case DO_PAGE_DOWN:
    case DO_PAGE_UP:
    case DO_GLOSSARY:
    case DO_MENU:
    case DO_HELP:
    case DO_LANGUAGE:
    case DO_BRAILLE:
    case DO_QUIT: return false;
    default: return true;
    }
}

void dialog_key(Tutor *tutor, Key key)
{
    Command command = command_for(key);
    Rune plain = rune_plain(key);
    int row = (int)plain - '1';
    if (tutor->dialog == DIALOG_RESET && command != DO_QUIT && command != DO_LANGUAGE) {
        tutor->dialog = DIALOG_NONE;
        bool erase = plain == 'y' || plain == 'Y';
        if (erase) {
            progress_wipe(&tutor->progress);
            tutor->following = false;
            tutor_go(tutor, next_screen(tutor->course, NULL));
        }
        tutor_notify(tutor,
                     erase ? TR("Your progress has been erased.") : TR("Your progress is kept."));
    } else if (tutor->dialog == DIALOG_MENU && command == DO_CHOOSE &&
               row < tutor->course->lesson_count) {
        move_to_row(tutor, row);
        open_row(tutor);
    } else {
        tutor_do(tutor, command);
    }
}

static void menu_page(const Tutor *tutor, Page *page)
{
    static const char *const extras[] = {TR("Sandbox: your own formula and settings"),
                                         TR("Your results, question by question"),
                                         TR("Erase your progress and start afresh")};
    results_by_lesson(tutor->course, &tutor->progress, tutor->menu_row, page);
    for (int extra = 0; extra < EXTRA_COUNT; extra++) {
        bool chosen = tutor->menu_row == tutor->course->lesson_count + extra;
        Passage *passage = page_say(page, chosen ? VOICE_CHOSEN : VOICE_ITEM, "%s",
                                    translate(page->words, extras[extra]));
        text_add(&passage->lead, "%c %c", chosen ? '>' : ' ', extra == EXTRA_SANDBOX ? 's' : ' ');
        passage->tight = extra > 0;
    }
    const Lesson *lesson = chosen_lesson(tutor);
    if (!lesson)
        return;
    if (lesson->about)
        page_say(page, VOICE_TEXT, "%s", translate(page->words, lesson->about));
    page_say(page, VOICE_HINT, TR("Opens at screen %d of %d: %s"), tutor->menu_screen + 1,
             lesson->screen_count,
             translate(page->words, lesson->screens[tutor->menu_screen].title));
}

static void help_page(Page *page)
{
    for (Command command = 0; command < DO_NOTHING; command++)
        text_add(
            &page_say(page, VOICE_ITEM, "%s", translate(page->words, command_table[command].help))
                 ->lead,
            "%s", command_table[command].key_names);
}

static void glossary_page(const Course *course, Page *page)
{
    for (int i = 0; i < course->term_count; i++) {
        const Definition *term = &course->terms[i];
        text_add(&page_say(page, VOICE_ITEM, "%s", translate(page->words, term->meaning))->lead,
                 "%s", translate(page->words, term->term));
    }
}

void dialog_page(const Tutor *tutor, Page *page)
{
    switch (tutor->dialog) {
    case DIALOG_MENU: menu_page(tutor, page); break;
    case DIALOG_HELP: help_page(page); break;
    case DIALOG_GLOSSARY: glossary_page(tutor->course, page); break;
    case DIALOG_RESULTS:
        results_total(tutor->course, &tutor->progress, page);
        results_by_question(tutor->course, &tutor->progress, page);
        break;
    case DIALOG_RESET:
        results_total(tutor->course, &tutor->progress, page);
        page_say(page, VOICE_QUESTION,
                 TR("Erase all of this? Press y to erase it, or any other key to keep it."));
        break;
    case DIALOG_NONE: break;
    }
}
