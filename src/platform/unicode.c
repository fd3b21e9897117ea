#include "unicode.h"

#include <string.h>
#include <utf8proc.h>

#include "scalar.h"
#include "text.h"

enum {
    MOST_PARTS = 64 /* code points in a character that has been taken apart */
};

static bool is_ascii(char byte) {
    return (unsigned char)byte < 0x80;
}

/* Returns how many bytes it has. */
static size_t read_code(const char *text, int32_t *code) {
    /* No code point goes on past a terminator, so the length can be left out. */
    const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, code);
    if (size > 0) {
        return (size_t)size;
    }
    *code = UNICODE_BROKEN;
    size_t broken = 1;
    while (utf8_continues(text[broken])) {
        broken++;
    }
    return broken;
}

/* The bytes in the first character; zero if the text is empty. */
static size_t first_size(const char *text) {
    if (!text[0] || (is_ascii(text[0]) && is_ascii(text[1]))) {
        return text[0] ? 1 : 0;
    }
    int32_t code = 0;
    int32_t state = 0;
    size_t size = read_code(text, &code);
    while (code != UNICODE_BROKEN && text[size]) {
        int32_t next = 0;
        const size_t more = read_code(text + size, &next);
        if (next == UNICODE_BROKEN || utf8proc_grapheme_break_stateful(code, next, &state)) {
            break;
        }
        code = next;
        size += more;
    }
    return size;
}

size_t unicode_last_start(const char *text) {
    size_t start = 0;
    for (size_t at = 0; text[at]; at += first_size(text + at)) {
        start = at;
    }
    return start;
}

size_t unicode_count(const char *text) {
    size_t count = 0;
    for (; *text; text += first_size(text)) {
        count++;
    }
    return count;
}

bool unicode_fits(const char *text, size_t most_characters, size_t most_bytes) {
    return strlen(text) <= most_bytes && unicode_count(text) <= most_characters;
}

void unicode_copy(char *to, size_t size, const char *from) {
    size_t length = 0;
    while (from[length] && length + first_size(from + length) < size) {
        length += first_size(from + length);
    }
    memcpy(to, from, length);
    to[length] = '\0';
}

struct character unicode_take(const char **text) {
    const char *start = *text;
    const size_t size = first_size(start);
    *text += size;
    if (size == 1 && is_ascii(*start)) {
        return (struct character){{*start}, 1};
    }
    const utf8proc_option_t options = UTF8PROC_COMPOSE | UTF8PROC_STABLE | UTF8PROC_IGNORE;
    int32_t parts[MOST_PARTS];
    const utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)start, (utf8proc_ssize_t)size, parts, MOST_PARTS, options);
    if (count < 0 || count > MOST_PARTS) {
        return (struct character){{UNICODE_BROKEN}, 1};
    }
    struct character character = {
        .count =
            clamp_int((int)utf8proc_normalize_utf32(parts, count, options), 0, MOST_CODE_POINTS)};
    memcpy(character.codes, parts, (size_t)character.count * sizeof *parts);
    return character;
}

enum code_role unicode_role(int32_t code) {
    switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
        return CODE_MARK;
    case UTF8PROC_CATEGORY_SO:
    case UTF8PROC_CATEGORY_SK:
        return CODE_SYMBOL;
    default:
        return CODE_PLAIN;
    }
}

int unicode_columns(const char *text) {
    int columns = 0;
    while (*text) {
        const struct character character = unicode_take(&text);
        columns += character.count > 0 ? max_int(1, utf8proc_charwidth(character.codes[0])) : 0;
    }
    return columns;
}
