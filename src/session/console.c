#include "console.h"

#include <ctype.h>
#include <string.h>

/* An error may go on to further lines. They are indented, so none can pass for another message. */
static const char BREAK[] = "\n" PROBLEM_INDENT;

static int harmless(char character) {
    return iscntrl((unsigned char)character) ? ' ' : character;
}

void console_put_safely(const char *text, FILE *out) {
    for (; *text; text++) {
        fputc(harmless(*text), out);
    }
}

/* Standard error has no buffer, so we make up the whole line and write it at one go. */
void console_print(bool is_error, const char *text) {
    char line[sizeof(struct problem)];
    size_t length = 0;
    for (; text[length] && length < sizeof line; length++) {
        const bool is_break = is_error && strncmp(text + length, BREAK, strlen(BREAK)) == 0;
        line[length] = (char)(is_break ? '\n' : harmless(text[length]));
    }
    char whole[sizeof "rocketmancer: \n" + sizeof line];
    snprintf(whole, sizeof whole, "%s%.*s\n", is_error ? "rocketmancer: " : "", (int)length, line);
    fputs(whole, stderr); /* on Windows, fprintf would write a byte at a time */
}

void console_warn(const char *text) {
    struct problem line;
    problem_set(&line, "warning: %s", text);
    console_print(true, line.text);
}

void console_keep(struct console *console, bool is_error, const char *text) {
    if (console->count == NOTICES_KEPT) {
        console->count--;
        memmove(console->latest, console->latest + 1,
                sizeof console->latest - sizeof *console->latest);
    }
    struct kept_notice *kept = &console->latest[console->count++];
    kept->is_error = is_error;
    snprintf(kept->text, sizeof kept->text, "%s", text);
}

static void on_cue(const struct cue *cue, void *user) {
    if (cue->type == CUE_NOTICE) {
        console_print(cue->is_error, cue->text);
        console_keep(user, cue->is_error, cue->text);
    }
}

void console_start(struct console *console, struct scene *scene) {
    scene_on_cue(scene, on_cue, console);
}
