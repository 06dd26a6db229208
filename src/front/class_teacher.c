/* `anneal class`: the teacher's live table, the gradebook, and the care of accounts. */
#include "base/memory.h"
#include "front/class_folder.h"
#include "front/class_gradebook.h"
#include "front/class_lead.h"
#include "front/class_roster.h"
#include "view/class_view.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { PAGE_ROWS = 10, TEMPORARY_PIN_DIGITS = 6 };

static const double refresh_interval = 0.5;

static bool find_student(Call *call, const char *name, Account *account)
{
    return account_name(account, name, &call->error) &&
           (account_load(account) ||
            fail(&call->error, TR("there is no '%s' in this class; 'anneal class' shows the names"),
                 account->name));
}

static void print_line(Text *line)
{
    Text printable = {0};
    text_add_printable(&printable, text_string(line));
    puts(text_string(&printable));
    text_free(&printable);
    text_free(line);
}

/* A PIN that was merely cleared could be chosen by whoever came first. */
static bool reset_pin(Call *call)
{
    Account account;
    Text pin = {0}, line = {.words = call->words};
    secret_draw("0123456789", TEMPORARY_PIN_DIGITS, &pin);
    bool ok = find_student(call, call->options[OPTION_RESET_PIN], &account) &&
              account_set_pin(&account, pin.bytes, true, &call->error);
    if (ok) {
        text_add(&line, TR("%s can sign in once with this PIN, and then chooses a new one: %s"),
                 account.name, pin.bytes);
        print_line(&line);
    }
    text_free(&pin);
    return ok;
}

/* Taking the seat ends the student's login, if they have one. */
static bool remove_student(Call *call)
{
    Account account;
    if (!find_student(call, call->options[OPTION_REMOVE], &account))
        return false;
    int seat = seat_take(&account, &call->error);
    if (seat >= 0)
        close(seat);
    if (!folder_remove(account.folder, &call->error))
        return false;
    Text line = {.words = call->words};
    text_add(&line, TR("%s is no longer in the class."), account.name);
    print_line(&line);
    return true;
}

static void print_class(const Call *call)
{
    Roll roll = roster_read(&call->shelf.course);
    for (int i = 0; i < roll.count; i++)
        if (roll.students[i].damaged)
            warn("%s: %s", roll.students[i].name, translate(call->words, TR("damaged record")));
    Text text = {0};
    if (call->format == FORMAT_CSV)
        gradebook_csv(&roll, call->options[OPTION_BY_QUESTION]);
    else if (call->format == FORMAT_JSON)
        gradebook_json(&roll);
    else
        class_text(&roll, call->words, &text);
    emit(&text);
    text_free(&text);
    roll_free(&roll);
}

static void take_command(Desk *desk, Command command)
{
    int *place = desk->on_questions ? &desk->question : &desk->scroll;
    switch (command) {
    case DO_NEXT_KNOB:
    case DO_PREVIOUS_KNOB: desk->on_questions = !desk->on_questions; break;
    case DO_UP:
    case DO_BACK: --*place; break;
    case DO_DOWN:
    case DO_NEXT: ++*place; break;
    case DO_PAGE_UP: *place -= PAGE_ROWS; break;
    case DO_PAGE_DOWN: *place += PAGE_ROWS; break;
    default: break;
    }
}

static void watch_class(Call *call, const Hall *hall, Terminal *terminal)
{
    Desk desk = {.words = call->words};
    Roll roll = {0};
    for (double due = 0;;) {
        if (clock_seconds() >= due) {
            roll_free(&roll);
            roll = roster_read(&call->shelf.course);
            desk.served = hall_holder(hall, POST_SERVER);
            due = clock_seconds() + refresh_interval;
        }
        draw_class(terminal_frame(terminal), &roll, &desk);
        if (terminal_is_ready(terminal))
            terminal_show(terminal, terminal_frame(terminal));
        Event event = terminal_wait(terminal, due - clock_seconds());
        Command command = event.kind == EVENT_KEY ? command_for(event.key) : DO_NOTHING;
        if (event.kind == EVENT_END || command == DO_QUIT)
            break;
        if (event.kind == EVENT_KEY)
            desk.notice = NULL;
        if (command == DO_FOLLOW && !lead_class(call, hall, terminal))
            desk.notice = call->error.text;
        take_command(&desk, command);
    }
    roll_free(&roll);
}

static bool show_class(Call *call)
{
    Hall hall;
    if (!hall_open(&hall, &call->error))
        return false;
    bool live = !call->options[OPTION_FORMAT] && !call->options[OPTION_PLAIN], ok = true;
    Terminal *terminal = live ? terminal_open(true) : NULL;
    if (call->options[OPTION_LEAD])
        ok = lead_class(call, &hall, terminal);
    else if (terminal)
        watch_class(call, &hall, terminal);
    else
        print_class(call);
    int ending = terminal ? terminal_close(terminal) : 0;
    hall_close(&hall);
    if (ending)
        raise(ending);
    return ok;
}

static bool do_task(Call *call)
{
    if (call->options[OPTION_RESET_PIN])
        return reset_pin(call);
    if (call->options[OPTION_REMOVE])
        return remove_student(call);
    return show_class(call);
}

static bool flags_agree(Call *call)
{
    static const OptionId tasks[] = {OPTION_FORMAT, OPTION_LEAD, OPTION_RESET_PIN, OPTION_REMOVE};
    for (int i = 0; i < COUNT(tasks); i++)
        for (int j = 0; j < i; j++)
            if (call->options[tasks[i]] && call->options[tasks[j]])
                return fail(&call->error, TR("--%s and --%s do not go together"),
                            option_table[tasks[j]].name, option_table[tasks[i]].name);
    return !call->options[OPTION_BY_QUESTION] || call->format == FORMAT_CSV ||
           fail(&call->error, TR("--by-question needs --format csv"));
}

Status command_class(Call *call)
{
    if (!flags_agree(call))
        return complain(STATUS_WRONG_CALL, &call->error);
    bool ok = call->options[OPTION_LESSONS] ? call_stock(call) && class_folder_enter(call)
                                            : class_folder_enter(call) && class_stock(call);
    ok = ok && do_task(call);
    return ok ? STATUS_OK : complain(STATUS_FAILED, &call->error);
}
