/* Reads any bytes as a sound and as music. A clean copy must itself be readable, as a guest reads
 * it again. */
#include <ogg/ogg.h>
#include <string.h>

#include "fuzz.h"
#include "sound_file.h"

enum {
    PAGE_HEADER_BYTES = 27 /* the last says how many lengths follow */
};

/* Or nearly every change to an Ogg would stop at its page's checksum. */
static void mend_checksums(struct bytes file) {
    size_t at = 0;
    while (at + PAGE_HEADER_BYTES <= file.size && memcmp(file.data + at, "OggS", 4) == 0) {
        const size_t header = (size_t)PAGE_HEADER_BYTES + file.data[at + PAGE_HEADER_BYTES - 1];
        size_t body = 0;
        for (size_t i = PAGE_HEADER_BYTES; i < header && at + i < file.size; i++) {
            body += file.data[at + i];
        }
        if (at + header + body > file.size) {
            return;
        }
        ogg_page_checksum_set(
            &(ogg_page){file.data + at, (long)header, file.data + at + header, (long)body});
        at += header + body;
    }
}

static void try_reading(struct bytes file,
                        bool (*read)(struct bytes, struct recording *, struct problem *)) {
    struct recording clean;
    struct recording again = {0};
    struct problem problem;
    if (read(file, &clean, &problem)) {
        insist(read(clean.file, &again, &problem), &problem);
    }
    free(again.file.data);
    free(clean.file.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct bytes file = {malloc(size > 0 ? size : 1), size};
    insist(file.data != NULL, NULL);
    memcpy(file.data, data, size);
    mend_checksums(file);
    try_reading(file, sound_file_read);
    try_reading(file, music_file_read);
    free(file.data);
    return 0;
}
