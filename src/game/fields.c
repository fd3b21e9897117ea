#include "fields.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "game_state.h"

enum {
    MAX_KEPT_TEXTS = 16384,
    MOST_AMMO = 9999,
    MOST_IN_A_WAVE = 1000
};

static const float LARGEST_SIZE = 512;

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
    FIELD(knockback_scale, NUMBER),
    FIELD(turn_rate, NUMBER),
    FIELD(tags, TEXT),
};

static void *field_in(rkt_kind_def *def, const struct field *field) {
    return (char *)def + field->offset;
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

const char *fields_keep_text(rkt_mod *mod, const char *text, size_t most_bytes) {
    char cut[DETAIL_BYTES];
    mod_copy_text(mod->game, cut, most_bytes, text);
    return text ? keep(mod, cut, strlen(cut) + 1) : NULL;
}

const char *fields_art_name(rkt_mod *mod, enum art_type type, const char *name, bool turns) {
    return name ? rkt_name_text(rkt_mod_world(mod), mod_add_art(mod, type, name, turns)) : NULL;
}

bool fields_check_figure(rkt_mod *mod, const char *field, float value, float most) {
    return (value >= 0 && value <= most) ||
           mod_fail(mod->game, mod, "%s must be from 0 to %.0f, but is %g", field, (double)most,
                    (double)value);
}

static bool check_wave(rkt_mod *mod, const rkt_wave_def *wave) {
    return (wave->first >= 1 || mod_fail(mod->game, mod, "a wave's first must be 1 or more")) &&
           fields_check_figure(mod, "a wave's count", wave->count, MOST_IN_A_WAVE) &&
           fields_check_figure(mod, "a wave's growth", wave->growth, MOST_IN_A_WAVE) &&
           fields_check_figure(mod, "a wave's pack", (float)wave->pack, MOST_IN_A_WAVE);
}

bool fields_check(rkt_mod *mod, rkt_kind_def *def) {
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (FIELDS[i].type == FIELD_NUMBER &&
            !fields_check_figure(mod, FIELDS[i].name, *(float *)field_in(def, &FIELDS[i]),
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
    return fields_check_figure(mod, "size", def->size, LARGEST_SIZE) &&
           fields_check_figure(mod, "height", def->height, LARGEST_SIZE) &&
           fields_check_figure(mod, "ammo", (float)def->ammo, MOST_AMMO) &&
           (!def->wave || check_wave(mod, def->wave));
}

void fields_adopt(rkt_mod *mod, rkt_kind_def *def, uint64_t fields) {
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        const enum field_type type = fields >> i & 1 ? FIELDS[i].type : FIELD_PLAIN;
        void *value = field_in(def, &FIELDS[i]);
        const char **text = value;
        if (type == FIELD_NUMBER) {
            *(float *)value = given_or(*(float *)value, 0);
        } else if (type == FIELD_TEXT) {
            *text = fields_keep_text(mod, *text, DETAIL_BYTES);
        } else if (type != FIELD_PLAIN) {
            const bool turns =
                type == FIELD_TURNING_SPRITE && (text != &def->sprite || def->pose == RKT_FLYING);
            *text =
                fields_art_name(mod, type == FIELD_SOUND ? ART_SOUND : ART_SPRITE, *text, turns);
        }
    }
}

const rkt_wave_def *fields_keep_wave(rkt_mod *mod, const rkt_wave_def *given) {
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

void fields_warn_of_idle(rkt_mod *mod, const rkt_kind_def *def, bool is_weapon) {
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
        {!def->walks && (def->knockback_scale != 0 || def->turn_rate != 0),
         "knockback_scale or turn_rate", "they are for a monster that walks"},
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

void fields_copy(rkt_kind_def *to, rkt_kind_def from, uint64_t fields) {
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (fields >> i & 1) {
            memcpy(field_in(to, &FIELDS[i]), field_in(&from, &FIELDS[i]), FIELDS[i].size);
        }
    }
}

uint64_t fields_that_differ(rkt_kind_def a, rkt_kind_def b) {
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
