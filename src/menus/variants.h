/* The set-up's form of --weapon and --rune: what there is to choose, and what has been chosen. */
#ifndef VARIANTS_H
#define VARIANTS_H

#include "hosting.h"
#include "options.h"
#include "sheet.h"

/* A weapon or a rune of the game's, or of a mod that is chosen. */
struct listed_variant {
    enum item_type type;
    char name[sizeof(struct line)]; /* as a flag would give it */
    char description[DETAIL_BYTES];
    struct sheet icon; /* of no frames if it has none */
};

typedef ARRAY(struct listed_variant) listed_variants;

/* By name, so they outlast their mod being switched off. Until it is back they do nothing. */
struct chosen_variants {
    struct line weapon;             /* or empty */
    struct line runes[MAX_REPEATS]; /* each is there once for every level */
    int rune_count;
};

struct variants {
    listed_variants weapons, runes;
    struct chosen_variants chosen;
};

/* Empties the lists, and keeps what is chosen. */
void variants_forget(struct variants *variants);

/* Zero if it isn't chosen. A weapon that is has 1. */
int variants_level(const struct variants *variants, const struct listed_variant *variant);

/* To its next level, or after the last to none. False if there is no room for another rune. */
bool variants_step(struct variants *variants, const struct listed_variant *variant);

/* The options then point into the variants. */
void variants_lend(const struct variants *variants, struct options *options);

/* How many of those that are listed are chosen. */
int variants_count(const struct variants *variants);

#endif
