#include "front/audit.h"

#include "tutor/proof.h"
#include "tutor/tutor.h"
#include "view/layout.h"

enum { WIDTH = 80, HEIGHT = 24, SURENESS = 3 /* standard errors */ };

typedef struct {
    const Screen *screen;
    Tutor tutor;
    Frame frame;
    bool misfits[LANGUAGES_MAX]; /* said once for each language */
    Findings *findings;
} Audit;

PRINTF_LIKE(3) static void add_fault(Audit *audit, int line, const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add(&message, "%s:%d: %s: ", audit->screen->lesson->file, line, audit->screen->key);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    text_add_printable(&audit->findings->faults, text_string(&message));
    text_add(&audit->findings->faults, "\n");
    audit->findings->count++;
    text_free(&message);
}

static void check_fit(Audit *audit, const char *when)
{
    Tutor *tutor = &audit->tutor;
    while (tutor_work(tutor))
        continue;
    for (int language = 0; language < tutor->languages->count; language++) {
        tutor->language = language;
        if (audit->misfits[language] ||
            (language && translate(tutor_words(tutor), audit->screen->text) == audit->screen->text))
            continue;
        int overflow = draw_tutor(&audit->frame, tutor);
        const char *code = tutor->languages->items[language].code;
        if (overflow)
            add_fault(audit, audit->screen->line,
                      "does not fit %dx%d %s (%s): the text is too long by %d line%s", WIDTH,
                      HEIGHT, when, code, overflow - 1, overflow == 2 ? "" : "s");
        else if (audit->frame.cut)
            add_fault(audit, audit->screen->line,
                      "does not fit %dx%d %s (%s): a title, label or knob is cut off", WIDTH,
                      HEIGHT, when, code);
        audit->misfits[language] = overflow || audit->frame.cut;
    }
    tutor->language = 0;
}

static Gauge measure(const Audit *audit, const Probe *probe)
{
    Gauge gauge;
    if (gauge_open(&gauge, audit->screen, &audit->tutor.scene->settings, probe, &(Error){0}))
        while (!gauge_work(&gauge))
            continue;
    Gauge result = {gauge.measure, gauge.value, gauge.error, .done = true};
    gauge_close(&gauge);
    return result;
}

/* The scene on show has run to its end, so what it did need not be run again. */
static Gauge measure_or_read(const Audit *audit, const Probe *probe)
{
    const Scene *scene = audit->tutor.scene;
    if (probe->measure && probe->measure->of_run && !*probe->flags)
        return (Gauge){probe->measure, probe->measure->of_run(scene, &scene->runs[probe->run]),
                       .done = true};
    return measure(audit, probe);
}

static void check_figures(Audit *audit)
{
    const Screen *screen = audit->screen;
    for (int i = 0; i < screen->claim_count; i++) {
        const Claim *claim = &screen->claims[i];
        Gauge gauge = measure_or_read(audit, &claim->probe);
        double scale = claim_is_percent(claim) ? 100 : 1;
        if (!(fabs(gauge.value - claim->value) <=
              claim->slack * (1 + 1e-9) + SURENESS * gauge.error))
            add_fault(audit, claim->line, "the claim '%s' says %s, but it measures %s%s",
                      claim->name, claim->shown, digits(scale * gauge.value, 5).s,
                      scale > 1 ? "%" : "");
        audit->findings->claims++;
    }
    for (int i = 0; i < screen->opening_count; i++) {
        const Condition *opening = &screen->openings[i];
        Gauge gauge = measure_or_read(audit, &opening->probe);
        if (gauge_shortfall(&gauge, opening) > 0)
            add_fault(audit, opening->line, "the screen does not open as it says: %s is %s",
                      gauge.measure->name, measure_digits(gauge.measure, gauge.value).s);
    }
}

static void check_challenge(Audit *audit)
{
    Tutor *tutor = &audit->tutor;
    const Question *question = &audit->screen->question;
    tutor_do(tutor, DO_CHECK);
    check_fit(audit, "with a failing verdict");
    if (tutor->attempt.right)
        add_fault(audit, question->line, "the challenge is already solved as it opens");
    tutor_do(tutor, DO_ANSWER);
    tutor_do(tutor, DO_CHECK);
    check_fit(audit, "when solved");
    for (int i = 0; i < question->goal_count; i++) {
        const Gauge *gauge = &tutor->attempt.gauges[i];
        if (!gauge->done || tutor->notice.length)
            add_fault(audit, question->line, "the solution is refused: %s",
                      text_string(&tutor->notice));
        else if (gauge_shortfall(gauge, &question->goals[i]) > 0)
            add_fault(audit, question->goals[i].line,
                      "the solution does not meet this goal: %s is %s", gauge->measure->name,
                      measure_digits(gauge->measure, gauge->value).s);
    }
    audit->findings->challenges++;
}

static void check_answers(Audit *audit, const char *when)
{
    const Question *question = &audit->screen->question;
    for (int choice = 1; choice <= question->choice_count; choice++) {
        tutor_answer(&audit->tutor, digits(choice, 1).s);
        check_fit(audit, when);
    }
    for (int i = 0; question->answer && i < 2; i++) {
        tutor_answer(&audit->tutor, i ? "0.0123" : screen_answer(audit->screen)->shown);
        check_fit(audit, when);
    }
}

static void walk_through(Audit *audit)
{
    Tutor *tutor = &audit->tutor;
    const Question *question = &audit->screen->question;
    check_fit(audit, "as it opens");
    for (int hint = 0; hint < question->hint_count; hint++) {
        tutor_do(tutor, DO_HINT);
        check_fit(audit, "with a hint");
    }
    tutor_do(tutor, DO_CLOSE);
    check_answers(audit, "once answered");
    scene_seek(tutor->scene, tutor->scene->length / 2);
    check_fit(audit, "in mid-run");
    scene_finish(tutor->scene);
    check_fit(audit, "at its end");
    check_answers(audit, "with its verdict");
    check_figures(audit);
    if (question->kind == QUESTION_CHALLENGE)
        check_challenge(audit);
    if (question->kind) {
        tutor_do(tutor, DO_ANSWER);
        check_fit(audit, "with its answer");
    }
}

void audit_screen(Shelf *shelf, const Screen *screen, Findings *findings)
{
    Error error = {0};
    if (!screen_proof(&shelf->course, screen, &error)) {
        text_add(&findings->faults, "%s\n", error.text);
        findings->count++;
        return;
    }
    Audit audit = {screen,
                   {.course = &shelf->course, .languages = &shelf->languages},
                   frame_open(WIDTH, HEIGHT),
                   .findings = findings};
    tutor_start(&audit.tutor);
    tutor_go(&audit.tutor, screen);
    walk_through(&audit);
    tutor_close(&audit.tutor);
    frame_close(&audit.frame);
}
