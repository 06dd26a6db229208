/* One sitting of one learner: a tutor, and the store that its progress goes to. The live screen
   and line mode are two fronts over it. */
#pragma once

#include "front/call.h"
#include "front/store.h"
#include "front/terminal.h"
#include "tutor/tutor.h"

typedef struct Session Session;

/* A class's part in a session. It is visited after each key or line, between slices of work, and
   on the live screen by `due` at the latest. Times are those of clock_seconds. */
typedef struct Visitor {
    bool (*visit)(Session *session, bool pressed); /* whether it changed what is on show */
    double due;
    double rest_until; /* the scene does no work before this, though keys are taken */
} Visitor;

struct Session {
    Tutor tutor;
    Store store;
    Visitor *visitor; /* NULL outside a class */
};

static inline bool session_visit(Session *session, bool pressed)
{
    return session->visitor && session->visitor->visit(session, pressed);
}

/* Loads the progress in `folder` (NULL for the user's own) and starts the tutor, with no scene
   yet. The call must have been stocked. */
void session_open(Session *session, Call *call, const char *folder);
void session_close(Session *session);

/* Anything that the learner should know of it becomes the tutor's notice. */
void session_save(Session *session);

/* Each runs until the learner leaves, with everything saved. */
void session_on_screen(Session *session, Terminal *terminal);
void session_in_lines(Session *session);
