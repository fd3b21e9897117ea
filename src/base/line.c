#include "line.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

struct line line_of(const char *format, ...) {
    struct line line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}

struct line line_capitalised(const char *text) {
    struct line line = line_of("%s", text);
    line.text[0] = (char)toupper((unsigned char)line.text[0]);
    return line;
}
