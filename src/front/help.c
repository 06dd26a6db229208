/* --help and the bash completion, both made from the tables. */
#include "base/number.h"
#include "front/call.h"
#include "tutor/knob.h"
#include "view/page_view.h"

enum { WIDTH = 79 };

static void say_flag(Page *page, const char *name, const char *placeholder, const char *help,
                     const char *initial)
{
    Passage *passage = page_say(page, VOICE_ITEM, "%s", translate(page->words, help));
    text_add(&passage->lead, "  --%s%s%s", name, placeholder ? " " : "",
             placeholder ? placeholder : "");
    if (initial)
        text_add(&passage->text, " [%s]", initial);
}

static void say_subcommands(Page *page)
{
    for (const Subcommand *each = subcommand_table; each->name; each++)
        if (!each->hidden)
            text_add(&page_say(page, VOICE_ITEM, "%s", translate(page->words, each->help))->lead,
                     "  %s %s", *each->name ? each->name : "(none)",
                     each->operand ? each->operand : "");
}

static const char *default_under(const Subcommand *subcommand, SettingId id,
                                 const Digits *race_chains)
{
    if (subcommand->run == command_race && id == SET_CHAINS)
        return race_chains->s;
    if (subcommand->run == command_race && id == SET_METHOD)
        return "all";
    return setting_table[id].initial;
}

Status command_help(Call *call)
{
    const Subcommand *subcommand = call->subcommand;
    const Digits race_chains = digits_count(race_scene.chains);
    Page page = {.words = call->words};
    if (*subcommand->name) {
        page_say(&page, VOICE_TEXT, TR("Usage: anneal %s %s%s[FLAGS]"), subcommand->name,
                 subcommand->operand ? subcommand->operand : "", subcommand->operand ? " " : "");
        page_say(&page, VOICE_TEXT, "%s", translate(call->words, subcommand->help));
    } else {
        page_say(&page, VOICE_TEXT, TR("Usage: anneal [COMMAND] [FLAGS]"));
        page_say(&page, VOICE_TEXT,
                 TR("A course on simulated annealing, live in the terminal. The commands:"));
        say_subcommands(&page);
    }
    page_say(&page, VOICE_TEXT,
             subcommand->settings ? TR("Flags, with defaults in brackets:") : TR("Flags:"));
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (subcommand->settings & BIT(id))
            say_flag(&page, setting_table[id].name, setting_table[id].placeholder,
                     setting_table[id].help, default_under(subcommand, id, &race_chains));
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (subcommand_takes(subcommand, id))
            say_flag(&page, option_table[id].name, option_table[id].placeholder,
                     option_table[id].help, NULL);
    page_say(&page, VOICE_TEXT, TR("Every command takes --help, and 'man anneal' has the rest."));
    Text text = {0};
    page_text(&page, WIDTH, &text);
    emit(&text);
    text_free(&text);
    page_free(&page);
    return STATUS_OK;
}

static void add_case(Text *out, const char *pattern, const char *name, const Names *words)
{
    text_add(out, "    %s%s) words='", pattern, name);
    for (int i = 0; i < words->count; i++)
        text_add(out, "%s ", words->items[i]);
    text_add(out, "' ;;\n");
}

static void add_value_cases(const Call *call, Text *out)
{
    for (int id = 0; id < SETTING_COUNT; id++) {
        Names stops = usual_stops((SettingId)id);
        add_case(out, "*:--", setting_table[id].name, &stops);
    }
    Names languages = {0}, lessons = {0};
    for (int i = 0; i < call->shelf.languages.count; i++)
        names_add(&languages, call->shelf.languages.items[i].code);
    for (int id = 0; id < OPTION_COUNT; id++) {
        Names choices = option_table[id].choices ? names_of(option_table[id].choices) : (Names){0};
        if (option_table[id].placeholder)
            add_case(out, "*:--", option_table[id].name, id == OPTION_LANG ? &languages : &choices);
    }
    for (int i = 0; i < call->shelf.course.lesson_count; i++)
        names_add(&lessons, course_lesson_at(&call->shelf.course, i)->name);
    add_case(out, "lesson:lesson | read:", "read", &lessons);
}

static void add_flags(const Subcommand *subcommand, Text *out)
{
    for (int id = 0; id < SETTING_COUNT; id++)
        if (subcommand->settings & BIT(id))
            text_add(out, "--%s ", setting_table[id].name);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (subcommand_takes(subcommand, id))
            text_add(out, "--%s ", option_table[id].name);
}

/* Where no word fits, bash falls back on file names. */
Status command_completion(Call *call)
{
    if (!call_stock(call))
        return complain(STATUS_FAILED, &call->error);
    Text out = {0}, commands = {0};
    text_add(&out, "_anneal() {\n    local words\n    case ${COMP_WORDS[1]}:$3 in\n");
    add_value_cases(call, &out);
    for (const Subcommand *subcommand = subcommand_table + 1; subcommand->name; subcommand++) {
        if (subcommand->hidden)
            continue;
        text_add(&commands, "%s ", subcommand->name);
        text_add(&out, "    %s:*) ((COMP_CWORD > 1)) && words='", subcommand->name);
        add_flags(subcommand, &out);
        text_add(&out, "' || words=%s ;;\n", subcommand->name);
    }
    add_flags(subcommand_table, &commands);
    text_add(&out, "    *) words='%s' ;;\n    esac\n", text_string(&commands));
    text_add(&out, "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}\n"
                   "complete -o default -F _anneal anneal\n");
    emit(&out);
    text_free(&out);
    text_free(&commands);
    return STATUS_OK;
}
