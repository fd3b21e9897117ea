/* What one mod has changed in another's kinds. Only the difference is kept, and a definition is
 * worked out afresh from the original whenever a mod comes or goes. */
#include <string.h>

#include "fields.h"
#include "game_state.h"
#include "match.h"

static struct redefinition *redefinition_of(const rkt_mod *mod, const rkt_kind *kind) {
    for (size_t i = 0; i < mod->redefinitions.count; i++) {
        if (mod->redefinitions.items[i].kind == kind->number) {
            return &mod->redefinitions.items[i];
        }
    }
    return NULL;
}

/* As it will be once `loading` is in play, so that a mod which doubles something doesn't double it
 * again on each reload. `loading` may be NULL. */
static rkt_kind_def definition_for(const rkt_mod *loading, const rkt_kind *kind) {
    rkt_kind_def def = kind->original;
    for (const rkt_mod *mod = kind->mod->game->mods; mod; mod = mod->next) {
        const bool counts =
            mod == loading || (mod->in_play && !(loading && mod == loading->replaces));
        const struct redefinition *change = counts ? redefinition_of(mod, kind) : NULL;
        if (change) {
            fields_copy(&def, change->def, change->fields);
        }
    }
    return def;
}

rkt_kind_def rkt_definition(rkt_world *world, const char *kind) {
    const rkt_kind *found = game_find_kind(game_of(world), kind, ANY_ROLE);
    const rkt_mod *mod = mod_running(world);
    if (!found) {
        return (rkt_kind_def){0};
    }
    return mod && !mod->in_play ? definition_for(mod, found) : found->def;
}

bool rkt_redefine(rkt_mod *mod, const char *kind, const rkt_kind_def *def) {
    const int faults = mod->faults;
    const rkt_kind *found = rkt_find_kind(mod, kind);
    rkt_kind_def wanted = *def;
    if (!found || !fields_check(mod, &wanted)) {
        return false;
    }
    const rkt_kind_def current = definition_for(mod, found);
    if (found->role == ROLE_ENGINE || found->role == ROLE_MODE) {
        return mod_fail(mod->game, mod, "\"%s\" can't be redefined; for the wizard, see on_traits",
                        kind);
    }
    if (wanted.layer != current.layer || wanted.walks != current.walks ||
        strcmp(text_or(wanted.name, ""), current.name) != 0) {
        return mod_fail(mod->game, mod,
                        "a kind's name, its layer and whether it walks can't be changed");
    }
    if (found->role == ROLE_STATUS &&
        !fields_check_figure(mod, "speed", wanted.speed, FASTEST_PACE)) {
        return false;
    }
    if (!redefinition_of(mod, found) &&
        !ARRAY_PUSH(&mod->redefinitions, (struct redefinition){.kind = found->number})) {
        return mod_fail(mod->game, mod, "out of memory");
    }
    wanted.wave = wanted.wave == current.wave ? current.wave : fields_keep_wave(mod, wanted.wave);
    wanted.ammo = found->role == ROLE_WEAPON ? max_int(1, wanted.ammo) : wanted.ammo;
    const uint64_t fields = fields_that_differ(wanted, current);
    fields_adopt(mod, &wanted, fields);
    struct redefinition *change = redefinition_of(mod, found);
    fields_copy(&change->def, wanted, fields);
    change->fields |= fields;
    mod->game->has_redefined = true;
    definitions_publish_if_in_play(mod);
    return mod->faults == faults;
}

void redefinitions_apply(rkt_kind *kind) {
    const rkt_kind_def def = definition_for(NULL, kind);
    if (fields_that_differ(def, kind->def)) {
        kind->def = def;
        kind_digest(kind);
        hud_write_cards(kind);
    }
}
