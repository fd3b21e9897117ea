#include "ini_text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "utf8.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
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

/* A mark that follows a blank begins a comment, except in the likes of "Wizard #1". */
static bool starts_comment(const char *at) {
    return isblank((unsigned char)at[-1]) &&
           (*at == ';' || (*at == '#' && !isdigit((unsigned char)at[1])));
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
    const char after = at[strspn(at, BLANKS)];
    return after == '\0' || after == ';' || after == '#' ? (size_t)(at - from) : 0;
}

static size_t read_bare(const char *from, char *value) {
    size_t length = 0;
    for (size_t i = 0; from[i] && !starts_comment(from + i); i++) {
        length = isblank((unsigned char)from[i]) ? length : i + 1;
    }
    memcpy(value, from, length);
    value[length] = '\0';
    return length;
}

static void read_value(const char *line, const char *from, size_t line_start,
                       struct ini_entry *entry) {
    from += strspn(from, BLANKS);
    size_t length = read_quoted(from, entry->value);
    if (length == 0) {
        length = read_bare(from, entry->value);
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
