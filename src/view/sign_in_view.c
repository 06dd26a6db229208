#include "view/sign_in_view.h"

#include "base/memory.h"
#include "view/controls.h"
#include "view/key_hints.h"
#include "view/layout.h"
#include "view/page_view.h"

enum { SIGN_IN_WIDTH = 64 };

static void draw_paragraph(Canvas *canvas, Voice voice, const char *text)
{
    Page page = {0};
    page_say(&page, voice, "%s", text);
    draw_page(take_top(canvas, page_height(&page, canvas->width)), &page, 0);
    page_free(&page);
}

void draw_sign_in(Frame *frame, const Words *words, const Prompt *prompt, const Entry *entry)
{
    frame_clear(frame);
    Canvas canvas = canvas_of(frame, words, false);
    draw_title(take_top(&canvas, 1), "anneal", translate(words, TR("Sign in")), "");
    draw_key_line(take_bottom(&canvas, 1),
                  (const char *const[]){"Enter", TR("accept"), "Ctrl-U", TR("clear"), "Ctrl-C",
                                        TR("quit"), NULL});
    int width = clamp(canvas.width - 2, 1, SIGN_IN_WIDTH), top = canvas.height / 6;
    canvas = canvas_part(canvas, (canvas.width - width) / 2, top, width, canvas.height - top);
    draw_paragraph(&canvas, VOICE_TEXT, prompt->words);
    take_top(&canvas, 1);
    if (canvas.height > 0)
        draw_entry(take_top(&canvas, 1), prompt->label, entry, prompt->masked);
    draw_paragraph(&canvas, VOICE_BAD, prompt->trouble);
}
