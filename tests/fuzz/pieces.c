#include "pieces.h"

#include <string.h>

#include "fuzz.h"

static const char MARK[] = {'<', 'c', 'u', 't', '>'};

struct pieces pieces_split(const uint8_t *data, size_t size) {
    struct pieces pieces = {.count = 0};
    for (size_t at = 0; at <= size && pieces.count < MOST_PIECES; pieces.count++) {
        const uint8_t *mark = memmem(data + at, size - at, MARK, sizeof MARK);
        const size_t length = mark ? (size_t)(mark - data) - at : size - at;
        uint8_t *copy = malloc(length > 0 ? length : 1);
        insist(copy != NULL, NULL);
        pieces.copies[pieces.count] = memcpy(copy, data + at, length);
        pieces.all[pieces.count] = reader_of(copy, length);
        at += length + sizeof MARK;
    }
    return pieces;
}

void pieces_free(struct pieces *pieces) {
    for (int i = 0; i < pieces->count; i++) {
        free(pieces->copies[i]);
    }
}

void pieces_put_mark(struct writer *writer) {
    put_bytes(writer, MARK, sizeof MARK);
}
