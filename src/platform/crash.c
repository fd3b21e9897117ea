/* The part of crash.h that is the same on every system. */
#include "crash.h"

#include <stdbool.h>

/* A crash handler takes no pointer of ours, so this has to be global. */
static struct crash_witness *volatile witnesses;

void crash_add_witness(struct crash_witness *witness) {
    static bool is_installed;
    if (!is_installed) {
        is_installed = true;
        crash_install_handler();
    }
    witness->next = witnesses;
    witnesses = witness;
}

void crash_remove_witness(const struct crash_witness *witness) {
    struct crash_witness *volatile *link = &witnesses;
    while (*link && *link != witness) {
        link = &(*link)->next;
    }
    if (*link) {
        *link = witness->next;
    }
}

void crash_ask_witnesses(const char *cause) {
    const struct crash_witness *first = witnesses;
    witnesses = NULL; /* a witness may crash too */
    for (const struct crash_witness *each = first; each; each = each->next) {
        each->testify(cause, each->user);
    }
}

void crash_say(const char *const *texts) {
    char line[1024];
    size_t length = 0;
    for (; *texts; texts++) {
        for (const char *at = *texts; *at && length < sizeof line - 2; at++) {
            const bool is_control_code = (unsigned char)*at < ' ';
            line[length++] = (char)(is_control_code ? '?' : *at);
        }
    }
    line[length++] = '\n';
    line[length] = '\0';
    crash_write_line(line, length);
}
