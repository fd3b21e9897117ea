/* Each walk_ function goes through the fields of a struct in order. It packs or unpacks as the
 * walker says, so the two directions can't disagree. */
#include "layout.h"

#include <string.h>

#include "scalar.h"
#include "ticks.h"
#include "wire.h"

enum {
    MOST_STEPS = 1 << 30,
    MOST_AMOUNT = 1 << 24,
    WIDEST_BLAST = 512,
    HIGHEST_LIFT = 256
};

/* A float is sent as a whole number of steps, with this many to one of its own units. */
enum {
    SIZE_STEPS = 4,
    CUE_POSITION_STEPS = 2,
    DIRECTION_STEPS = 32,
    REVIVAL_STEPS = 32
};

_Static_assert(MAX_PLAYERS == 20 && MAX_WEAPONS == 64 && MAX_RUNES == 32 && MAX_STATUSES == 4 &&
                   MAX_PLAYER_NAME == 32,
               "old replays have these sizes");
_Static_assert(CUE_KILL == 9 && FIGURE_FLYING == 6 && MATCH_OVER == 3 && MODE_RANGE == 4,
               "old replays have these numbers, so add only to the end of their lists");

struct walker {
    bool packs;
    int32_t *to;         /* if it does */
    const int32_t *from; /* if it doesn't */
    const struct name_map *name_map;
    int next;
    bool failed;
};

static int32_t walk_word(struct walker *walker, int32_t value, int32_t least, int32_t most) {
    if (walker->packs) {
        walker->to[walker->next++] = clamp_int(value, least, most);
        return value;
    }
    const int32_t word = walker->from[walker->next++];
    walker->failed = walker->failed || word < least || word > most;
    return clamp_int(word, least, most);
}

static void walk_int(struct walker *walker, int *value, int least, int most) {
    *value = walk_word(walker, *value, least, most);
}

static void walk_bool(struct walker *walker, bool *value) {
    *value = walk_word(walker, *value, 0, 1);
}

static void walk_bits(struct walker *walker, uint32_t *value) {
    *value = (uint32_t)walk_word(walker, (int32_t)*value, INT32_MIN, INT32_MAX);
}

/* One higher, so that nobody is zero, which costs nothing to send. */
static void walk_index(struct walker *walker, int *index, int count) {
    *index = walk_word(walker, *index + 1, 0, count) - 1;
}

static void walk_float(struct walker *walker, float *value, float steps) {
    const int whole = round_int(clamp_float(*value * steps, (float)-MOST_STEPS, (float)MOST_STEPS));
    *value = (float)walk_word(walker, whole, -MOST_STEPS, MOST_STEPS) / steps;
}

static void walk_size(struct walker *walker, float *size) {
    *size = (float)walk_word(walker, round_int(*size * SIZE_STEPS), 0, MOST_AMOUNT) / SIZE_STEPS;
}

static void walk_angle(struct walker *walker, float *angle) {
    const int turn = round_int(rkt_turn_between(0, *angle) * FULL_TURN / (2 * RKT_PI));
    *angle = (float)walk_word(walker, turn, -FULL_TURN / 2, FULL_TURN / 2) * 2 * RKT_PI / FULL_TURN;
}

static void walk_vec(struct walker *walker, rkt_vec *value, float steps) {
    walk_float(walker, &value->x, steps);
    walk_float(walker, &value->y, steps);
}

static void walk_name(struct walker *walker, rkt_name *name) {
    const int32_t word =
        walk_word(walker, (int32_t)*name, 0,
                  walker->packs ? RKT_MAX_NAMES : (int32_t)walker->name_map->name_count);
    *name = walker->packs ? *name : walker->name_map->names[word];
}

static void walk_id(struct walker *walker, rkt_id *id) {
    const int32_t serial = walk_word(walker, (int32_t)(rkt_serial(*id) & INT32_MAX), 0, INT32_MAX);
    *id = walker->packs ? *id : walker->name_map->id_of(walker->name_map->user, (uint32_t)serial);
}

/* Four bytes to a word. */
static void walk_text(struct walker *walker, char *text, size_t size) {
    const size_t length = strlen(text);
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word = 0;
        for (size_t i = 0; i < 4 && at + i < length; i++) {
            word |= (uint32_t)(uint8_t)text[at + i] << 8 * i;
        }
        walk_bits(walker, &word);
        for (size_t i = 0; !walker->packs && i < 4; i++) {
            text[at + i] = (char)(word >> 8 * i & 255);
        }
    }
    if (!walker->packs) {
        text[size - 1] = '\0';
        wire_clean_text(text);
    }
}

/* In the order of enum entity_word. */
static void walk_entity_state(struct walker *walker, struct entity_state *seen) {
    struct look *look = &seen->look;
    walk_vec(walker, &seen->position, FINE);
    walk_vec(walker, &seen->velocity, (float)FINE / TICKS_PER_SECOND);
    walk_angle(walker, &seen->facing);
    walk_int(walker, &look->health, 0, MOST_AMOUNT);
    look->statuses = (unsigned)walk_word(walker, (int32_t)look->statuses, 0, 255);
    walk_name(walker, &seen->kind);
    walk_int(walker, &seen->layer, 0, RKT_MAX_LAYERS - 1);
    walk_size(walker, &seen->size.x);
    walk_size(walker, &seen->size.y);
    look->figure = (enum figure)walk_word(walker, (int32_t)look->figure, 0, FIGURE_FLYING);
    walk_name(walker, &look->sprite);
    walk_index(walker, &look->player, MAX_PLAYERS);
    walk_id(walker, &look->owner);
    walk_bool(walker, &look->is_shot);
    walk_name(walker, &look->trail);
    walk_bits(walker, &look->glow);
    walk_int(walker, &look->max_health, 0, MOST_AMOUNT);
    walk_name(walker, &look->held);
    walk_name(walker, &look->label);
    walk_name(walker, &look->damaged_sprite);
    walk_int(walker, &look->height, 0, HIGHEST_LIFT);
    for (int i = 0; i < MAX_STATUSES; i++) {
        walk_name(walker, &look->overlays[i]);
    }
}

static void walk_cue(struct walker *walker, struct cue *cue) {
    cue->type = (enum cue_type)walk_word(walker, (int32_t)cue->type, 0, CUE_KILL);
    walk_id(walker, &cue->id);
    walk_vec(walker, &cue->position, CUE_POSITION_STEPS);
    walk_index(walker, &cue->player, MAX_PLAYERS);
    walk_name(walker, &cue->name);
    walk_name(walker, &cue->sound);
    walk_vec(walker, &cue->direction, DIRECTION_STEPS);
    walk_int(walker, &cue->amount, 0, cue->type == CUE_BLAST ? WIDEST_BLAST : MOST_AMOUNT);
    walk_id(walker, &cue->source);
    walk_bits(walker, &cue->glow);
    walk_int(walker, &cue->victim, 0, MAX_PLAYERS - 1);
}

static void walk_rune(struct walker *walker, struct rune_slot *rune) {
    walk_name(walker, &rune->name);
    walk_name(walker, &rune->icon);
    walk_int(walker, &rune->level, 0, 9);
}

static void walk_belongings(struct walker *walker, struct player_record *player) {
    walk_int(walker, &player->weapon_count, 0, MAX_WEAPONS);
    walk_int(walker, &player->held, 0, MAX_WEAPONS - 1);
    for (int i = 0; i < MAX_WEAPONS; i++) {
        walk_int(walker, &player->weapons[i].ammo, ENDLESS, MOST_AMOUNT);
        walk_name(walker, &player->weapons[i].name);
        walk_name(walker, &player->weapons[i].icon);
    }
    /* Every player has a slot for every rune, and only those with a level are worth sending. */
    for (int i = 0; i < MAX_RUNES; i++) {
        player->runes[i] = player->runes[i].level > 0 ? player->runes[i] : (struct rune_slot){0};
        walk_rune(walker, &player->runes[i]);
    }
    walk_int(walker, &player->offer_count, 0, RUNE_OFFERS);
    for (int i = 0; i < RUNE_OFFERS; i++) {
        walk_rune(walker, &player->offers[i].rune);
        walk_text(walker, player->offers[i].description, sizeof player->offers[i].description);
    }
}

static void walk_player(struct walker *walker, struct player_record *player) {
    walk_bits(walker, &player->reload.from);
    walk_bits(walker, &player->reload.until);
    walk_bits(walker, &player->dash.from);
    walk_bits(walker, &player->dash.until);
    walk_id(walker, &player->wizard);
    walk_bits(walker, &player->respawn_at);
    walk_id(walker, &player->grave);
    walk_float(walker, &player->revival, REVIVAL_STEPS);
    walk_int(walker, &player->score, -MOST_AMOUNT, MOST_AMOUNT);
    walk_int(walker, &player->kills, 0, MOST_AMOUNT);
    walk_int(walker, &player->deaths, 0, MOST_AMOUNT);
    walk_int(walker, &player->ping, 0, 9999);
    walk_bits(walker, &player->ticket);
    walk_bool(walker, &player->bot);
    walk_int(walker, &player->colour, 0, MAX_PLAYERS - 1);
    walk_index(walker, &player->team, TEAM_COUNT);
    walk_text(walker, player->name, sizeof player->name);
    walk_belongings(walker, player);
    walk_int(walker, &player->career.kills, 0, MOST_AMOUNT);
    walk_int(walker, &player->career.deaths, 0, MOST_AMOUNT);
    walk_text(walker, player->skill, sizeof player->skill);
}

static void walk_header(struct walker *walker, struct match_record *match) {
    match->mode = (enum game_mode)walk_word(walker, (int32_t)match->mode, 0, MODE_COUNT - 1);
    match->phase = (enum match_phase)walk_word(walker, (int32_t)match->phase, 0, MATCH_OVER);
    walk_bits(walker, &match->number);
    walk_bits(walker, &match->phase_began);
    walk_bits(walker, &match->phase_ends);
    walk_int(walker, &match->score_limit, 0, MOST_AMOUNT);
    walk_index(walker, &match->winner, MAX_PLAYERS);
    walk_index(walker, &match->winning_team, TEAM_COUNT);
    walk_int(walker, &match->team_scores[0], -MOST_AMOUNT, MOST_AMOUNT);
    walk_int(walker, &match->team_scores[1], -MOST_AMOUNT, MOST_AMOUNT);
    walk_int(walker, &match->round, 0, MOST_AMOUNT);
    walk_int(walker, &match->monsters_left, 0, MOST_AMOUNT);
    walk_id(walker, &match->boss);
    walk_bool(walker, &match->closing_in);
    walk_vec(walker, &match->safe.min, FINE);
    walk_vec(walker, &match->safe.max, FINE);
    walk_int(walker, &match->player_count, 0, MAX_PLAYERS);
    walk_text(walker, match->departed_winner, sizeof match->departed_winner);
}

/* The header and each player have spare words after them, for later versions. */
static void walk_match(struct walker *walker, struct match_record *match) {
    walk_header(walker, match);
    for (int i = 0; i < match->player_count; i++) {
        walker->next = HEADER_WORDS + i * PLAYER_WORDS;
        walk_player(walker, &match->players[i]);
    }
}

void pack_entity_state(const struct entity_state *entity_state, int32_t words[ENTITY_WORDS]) {
    struct entity_state copy = *entity_state;
    walk_entity_state(&(struct walker){.packs = true, .to = words}, &copy);
}

bool unpack_entity_state(struct entity_state *entity_state, const int32_t words[ENTITY_WORDS],
                         const struct name_map *name_map) {
    struct walker walker = {.from = words, .name_map = name_map};
    *entity_state = (struct entity_state){0};
    walk_entity_state(&walker, entity_state);
    return !walker.failed &&
           (entity_state->look.figure != FIGURE_WIZARD || entity_state->look.player != NO_PLAYER);
}

void pack_cue(const struct cue *cue, int32_t words[CUE_WORDS]) {
    struct cue copy = *cue;
    walk_cue(&(struct walker){.packs = true, .to = words}, &copy);
}

bool unpack_cue(struct cue *cue, const int32_t words[CUE_WORDS], const struct name_map *name_map) {
    struct walker walker = {.from = words, .name_map = name_map};
    *cue = (struct cue){0};
    walk_cue(&walker, cue);
    return !walker.failed;
}

void pack_match(const struct match_record *match, int32_t words[MATCH_WORDS]) {
    struct match_record copy = *match;
    memset(words, 0, MATCH_WORDS * sizeof *words);
    walk_match(&(struct walker){.packs = true, .to = words}, &copy);
}

bool unpack_match(struct match_record *match, const int32_t words[MATCH_WORDS],
                  const struct name_map *name_map) {
    struct walker walker = {.from = words, .name_map = name_map};
    *match = (struct match_record){0};
    walk_match(&walker, match);
    return !walker.failed;
}
