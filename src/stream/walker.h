/* Turns the fields of a struct into words, or words back into those fields.
 *
 * A function that goes through a struct with these calls serves for both, as its walker says, so
 * the two directions can't disagree. Packing brings each value into its range. Unpacking does too,
 * and notes in `failed` that it had to. */
#ifndef WALKER_H
#define WALKER_H

#include <rocketmancer/world.h>

enum {
    MOST_AMOUNT = 1 << 24 /* of health, ammunition, points and the like */
};

/* Ids and names belong to a world, and differ between a server and its mirror. The stream has the
 * server's serial numbers and names, and whoever reads it says what those stand for. */
struct name_map {
    const rkt_name *names;
    uint32_t name_count;
    rkt_id (*id_of)(const void *user, uint32_t serial);
    const void *user;
};

struct word_walker {
    bool packs;
    int32_t *to;         /* if it does; they must start out as zeros */
    const int32_t *from; /* if it doesn't */
    const struct name_map *name_map;
    int next; /* the word that it has reached; set it to pass over some */
    bool failed;
};

/* For an enum. It gives the word, and ignores `value` when it is unpacking. */
int32_t walk_word(struct word_walker *walker, int32_t value, int32_t least, int32_t most);

void walk_int(struct word_walker *walker, int *value, int least, int most);
void walk_bool(struct word_walker *walker, bool *value);
void walk_bits(struct word_walker *walker, uint32_t *value);
void walk_colour(struct word_walker *walker, uint32_t *colour);

/* Into a list of `count`, or -1 for none. */
void walk_index(struct word_walker *walker, int *index, int count);

/* A float goes as a whole number of steps, with `steps` to one of its own units. So no reader can
 * ever be handed a NaN. */
void walk_vec(struct word_walker *walker, rkt_vec *value, float steps);

/* The same for one from zero to `most`. */
void walk_float(struct word_walker *walker, float *value, float steps, float most);

void walk_name(struct word_walker *walker, rkt_name *name);
void walk_id(struct word_walker *walker, rkt_id *id);

/* Four bytes to a word. What is unpacked is terminated, and made safe by wire_clean_text. */
void walk_text(struct word_walker *walker, char *text, size_t size);

#endif
