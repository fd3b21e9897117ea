#include "ini_edit.h"

#include <stdio.h>
#include <string.h>

#include "text.h"

static const char *line_break_of(const struct ini_text *text) {
    return strstr(text->bytes, "\r\n") ? "\r\n" : "\n";
}

static bool splice(struct ini_text *text, size_t start, size_t end, const char *new_text) {
    const size_t length = strlen(new_text);
    const size_t rest = strlen(text->bytes + end) + 1;
    if (start + length + rest > sizeof text->bytes) {
        return false;
    }
    memmove(text->bytes + start + length, text->bytes + end, rest);
    for (size_t i = 0; i < length; i++) {
        text->bytes[start + i] = new_text[i];
    }
    return true;
}

/* The value as it must be written if it is to be read back the same. */
static void spell(const char *value, char spelt[INI_LINE_BYTES]) {
    const size_t length = strlen(value);
    const bool quoted =
        length == 0 || value[0] == ' ' || value[length - 1] == ' ' || strpbrk(value, ";#\"'");
    size_t used = 0;
    if (quoted) {
        spelt[used++] = '"';
    }
    for (; *value && used + 4 <= INI_LINE_BYTES; value++) {
        if (quoted && (*value == '"' || *value == '\\')) {
            spelt[used++] = '\\';
        }
        spelt[used++] = *value;
    }
    if (quoted) {
        spelt[used++] = '"';
    }
    spelt[used] = '\0';
}

/* Leaves the entry's line_end right, so that the caller can go on to the next. */
static bool replace_value(struct ini_text *text, struct ini_entry *entry, const char *spelt) {
    const size_t start = entry->value_start;
    const char *line_break = line_break_of(text);
    const char *rest = text->bytes + entry->value_end;
    size_t line_start = start;
    while (line_start > 0 && !strchr("\r\n", text->bytes[line_start - 1])) {
        line_start--;
    }
    /* A comment mustn't touch the value, and moves down if it would make the line too long. */
    const size_t length = start - line_start + strlen(spelt) + entry->line_end - entry->value_end;
    const char *gap = *rest == ';' || *rest == '#' ? " " : "";
    char words[INI_LINE_BYTES + 2];
    snprintf(words, sizeof words, "%s%s", spelt, length >= INI_LINE_BYTES ? line_break : gap);
    const bool fits = splice(text, start, entry->value_end, words);
    entry->line_end = start + strcspn(text->bytes + start, "\r\n");
    return fits;
}

bool ini_edit_set(struct ini_text *text, const char *section, const char *key, const char *value) {
    char spelt[INI_LINE_BYTES];
    spell(value, spelt);
    bool found = false;
    size_t section_end = 0;
    for (struct ini_entry entry = {0}; ini_text_next(text, &entry);) {
        if (entry.fault || !text_is(entry.section, section)) {
            continue;
        }
        if (text_is(entry.key, key)) {
            found = true;
            if (!replace_value(text, &entry, spelt)) {
                return false;
            }
        }
        section_end = entry.line_end;
    }
    if (found) {
        return true;
    }
    const char *line_break = line_break_of(text);
    char added[2 * INI_LINE_BYTES];
    if (section_end > 0) {
        snprintf(added, sizeof added, "%s%s = %s", line_break, key, spelt);
        return splice(text, section_end, section_end, added);
    }
    snprintf(added, sizeof added, "%s[%s]%s%s = %s%s", line_break, section, line_break, key, spelt,
             line_break);
    const size_t end = strlen(text->bytes);
    return splice(text, end, end, added);
}
