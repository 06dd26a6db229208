#include "view/key_hints.h"

#include <string.h>

enum { HINTS_SHOWN_MAX = 16, HINT_GAP = 2 };

typedef struct {
    const char *key, *does;
} KeyHint;

/* In order of need: those at the end are dropped when the line is full. */
typedef struct {
    KeyHint items[HINTS_SHOWN_MAX];
    int count;
} KeyHints;

static void offer(KeyHints *hints, bool wanted, const char *key, const char *does)
{
    if (wanted && hints->count < HINTS_SHOWN_MAX)
        hints->items[hints->count++] = (KeyHint){key, does};
}

static void offer_for_dialog(KeyHints *hints, const Tutor *tutor)
{
    bool menu = tutor->dialog == DIALOG_MENU;
    offer(hints, tutor->dialog == DIALOG_RESET, "y", TR("erase"));
    offer(hints, menu, "Up/Down", TR("choose"));
    offer(hints, menu, "Left/Right", TR("screen"));
    offer(hints, menu, "Enter", TR("open"));
    offer(hints, !menu && tutor->scroll_limit, "Up/Down", TR("scroll"));
    offer(hints, true, "Esc", TR("close"));
}

static void offer_for_answer(KeyHints *hints, const Question *question, bool open)
{
    static const char *const ranges[CHOICES_MAX + 1] = {"", "", "1-2", "1-3", "1-4", "1-5", "1-6"};
    offer(hints, open && question->choice_count, ranges[question->choice_count], TR("choose"));
    offer(hints, open && question->answer, "Enter", TR("type a number"));
}

static void offer_for_question(KeyHints *hints, const Tutor *tutor)
{
    const Question *question = &tutor->scene->screen->question;
    const Attempt *attempt = &tutor->attempt;
    bool open = attempt_is_open(attempt, question);
    bool challenge = question->kind == QUESTION_CHALLENGE;
    offer_for_answer(hints, question, open);
    offer(hints, open && challenge, "c", TR("check"));
    offer(hints, open && question->hint_count, "h", TR("hint"));
    offer(hints, true, "n", open ? TR("skip") : TR("next"));
    offer(hints, open && challenge, "Up/Down", TR("turn"));
    offer(hints, open && challenge && tutor->scene->screen->knob_count > 1, "Tab", TR("knob"));
    offer(hints, open && challenge, "Enter", TR("type"));
    offer(hints, open || attempt->stage == STAGE_SHOWN, "a",
          open ? TR("answer") : TR("try it yourself"));
}

static const char *what_space_does(const Tutor *tutor)
{
    if (tutor->scene->step == tutor->scene->length)
        return TR("replay");
    if (tutor->scene->kind->by_hand)
        return TR("look");
    return tutor->player.paused ? TR("play") : TR("pause");
}

static void offer_for_scene(KeyHints *hints, const Tutor *tutor)
{
    const Scene *scene = tutor->scene;
    bool sandbox = tutor_in_sandbox(tutor), live = !tutor_is_holding(tutor),
         over = scene->step == scene->length;
    bool knobs = live && scene->screen->knob_count &&
                 (scene->screen->question.kind != QUESTION_CHALLENGE || tutor->attempt.right);
    if (!sandbox)
        offer_for_question(hints, tutor);
    offer(hints, sandbox, "Tab", TR("knob"));
    offer(hints, sandbox, "Enter", TR("type"));
    offer(hints, sandbox, "v", TR("view"));
    offer(hints, sandbox, "s", TR("leave"));
    offer(hints, !sandbox && !knobs, "p", TR("back"));
    offer(hints, live, "Space", what_space_does(tutor));
    offer(hints, live && tutor->player.paused && !over && !scene->kind->by_hand, ". ,",
          TR("1 step"));
    offer(hints, knobs, "Up/Down", TR("turn"));
    offer(hints, knobs && !sandbox && scene->screen->knob_count > 1, "Tab", TR("knob"));
    offer(hints, live && !scene->kind->by_hand, "r", TR("new seed"));
    offer(hints, !sandbox && knobs, "p", TR("back"));
    offer(hints, true, "m", TR("menu"));
    offer(hints, true, "g", TR("glossary"));
}

static void offer_for_entry(KeyHints *hints)
{
    offer(hints, true, "Enter", TR("accept"));
    offer(hints, true, "Esc", TR("cancel"));
    offer(hints, true, "Left/Right", TR("edit"));
    offer(hints, true, "Ctrl-U", TR("clear"));
}

static void offer_for_screen(KeyHints *hints, const Tutor *tutor)
{
    offer(hints, tutor->in_class && (tutor->following || tutor->teacher_leads), "f",
          tutor->following ? TR("stop following") : TR("follow the teacher"));
    if (tutor->following)
        offer_for_answer(hints, &tutor->scene->screen->question, tutor_wants_answer(tutor));
    else
        offer_for_scene(hints, tutor);
}

static int draw_key_hint(Canvas row, int x, const char *key, const char *does)
{
    x = put_string(row, x, 0, ROLE_STRONG, key) + 1;
    return put_string(row, x, 0, ROLE_FAINT, translate(row.words, does)) + HINT_GAP;
}

void draw_key_line(Canvas row, const char *const *keys)
{
    for (int x = 1; *keys; keys += 2)
        x = draw_key_hint(row, x, keys[0], keys[1]);
}

static int hint_width(const KeyHint *hint, const Words *words)
{
    return (int)strlen(hint->key) + 1 + string_width(translate(words, hint->does));
}

/* Draws those that fit between columns `x` and `end`, and returns the column for the next. */
static int draw_hints(Canvas row, int x, int end, const KeyHints *hints)
{
    for (const KeyHint *hint = hints->items; hint < hints->items + hints->count; hint++)
        if (x + hint_width(hint, row.words) <= end)
            x = draw_key_hint(row, x, hint->key, hint->does);
    return x;
}

void draw_key_hints(Canvas row, const Tutor *tutor)
{
    KeyHints hints = {0}, always = {0};
    if (tutor->entry.open)
        offer_for_entry(&hints);
    else if (tutor->dialog)
        offer_for_dialog(&hints, tutor);
    else
        offer_for_screen(&hints, tutor);
    offer(&always, !tutor->entry.open, "?", TR("help"));
    offer(&always, !tutor->entry.open, "q", TR("quit"));

    int reserved = 0;
    for (int i = 0; i < always.count; i++)
        reserved += hint_width(&always.items[i], row.words) + HINT_GAP;
    int x = draw_hints(row, 0, row.width - reserved, &hints);
    draw_hints(row, x, row.width, &always);
}
