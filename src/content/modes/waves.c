/* Who comes in each wave, and when. No monster is named here: each one's definition says how early
 * it can come and in what numbers, and the seed chooses among them. */
#include "monsters/monster.h"
#include "parts.h"

enum {
    WAVES_PER_BOSS = 5,
    MOST_DRAWN = 4, /* kinds in one wave, beside a boss */
    LAST_GENTLE_WAVE = 14,
    LAST_GROWING_WAVE = 36 /* far past anybody's reach, and short of any overflow */
};

/* Each wave has this many times the health and the damage of the one before. Runes multiply each
 * other, so after a while the monsters must grow faster still. */
static const float GROWTH = 1.06F;
static const float LATE_GROWTH = 1.3F;
static const float BOSS_HEALTH = 1200;
static const float SHARE_WITH_BOSS = 0.4F;
static const float ARRIVAL_SECONDS = 12; /* from the first of a wave to the last */
static const float MOST_OF_A_BREED = 100000;

int wave_count_to_come(const struct wave *wave) {
    int count = 0;
    for (int i = 0; i < wave->breed_count; i++) {
        count += wave->breeds[i].to_come;
    }
    return count;
}

static void enlist(rkt_world *world, struct wave *wave, const char *kind, float share) {
    const rkt_wave_def *def = rkt_definition(world, kind).wave;
    const float round = rkt_min((float)rkt_this_match(world).round, LAST_GROWING_WAVE);
    const float since = rkt_max(0, round - (float)def->first);
    const float count = rkt_min((def->count + def->growth * since) * share, MOST_OF_A_BREED);
    if (count > 0 && wave->breed_count < MOST_BREEDS) {
        wave->breeds[wave->breed_count++] =
            (struct breed){kind, (int)rkt_max(1, roundf(count)),
                           (int16_t)rkt_min((float)def->pack, MOST_MONSTERS), def->is_boss};
    }
}

/* Whether it is the seed that says when this kind comes. Any other comes whenever it is due. */
static bool is_drawn(rkt_world *world, const char *kind) {
    return rkt_has_tag(world, kind, "boss") || monster_has_threat(world, kind);
}

static bool has_come_of_age(rkt_world *world, const char *kind, bool is_boss) {
    const rkt_wave_def *def = rkt_definition(world, kind).wave;
    return def && def->is_boss == is_boss && rkt_this_match(world).round >= def->first;
}

static void enlist_regulars(rkt_world *world, struct wave *wave, bool bosses, float share) {
    const int round = rkt_this_match(world).round;
    for (int i = 0; rkt_list(world, RKT_KINDS, i); i++) {
        const char *kind = rkt_list(world, RKT_KINDS, i);
        if (has_come_of_age(world, kind, bosses) && !is_drawn(world, kind) &&
            (!bosses || round % rkt_definition(world, kind).wave->first == 0)) {
            enlist(world, wave, kind, share);
        }
    }
}

static bool is_enlisted(const struct wave *wave, const char *kind) {
    for (int i = 0; i < wave->breed_count; i++) {
        if (strcmp(wave->breeds[i].kind, kind) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_met(rkt_world *world, const struct acquaintance *met, const char *kind) {
    const rkt_name name = rkt_intern(world, kind);
    for (int i = 0; i < met->count; i++) {
        if (met->kinds[i] == name) {
            return true;
        }
    }
    return false;
}

struct wish {
    bool is_boss;
    bool is_new;
};

/* One of those that fit the wish, each as likely as the next; or NULL. */
static const char *draw_kind(rkt_world *world, const struct wave *wave,
                             const struct acquaintance *met, struct wish wish) {
    const char *drawn = NULL;
    int seen = 0;
    for (int i = 0; rkt_list(world, RKT_KINDS, i); i++) {
        const char *kind = rkt_list(world, RKT_KINDS, i);
        if (has_come_of_age(world, kind, wish.is_boss) && is_drawn(world, kind) &&
            !is_enlisted(wave, kind) && has_met(world, met, kind) != wish.is_new &&
            random_below(world, ++seen) == 0) {
            drawn = kind;
        }
    }
    return drawn;
}

/* If none is as new as was wished, or as familiar, the other sort will do. */
static void enlist_drawn(rkt_world *world, struct wave *wave, struct acquaintance *met,
                         struct wish wish, float share) {
    const char *kind = draw_kind(world, wave, met, wish);
    if (!kind) {
        wish.is_new = !wish.is_new;
        kind = draw_kind(world, wave, met, wish);
    }
    if (!kind) {
        return;
    }
    enlist(world, wave, kind, share);
    if (wish.is_new && met->count < MOST_BREEDS) {
        met->kinds[met->count++] = rkt_intern(world, kind);
        wave->newcomer = wave->newcomer ? wave->newcomer : kind;
    }
}

/* Each wave brings one thing that is new, a boss or else a monster, among others that are not. */
void wave_plan(rkt_world *world, struct wave *wave, struct acquaintance *met) {
    const int round = rkt_this_match(world).round;
    const float number = rkt_min((float)round, LAST_GROWING_WAVE);
    *wave = (struct wave){.toughness = rkt_pow(GROWTH, number - 1) *
                                       rkt_pow(LATE_GROWTH, rkt_max(0, number - LAST_GENTLE_WAVE))};
    if (round % WAVES_PER_BOSS == 0) {
        enlist_drawn(world, wave, met, (struct wish){.is_boss = true, .is_new = true}, 1);
    }
    enlist_regulars(world, wave, true, 1);

    const float share = portal_crowd(world) * (wave->breed_count ? SHARE_WITH_BOSS : 1);
    for (int i = 0; i < round && i < MOST_DRAWN; i++) {
        enlist_drawn(world, wave, met, (struct wish){.is_new = i == 0 && !wave->newcomer}, share);
    }
    enlist_regulars(world, wave, false, share);
    wave->seconds_per_monster = ARRIVAL_SECONDS / rkt_max(1, (float)wave_count_to_come(wave));
}

/* A boss of the Tower has the health to face a build of many runes, and here it meets far fewer. */
static float toughness_of(rkt_world *world, const struct wave *wave, const struct breed *breed) {
    const float health = rkt_max(1, rkt_definition(world, breed->kind).health);
    const float resized = rkt_has_tag(world, breed->kind, "boss") ? BOSS_HEALTH / health : 1;
    return wave->toughness * resized * (breed->is_boss ? portal_crowd(world) : 1);
}

/* The bosses lead, and the rest come in any order. */
static struct breed *draw_breed(rkt_world *world, struct wave *wave) {
    int drawn = random_below(world, wave_count_to_come(wave));
    struct breed *breed = wave->breeds;
    while (drawn >= breed->to_come && !(breed->is_boss && breed->to_come > 0)) {
        drawn -= breed->to_come;
        breed++;
    }
    return breed;
}

void wave_send(rkt_world *world, struct wave *wave, int room) {
    const float now = rkt_this_match(world).seconds;
    if (room <= 0 || now < wave->next_at || wave_count_to_come(wave) == 0) {
        return;
    }
    const rkt_vec spot = portal_find_spot(world);
    if (is_nowhere(spot)) {
        return;
    }
    struct breed *breed = draw_breed(world, wave);
    const rkt_child_def monster = {
        .kind = breed->kind,
        .position = spot,
        .power = wave->toughness,
        .toughness = toughness_of(world, wave, breed),
    };
    int sent = 0;
    for (; sent < breed->pack && sent < room && breed->to_come > 0; sent++) {
        portal_summon(world, &monster);
        breed->to_come--;
    }
    wave->last_arrival = now;
    wave->next_at = now + (float)sent * wave->seconds_per_monster;
}
