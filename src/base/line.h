/* A short line of text that can be made, passed and returned by value. */
#ifndef LINE_H
#define LINE_H

#include "printf_like.h"

struct line {
    char text[128];
};

/* What doesn't fit is cut off. */
struct line line_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same text, with a capital at its start. */
struct line line_capitalised(const char *text);

#endif
