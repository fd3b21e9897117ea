/* The fields of a definition, as one table: so checking, keeping, copying and comparing them are
 * each a loop, and a new field is one line. A set of fields has a bit for each row. */
#ifndef FIELDS_H
#define FIELDS_H

#include "kinds.h"
#include "scene.h"

#define ALL_FIELDS (~(uint64_t)0)

/* These two are false, with the mod told why, if anything is out of its range. */
bool fields_check(rkt_mod *mod, rkt_kind_def *def);
bool fields_check_figure(rkt_mod *mod, const char *field, float value, float most);

/* Of a field that was filled in, and that this sort of kind has no use for. */
void fields_warn_of_idle(rkt_mod *mod, const rkt_kind_def *def, bool is_weapon);

/* Makes those fields the game's own: it keeps their texts, and adds their art. */
void fields_adopt(rkt_mod *mod, rkt_kind_def *def, uint64_t fields);

/* Copies that last as long as the game. NULL stays NULL. */
const char *fields_keep_text(rkt_mod *mod, const char *text, size_t most_bytes);
const rkt_wave_def *fields_keep_wave(rkt_mod *mod, const rkt_wave_def *given);

/* The scene's name for it. NULL stays NULL, and "" stays "". */
const char *fields_art_name(rkt_mod *mod, enum art_type type, const char *name, bool turns);

void fields_copy(rkt_kind_def *to, rkt_kind_def from, uint64_t fields);
uint64_t fields_that_differ(rkt_kind_def a, rkt_kind_def b);

static inline const char *text_or(const char *text, const char *fallback) {
    return text ? text : fallback;
}

#endif
