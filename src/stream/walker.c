#include "walker.h"

#include "scalar.h"
#include "wire.h"

enum {
    MOST_STEPS = 1 << 30,
    WHITE_COLOUR = 0xFFFFFF
};

int32_t walk_word(struct word_walker *walker, int32_t value, int32_t least, int32_t most) {
    if (walker->packs) {
        return walker->to[walker->next++] = clamp_int(value, least, most);
    }
    const int32_t word = walker->from[walker->next++];
    walker->failed = walker->failed || word < least || word > most;
    return clamp_int(word, least, most);
}

void walk_int(struct word_walker *walker, int *value, int least, int most) {
    *value = walk_word(walker, *value, least, most);
}

void walk_bool(struct word_walker *walker, bool *value) {
    *value = walk_word(walker, *value, 0, 1);
}

void walk_bits(struct word_walker *walker, uint32_t *value) {
    *value = (uint32_t)walk_word(walker, (int32_t)*value, INT32_MIN, INT32_MAX);
}

void walk_colour(struct word_walker *walker, uint32_t *colour) {
    *colour = (uint32_t)walk_word(walker, (int32_t)(*colour & WHITE_COLOUR), 0, WHITE_COLOUR);
}

/* One higher, so that nobody is zero, which costs nothing to send. */
void walk_index(struct word_walker *walker, int *index, int count) {
    *index = walk_word(walker, *index + 1, 0, count) - 1;
}

static void walk_steps(struct word_walker *walker, float *value, float steps, int32_t least,
                       int32_t most) {
    const int whole = round_int(clamp_float(*value * steps, (float)least, (float)most));
    *value = (float)walk_word(walker, whole, least, most) / steps;
}

void walk_vec(struct word_walker *walker, rkt_vec *value, float steps) {
    walk_steps(walker, &value->x, steps, -MOST_STEPS, MOST_STEPS);
    walk_steps(walker, &value->y, steps, -MOST_STEPS, MOST_STEPS);
}

void walk_float(struct word_walker *walker, float *value, float steps, float most) {
    walk_steps(walker, value, steps, 0, (int32_t)(most * steps));
}

void walk_name(struct word_walker *walker, rkt_name *name) {
    const int32_t word =
        walk_word(walker, (int32_t)*name, 0,
                  walker->packs ? RKT_MAX_NAMES : (int32_t)walker->name_map->name_count);
    *name = walker->packs ? *name : walker->name_map->names[word];
}

void walk_id(struct word_walker *walker, rkt_id *id) {
    const int32_t serial = walk_word(walker, (int32_t)(rkt_serial(*id) & INT32_MAX), 0, INT32_MAX);
    *id = walker->packs ? *id : walker->name_map->id_of(walker->name_map->user, (uint32_t)serial);
}

/* The words start out as zeros, and most texts fill few of theirs. */
static void pack_text(int32_t *words, const char *text, size_t size) {
    for (size_t i = 0; i < size - 1 && text[i]; i++) {
        words[i / 4] |= (int32_t)((uint32_t)(uint8_t)text[i] << i % 4 * 8);
    }
}

static void unpack_text(const int32_t *words, char *text, size_t size) {
    size_t length = 0;
    for (; length < size - 1; length++) {
        text[length] = (char)((uint32_t)words[length / 4] >> length % 4 * 8 & 255);
        if (!text[length]) {
            break;
        }
    }
    text[length] = '\0';
    wire_clean_text(text);
}

void walk_text(struct word_walker *walker, char *text, size_t size) {
    if (walker->packs) {
        pack_text(walker->to + walker->next, text, size);
    } else {
        unpack_text(walker->from + walker->next, text, size);
    }
    walker->next += (int)(size / 4);
}
