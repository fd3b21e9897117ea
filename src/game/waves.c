#include "waves.h"

#include "game_state.h"

enum {
    BOSS_EVERY = 5,
    ARRIVAL_TICKS = 12 * TICKS_PER_SECOND, /* from the first of a wave to the last */
    LAST_GENTLE_WAVE = 8,
    LAST_GROWING_WAVE = 36 /* far past anybody's reach, and short of any overflow */
};

/* Each wave has this many times the health and the damage of the one before. Runes multiply each
 * other, so after a while the monsters must grow faster still. */
static const float GROWTH = 1.06F;
static const float LATE_GROWTH = 1.3F;
static const float SHARE_PER_FRIEND = 0.6F; /* more monsters, for each player after the first */
static const float SHARE_WITH_BOSS = 0.4F;

/* For one player. */
static const struct {
    const struct breed *breed;
    int first_wave;
    float at_first, more_each_wave;
    int pack; /* how many come by one portal */
} ROSTER[BREED_COUNT] = {
    {&LICH, BOSS_EVERY, 0, 0, 1}, {&GOLEM, 4, 1, 0.5F, 1}, {&BLOATER, 3, 2, 0.7F, 1},
    {&HEXER, 2, 2, 0.8F, 1},      {&IMP, 1, 9, 4, 3},
};

enum {
    BOSS_ROW = 0,
    IMP_ROW = BREED_COUNT - 1
};

static int count_to_come(const struct wave *wave) {
    int count = 0;
    for (int row = 0; row < BREED_COUNT; row++) {
        count += wave->to_come[row];
    }
    return count;
}

/* A tenth each of the bigger breeds, and imps for the rest. */
static void plan_by_size(struct wave *wave, int size) {
    for (int row = BOSS_ROW + 1; row < IMP_ROW; row++) {
        wave->to_come[row] = size / 10;
    }
    wave->to_come[IMP_ROW] = size - count_to_come(wave);
}

static void plan_by_roster(struct wave *wave, int number, float crowd) {
    for (int row = 0; row < BREED_COUNT; row++) {
        const int since = number - ROSTER[row].first_wave;
        const float count = ROSTER[row].at_first + ROSTER[row].more_each_wave * (float)since;
        wave->to_come[row] = since < 0 ? 0 : round_int(count * crowd);
    }
    wave->ticks_per_monster = (uint32_t)max_int(1, ARRIVAL_TICKS / max_int(1, count_to_come(wave)));
}

void wave_plan(struct game *game) {
    struct match_record *match = &game->scene.match;
    struct horde *horde = &game->horde;
    struct wave *wave = &game->wave;
    const int number = min_int(match->round, LAST_GROWING_WAVE);
    const float crowd = 1 + SHARE_PER_FRIEND * (float)max_int(0, match->player_count - 1);
    const bool boss = match->round % BOSS_EVERY == 0;
    *wave = (struct wave){.last_arrival = game_now(game)};
    if (game->rules.first_wave_size > 0 && match->round == game->rules.first_wave) {
        plan_by_size(wave, game->rules.first_wave_size);
    } else {
        plan_by_roster(wave, number, boss ? crowd * SHARE_WITH_BOSS : crowd);
        wave->to_come[BOSS_ROW] = boss;
    }
    horde->toughness = horde->ferocity =
        powf(GROWTH, (float)(number - 1)) *
        powf(LATE_GROWTH, (float)max_int(0, number - LAST_GENTLE_WAVE));
    horde->boss_toughness = crowd;
    match->monsters_left = count_to_come(wave);
    match->boss = 0;
}

/* The boss leads, and the rest come in any order. */
static int draw_row(struct game *game) {
    const struct wave *wave = &game->wave;
    int drawn = wave->to_come[BOSS_ROW] ? 0 : game_random_below(game, count_to_come(wave));
    int row = 0;
    while (row < IMP_ROW && drawn >= wave->to_come[row]) {
        drawn -= wave->to_come[row++];
    }
    return row;
}

/* Returns how many were sent, which is none if there is nowhere for them to come in. */
static int send_pack(struct game *game, int room) {
    struct wave *wave = &game->wave;
    rkt_vec position;
    if (!horde_find_entrance(game, &position)) {
        return 0;
    }
    const int row = draw_row(game);
    const int count = min_int(min_int(ROSTER[row].pack, wave->to_come[row]), room);
    for (int i = 0; i < count; i++) {
        horde_summon(game, ROSTER[row].breed, position);
    }
    wave->to_come[row] -= count;
    wave->last_arrival = game_now(game);
    wave->next_at = game_now(game) + (uint32_t)count * wave->ticks_per_monster;
    return count;
}

void wave_update(struct game *game) {
    struct match_record *match = &game->scene.match;
    const struct wave *wave = &game->wave;
    int room = MOST_MONSTERS - horde_count(game);
    for (int sent = 1;
         sent > 0 && room > 0 && count_to_come(wave) > 0 && game_now(game) >= wave->next_at;) {
        sent = send_pack(game, room);
        room -= sent;
    }
    match->monsters_left = horde_count(game) + count_to_come(wave);
    if (!rkt_alive(game->scene.world, match->boss)) {
        match->boss = 0;
    }
}
