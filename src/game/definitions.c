/* Turns a mod's definitions into kinds: checks them, fills in the defaults and adds their art. It
 * also keeps what one mod has changed in another's. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "match.h"

enum {
    MAX_KINDS_PER_MOD = 256,
    MAX_KEPT_TEXTS = 16384,
    DEFAULT_AMMO = 10,
    MOST_AMMO = 9999,
    MOST_IN_A_WAVE = 1000,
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
static const float LARGEST_SIZE = 512;

/* ---- The fields of a definition ---- */

enum field_type {
    FIELD_PLAIN, /* it is copied as it is */
    FIELD_NUMBER,
    FIELD_TEXT,
    FIELD_SPRITE,
    FIELD_TURNING_SPRITE,
    FIELD_SOUND
};

#define FIELD(member, type) \
    { #member, offsetof(rkt_kind_def, member), sizeof((rkt_kind_def){0}.member), FIELD_##type }

/* All but the name and the layer, which nobody can change. */
static const struct field {
    const char *name;
    size_t offset, size;
    enum field_type type;
} FIELDS[] = {
    FIELD(size, NUMBER),
    FIELD(speed, NUMBER),
    FIELD(range, NUMBER),
    FIELD(lifetime, NUMBER),
    FIELD(health, NUMBER),
    FIELD(damage, NUMBER),
    FIELD(knockback, NUMBER),
    FIELD(pierces, PLAIN),
    FIELD(cause, TEXT),
    FIELD(sprite, TURNING_SPRITE),
    FIELD(pose, PLAIN),
    FIELD(trail, TURNING_SPRITE),
    FIELD(glow, PLAIN),
    FIELD(death_animation, SPRITE),
    FIELD(death_sound, SOUND),
    FIELD(description, TEXT),
    FIELD(cooldown, NUMBER),
    FIELD(ammo, PLAIN),
    FIELD(hint, PLAIN),
    FIELD(blast_radius, NUMBER),
    FIELD(reach, NUMBER),
    FIELD(icon, SPRITE),
    FIELD(held, TURNING_SPRITE),
    FIELD(sound, SOUND),
    FIELD(hurt_sound, SOUND),
    FIELD(hit_sound, SOUND),
    FIELD(damaged_sprite, SPRITE),
    FIELD(wave, PLAIN), /* NOLINT(bugprone-sizeof-expression): it is the pointer that is copied */
    FIELD(height, NUMBER),
    FIELD(fuse, NUMBER),
    FIELD(charge, NUMBER),
    FIELD(walks, PLAIN),
    FIELD(lightness, NUMBER),
    FIELD(turn_rate, NUMBER),
    FIELD(tags, TEXT),
};

#define ALL_FIELDS (~(uint64_t)0)

static void *field_in(rkt_kind_def *def, const struct field *field) {
    return (char *)def + field->offset;
}

static const char *text_or(const char *text, const char *fallback) {
    return text ? text : fallback;
}

static float or_default(float value, float fallback) {
    return value > RKT_ZERO ? value : fallback;
}

/* A copy that lasts as long as the game. Equal ones are shared, so reloading costs no more. */
static const void *keep(rkt_mod *mod, const void *data, size_t size) {
    struct game *game = mod->game;
    for (size_t i = 0; i < game->kept.count; i++) {
        if (game->kept.items[i].size == size && memcmp(game->kept.items[i].data, data, size) == 0) {
            return game->kept.items[i].data;
        }
    }
    const struct bytes copy = {game->kept.count < MAX_KEPT_TEXTS ? malloc(size) : NULL, size};
    if (!copy.data || !ARRAY_PUSH(&game->kept, copy)) {
        free(copy.data);
        mod_fail(game, mod, "no room for another definition's text");
        return NULL;
    }
    return memcpy(copy.data, data, size);
}

static const char *keep_text(rkt_mod *mod, const char *text, size_t most_bytes) {
    char cut[DETAIL_BYTES];
    mod_copy_text(mod->game, cut, most_bytes, text);
    return text ? keep(mod, cut, strlen(cut) + 1) : NULL;
}

const char *definitions_keep_text(rkt_mod *mod, const char *text) {
    return keep_text(mod, text, TEXT_BYTES);
}

/* The scene's name for it. NULL stays NULL, and "" stays "". */
static const char *art_name(rkt_mod *mod, enum art_type type, const char *name, bool turns) {
    return name ? rkt_name_text(rkt_mod_world(mod), mod_add_art(mod, type, name, turns)) : NULL;
}

static bool check_figure(rkt_mod *mod, const char *field, float value, float most) {
    return (value >= 0 && value <= most) ||
           mod_fail(mod->game, mod, "%s must be from 0 to %.0f, but is %g", field, (double)most,
                    (double)value);
}

static bool check_wave(rkt_mod *mod, const rkt_wave_def *wave) {
    return (wave->first >= 1 || mod_fail(mod->game, mod, "a wave's first must be 1 or more")) &&
           check_figure(mod, "a wave's count", wave->count, MOST_IN_A_WAVE) &&
           check_figure(mod, "a wave's growth", wave->growth, MOST_IN_A_WAVE) &&
           check_figure(mod, "a wave's pack", (float)wave->pack, MOST_IN_A_WAVE);
}

static bool check_fields(rkt_mod *mod, rkt_kind_def *def) {
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (FIELDS[i].type == FIELD_NUMBER &&
            !check_figure(mod, FIELDS[i].name, *(float *)field_in(def, &FIELDS[i]),
                          LARGEST_FIGURE)) {
            return false;
        }
    }
    if ((unsigned)def->pose > RKT_UNSEEN || (unsigned)def->hint > RKT_TARGET) {
        return mod_fail(mod->game, mod, "there is no such pose or hint");
    }
    if (def->wave && def->health == 0) {
        return mod_fail(mod->game, mod, "a monster that joins the waves needs some health");
    }
    if ((def->walks || def->wave) && def->layer != RKT_MONSTER) {
        return mod_fail(mod->game, mod, "only a monster can walk or have a wave; set its layer");
    }
    return check_figure(mod, "size", def->size, LARGEST_SIZE) &&
           check_figure(mod, "height", def->height, LARGEST_SIZE) &&
           check_figure(mod, "ammo", (float)def->ammo, MOST_AMMO) &&
           (!def->wave || check_wave(mod, def->wave));
}

/* Makes those fields the game's own: it keeps their texts, and adds their art. */
static void adopt_fields(rkt_mod *mod, rkt_kind_def *def, uint64_t fields) {
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        const enum field_type type = fields >> i & 1 ? FIELDS[i].type : FIELD_PLAIN;
        void *value = field_in(def, &FIELDS[i]);
        const char **text = value;
        if (type == FIELD_NUMBER) {
            *(float *)value = given_or(*(float *)value, 0);
        } else if (type == FIELD_TEXT) {
            *text = keep_text(mod, *text, DETAIL_BYTES);
        } else if (type != FIELD_PLAIN) {
            const bool turns =
                type == FIELD_TURNING_SPRITE && (text != &def->sprite || def->pose == RKT_FLYING);
            *text = art_name(mod, type == FIELD_SOUND ? ART_SOUND : ART_SPRITE, *text, turns);
        }
    }
}

static const rkt_wave_def *keep_wave(rkt_mod *mod, const rkt_wave_def *given) {
    if (!given) {
        return NULL;
    }
    rkt_wave_def wave;
    memset(&wave, 0, sizeof wave); /* its padding is compared too */
    wave.first = given->first;
    wave.count = given_or(given->count, 1);
    wave.growth = given->growth;
    wave.pack = max_int(1, given->pack);
    wave.is_boss = given->is_boss;
    return keep(mod, &wave, sizeof wave);
}

/* A field that was filled in, and that this sort of kind has no use for. */
static void warn_of_idle_fields(rkt_mod *mod, const rkt_kind_def *def, bool is_weapon) {
    const bool is_shot = is_weapon || def->layer == RKT_SHOT;
    const struct {
        bool is_idle;
        const char *fields, *reason;
    } checks[] = {
        {is_weapon && def->layer != RKT_SHOT, "layer", "a weapon's is always shot"},
        {!is_weapon && (def->cooldown != 0 || def->ammo || def->held || def->sound ||
                        def->reach != 0 || def->charge != 0),
         "cooldown, ammo, held, sound, reach or charge", "they are for weapons"},
        {def->hint && is_weapon != (def->hint <= RKT_SHIELD), "hint",
         "attack, trap and shield are for weapons, and the rest for other kinds"},
        {!is_shot && (def->damage != 0 || def->knockback != 0), "damage or knockback",
         "only a shot hits by touching; see strike and melee"},
        {def->trail && *def->trail && def->pose != RKT_FLYING, "trail",
         "only a flying pose leaves one"},
        {!def->walks && (def->lightness != 0 || def->turn_rate != 0), "lightness or turn_rate",
         "they are for a monster that walks"},
        {def->size == RKT_ZERO || def->range == RKT_ZERO || def->cooldown == RKT_ZERO ||
             def->reach == RKT_ZERO,
         "size, range, cooldown or reach of zero", "it gets the default; give a small number"},
    };
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        if (checks[i].is_idle) {
            mod_warn(mod->game, "\"%s\" ignores its %s: %s", text_or(def->name, ""),
                     checks[i].fields, checks[i].reason);
        }
    }
}

/* ---- New kinds ---- */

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

static void publish_if_in_play(rkt_mod *mod) {
    if (mod->in_play) {
        definitions_publish(mod->game);
    }
}

/* `def` has had its defaults filled in. The kind goes at the end of the mod's list. */
static rkt_kind *add(rkt_mod *mod, enum role role, rkt_kind_def def) {
    if (!check_fields(mod, &def) || !check_name(mod, def.name, role)) {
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
    kind->def.wave = keep_wave(mod, def.wave);
    adopt_fields(mod, &kind->def, ALL_FIELDS);
    kind->original = kind->def;
    kind_digest(kind);

    rkt_kind **end = &mod->kinds;
    while (*end) {
        end = &(*end)->next_in_mod;
    }
    *end = kind;
    publish_if_in_play(mod);
    return kind;
}

static rkt_kind_def with_defaults(rkt_kind_def def) {
    def.size = def.size < 0 ? def.size : or_default(def.size, DEFAULT_SIZE);
    def.range = def.range < 0 ? def.range : or_default(def.range, DEFAULT_RANGE);
    def.lightness = def.walks && def.lightness == 0 ? 1 : def.lightness;
    def.death_animation = text_or(def.death_animation, "fizzle");
    return def;
}

rkt_kind *definitions_add_own(struct game *game, const rkt_kind_def *def) {
    return add(game->own_mod, ROLE_ENGINE, *def);
}

rkt_kind *rkt_add_kind(rkt_mod *mod, const rkt_kind_def *def) {
    rkt_kind_def given = *def;
    if (def->layer == RKT_WIZARD || (unsigned)def->layer >= RKT_BLAST) {
        mod_fail(mod->game, mod, "the layer must be shot, monster, prop, hazard or pickup");
        return NULL;
    }
    if (!check_fields(mod, &given)) {
        return NULL;
    }
    warn_of_idle_fields(mod, def, false);
    given.held = given.sound = NULL;
    return add(mod, ROLE_ENTITY, with_defaults(given));
}

rkt_kind *rkt_add_weapon(rkt_mod *mod, const rkt_weapon_def *def) {
    rkt_kind_def weapon = *def;
    weapon.layer = RKT_SHOT;
    if (!check_fields(mod, &weapon)) {
        return NULL;
    }
    warn_of_idle_fields(mod, def, true);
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
    const char *art = art_name(mod, ART_SPRITE, def->art, false);
    rkt_kind *rune = add(mod, ROLE_RUNE,
                         (rkt_kind_def){.name = def->name,
                                        .description = def->description,
                                        .icon = text_or(def->icon, "icon-rune"),
                                        .tags = def->tags});
    if (rune) {
        rune->art = art;
        rune->spares_wizard = def->spares_wizard;
        for (int i = 0; i < RKT_MAX_LEVEL; i++) {
            rune->levels[i] = keep_text(mod, def->levels[i], LEVEL_TEXT_BYTES);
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
    const char *art = art_name(mod, ART_SPRITE, def->art, false);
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
        sort->weapon = keep_text(mod, def->weapon, TEXT_BYTES);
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
    if (!check_figure(mod, "speed", def->speed, FASTEST_PACE)) {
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
    return check_figure(mod, "score_limit", (float)def->score_limit, HIGHEST_SCORE_LIMIT) &&
           check_figure(mod, "time_limit", def->time_limit, LARGEST_FIGURE) &&
           check_figure(mod, "respawn", def->respawn, LARGEST_FIGURE);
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
        mode->mode.music = text_or(art_name(mod, ART_MUSIC, def->music, false), "battle");
        mode->mode.arena = keep_text(mod, def->arena, TEXT_BYTES);
        mode->mode.score_name = keep_text(mod, text_or(def->score_name, "Score"), NOTE_BYTES);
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
        publish_if_in_play(mod);
    }
    return mod->faults == faults;
}

/* ---- Changing a kind ---- */

static struct redefinition *redefinition_of(const rkt_mod *mod, const rkt_kind *kind) {
    for (size_t i = 0; i < mod->redefinitions.count; i++) {
        if (mod->redefinitions.items[i].kind == kind->number) {
            return &mod->redefinitions.items[i];
        }
    }
    return NULL;
}

static void copy_fields(rkt_kind_def *to, rkt_kind_def from, uint64_t fields) {
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (fields >> i & 1) {
            memcpy(field_in(to, &FIELDS[i]), field_in(&from, &FIELDS[i]), FIELDS[i].size);
        }
    }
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
            copy_fields(&def, change->def, change->fields);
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

static uint64_t fields_that_differ(rkt_kind_def a, rkt_kind_def b) {
    uint64_t fields = 0;
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        const void *x = field_in(&a, &FIELDS[i]);
        const void *y = field_in(&b, &FIELDS[i]);
        const bool is_text = FIELDS[i].type >= FIELD_TEXT;
        const int difference = is_text ? strcmp(text_or(*(const char *const *)x, ""),
                                                text_or(*(const char *const *)y, ""))
                                       : memcmp(x, y, FIELDS[i].size);
        fields |= (uint64_t)(difference != 0) << i;
    }
    return fields;
}

bool rkt_redefine(rkt_mod *mod, const char *kind, const rkt_kind_def *def) {
    const int faults = mod->faults;
    const rkt_kind *found = rkt_find_kind(mod, kind);
    rkt_kind_def wanted = *def;
    if (!found || !check_fields(mod, &wanted)) {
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
    if (found->role == ROLE_STATUS && !check_figure(mod, "speed", wanted.speed, FASTEST_PACE)) {
        return false;
    }
    if (!redefinition_of(mod, found) &&
        !ARRAY_PUSH(&mod->redefinitions, (struct redefinition){.kind = found->number})) {
        return mod_fail(mod->game, mod, "out of memory");
    }
    wanted.wave = wanted.wave == current.wave ? current.wave : keep_wave(mod, wanted.wave);
    wanted.ammo = found->role == ROLE_WEAPON ? max_int(1, wanted.ammo) : wanted.ammo;
    const uint64_t fields = fields_that_differ(wanted, current);
    adopt_fields(mod, &wanted, fields);
    struct redefinition *change = redefinition_of(mod, found);
    copy_fields(&change->def, wanted, fields);
    change->fields |= fields;
    mod->game->has_redefined = true;
    publish_if_in_play(mod);
    return mod->faults == faults;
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

static void apply_redefinitions(rkt_kind *kind) {
    const rkt_kind_def def = definition_for(NULL, kind);
    if (fields_that_differ(def, kind->def)) {
        kind->def = def;
        kind_digest(kind);
        hud_write_cards(kind);
    }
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
            apply_redefinitions(kind);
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
}
