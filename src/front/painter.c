#include "front/painter.h"

#include "base/memory.h"
#include "front/platform.h"
#include "view/palette.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { CELL_BYTES_MAX = 50 }; /* a move, a change of look, and the character */

struct Painter {
    SCREEN *screen;
    FILE *scratch;
    Frame shown;
    attr_t attributes[ROLE_COUNT];
    short pairs[ROLE_COUNT];
    bool away; /* the terminal is not in the state that frames need */
    bool brackets_paste;
};

/* ncurses believes these before the terminal, which keeps it from sizing itself to a huge one. */
static void announce_size(int width, int height)
{
    char number[16];
    snprintf(number, sizeof number, "%d", width);
    setenv("COLUMNS", number, 1);
    snprintf(number, sizeof number, "%d", height);
    setenv("LINES", number, 1);
}

static void choose_styles(Painter *painter)
{
    const char *no_colour = getenv("NO_COLOR");
    bool colour = !(no_colour && *no_colour) && has_colors() && start_color() == OK &&
                  use_default_colors() == OK;
    for (int role = 0; role < ROLE_COUNT; role++) {
        const Style *style = &palette[role];
        short ink = COLORS == 256 ? style->of_256 : style->of_8;
        painter->attributes[role] = (style->bold ? A_BOLD : 0) | (style->reverse ? A_REVERSE : 0);
        if (colour && ink != NO_COLOUR && init_pair((short)role, ink, NO_COLOUR) == OK)
            painter->pairs[role] = (short)role;
    }
}

/* A student's terminal is often newer than the server's list of them, and is then like xterm. */
static SCREEN *open_screen(FILE *scratch)
{
    SCREEN *screen = newterm(NULL, scratch, stdin);
    return screen ? screen : newterm("xterm-256color", scratch, stdin);
}

Painter *painter_open(int width, int height)
{
    Painter *painter = NEW(Painter, 1);
    announce_size(width, height);
    painter->scratch = platform_scratch_file();
    /* Under a tight limit on file size, ncurses would lose the ends of frames without a word. */
    bool roomy = painter->scratch &&
                 ftruncate(fileno(painter->scratch), (off_t)width * height * CELL_BYTES_MAX) == 0;
    if (roomy)
        painter->screen = open_screen(painter->scratch);
    if (!painter->screen || !tigetstr("cup")) {
        painter_close(painter);
        return NULL;
    }
    /* ncurses writes at every cursor move until it has been through endwin once. */
    endwin();
    fflush(painter->scratch);
    lseek(fileno(painter->scratch), 0, SEEK_SET);
    nonl();
    typeahead(-1);
    choose_styles(painter);
    painter->brackets_paste = tigetstr("smcup"); /* a full-screen emulator knows it or ignores it */
    painter->shown = frame_open(width, height);
    painter->away = true;
    return painter;
}

void painter_close(Painter *painter)
{
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->scratch)
        fclose(painter->scratch);
    frame_close(&painter->shown);
    free(painter);
}

void painter_resize(Painter *painter, int width, int height)
{
    announce_size(width, height);
    resize_term(height, width);
    clear();
    frame_close(&painter->shown);
    painter->shown = frame_open(width, height);
}

static void collect(Painter *painter, Text *out)
{
    int file = fileno(painter->scratch);
    fflush(painter->scratch);
    off_t end = lseek(file, 0, SEEK_CUR);
    char block[BUFSIZ];
    for (off_t at = 0, got = 1; at < end && got > 0; at += got)
        if ((got = pread(file, block, (size_t)least(BUFSIZ, (int)(end - at)), at)) > 0)
            text_add_bytes(out, block, (size_t)got);
    lseek(file, 0, SEEK_SET);
}

/* On coming back from endwin, ncurses resets the terminal's palette, though we never change it.
   That would undo a colour scheme which the user's shell has set. */
static void spare_palette(Text *out)
{
    const char *reset = tigetstr("oc");
    char *found = reset && out->length ? strstr(out->bytes, reset) : NULL;
    if (found) {
        out->length -= strlen(reset);
        memmove(found, found + strlen(reset), out->length + 1 - (size_t)(found - out->bytes));
    }
}

static void paint_cell(const Painter *painter, int x, int y, const Cell *cell)
{
    cchar_t glyph;
    setcchar(&glyph, (wchar_t[]){(wchar_t)cell->rune, (wchar_t)cell->accent, 0},
             painter->attributes[cell->role], painter->pairs[cell->role], NULL);
    mvadd_wch(y, x, &glyph);
}

void painter_paint(Painter *painter, const Frame *frame, Text *out)
{
    size_t row_bytes = (size_t)frame->width * sizeof(Cell);
    for (int y = 0; y < frame->height; y++) {
        Cell *old = painter->shown.cells + y * frame->width;
        const Cell *row = frame_cell(frame, 0, y);
        if (memcmp(old, row, row_bytes) == 0)
            continue;
        for (int x = 0; x < frame->width; x++)
            if (row[x].rune && memcmp(&old[x], &row[x], sizeof(Cell)) != 0)
                paint_cell(painter, x, y, &row[x]);
        memcpy(old, row, row_bytes);
    }
    bool typing = frame->cursor_x >= 0;
    leaveok(stdscr, !typing);
    if (typing)
        move(frame->cursor_y, frame->cursor_x);
    refresh();
    curs_set(typing);
    collect(painter, out);
    if (painter->away)
        spare_palette(out);
    if (painter->away && painter->brackets_paste)
        text_add(out, "\033[?2004h");
    painter->away = false;
}

void painter_leave(Painter *painter, Text *out)
{
    if (painter->away)
        return;
    endwin();
    collect(painter, out);
    if (painter->brackets_paste)
        text_add(out, "\033[?2004l");
    painter->away = true;
}
