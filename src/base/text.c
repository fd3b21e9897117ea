#include "text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_mend_cut(char *text) {
    const size_t length = strlen(text);
    size_t last = length > 0 ? length - 1 : 0;
    while (last > 0 && utf8_continues(text[last])) {
        last--;
    }
    /* A first byte starts with as many ones as its code point has bytes, unless it is ASCII. */
    size_t wanted = 0;
    while ((unsigned char)text[last] << wanted & 0x80) {
        wanted++;
    }
    if (length - last < wanted) {
        text[last] = '\0';
    }
}

struct line line_of(const char *format, ...) {
    struct line line;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof line.text) {
        text_mend_cut(line.text);
    }
    return line;
}

struct line line_start(const char *text, int most) {
    struct line line = line_of("%s", text);
    char *end = line.text;
    for (; *end && (most > 0 || utf8_continues(*end)); end++) {
        most -= !utf8_continues(*end);
    }
    *end = '\0';
    return line;
}

struct line line_capitalised(const char *text) {
    struct line line = line_of("%s", text);
    line.text[0] = (char)toupper((unsigned char)line.text[0]);
    return line;
}

static const char *skip_spaces(const char *text) {
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

bool text_is(const char *typed, const char *word) {
    if (!typed) {
        return false;
    }
    typed = skip_spaces(typed);
    for (; *word; word++, typed++) {
        if (tolower((unsigned char)*typed) != tolower((unsigned char)*word)) {
            return false;
        }
    }
    return *skip_spaces(typed) == '\0';
}

bool text_is_among(const char *typed, const char *const *words) {
    while (words && *words && !text_is(typed, *words)) {
        words++;
    }
    return words && *words;
}

int text_compare(const char *a, const char *b) {
    a = skip_spaces(a);
    b = skip_spaces(b);
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    const int next_a = *skip_spaces(a) ? tolower((unsigned char)*a) : 0;
    const int next_b = *skip_spaces(b) ? tolower((unsigned char)*b) : 0;
    return next_a - next_b;
}

bool text_to_whole(const char *typed, uint64_t most, uint64_t *value) {
    typed = skip_spaces(typed);
    if (!isdigit((unsigned char)*typed)) {
        return false; /* strtoull would take "-1" for a huge number */
    }
    char *end = NULL;
    errno = 0;
    *value = strtoull(typed, &end, 10);
    return errno == 0 && *value <= most && *skip_spaces(end) == '\0';
}

void text_lower(char *text) {
    for (; *text; text++) {
        *text = (char)tolower((unsigned char)*text);
    }
}
