/* The bottom line of the screen: the keys that matter now, as many as fit. */
#pragma once

#include "tutor/tutor.h"
#include "view/frame.h"

void draw_key_hints(Canvas row, const Tutor *tutor);

/* For other screens than the tutor's: `keys` holds pairs of a key and what it does, and ends with
 * NULL. */
void draw_key_line(Canvas row, const char *const *keys);
