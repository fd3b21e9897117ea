#include "notices.h"

#include <ctype.h>
#include <string.h>

static int harmless(char character) {
    return iscntrl((unsigned char)character) ? ' ' : character;
}

void notices_put_safely(const char *text, FILE *out) {
    for (; *text; text++) {
        fputc(harmless(*text), out);
    }
}

/* Standard error has no buffer, so we make up the whole line and write it at one go. */
void notices_print(bool is_error, const char *text) {
    char line[sizeof(struct problem)];
    size_t length = 0;
    for (; text[length] && length < sizeof line; length++) {
        line[length] = (char)harmless(text[length]);
    }
    fprintf(stderr, "%s%.*s\n", is_error ? "rocketmancer: " : "", (int)length, line);
}

static void on_cue(const struct cue *cue, void *user) {
    struct notices *notices = user;
    if (cue->type != CUE_NOTICE) {
        return;
    }
    notices_print(cue->is_error, cue->text);
    if (notices->count == NOTICES_KEPT) {
        notices->count--;
        memmove(notices->latest, notices->latest + 1,
                sizeof notices->latest - sizeof *notices->latest);
    }
    struct kept_notice *kept = &notices->latest[notices->count++];
    kept->is_error = cue->is_error;
    snprintf(kept->text, sizeof kept->text, "%s", cue->text);
}

void notices_start(struct notices *notices, struct scene *scene) {
    scene_on_cue(scene, on_cue, notices);
}
