/* Each walk_ function goes through the fields of a struct in the order of its words. */
#include "layout.h"

#include <string.h>

#include "scalar.h"
#include "ticks.h"
#include "unicode.h"

enum {
    WIDEST_BLAST = 512,
    HIGHEST_LIFT = 256,
    HIGHEST_LEVEL = 255,
    WORDS_PER_SLOT = 3, /* of a weapon or a rune */
    CARD_WORDS = 60
};
static const float WIDEST_ENTITY = 1 << 22; /* pixels */
static const float WIDEST_ZONE = 1 << 14;

/* A float is sent as a whole number of steps, with this many to one of its own units. */
enum {
    SIZE_STEPS = 4,
    CUE_POSITION_STEPS = 2,
    DIRECTION_STEPS = 32,
    VALUE_STEPS = 1024,
    LONG_NAME_WORD = 580, /* of a player's */
    EVENING_WORD = 609,
    LONG_WINNER_WORD = 84
};

_Static_assert(MAX_PLAYERS == 20 && MAX_WEAPONS == 64 && MAX_RUNES == 32 && MAX_OVERLAYS == 4 &&
                   RKT_MAX_CARDS == 4 && MAX_PLAYER_NAME == 116 && TEXT_BYTES == 64 &&
                   DETAIL_BYTES == 128 && NOTE_BYTES == 16,
               "old replays have these sizes");
_Static_assert(CUE_KILL == 9 && FIGURE_FLYING == 6 && MATCH_LOBBY == 4 && RKT_CALLOUT == 10 &&
                   MOMENT_ALWAYS == 14 && RKT_COOPERATIVE == 2,
               "old replays have these numbers, so add only to the end of their lists");

static void walk_angle(struct word_walker *walker, float *angle) {
    const int turn = round_int(rkt_turn_between(0, *angle) * FULL_TURN / (2 * RKT_PI));
    *angle = (float)walk_word(walker, turn, -FULL_TURN / 2, FULL_TURN / 2) * 2 * RKT_PI / FULL_TURN;
}

/* In the order of enum entity_word. */
static void walk_entity_state(struct word_walker *walker, struct entity_state *seen) {
    struct look *look = &seen->look;
    walk_vec(walker, &seen->position, FINE);
    walk_vec(walker, &seen->velocity, (float)FINE / TICKS_PER_SECOND);
    walk_angle(walker, &seen->facing);
    walk_int(walker, &look->health, 0, MOST_AMOUNT);
    look->statuses = (unsigned)walk_word(walker, (int32_t)look->statuses, 0, 255);
    walk_name(walker, &seen->kind);
    walk_int(walker, &seen->layer, 0, RKT_MAX_LAYERS - 1);
    walk_float(walker, &seen->size.x, SIZE_STEPS, WIDEST_ENTITY);
    walk_float(walker, &seen->size.y, SIZE_STEPS, WIDEST_ENTITY);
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
    for (int i = 0; i < MAX_OVERLAYS; i++) {
        walk_name(walker, &look->overlays[i]);
    }
    walk_name(walker, &look->deaths);
    walk_colour(walker, &look->tint);
}

static void walk_cue(struct word_walker *walker, struct cue *cue) {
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

static void walk_hud_item(struct word_walker *walker, struct hud_item *item) {
    item->type = (rkt_hud_type)walk_word(walker, (int32_t)item->type, 0, RKT_CALLOUT);
    walk_index(walker, &item->to, MAX_PLAYERS);
    walk_index(walker, &item->about, MAX_PLAYERS);
    walk_name(walker, &item->icon);
    walk_name(walker, &item->sound);
    walk_float(walker, &item->value, VALUE_STEPS, 1);
    walk_colour(walker, &item->colour);
    walk_id(walker, &item->entity);
    walk_vec(walker, &item->position, FINE);
    walk_float(walker, &item->radius, SIZE_STEPS, WIDEST_ZONE);
    walk_bits(walker, &item->since);
    walk_bits(walker, &item->until);
    walk_text(walker, item->text, sizeof item->text);
    walk_text(walker, item->detail, sizeof item->detail);
}

/* Each of these lists has room for the most that it can hold, so what follows it stays put. */
static void walk_weapons(struct word_walker *walker, struct player_record *player) {
    walk_int(walker, &player->weapon_count, 0, MAX_WEAPONS);
    walk_int(walker, &player->held, 0, MAX_WEAPONS - 1);
    for (int i = 0; i < player->weapon_count; i++) {
        walk_int(walker, &player->weapons[i].ammo, ENDLESS, MOST_AMOUNT);
        walk_name(walker, &player->weapons[i].name);
        walk_name(walker, &player->weapons[i].icon);
    }
    walker->next += (MAX_WEAPONS - player->weapon_count) * WORDS_PER_SLOT;
}

static void walk_runes(struct word_walker *walker, struct player_record *player) {
    walk_int(walker, &player->rune_count, 0, MAX_RUNES);
    for (int i = 0; i < player->rune_count; i++) {
        walk_name(walker, &player->runes[i].name);
        walk_name(walker, &player->runes[i].icon);
        walk_int(walker, &player->runes[i].level, 0, HIGHEST_LEVEL);
    }
    walker->next += (MAX_RUNES - player->rune_count) * WORDS_PER_SLOT;
}

static void walk_card(struct word_walker *walker, struct card *card) {
    walk_name(walker, &card->icon);
    walk_colour(walker, &card->colour);
    walk_bool(walker, &card->is_locked);
    walk_text(walker, card->note, sizeof card->note);
    walk_text(walker, card->title, sizeof card->title);
    walk_text(walker, card->description, sizeof card->description);
}

static void walk_offer(struct word_walker *walker, struct offer *offer) {
    walk_int(walker, &offer->count, 0, RKT_MAX_CARDS);
    walk_bits(walker, &offer->since);
    walk_bits(walker, &offer->until);
    walk_text(walker, offer->title, sizeof offer->title);
    const int first_card = walker->next;
    for (int i = 0; i < offer->count; i++) {
        walker->next = first_card + i * CARD_WORDS;
        walk_card(walker, &offer->cards[i]);
    }
    walker->next = first_card + RKT_MAX_CARDS * CARD_WORDS;
}

/* A name that is too long for its place has its start there, and all of it at `long_word`. */
static void walk_player_name(struct word_walker *walker, char name[MAX_PLAYER_NAME],
                             int long_word) {
    char start[SHORT_NAME_BYTES] = "";
    char whole[MAX_PLAYER_NAME] = "";
    if (walker->packs) {
        unicode_copy(start, sizeof start, name);
        unicode_copy(whole, sizeof whole, strlen(name) < sizeof start ? "" : name);
    }
    walk_text(walker, start, sizeof start);
    const int next = walker->next;
    walker->next = long_word;
    walk_text(walker, whole, sizeof whole);
    walker->next = next;
    unicode_copy(name, MAX_PLAYER_NAME, whole[0] ? whole : start);
}

static void walk_player(struct word_walker *walker, struct player_record *player) {
    const int first_word = walker->next;
    walk_bits(walker, &player->reload.from);
    walk_bits(walker, &player->reload.until);
    walk_bits(walker, &player->dash.from);
    walk_bits(walker, &player->dash.until);
    walk_id(walker, &player->wizard);
    walk_bits(walker, &player->respawn_at);
    walk_int(walker, &player->score, -MOST_AMOUNT, MOST_AMOUNT);
    walk_int(walker, &player->kills, 0, MOST_AMOUNT);
    walk_int(walker, &player->deaths, 0, MOST_AMOUNT);
    walk_int(walker, &player->career.kills, 0, MOST_AMOUNT);
    walk_int(walker, &player->career.deaths, 0, MOST_AMOUNT);
    walk_int(walker, &player->ping, 0, LONGEST_PING);
    walk_bits(walker, &player->ticket);
    walk_bool(walker, &player->bot);
    walk_int(walker, &player->colour, 0, MAX_PLAYERS - 1);
    walk_index(walker, &player->team, TEAM_COUNT);
    walk_name(walker, &player->look);
    walk_bool(walker, &player->is_ready);
    walk_player_name(walker, player->name, first_word + LONG_NAME_WORD);
    walk_text(walker, player->skill, sizeof player->skill);
    walk_weapons(walker, player);
    walk_runes(walker, player);
    walk_offer(walker, &player->offer);
    walker->next = first_word + EVENING_WORD;
    walk_int(walker, &player->career.wins, 0, MOST_AMOUNT);
    walk_int(walker, &player->vote, 0, MAX_CANDIDATES);
    walk_bool(walker, &player->is_away);
}

/* Their spell, their spellbook, and the numbers on their cards. */
static void walk_build(struct word_walker *walker, struct player_record *player) {
    walk_bits(walker, &player->spell.from);
    walk_bits(walker, &player->spell.until);
    walk_name(walker, &player->sort);
    walk_name(walker, &player->spell_icon);
    walk_int(walker, &player->shots.volleys, 0, MOST_AMOUNT);
    walk_int(walker, &player->shots.hits, 0, MOST_AMOUNT);
    walk_int(walker, &player->shots.deaths, 0, MOST_AMOUNT);
    walk_int(walker, &player->shots.damage, 0, MOST_AMOUNT);
    for (int i = 0; i < player->rune_count; i++) {
        struct rune_slot *rune = &player->runes[i];
        rune->moment = (enum moment)walk_word(walker, (int32_t)rune->moment, 0, MOMENT_ALWAYS);
        walk_int(walker, &rune->fired, 0, MOST_AMOUNT);
        walk_int(walker, &rune->damage, 0, MOST_AMOUNT);
    }
    walker->next += (MAX_RUNES - player->rune_count) * WORDS_PER_SLOT;
    for (int i = 0; i < player->offer.count; i++) {
        struct card *card = &player->offer.cards[i];
        walk_colour(walker, &card->frame);
        walk_text(walker, card->moment, sizeof card->moment);
        walk_text(walker, card->numbers, sizeof card->numbers);
        walk_text(walker, card->change, sizeof card->change);
    }
}

static void walk_mode(struct word_walker *walker, struct mode_record *mode) {
    mode->sides = (rkt_sides)walk_word(walker, (int32_t)mode->sides, 0, RKT_COOPERATIVE);
    walk_bool(walker, &mode->is_practice);
    walk_text(walker, mode->name, sizeof mode->name);
    walk_text(walker, mode->description, sizeof mode->description);
    walk_text(walker, mode->score_name, sizeof mode->score_name);
    walk_text(walker, mode->music, sizeof mode->music);
    walk_name(walker, &mode->own_music);
}

static void walk_lobby(struct word_walker *walker, struct lobby_record *lobby) {
    walk_int(walker, &lobby->candidate_count, 0, MAX_CANDIDATES);
    walk_int(walker, &lobby->leading, 0, MAX_CANDIDATES - 1);
    walk_bool(walker, &lobby->is_closing);
    walk_bool(walker, &lobby->has_host);
    walk_bool(walker, &lobby->has_one_wizard);
    walk_int(walker, &lobby->seconds, 0, MOST_AMOUNT);
    walk_text(walker, lobby->variants, sizeof lobby->variants);
    for (int i = 0; i < lobby->candidate_count; i++) {
        walk_text(walker, lobby->candidates[i].arena, TEXT_BYTES);
        walk_text(walker, lobby->candidates[i].mode, TEXT_BYTES);
    }
}

static void walk_header(struct word_walker *walker, struct match_record *match) {
    match->phase = (enum match_phase)walk_word(walker, (int32_t)match->phase, 0, MATCH_LOBBY);
    walk_bits(walker, &match->phase_began);
    walk_bits(walker, &match->phase_ends);
    walk_bits(walker, &match->number);
    walk_bits(walker, &match->arena_number);
    walk_int(walker, &match->round, 0, MOST_AMOUNT);
    walk_int(walker, &match->score_limit, 0, MOST_AMOUNT);
    walk_index(walker, &match->winner, MAX_PLAYERS);
    walk_index(walker, &match->winning_team, TEAM_COUNT);
    walk_int(walker, &match->team_scores[0], -MOST_AMOUNT, MOST_AMOUNT);
    walk_int(walker, &match->team_scores[1], -MOST_AMOUNT, MOST_AMOUNT);
    walk_bool(walker, &match->has_safe_area);
    walk_vec(walker, &match->safe.min, FINE);
    walk_vec(walker, &match->safe.max, FINE);
    walk_int(walker, &match->player_count, 0, MAX_PLAYERS);
    walk_player_name(walker, match->departed_winner, LONG_WINNER_WORD);
    walk_mode(walker, &match->mode);
}

static void walk_match(struct word_walker *walker, struct match_record *match) {
    walk_header(walker, match);
    for (int i = 0; i < match->player_count; i++) {
        walker->next = HEADER_WORDS + i * PLAYER_WORDS;
        walk_player(walker, &match->players[i]);
        walker->next = HEADER_WORDS + MAX_PLAYERS * PLAYER_WORDS + i * BUILD_WORDS;
        walk_build(walker, &match->players[i]);
    }
    if (match->phase == MATCH_LOBBY) {
        walker->next = MATCH_WORDS - LOBBY_WORDS;
        walk_lobby(walker, &match->lobby);
    }
}

void pack_entity_state(const struct entity_state *entity_state, int32_t words[ENTITY_WORDS]) {
    struct entity_state copy = *entity_state;
    memset(words, 0, ENTITY_WORDS * sizeof *words);
    walk_entity_state(&(struct word_walker){.packs = true, .to = words}, &copy);
}

bool unpack_entity_state(struct entity_state *entity_state, const int32_t words[ENTITY_WORDS],
                         const struct name_map *name_map) {
    struct word_walker walker = {.from = words, .name_map = name_map};
    *entity_state = (struct entity_state){0};
    walk_entity_state(&walker, entity_state);
    return !walker.failed &&
           (entity_state->look.figure != FIGURE_WIZARD || entity_state->look.player != NO_PLAYER);
}

void pack_cue(const struct cue *cue, int32_t words[CUE_WORDS]) {
    struct cue copy = *cue;
    memset(words, 0, CUE_WORDS * sizeof *words);
    walk_cue(&(struct word_walker){.packs = true, .to = words}, &copy);
}

bool unpack_cue(struct cue *cue, const int32_t words[CUE_WORDS], const struct name_map *name_map) {
    struct word_walker walker = {.from = words, .name_map = name_map};
    *cue = (struct cue){0};
    walk_cue(&walker, cue);
    return !walker.failed;
}

void pack_match(const struct match_record *match, int32_t words[MATCH_WORDS]) {
    struct match_record copy = *match;
    memset(words, 0, MATCH_WORDS * sizeof *words);
    walk_match(&(struct word_walker){.packs = true, .to = words}, &copy);
}

bool unpack_match(struct match_record *match, const int32_t words[MATCH_WORDS],
                  const struct name_map *name_map) {
    struct word_walker walker = {.from = words, .name_map = name_map};
    memset(match->players, 0, sizeof match->players);
    memset(&match->lobby, 0, sizeof match->lobby);
    walk_match(&walker, match);
    return !walker.failed;
}

void pack_hud(const struct match_record *match, struct hud_words *hud) {
    hud->count = (uint32_t)clamp_int(match->hud_count, 0, MAX_HUD_ITEMS);
    memset(hud->items, 0, hud->count * sizeof *hud->items);
    for (uint32_t i = 0; i < hud->count; i++) {
        struct hud_item copy = match->hud[i];
        walk_hud_item(&(struct word_walker){.packs = true, .to = hud->items[i]}, &copy);
    }
}

bool unpack_hud(struct match_record *match, const struct hud_words *hud,
                const struct name_map *name_map) {
    bool good = true;
    match->hud_count = (int)hud->count;
    for (uint32_t i = 0; i < hud->count; i++) {
        struct word_walker walker = {.from = hud->items[i], .name_map = name_map};
        walk_hud_item(&walker, &match->hud[i]);
        good = good && !walker.failed;
    }
    return good;
}
