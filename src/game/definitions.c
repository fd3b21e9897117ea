/* Turns a mod's definitions into kinds: checks them, fills in the defaults and adds their art. */
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "fields.h"
#include "game_state.h"
#include "match.h"

enum {
    MAX_KINDS_PER_MOD = 256,
    DEFAULT_AMMO = 10,
    HIGHEST_SCORE_LIMIT = 1000,
    LEVEL_TEXT_BYTES = 57 /* a card puts a word before it */
};

static const float DEFAULT_COOLDOWN = 0.5F;
static const float DEFAULT_SPEED = 240;
static const float DEFAULT_RANGE = 640;
static const float DEFAULT_SIZE = 4;
static const float DEFAULT_RESPAWN = 2;
static const float DEFAULT_SPELL_COOLDOWN = 8;
static const float DEFAULT_SPELL_REACH = 120;

/* ---- New kinds ---- */

static float or_default(float value, float fallback) {
    return value > RKT_ZERO ? value : fallback;
}

static bool check_name(rkt_mod *mod, const char *name, enum role role) {
    if (!name || !*name) {
        return mod_fail(mod->game, mod, "a definition needs a name");
    }
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")] ||
        strlen(name) > RKT_MAX_NAME_LENGTH) {
        return mod_fail(mod->game, mod,
                        "the name \"%s\" must be up to %d lower-case letters, digits, - and _",
                        name, RKT_MAX_NAME_LENGTH);
    }
    if (role != ROLE_ENGINE && (strcmp(name, "wizard") == 0 || strcmp(name, "blast") == 0)) {
        return mod_fail(mod->game, mod, "the name \"%s\" is taken, by the game", name);
    }
    int count = 0;
    for (const rkt_kind *own = mod->kinds; own; own = own->next_in_mod, count++) {
        if (strcmp(own->def.name, name) == 0 && (own->role == ROLE_MODE) == (role == ROLE_MODE)) {
            return mod_fail(mod->game, mod, "the name \"%s\" is taken, by the mod %s", name,
                            mod->name);
        }
    }
    return count < MAX_KINDS_PER_MOD ||
           mod_fail(mod->game, mod, "there is room for %d kinds in a mod", MAX_KINDS_PER_MOD);
}

/* Where the two don't fit in one name, the kind's place in its mod keeps it apart from the rest. */
static rkt_name full_name_of(const rkt_kind *kind) {
    const char *mod = kind->mod->is_builtin ? "game" : kind->mod->name;
    struct line full = line_of("%s/%s", mod, kind->def.name);
    if (strlen(full.text) > RKT_MAX_NAME_LENGTH) {
        full = line_of("%.20s/%.35s#%u", mod, kind->def.name, kind->number);
    }
    return rkt_intern(rkt_mod_world(kind->mod), full.text);
}

static bool add_death(rkt_mod *mod, const rkt_kind *kind, const rkt_death_def *def) {
    /* Names are numbered as they come, and C leaves the order within an initialiser open. */
    struct death_style style = {.kind = kind->mod->is_builtin ? kind->name : kind->full_name};
    style.cause = def->cause ? rkt_intern(rkt_mod_world(mod), def->cause) : 0;
    style.animation = mod_add_art(mod, ART_SPRITE, def->animation, false);
    style.sound = mod_add_art(mod, ART_SOUND, def->sound, false);
    return (mod->deaths.count < (size_t)2 * MAX_KINDS_PER_MOD && ARRAY_PUSH(&mod->deaths, style)) ||
           mod_fail(mod->game, mod, "no room for another death animation");
}

void definitions_publish_if_in_play(rkt_mod *mod) {
    if (mod->in_play) {
        definitions_publish(mod->game);
    }
}

/* `def` has had its defaults filled in. The kind goes at the end of the mod's list. */
static rkt_kind *add(rkt_mod *mod, enum role role, rkt_kind_def def) {
    if (!fields_check(mod, &def) || !check_name(mod, def.name, role)) {
        return NULL;
    }
    rkt_kind made = {.name = rkt_intern(rkt_mod_world(mod), def.name),
                     .role = role,
                     .mod = mod,
                     .def = def,
                     .first_hook = HOOK_COUNT};
    made.number = kinds_choose_number(mod->game, &made);
    made.full_name = full_name_of(&made);
    rkt_kind *kind = made.name && made.number && made.full_name ? malloc(sizeof *kind) : NULL;
    if (!kind) {
        mod_fail(mod->game, mod, "no room for \"%s\"", def.name);
        return NULL;
    }
    *kind = made;
    kind->def.name = rkt_name_text(rkt_mod_world(mod), kind->name);
    kind->def.wave = fields_keep_wave(mod, def.wave);
    fields_adopt(mod, &kind->def, ALL_FIELDS);
    kind->original = kind->def;
    kind_digest(kind);

    rkt_kind **end = &mod->kinds;
    while (*end) {
        end = &(*end)->next_in_mod;
    }
    *end = kind;
    definitions_publish_if_in_play(mod);
    return kind;
}

static rkt_kind_def with_defaults(rkt_kind_def def) {
    def.size = def.size < 0 ? def.size : or_default(def.size, DEFAULT_SIZE);
    def.range = def.range < 0 ? def.range : or_default(def.range, DEFAULT_RANGE);
    def.knockback_scale = def.walks && def.knockback_scale == 0 ? 1 : def.knockback_scale;
    def.death_animation = text_or(def.death_animation, "fizzle");
    return def;
}

rkt_kind *definitions_add_own(struct game *game, const rkt_kind_def *def) {
    return add(game->own_mod, ROLE_ENGINE, *def);
}

/* A mod that was built for version 1 of the API has no `reserved`, so `*def` would read too far. */
static rkt_kind_def copy_of(const rkt_kind_def *def) {
    rkt_kind_def copy = {0};
    memcpy(&copy, def, offsetof(rkt_kind_def, reserved));
    return copy;
}

rkt_kind *rkt_add_kind(rkt_mod *mod, const rkt_kind_def *def) {
    rkt_kind_def given = copy_of(def);
    if (def->layer == RKT_WIZARD || (unsigned)def->layer >= RKT_BLAST) {
        mod_fail(mod->game, mod, "the layer must be shot, monster, prop, hazard or pickup");
        return NULL;
    }
    if (!fields_check(mod, &given)) {
        return NULL;
    }
    fields_warn_of_idle(mod, def, false);
    given.held = given.sound = NULL;
    return add(mod, ROLE_ENTITY, with_defaults(given));
}

rkt_kind *rkt_add_weapon(rkt_mod *mod, const rkt_weapon_def *def) {
    rkt_kind_def weapon = copy_of(def);
    weapon.layer = RKT_SHOT;
    if (!fields_check(mod, &weapon)) {
        return NULL;
    }
    fields_warn_of_idle(mod, def, true);
    weapon = with_defaults(weapon);
    weapon.speed = given_or(def->speed, DEFAULT_SPEED);
    weapon.cooldown = or_default(def->cooldown, DEFAULT_COOLDOWN);
    weapon.ammo = def->ammo ? def->ammo : DEFAULT_AMMO;
    const float flight = def->lifetime > 0 ? weapon.speed * def->lifetime : weapon.range;
    weapon.reach = or_default(def->reach, min_float(flight + def->blast_radius, LARGEST_FIGURE));
    weapon.sprite = text_or(def->sprite, "shot-bolt");
    weapon.icon = text_or(def->icon, "icon-mod");
    weapon.held = text_or(def->held, "launcher");
    weapon.sound = text_or(def->sound, "bolt");
    rkt_kind *kind = add(mod, ROLE_WEAPON, weapon);
    if (kind) {
        hud_write_cards(kind);
    }
    return kind;
}

rkt_kind *rkt_add_rune(rkt_mod *mod, const rkt_rune_def *def) {
    const char *art = fields_art_name(mod, ART_SPRITE, def->art, false);
    rkt_kind *rune = add(mod, ROLE_RUNE,
                         (rkt_kind_def){.name = def->name,
                                        .description = def->description,
                                        .icon = text_or(def->icon, "icon-rune"),
                                        .tags = def->tags});
    if (rune) {
        rune->art = art;
        rune->spares_wizard = def->spares_wizard;
        for (int i = 0; i < RKT_MAX_LEVEL; i++) {
            rune->levels[i] = fields_keep_text(mod, def->levels[i], LEVEL_TEXT_BYTES);
        }
        hud_write_cards(rune);
    }
    return rune;
}

rkt_kind *rkt_add_wizard(rkt_mod *mod, const rkt_wizard_def *def) {
    struct problem problem;
    if (def->weapon && !kinds_find(mod->game, mod, def->weapon, ROLE_BIT(ROLE_WEAPON), &problem)) {
        mod_fail(mod->game, mod, "%s", problem.text);
        return NULL;
    }
    const char *art = fields_art_name(mod, ART_SPRITE, def->art, false);
    rkt_kind *sort =
        add(mod, ROLE_WIZARD,
            (rkt_kind_def){.name = def->name,
                           .description = def->description,
                           .icon = text_or(def->icon, "icon-mod"),
                           .tags = def->tags,
                           .sprite = def->sprite,
                           .pose = RKT_STANDING,
                           .cooldown = given_or(def->spell_cooldown, DEFAULT_SPELL_COOLDOWN),
                           .hint = def->spell_hint,
                           .reach = given_or(def->spell_reach, DEFAULT_SPELL_REACH)});
    if (sort) {
        sort->art = art;
        sort->weapon = fields_keep_text(mod, def->weapon, TEXT_BYTES);
        sort->spares_wizard = true;
        hud_write_cards(sort);
    }
    return sort;
}

bool rkt_add_arena(rkt_mod *mod, const rkt_arena_def *def) {
    return add(mod, ROLE_ARENA,
               (rkt_kind_def){
                   .name = def->name, .description = def->description, .tags = def->tags}) != NULL;
}

rkt_kind *rkt_add_status(rkt_mod *mod, const rkt_status_def *def) {
    if (!fields_check_figure(mod, "speed", def->speed, FASTEST_PACE)) {
        return NULL;
    }
    return add(mod, ROLE_STATUS,
               (rkt_kind_def){.name = def->name,
                              .speed = given_or(def->speed, 1),
                              .sprite = def->sprite,
                              .pose = RKT_FLAT});
}

static bool check_mode(rkt_mod *mod, const rkt_mode_def *def) {
    if ((unsigned)def->sides > RKT_COOPERATIVE) {
        return mod_fail(mod->game, mod, "there are no such sides");
    }
    if (def->arena && strpbrk(def->arena, "/\\.:")) {
        return mod_fail(mod->game, mod,
                        "a mode's arena is a name, as list arenas gives it, and no path");
    }
    return fields_check_figure(mod, "score_limit", (float)def->score_limit, HIGHEST_SCORE_LIMIT) &&
           fields_check_figure(mod, "time_limit", def->time_limit, LARGEST_FIGURE) &&
           fields_check_figure(mod, "respawn", def->respawn, LARGEST_FIGURE);
}

rkt_kind *rkt_add_mode(rkt_mod *mod, const rkt_mode_def *def) {
    const rkt_kind_def kind = {.name = def->name,
                               .description = text_or(def->description, ""),
                               .icon = text_or(def->icon, "icon-crown")};
    rkt_kind *mode = check_mode(mod, def) ? add(mod, ROLE_MODE, kind) : NULL;
    if (mode) {
        mode->mode = *def;
        mode->mode.name = mode->def.name;
        mode->mode.description = mode->def.description;
        mode->mode.icon = mode->def.icon;
        mode->mode.music = text_or(fields_art_name(mod, ART_MUSIC, def->music, false), "battle");
        mode->mode.arena = fields_keep_text(mod, def->arena, TEXT_BYTES);
        mode->mode.score_name =
            fields_keep_text(mod, text_or(def->score_name, "Score"), NOTE_BYTES);
        mode->mode.respawn = given_or(def->respawn, DEFAULT_RESPAWN);
    }
    return mode;
}

rkt_kind *rkt_find_kind(rkt_mod *mod, const char *name) {
    struct problem problem;
    struct problem no_mode;
    rkt_kind *kind = kinds_find(mod->game, mod, name, ANY_ROLE, &problem);
    kind = kind ? kind : kinds_find(mod->game, mod, name, ROLE_BIT(ROLE_MODE), &no_mode);
    if (!kind) {
        mod_fail(mod->game, mod, "%s", problem.text);
    }
    return kind;
}

bool rkt_add_death(rkt_mod *mod, const rkt_death_def *def) {
    const int faults = mod->faults;
    const rkt_kind *kind = rkt_find_kind(mod, def->kind);
    if (kind && kind->role >= ROLE_RUNE) {
        return mod_warn(mod->game, "\"%s\" is no entity, and has no death", def->kind);
    }
    if (kind && add_death(mod, kind, def)) {
        definitions_publish_if_in_play(mod);
    }
    return mod->faults == faults;
}

const char *definitions_keep_text(rkt_mod *mod, const char *text) {
    return fields_keep_text(mod, text, TEXT_BYTES);
}

/* ---- Putting them in play ---- */

static void set_usual_death(struct game *game, const rkt_kind *kind) {
    rkt_world *world = game->scene.world;
    const struct death_style style = {
        .kind = kind->mod->is_builtin ? kind->name : kind->full_name,
        .animation = world_find_name(world, text_or(kind->def.death_animation, "")),
        .sound = world_find_name(world, text_or(kind->def.death_sound, "")),
    };
    scene_set_death_style(&game->scene, style);
}

void definitions_publish(struct game *game) {
    kinds_rebuild_catalogue(game);
    mod_art_publish(game);
    game->scene.death_styles.count = 0;
    for (size_t i = 0; i < game->catalogue.by_number.count; i++) {
        rkt_kind *kind = game->catalogue.by_number.items[i];
        if (!kind) {
            continue;
        }
        if (game->has_redefined) {
            redefinitions_apply(kind);
        }
        if (kind->role <= ROLE_WEAPON) {
            set_usual_death(game, kind);
        }
    }
    for (rkt_mod *mod = game->mods; mod; mod = mod->next) {
        for (size_t i = 0; mod->in_play && i < mod->deaths.count; i++) {
            scene_set_death_style(&game->scene, mod->deaths.items[i]);
        }
        if (mod->in_play) {
            collisions_publish(mod);
        }
    }
    lists_rebuild(game);
}
