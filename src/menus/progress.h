/* How far the player has got, read from what RUN_MODE has saved. docs/tower.md lists the keys. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "match_record.h"
#include "store.h"

/* What is known of one monster, rune, weapon or wizard. */
struct acquaintance {
    char name[MAX_KEY_BYTES + 1];
    bool is_met, is_locked;
    char deed[DETAIL_BYTES]; /* that would unlock it; may be "" */
};

struct progress {
    int runs, wins, best_rooms;
    bool has_run; /* to go on with */
    struct acquaintance known[MAX_STORED_VALUES];
    int known_count;
};

/* On failure it is that of somebody who has never played. */
bool progress_load(struct progress *progress, struct problem *problem);

/* All zeros for a name that nothing is known of. */
struct acquaintance progress_of(const struct progress *progress, const char *name);

#endif
