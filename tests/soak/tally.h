/* Counts what was really played: the fighting in each mode and arena, and each weapon's shots with
 * each rune. A thing that was merely on offer doesn't count. */
#ifndef TALLY_H
#define TALLY_H

#include "files.h"
#include "game.h"
#include "text.h"

enum {
    MOST_ARENAS = 32,
    OWN_ROOMS = MOST_ARENAS, /* in place of an arena: wherever the mode itself goes */
    MOST_MODES = 32,
    MOST_NAMES = 64
};

/* Every game has its own numbers for names, so these go by their text. */
struct name_list {
    struct line names[MOST_NAMES];
    int count;
};

struct tally {
    const struct listing *arenas;
    uint64_t blows[MOST_ARENAS + 1][MOST_MODES];
    struct name_list modes, weapons, runes;
    int own_modes; /* the first so many need no mod */
    uint64_t shots[MOST_NAMES];
    uint64_t shots_with[MOST_NAMES][MOST_NAMES];

    /* The game that is being played. */
    const struct scene *scene;
    int mode, arena;
};

/* Its place in the list, to which it is added if it is new. */
int tally_mode(struct tally *tally, const char *name);

const char *tally_arena_name(const struct tally *tally, int arena);

/* Call once the game has all its weapons and runes. */
void tally_watch(struct tally *tally, struct game *game, int mode, int arena);

/* Prints the tables, and gives the number of gaps in them. */
int tally_print(const struct tally *tally);

#endif
