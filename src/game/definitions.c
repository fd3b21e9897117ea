/* Turns a mod's definitions into kinds: checks them, fills in the defaults and adds their art. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game_state.h"

enum {
    MAX_KINDS_PER_MOD = 256,
    DEFAULT_AMMO = 10,
    MOST_AMMO = 9999
};

static const float DEFAULT_COOLDOWN = 0.5F;
static const float DEFAULT_SPEED = 240;
static const float DEFAULT_RANGE = 640;
static const float DEFAULT_SIZE = 4;
static const float LARGEST_SIZE = 512;

static const char *text_or(const char *text, const char *fallback) {
    return text ? text : fallback;
}

static bool check_figure(rkt_mod *mod, const char *field, float value, float most) {
    return (value >= 0 && value <= most) ||
           mod_fail(mod->game, mod, "%s must be from 0 to %.0f, but is %g", field, (double)most,
                    (double)value);
}

static bool check_name(rkt_mod *mod, const char *name) {
    if (!name || !*name) {
        return mod_fail(mod->game, mod, "a definition needs a name");
    }
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")] ||
        strlen(name) > RKT_MAX_NAME_LENGTH) {
        return mod_fail(mod->game, mod,
                        "the name \"%s\" must be up to %d lower-case letters, digits, - and _",
                        name, RKT_MAX_NAME_LENGTH);
    }
    struct problem unused;
    const rkt_kind *rival = kinds_find(mod->game, mod, name, ANY_ROLE, &unused);
    const bool is_games =
        rival && rival->mod != mod && !rival->mod->host.find_art; /* it has no folder */
    return !rival || mod_fail(mod->game, mod, "the name \"%s\" is taken, by %s%s", name,
                              is_games ? "the game" : "the mod ", is_games ? "" : rival->mod->name);
}

static bool check_room(rkt_mod *mod, enum role role) {
    int own = 0;
    int alike = 0;
    for (const rkt_mod *each = mod->game->mods; each; each = each->next) {
        const bool counts = each == mod || (each->in_play && each != mod->replaces);
        for (const rkt_kind *kind = each->kinds; counts && kind; kind = kind->next_in_mod) {
            own += each == mod;
            alike += kind->role == role;
        }
    }
    const bool full =
        (role == ROLE_WEAPON && alike >= MAX_WEAPONS) || (role == ROLE_RUNE && alike >= MAX_RUNES);
    return (!full && own < MAX_KINDS_PER_MOD) ||
           mod_fail(mod->game, mod,
                    "there is room for %d weapons and %d runes in all, and %d kinds in a mod",
                    MAX_WEAPONS, MAX_RUNES, MAX_KINDS_PER_MOD);
}

/* A blank kind at the end of the mod's list, or NULL. */
static rkt_kind *new_kind(rkt_mod *mod, enum role role, const char *name, const char *description) {
    if (!check_name(mod, name) || !check_room(mod, role)) {
        return NULL;
    }
    const rkt_name interned = rkt_intern(rkt_mod_world(mod), name);
    rkt_kind *kind = interned ? calloc(1, sizeof *kind) : NULL;
    if (!kind) {
        mod_fail(mod->game, mod, "no room for \"%s\"", name);
        return NULL;
    }
    kind->name = interned;
    kind->role = role;
    kind->mod = mod;
    snprintf(kind->description, sizeof kind->description, "%s", text_or(description, ""));
    rkt_kind **end = &mod->kinds;
    while (*end) {
        end = &(*end)->next_in_mod;
    }
    *end = kind;
    return kind;
}

static bool check_entity(rkt_mod *mod, const rkt_kind_def *def) {
    const struct {
        const char *field;
        float value;
    } figures[] = {{"speed", def->speed},       {"range", def->range},
                   {"lifetime", def->lifetime}, {"health", def->health},
                   {"damage", def->damage},     {"knockback", def->knockback},
                   {"cooldown", def->cooldown}, {"blast_radius", def->blast_radius},
                   {"reach", def->reach}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (!check_figure(mod, figures[i].field, figures[i].value, LARGEST_FIGURE)) {
            return false;
        }
    }
    if (def->layer == RKT_WIZARD || (unsigned)def->layer >= RKT_BLAST) {
        return mod_fail(mod->game, mod, "the layer must be shot, monster, prop, hazard or pickup");
    }
    if ((unsigned)def->pose > RKT_STANDING || (unsigned)def->hint > RKT_SHIELD) {
        return mod_fail(mod->game, mod, "there is no such pose or hint");
    }
    return check_figure(mod, "size", def->size, LARGEST_SIZE) &&
           check_figure(mod, "ammo", (float)def->ammo, MOST_AMMO);
}

/* A field that was filled in, and that this sort of kind has no use for. */
static void warn_of_idle_fields(rkt_mod *mod, const rkt_kind_def *def, bool is_weapon) {
    const bool is_shot = is_weapon || def->layer == RKT_SHOT;
    const struct {
        bool is_idle;
        const char *fields, *reason;
    } checks[] = {
        {is_weapon && def->layer != RKT_SHOT, "layer", "a weapon's is always shot"},
        {!is_weapon &&
             (def->cooldown != 0 || def->ammo || def->description || def->held || def->sound),
         "cooldown, ammo, description, held or sound", "they are for weapons"},
        {!is_weapon && (def->hint || def->blast_radius != 0 || def->reach != 0),
         "hint, blast_radius or reach", "they are for weapons"},
        {!is_shot && (def->damage != 0 || def->knockback != 0), "damage or knockback",
         "only a shot hits by touching; see strike and melee"},
        {def->trail && *def->trail && def->pose != RKT_FLYING, "trail",
         "only a flying pose leaves one"},
        {def->size == RKT_ZERO || def->range == RKT_ZERO || def->cooldown == RKT_ZERO ||
             def->reach == RKT_ZERO,
         "size, range, cooldown or reach of zero", "it gets the default; give a small number"},
    };
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        if (checks[i].is_idle) {
            mod_warn(mod->game, "\"%s\" ignores its %s: %s", def->name, checks[i].fields,
                     checks[i].reason);
        }
    }
}

static float or_default(float value, float fallback) {
    return value > RKT_ZERO ? value : fallback;
}

static bool add_death(rkt_mod *mod, rkt_name kind, const rkt_death_def *def) {
    const struct death_style style = {
        .kind = kind,
        .cause = def->cause ? rkt_intern(rkt_mod_world(mod), def->cause) : 0,
        .animation = mod_add_art(mod, ART_SPRITE, def->animation, false),
        .sound = mod_add_art(mod, ART_SOUND, def->sound, false),
    };
    return (mod->deaths.count < (size_t)2 * MAX_KINDS_PER_MOD && ARRAY_PUSH(&mod->deaths, style)) ||
           mod_fail(mod->game, mod, "no room for another death animation");
}

static void fill_entity(rkt_kind *kind, const rkt_kind_def *def) {
    static const enum figure FIGURES[] = {
        [RKT_FLYING] = FIGURE_FLYING, [RKT_FLAT] = FIGURE_FLAT, [RKT_STANDING] = FIGURE_STANDING};
    rkt_mod *mod = kind->mod;
    const float size = or_default(def->size, DEFAULT_SIZE);
    kind->layer = def->layer;
    kind->size = rkt_xy(size, size);
    kind->speed = given_or(def->speed, 0);
    kind->range = or_default(def->range, DEFAULT_RANGE);
    kind->lifetime = def->lifetime;
    kind->damage = def->damage;
    kind->knockback = def->knockback;
    kind->pierces = def->pierces;
    kind->cause = def->cause ? rkt_intern(rkt_mod_world(mod), def->cause) : 0;
    kind->look = (struct look){
        .figure = FIGURES[def->pose],
        .sprite = mod_add_art(mod, ART_SPRITE, def->sprite, def->pose == RKT_FLYING),
        .trail = mod_add_art(mod, ART_SPRITE, def->trail, true),
        .glow = def->glow & 0xFFFFFFU,
        .is_shot = def->layer == RKT_SHOT,
        .max_health = (int)ceilf(def->health),
    };
    add_death(mod, kind->name,
              &(rkt_death_def){.animation = text_or(def->death_animation, "fizzle"),
                               .sound = def->death_sound});
}

rkt_kind *rkt_add_kind(rkt_mod *mod, const rkt_kind_def *def) {
    rkt_kind *kind = check_entity(mod, def) ? new_kind(mod, ROLE_ENTITY, def->name, NULL) : NULL;
    if (kind) {
        warn_of_idle_fields(mod, def, false);
        fill_entity(kind, def);
        kind->icon = mod_add_art(mod, ART_SPRITE, def->icon, false);
        mod_publish(mod);
    }
    return kind;
}

rkt_kind *rkt_add_weapon(rkt_mod *mod, const rkt_weapon_def *def) {
    rkt_kind_def shot = *def;
    shot.layer = RKT_SHOT;
    shot.sprite = text_or(def->sprite, "shot-bolt");
    rkt_kind *weapon =
        check_entity(mod, &shot) ? new_kind(mod, ROLE_WEAPON, def->name, def->description) : NULL;
    if (!weapon) {
        return NULL;
    }
    warn_of_idle_fields(mod, def, true);
    fill_entity(weapon, &shot);
    weapon->speed = given_or(def->speed, DEFAULT_SPEED);
    weapon->cooldown_ticks =
        ticks_in(max_float(or_default(def->cooldown, DEFAULT_COOLDOWN), SECONDS_PER_TICK));
    weapon->ammo = def->ammo ? def->ammo : DEFAULT_AMMO;
    weapon->hint = def->hint;
    weapon->blast_radius = def->blast_radius;
    const float flight = def->lifetime > 0 ? weapon->speed * def->lifetime : weapon->range;
    weapon->reach = or_default(def->reach, flight + def->blast_radius);
    weapon->icon = mod_add_art(mod, ART_SPRITE, text_or(def->icon, "icon-mod"), false);
    weapon->held = mod_add_art(mod, ART_SPRITE, text_or(def->held, "launcher"), true);
    weapon->sound = mod_add_art(mod, ART_SOUND, text_or(def->sound, "bolt"), false);
    mod_publish(mod);
    return weapon;
}

rkt_kind *rkt_add_rune(rkt_mod *mod, const rkt_rune_def *def) {
    rkt_kind *rune = new_kind(mod, ROLE_RUNE, def->name, def->description);
    if (rune) {
        rune->icon = mod_add_art(mod, ART_SPRITE, text_or(def->icon, "icon-rune"), false);
        mod_publish(mod);
    }
    return rune;
}

rkt_kind *rkt_add_status(rkt_mod *mod, const rkt_status_def *def) {
    rkt_kind *status = check_figure(mod, "speed", def->speed, FASTEST_PACE)
                           ? new_kind(mod, ROLE_STATUS, def->name, NULL)
                           : NULL;
    if (status) {
        status->speed = given_or(def->speed, 1);
        status->look.sprite = mod_add_art(mod, ART_SPRITE, def->sprite, false);
        mod_publish(mod);
    }
    return status;
}

rkt_kind *rkt_find_kind(rkt_mod *mod, const char *name) {
    struct problem problem;
    rkt_kind *kind = kinds_find(mod->game, mod, name, ANY_ROLE, &problem);
    if (!kind) {
        mod_fail(mod->game, mod, "%s", problem.text);
    }
    return kind;
}

bool rkt_add_death(rkt_mod *mod, const rkt_death_def *def) {
    const int faults = mod->faults;
    const rkt_kind *kind = rkt_find_kind(mod, def->kind);
    if (kind && kind->role >= ROLE_RUNE) {
        return mod_warn(mod->game, "\"%s\" is a rune or a status, and has no death", def->kind);
    }
    if (kind && add_death(mod, kind->name, def)) {
        mod_publish(mod);
    }
    return mod->faults == faults;
}
