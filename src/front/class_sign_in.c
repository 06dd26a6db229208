#include "front/class_sign_in.h"

#include "front/console.h"
#include "view/print.h"
#include "view/sign_in_view.h"

#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* More questions than this are not a student's, and each may cost a hash and a write. */
enum { QUESTIONS_MAX = 40 };

typedef struct {
    Terminal *terminal;
    Account *account;
    Error trouble; /* shown with the next question */
    Entry reply;
    int asked;
    bool left;
} Door;

static bool ask_on_screen(Door *door, const Prompt *prompt)
{
    for (bool stale = true;;) {
        bool can_show = stale && terminal_is_ready(door->terminal);
        Event event = terminal_wait(door->terminal, can_show ? 0 : INFINITY);
        if (event.kind == EVENT_END)
            return false;
        if (event.kind == EVENT_KEY && event.key == PRESS_ENTER)
            return true;
        if (event.kind == EVENT_KEY || (event.kind == EVENT_PASTED && event.key >= ' '))
            entry_edit(&door->reply, event.key);
        if (event.kind) {
            stale = true;
        } else if (can_show) {
            draw_sign_in(terminal_frame(door->terminal), door->trouble.words, prompt, &door->reply);
            terminal_show(door->terminal, terminal_frame(door->terminal));
            stale = false;
        }
    }
}

static bool ask_in_lines(Door *door, const Prompt *prompt)
{
    struct termios found, quiet;
    bool is_terminal = tcgetattr(STDIN_FILENO, &found) == 0;
    if (is_terminal && prompt->masked) {
        quiet = found;
        quiet.c_lflag &= ~(tcflag_t)ECHO;
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    }
    Text out = {0};
    text_add(&out, "\n");
    if (*prompt->trouble)
        printed_paragraph(prompt->trouble, &out);
    printed_paragraph(prompt->words, &out);
    text_add(&out, "%s> ", prompt->label);
    emit(&out);
    text_free(&out);
    bool replied = fflush(stdout) == 0 &&
                   read_line(door->reply.text, sizeof door->reply.text, &door->reply.overflowed);
    if (is_terminal)
        tcsetattr(STDIN_FILENO, TCSANOW, &found);
    if (!is_terminal || prompt->masked)
        putchar('\n');
    return replied;
}

/* The reply, which the next question overwrites; "" once the student has left. */
PRINTF_LIKE(4)
static const char *ask(Door *door, const char *label, bool masked, const char *format, ...)
{
    Text words = {.words = door->trouble.words};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&words, format, arguments);
    va_end(arguments);
    Prompt prompt = {text_string(&words), translate(words.words, label), door->trouble.text,
                     masked};
    door->reply = (Entry){.open = true};
    if (++door->asked > QUESTIONS_MAX)
        door->left = true;
    if (!door->left)
        door->left = door->terminal ? !ask_on_screen(door, &prompt) : !ask_in_lines(door, &prompt);
    *door->trouble.text = '\0';
    text_free(&words);
    return door->left ? "" : trim(door->reply.text);
}

/* Leaves the PIN in `pin`. False if they gave an empty one, to go back. */
static bool choose_pin(Door *door, bool is_new, Entry *pin)
{
    for (;;) {
        entry_open(pin, ask(door, TR("new PIN"), true,
                            is_new ? TR("%s is new to this class. Choose a PIN to come back with: "
                                        "four digits or more, and not one that you use elsewhere. "
                                        "Or leave it empty to change the name.")
                                   : TR("That PIN was good for once, %s. Now choose your own."),
                            door->account->name));
        if (!*pin->text)
            return false;
        if (!pin_is_allowed(pin->text, &door->trouble))
            continue;
        if (strcmp(pin->text, ask(door, TR("PIN again"), true, TR("Type the PIN once more."))) == 0)
            return true;
        error_set(&door->trouble, TR("The two PINs were not the same."));
    }
}

static bool come_back(Door *door)
{
    const char *guess;
    do {
        guess = ask(door, TR("PIN"), true,
                    TR("Welcome back, %s. Type your PIN. If you are someone else, leave it empty "
                       "and give a fuller name."),
                    door->account->name);
    } while (*guess && !account_admit(door->account, guess, &door->trouble));
    Entry pin;
    return *guess && (!door->account->temporary ||
                      (choose_pin(door, false, &pin) &&
                       account_set_pin(door->account, pin.text, false, &door->trouble)));
}

static bool enrol(Door *door, int students_max)
{
    Entry pin;
    return choose_pin(door, true, &pin) &&
           account_register(door->account, pin.text, students_max, &door->trouble);
}

bool sign_in(Terminal *terminal, const Words *words, int students_max, Account *account)
{
    Door door = {terminal, account, .trouble.words = words};
    while (!door.left) {
        const char *name = ask(&door, TR("name"), false,
                               TR("Welcome to a course on simulated annealing. Type your name as "
                                  "your teacher knows it, and use the same one each time."));
        if (!account_name(account, name, &door.trouble))
            continue;
        if (account_load(account) ? come_back(&door) : enrol(&door, students_max))
            return true;
    }
    return false;
}
