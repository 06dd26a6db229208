#include "view/class_view.h"

#include "base/memory.h"
#include "view/key_hints.h"
#include "view/layout.h"
#include "view/page_view.h"

#include <string.h>

enum { TEXT_WIDTH = 110, BAR_CELLS = 12, NUMBER_COLUMN = 9 };

/* Takes a column off the left of `*row`, with a space after it, and writes in it. */
PRINTF_LIKE(4) static void column(Canvas *row, int width, Role role, const char *format, ...)
{
    Text text = {.words = row->words};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    put_string(take_left(row, width), 0, 0, role, text_string(&text));
    take_left(row, 1);
    text_free(&text);
}

static void screen_column(Canvas *row, int width, Role role, const Screen *screen)
{
    column(row, width, role, "%d.%-2d %s", screen->lesson->number, screen_number(screen),
           translate(row->words, screen->title));
}

typedef struct {
    int name, place;
} Widths;

static void draw_student(Canvas row, Widths widths, const Roll *roll, const Student *student)
{
    Standing standing = student_standing(roll, student);
    Role role = standing == STANDING_STUCK  ? ROLE_BAD
                : standing == STANDING_AWAY ? ROLE_FAINT
                                            : ROLE_PLAIN;
    const Screen *place = student_place(roll, student);
    column(&row, widths.name, role, "%s", student->name);
    column(&row, NUMBER_COLUMN, role, "%s", translate(row.words, standing_name(standing)));
    if (student->damaged)
        column(&row, widths.place, ROLE_BAD, TR("damaged record"));
    else if (student->here && student->presence.doing == DOING_SANDBOX)
        column(&row, widths.place, role, TR("Sandbox"));
    else if (place)
        screen_column(&row, widths.place, role, place);
    else
        take_left(&row, widths.place + 1);
    if (student->here)
        column(&row, 4, role, "%d", (int)((roll->now - student->presence.arrived) / 60));
    else
        take_left(&row, 5);
    Tally tally = student_tally(roll, student);
    column(&row, 6, role, "%d/%d", tally.seen, tally.screens);
    column(&row, 7, role, "%d/%d", tally.solved, tally.challenges);
}

/* Those who need the teacher come first. */
static void draw_students(Canvas canvas, const Roll *roll, int scroll)
{
    Widths widths = {.name = 10};
    for (int i = 0; i < roll->count; i++)
        widths.name = most(widths.name, string_width(roll->students[i].name) + 1);
    int room = canvas.width - NUMBER_COLUMN - 22;
    widths.name = least(widths.name, room / 2);
    widths.place = least(room - widths.name, 40);
    Canvas head = take_top(&canvas, 1);
    column(&head, widths.name, ROLE_STRONG, TR("name"));
    column(&head, NUMBER_COLUMN, ROLE_STRONG, TR("status"));
    column(&head, widths.place, ROLE_STRONG, TR("screen"));
    column(&head, 4, ROLE_STRONG, TR("min"));
    column(&head, 6, ROLE_STRONG, TR("seen"));
    column(&head, 7, ROLE_STRONG, TR("solved"));
    if (!roll->count)
        draw(canvas, 0, 0, ROLE_FAINT, TR("No one has signed in yet."));
    for (Standing standing = 0; standing < STANDING_COUNT; standing++)
        for (int i = 0; i < roll->count && canvas.height > 0; i++)
            if (student_standing(roll, &roll->students[i]) == standing && scroll-- <= 0)
                draw_student(take_top(&canvas, 1), widths, roll, &roll->students[i]);
}

static const Screen *nth_question(const Course *course, int index)
{
    const Screen *screen = next_question(course, NULL);
    for (; screen && index > 0; index--)
        screen = next_question(course, screen);
    return screen;
}

static int question_count(const Course *course)
{
    int count = 0;
    for (const Screen *screen = NULL; (screen = next_question(course, screen));)
        count++;
    return count;
}

static void draw_questions(Canvas canvas, const Roll *roll, int first, const Screen *chosen)
{
    static const char *const heads[] = {TR("answered"), TR("right 1st"), TR("solved"),
                                        TR("gave up")};
    int width = least(canvas.width - 2 - COUNT(heads) * (NUMBER_COLUMN + 1), 44);
    Canvas head = take_top(&canvas, 1);
    take_left(&head, 2);
    column(&head, width, ROLE_STRONG, TR("question"));
    for (int i = 0; i < COUNT(heads); i++)
        column(&head, NUMBER_COLUMN, ROLE_STRONG, "%s", translate(canvas.words, heads[i]));
    for (const Screen *screen = nth_question(roll->course, first); screen && canvas.height > 0;
         screen = next_question(roll->course, screen)) {
        Poll poll = roll_poll(roll, screen);
        Role role = screen == chosen ? ROLE_GOOD : poll.answered ? ROLE_PLAIN : ROLE_FAINT;
        Canvas row = take_top(&canvas, 1);
        column(&row, 1, role, "%c", screen == chosen ? '>' : ' ');
        screen_column(&row, width, role, screen);
        const int counts[] = {poll.answered, poll.right_first, poll.solved, poll.shown};
        for (int i = 0; i < COUNT(counts); i++)
            column(&row, NUMBER_COLUMN, role, "%d", counts[i]);
    }
}

static Passage *say_votes(Page *page, const Poll *poll, int count, bool right)
{
    Passage *passage = page_add(page, right ? VOICE_CHOSEN : VOICE_ITEM);
    int cells = (count * BAR_CELLS + poll->answered - 1) / most(poll->answered, 1);
    text_add(&passage->lead, "%3d ", count);
    for (int i = 0; i < BAR_CELLS; i++)
        text_add(&passage->lead, i < cells && count ? "#" : ".");
    return passage;
}

static void say_choices(Page *page, const Roll *roll, const Scene *scene, const Poll *poll)
{
    const Question *question = &scene->screen->question;
    for (int choice = 0; choice < question->choice_count; choice++) {
        int count = 0;
        for (int i = 0; i < poll->vote_count; i++)
            if (strtol(poll->votes[i].answer, NULL, 10) == choice + 1)
                count += poll->votes[i].count;
        Text *text = &say_votes(page, poll, count, question->choices[choice].right)->text;
        text_add(text, "%d ", choice + 1);
        prose_add(text, roll->course, scene, question->choices[choice].text, &(Error){0});
        if (question->choices[choice].right)
            text_add(text, " (%s)", translate(page->words, TR("right")));
    }
}

static void say_typed_answers(Page *page, const Screen *screen, const Poll *poll)
{
    int others = poll->answered;
    for (const Vote *vote = poll->votes; vote < poll->votes + poll->vote_count; vote++) {
        text_add(&say_votes(page, poll, vote->count, false)->text, "%s", vote->answer);
        others -= vote->count;
    }
    if (others)
        text_add(&say_votes(page, poll, others, false)->text, TR("other answers"));
    if (screen->question.answer)
        page_say(page, VOICE_GOOD, TR("The right answer: %s"), screen_answer(screen)->shown);
}

/* A question's words can quote its scene's settings, so the scene is opened. */
static Page poll_page(const Roll *roll, const Screen *screen, const Words *words)
{
    Page page = {.words = words};
    Scene *scene = scene_open_as_written(screen, &(Error){0});
    if (!scene)
        return page;
    Text *text = &page_add(&page, VOICE_QUESTION)->text;
    text_add(text, "%d.%d %s: ", screen->lesson->number, screen_number(screen),
             translate(words, screen->title));
    prose_add(text, roll->course, scene, screen->question.text, &(Error){0});
    Poll poll = roll_poll(roll, screen);
    if (screen->question.choice_count)
        say_choices(&page, roll, scene, &poll);
    else
        say_typed_answers(&page, screen, &poll);
    scene_close(scene);
    return page;
}

static void draw_question_tab(Canvas canvas, const Roll *roll, Desk *desk)
{
    int count = question_count(roll->course);
    desk->question = clamp(desk->question, 0, count - 1);
    const Screen *chosen = nth_question(roll->course, desk->question);
    if (!chosen)
        return;
    int rows = clamp(canvas.height - 16, 3, count);
    draw_questions(take_top(&canvas, rows + 1), roll,
                   clamp(desk->question - rows / 2, 0, count - rows), chosen);
    Page page = poll_page(roll, chosen, canvas.words);
    draw_page(canvas, &page, 0);
    page_free(&page);
}

static void add_head_count(const Roll *roll, Text *out)
{
    int counts[STANDING_COUNT] = {0};
    for (int i = 0; i < roll->count; i++)
        counts[student_standing(roll, &roll->students[i])]++;
    text_add(out, TR("%d of %d here, %d stuck, %d following"), roll->count - counts[STANDING_AWAY],
             roll->count, counts[STANDING_STUCK], counts[STANDING_FOLLOWING]);
}

void draw_class(Frame *frame, const Roll *roll, Desk *desk)
{
    frame_clear(frame);
    Canvas canvas = canvas_of(frame, desk->words, false);
    Text heads = {.words = desk->words};
    add_head_count(roll, &heads);
    draw_title(take_top(&canvas, 1), translate(desk->words, TR("Class")), text_string(&heads),
               desk->served ? "" : translate(desk->words, TR("not being served")));
    text_free(&heads);
    draw_key_line(
        take_bottom(&canvas, 1),
        (const char *const[]){"Tab", desk->on_questions ? TR("students") : TR("questions"),
                              "Up/Down", desk->on_questions ? TR("choose") : TR("scroll"), "f",
                              TR("lead, for students to follow"), "q", TR("quit"), NULL});
    if (desk->notice)
        put_string(take_bottom(&canvas, 1), 1, 0, ROLE_BAD, desk->notice);
    canvas = canvas_part(canvas, 1, 0, canvas.width - 1, canvas.height);
    desk->scroll = clamp(desk->scroll, 0, roll->count + 1 - canvas.height);
    if (desk->on_questions)
        draw_question_tab(canvas, roll, desk);
    else
        draw_students(canvas, roll, desk->scroll);
}

void class_text(const Roll *roll, const Words *words, Text *out)
{
    Frame frame = frame_open(TEXT_WIDTH, most(roll->count, 1) + question_count(roll->course) + 5);
    Canvas canvas = canvas_of(&frame, words, false);
    Text heads = {.words = words};
    add_head_count(roll, &heads);
    put_string(take_top(&canvas, 2), 0, 0, ROLE_PLAIN, text_string(&heads));
    text_free(&heads);
    draw_students(take_top(&canvas, most(roll->count, 1) + 2), roll, 0);
    draw_questions(canvas, roll, 0, NULL);
    frame_text(&frame, out);
    frame_close(&frame);
    for (const Screen *screen = NULL; (screen = next_question(roll->course, screen));) {
        if (!roll_poll(roll, screen).answered)
            continue;
        Page page = poll_page(roll, screen, words);
        text_add(out, "\n");
        page_text(&page, TEXT_WIDTH, out);
        page_free(&page);
    }
}
