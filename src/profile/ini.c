#include "ini.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "text.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char NO_BREAK_SPACE[] = "\xC2\xA0"; /* which comes with text copied from a web page */
static const char BLANKS[] = " \t";
static const char SPACES[] = " \t\v\f";

bool ini_text_read(struct ini_text *text, const char *path, struct problem *problem) {
    uint64_t size = 0;
    struct bytes file = {0};
    if (!platform_file_size(path, &size, problem) ||
        (size < sizeof text->bytes && !files_read(path, &file, problem))) {
        return false;
    }
    if (!file.data || file.size >= sizeof text->bytes) {
        free(file.data);
        return problem_set(problem, "%s: the file is larger than %d kB", path, INI_TEXT_KILOBYTES);
    }
    memcpy(text->bytes, file.data, file.size + 1);
    free(file.data);

    const size_t good = utf8_text_length(text->bytes, file.size);
    int line = 1;
    for (size_t i = 0; i < good; i++) {
        line += text->bytes[i] == '\n';
    }
    return good == file.size ||
           problem_set(problem, "%s:%d: this isn't UTF-8 text; save the file as UTF-8", path, line);
}

/* The bytes of the blank that is there, or zero if there is none. */
static size_t blank_length(const char *at) {
    const size_t length = strlen(NO_BREAK_SPACE);
    if (strncmp(at, NO_BREAK_SPACE, length) == 0) {
        return length;
    }
    return isblank((unsigned char)*at) ? 1 : 0;
}

static const char *skip_blanks(const char *at) {
    while (blank_length(at) > 0) {
        at += blank_length(at);
    }
    return at;
}

/* A mark that follows a blank begins a comment, except in the likes of "Wizard #1". */
static bool starts_comment(const char *at) {
    return *at == ';' || (*at == '#' && !isdigit((unsigned char)at[1]));
}

/* The length of a value in quotes, or zero if they don't enclose the whole of it. */
static size_t read_quoted(const char *from, char *value) {
    const char quote = from[0];
    if (quote != '"' && quote != '\'') {
        return 0;
    }
    const char *at = from + 1;
    for (; *at && *at != quote; at++) {
        if (*at == '\\' && (at[1] == quote || at[1] == '\\')) {
            at++;
        }
        *value++ = *at;
    }
    *value = '\0';
    if (!*at) {
        return 0;
    }
    at++;
    const char after = *skip_blanks(at);
    return after == '\0' || after == ';' || after == '#' ? (size_t)(at - from) : 0;
}

static size_t read_bare(const char *from, bool follows_blank, char *value) {
    size_t length = 0;
    for (const char *at = from; *at && !(follows_blank && starts_comment(at));) {
        follows_blank = blank_length(at) > 0;
        if (follows_blank) {
            at = skip_blanks(at);
        } else {
            at++;
            length = (size_t)(at - from);
        }
    }
    memcpy(value, from, length);
    value[length] = '\0';
    return length;
}

static void read_value(const char *line, const char *from, size_t line_start,
                       struct ini_entry *entry) {
    const bool follows_blank = blank_length(from) > 0;
    from = skip_blanks(from);
    size_t length = read_quoted(from, entry->value);
    if (length == 0) {
        length = read_bare(from, follows_blank, entry->value);
    }
    entry->value_start = line_start + (size_t)(from - line);
    entry->value_end = entry->value_start + length;
}

static const char *skip_byte_order_mark(const char *text) {
    const size_t length = strlen(BYTE_ORDER_MARK);
    return strncmp(text, BYTE_ORDER_MARK, length) == 0 ? text + length : text;
}

/* The first of those marks, or NULL if the line ends or a ; comment begins before there is one. */
static const char *find_mark(const char *from, const char *marks) {
    for (const char *at = from; *at; at++) {
        if (strchr(marks, *at)) {
            return at;
        }
        if (strchr(SPACES, *at) && at[1] == ';') {
            break;
        }
    }
    return NULL;
}

/* Whatever follows the ] is ignored. After a broken heading there is no section, so that the
 * settings under it aren't taken for those of the one before. */
static bool read_heading(const char *line, struct ini_entry *entry) {
    const char *name = line + 1;
    const char *end = find_mark(name, "]");
    snprintf(entry->section, sizeof entry->section, "%.*s", end ? (int)(end - name) : 0, name);
    return end != NULL;
}

static bool read_setting(const char *line, size_t line_start, struct ini_entry *entry) {
    /* Where two files have been joined, a byte order mark can begin any line. */
    const char *key = skip_byte_order_mark(line);
    key += strspn(key, SPACES);
    const char *mark = find_mark(key, "=:");
    if (!mark || strchr("=:;#[", *key)) {
        return false;
    }
    const char *end = mark;
    while (strchr(SPACES, end[-1])) {
        end--;
    }
    snprintf(entry->key, sizeof entry->key, "%.*s", (int)(end - key), key);
    read_value(line, mark + 1, line_start, entry);
    return true;
}

/* Reads the line that runs from `start` to the entry's line_end. True if it is an entry. */
static bool read_line(const struct ini_text *text, size_t start, struct ini_entry *entry) {
    const char *from = text->bytes + start;
    const int length = (int)(entry->line_end - start);
    char line[INI_LINE_BYTES + 1];
    entry->fault = NULL;
    entry->key[0] = '\0';
    if (length == 0 || *from == ';' || *from == '#') {
        return false;
    }
    snprintf(line, sizeof line, "%.*s", length, from);
    if (length > INI_LINE_BYTES) {
        entry->fault = "the line is too long";
    } else if (*line == '[') {
        if (read_heading(line, entry)) {
            return false;
        }
        entry->fault = "the heading has no closing ]";
    } else if (!read_setting(line, start, entry)) {
        entry->fault = "expected \"setting = value\", a [heading] or a # comment";
    }
    return true;
}

static size_t line_break_length(const char *at) {
    return at[0] == '\r' && at[1] == '\n' ? 2 : 1;
}

bool ini_text_next(const struct ini_text *text, struct ini_entry *entry) {
    while (text->bytes[entry->line_end]) {
        size_t start = entry->line_end;
        if (entry->line > 0) {
            start += line_break_length(text->bytes + start);
        } else {
            start = (size_t)(skip_byte_order_mark(text->bytes) - text->bytes);
        }
        start += strspn(text->bytes + start, BLANKS);
        entry->line++;
        entry->line_end = start + strcspn(text->bytes + start, "\r\n");
        if (read_line(text, start, entry)) {
            return true;
        }
    }
    return false;
}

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
    const bool quoted = length == 0 || value[0] == ' ' || value[length - 1] == ' ' ||
                        strpbrk(value, ";#\"'") || strstr(value, NO_BREAK_SPACE);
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
