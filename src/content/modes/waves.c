/* Who comes in each wave, and when. No monster is named here: each says so in its definition. */
#include "monsters/monster.h"
#include "parts.h"

enum {
    LAST_GENTLE_WAVE = 8,
    LAST_GROWING_WAVE = 36 /* far past anybody's reach, and short of any overflow */
};

/* Each wave has this many times the health and the damage of the one before. Runes multiply each
 * other, so after a while the monsters must grow faster still. */
static const float GROWTH = 1.06F;
static const float LATE_GROWTH = 1.3F;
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

/* Adds the bosses that are due, or else the others. */
static void enlist(rkt_world *world, struct wave *wave, bool bosses, float share) {
    const int round = rkt_this_match(world).round;
    for (int i = 0; rkt_list(world, RKT_KINDS, i) && wave->breed_count < MOST_BREEDS; i++) {
        const char *kind = rkt_list(world, RKT_KINDS, i);
        const rkt_wave_def *def = rkt_definition(world, kind).wave;
        if (!def || def->is_boss != bosses || round < def->first ||
            (bosses && round % def->first != 0)) {
            continue;
        }
        const float since =
            rkt_max(0, rkt_min((float)round, LAST_GROWING_WAVE) - (float)def->first);
        const float count = rkt_min((def->count + def->growth * since) * share, MOST_OF_A_BREED);
        if (count > 0) {
            wave->breeds[wave->breed_count++] =
                (struct breed){kind, (int)rkt_max(1, roundf(count)),
                               (int16_t)rkt_min((float)def->pack, MOST_MONSTERS), bosses};
        }
    }
}

void wave_plan(rkt_world *world, struct wave *wave) {
    const float number = rkt_min((float)rkt_this_match(world).round, LAST_GROWING_WAVE);
    *wave = (struct wave){.toughness = rkt_pow(GROWTH, number - 1) *
                                       rkt_pow(LATE_GROWTH, rkt_max(0, number - LAST_GENTLE_WAVE))};
    enlist(world, wave, true, 1);
    enlist(world, wave, false, portal_crowd(world) * (wave->breed_count ? SHARE_WITH_BOSS : 1));
    wave->seconds_per_monster = ARRIVAL_SECONDS / rkt_max(1, (float)wave_count_to_come(wave));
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
        .toughness = wave->toughness * (breed->is_boss ? portal_crowd(world) : 1),
    };
    int sent = 0;
    for (; sent < breed->pack && sent < room && breed->to_come > 0; sent++) {
        portal_summon(world, &monster);
        breed->to_come--;
    }
    wave->last_arrival = now;
    wave->next_at = now + (float)sent * wave->seconds_per_monster;
}
