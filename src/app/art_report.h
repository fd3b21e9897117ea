/* The part of mod check that says how each of a mod's sprites was cut, and which of its files
 * nothing uses. A wrong guess at either would otherwise pass in silence. */
#ifndef ART_REPORT_H
#define ART_REPORT_H

#include "mod_folder.h"
#include "scene.h"

struct named_art {
    enum art_type type;
    struct line name;
    bool replaces; /* one of the game's own */
};

/* Start it at zero, and free the items. */
struct art_report {
    ARRAY(struct named_art) named;
};

struct rkt_mod;

/* Notes the art that the mod has named so far. A callback may name more, so call it after play. */
void art_report_note(struct art_report *report, const struct rkt_mod *mod);

bool art_report_print(const struct art_report *report, const struct mod_folder *folder,
                      const char *assets, struct problem *problem);

#endif
