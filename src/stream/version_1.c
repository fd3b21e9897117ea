#include "version_1.h"

#include <stdio.h>
#include <string.h>

#include "bundle.h"
#include "scalar.h"
#include "text.h"
#include "tmx.h"

enum {
    MAX_FILES = 16384,
    NAME_BYTES = 1024,
    OLD_STATUS_BURNING = 1 << 2,
    OLD_HEADER_WORDS = 32,
    OLD_PLAYER_WORDS = 448,
    OLD_CARDS = 3,
    OLD_HIGHEST_LEVEL = 9,
    REVIVAL_STEPS = 32,

    WAVE_BANNER_TICKS = 80,
    FEW_MONSTERS = 10, /* then each has a marker */
    GOOD_NEWS_COLOUR = 0xA6E56B,
    NO_NEWS_COLOUR = 0xC6C3D1
};

enum old_mode {
    DEATHMATCH,
    TEAMS,
    ROUNDS,
    SURVIVAL,
    RANGE
};

static const struct mode_record MODES[] = {
    [DEATHMATCH] = {"deathmatch", "Every wizard for themselves.", "Score", "battle",
                    RKT_FREE_FOR_ALL, false, 0},
    [TEAMS] = {"teams", "Blue hats against red horns.", "Score", "battle", RKT_TEAMS, false, 0},
    [ROUNDS] = {"rounds", "Be the last wizard standing.", "Rounds", "battle", RKT_FREE_FOR_ALL,
                false, 0},
    [SURVIVAL] = {"survival", "Hold out for as many waves as you can.", "", "survival",
                  RKT_COOPERATIVE, false, 0},
    [RANGE] = {"range", "Try every weapon and rune on the dummies.", "Score", "title",
               RKT_FREE_FOR_ALL, true, 0}};

/* A match that is being converted, and the fields of the old record that today's has no place for.
 */
struct old_match {
    struct match_record *match;
    rkt_world *world;
    const struct snapshot *snapshot;
    const struct name_map *name_map;

    enum old_mode mode;
    int monsters_left;
    rkt_id boss;
    rkt_id graves[MAX_PLAYERS];
    float revivals[MAX_PLAYERS];
};

/* The loader's only way to a file. `user` is a reader of the list of them. */
static bool read_bundled(void *user, const char *name, struct bytes *contents,
                         struct problem *problem) {
    struct reader files = *(const struct reader *)user;
    for (uint32_t left = get_number(&files, MAX_FILES); left > 0; left--) {
        const struct reader listed = get_block(&files, NAME_BYTES - 1);
        const struct reader block = get_block(&files, MAX_BUNDLE_BYTES);
        if (reader_left(&listed) == strlen(name) && memcmp(listed.at, name, strlen(name)) == 0) {
            return bundle_copy_block(block, contents) || problem_set(problem, "out of memory");
        }
    }
    return problem_set(problem, "%s: it wasn't sent with the map", name);
}

bool version_1_read_arena(struct reader *plain, struct arena *arena, struct problem *problem) {
    struct reader files = *plain;
    char map[NAME_BYTES] = "";
    const uint32_t count = get_number(plain, MAX_FILES);
    for (uint32_t i = 0; i < count && !plain->failed; i++) {
        const struct reader name = get_block(plain, NAME_BYTES - 1);
        get_block(plain, MAX_BUNDLE_BYTES);
        if (i == 0 && !name.failed) {
            memcpy(map, name.at, reader_left(&name));
        }
    }
    if (!reader_require(plain, count > 0)) {
        return problem_set(problem, "the list of the arena's files is damaged");
    }
    return tmx_load(
        &(struct arena_source){.folder = "", .map = map, .read = read_bundled, .user = &files},
        arena, problem);
}

void version_1_list_art(struct scene *scene) {
    static const char *const SPRITES[] = {"burning", "icon-crown", "icon-skull", "icon-lich"};
    for (size_t i = 0; i < COUNT_OF(SPRITES); i++) {
        scene_sprite(scene, SPRITES[i]);
    }
    scene_sound(scene, "wave");
}

void version_1_convert_look(struct look *look, rkt_world *world) {
    /* A wizard in lava had a flag, whose flames were painted over any overlays. */
    if (look->statuses & OLD_STATUS_BURNING) {
        int place = 0;
        while (place < MAX_OVERLAYS - 1 && look->overlays[place]) {
            place++;
        }
        look->overlays[place] = rkt_intern(world, "burning");
        look->statuses &= ~(unsigned)OLD_STATUS_BURNING;
    }
    /* A monster's label was only for the boss's bar. */
    look->label = look->figure == FIGURE_CREATURE ? 0 : look->label;
}

/* The old match, in the order of its words. */

static struct rune_slot read_rune(struct word_walker *walker) {
    struct rune_slot rune = {0};
    walk_name(walker, &rune.name);
    walk_name(walker, &rune.icon);
    walk_int(walker, &rune.level, 0, OLD_HIGHEST_LEVEL);
    return rune;
}

static void read_belongings(struct word_walker *walker, struct player_record *player) {
    walk_int(walker, &player->weapon_count, 0, MAX_WEAPONS);
    walk_int(walker, &player->held, 0, MAX_WEAPONS - 1);
    for (int i = 0; i < MAX_WEAPONS; i++) {
        walk_int(walker, &player->weapons[i].ammo, ENDLESS, MOST_AMOUNT);
        walk_name(walker, &player->weapons[i].name);
        walk_name(walker, &player->weapons[i].icon);
    }
    /* There was a slot for every rune in the game. */
    for (int i = 0; i < MAX_RUNES; i++) {
        const struct rune_slot rune = read_rune(walker);
        if (rune.level > 0) {
            player->runes[player->rune_count++] = rune;
        }
    }
}

static void read_offer(struct word_walker *walker, const struct old_match *old,
                       struct offer *offer) {
    *offer = (struct offer){.title = "Choose a rune",
                            .since = old->match->phase_began,
                            .until = old->match->phase_ends};
    walk_int(walker, &offer->count, 0, OLD_CARDS);
    for (int i = 0; i < OLD_CARDS; i++) {
        struct card *card = &offer->cards[i];
        const struct rune_slot rune = read_rune(walker);
        walk_text(walker, card->description, sizeof card->description);
        if (i < offer->count) {
            snprintf(card->title, sizeof card->title, "%.63s",
                     line_capitalised(rkt_name_text(old->world, rune.name)).text);
            snprintf(card->note, sizeof card->note, "%.15s",
                     rune.level > 1 ? line_of("Level %d", rune.level).text : "New");
            card->icon = rune.icon;
            card->colour = rune.level > 1 ? GOOD_NEWS_COLOUR : 0;
        }
    }
    offer->count = old->match->phase == MATCH_INTERVAL ? offer->count : 0;
}

static void read_player(struct word_walker *walker, struct old_match *old, int index) {
    struct player_record *player = &old->match->players[index];
    walk_bits(walker, &player->reload.from);
    walk_bits(walker, &player->reload.until);
    walk_bits(walker, &player->dash.from);
    walk_bits(walker, &player->dash.until);
    walk_id(walker, &player->wizard);
    walk_bits(walker, &player->respawn_at);
    walk_id(walker, &old->graves[index]);
    old->revivals[index] =
        clamp_float((float)walk_word(walker, 0, INT32_MIN, INT32_MAX) / REVIVAL_STEPS, 0, 1);
    walk_int(walker, &player->score, -MOST_AMOUNT, MOST_AMOUNT);
    walk_int(walker, &player->kills, 0, MOST_AMOUNT);
    walk_int(walker, &player->deaths, 0, MOST_AMOUNT);
    walk_int(walker, &player->ping, 0, LONGEST_PING);
    walk_bits(walker, &player->ticket);
    walk_bool(walker, &player->bot);
    walk_int(walker, &player->colour, 0, MAX_PLAYERS - 1);
    walk_index(walker, &player->team, TEAM_COUNT);
    walk_text(walker, player->name, SHORT_NAME_BYTES);
    read_belongings(walker, player);
    read_offer(walker, old, &player->offer);
    walk_int(walker, &player->career.kills, 0, MOST_AMOUNT);
    walk_int(walker, &player->career.deaths, 0, MOST_AMOUNT);
    walk_text(walker, player->skill, sizeof player->skill);
}

static void read_header(struct word_walker *walker, struct old_match *old) {
    struct match_record *match = old->match;
    old->mode = (enum old_mode)walk_word(walker, 0, DEATHMATCH, RANGE);
    match->mode = MODES[old->mode];
    match->phase = (enum match_phase)walk_word(walker, 0, MATCH_COUNTDOWN, MATCH_OVER);
    walk_bits(walker, &match->number);
    walk_bits(walker, &match->phase_began);
    walk_bits(walker, &match->phase_ends);
    walk_int(walker, &match->score_limit, 0, MOST_AMOUNT);
    walk_index(walker, &match->winner, MAX_PLAYERS);
    walk_index(walker, &match->winning_team, TEAM_COUNT);
    walk_int(walker, &match->team_scores[0], -MOST_AMOUNT, MOST_AMOUNT);
    walk_int(walker, &match->team_scores[1], -MOST_AMOUNT, MOST_AMOUNT);
    walk_int(walker, &match->round, 0, MOST_AMOUNT);
    walk_int(walker, &old->monsters_left, 0, MOST_AMOUNT);
    walk_id(walker, &old->boss);
    walk_bool(walker, &match->has_safe_area);
    walk_vec(walker, &match->safe.min, FINE);
    walk_vec(walker, &match->safe.max, FINE);
    walk_int(walker, &match->player_count, 0, MAX_PLAYERS);
    walk_text(walker, match->departed_winner, SHORT_NAME_BYTES);
}

/* The HUD items that say what the old view painted for rounds and for survival. It needs none for
 * the clock and the teams' scores. */

/* Past the limit, it takes the place of the last. */
static struct hud_item *show(const struct old_match *old, rkt_hud_type type, const char *text,
                             const char *detail) {
    struct match_record *match = old->match;
    match->hud_count = min_int(match->hud_count + 1, MAX_HUD_ITEMS);
    struct hud_item *item = &match->hud[match->hud_count - 1];
    *item = (struct hud_item){.type = type, .to = NO_PLAYER, .about = NO_PLAYER};
    snprintf(item->text, sizeof item->text, "%.63s", text);
    snprintf(item->detail, sizeof item->detail, "%s", detail);
    return item;
}

static struct line next_one(const struct old_match *old, const char *noun) {
    const uint32_t ticks_left = old->match->phase_ends - old->snapshot->tick;
    return line_of("%s %d in %u", noun, old->match->round + 1,
                   (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

static void show_who_took_the_round(const struct old_match *old) {
    const struct match_record *match = old->match;
    const struct line next = next_one(old, "Round");
    if (match->winner == NO_PLAYER) {
        const struct line title = match->departed_winner[0]
                                      ? line_of("%s took the round", match->departed_winner)
                                      : line_of("Nobody is left standing");
        show(old, RKT_BANNER, title.text, next.text)->colour = NO_NEWS_COLOUR;
        return;
    }
    const struct player_record *winner = &match->players[match->winner];
    const struct line detail =
        line_of("That is %d of %d. %s", winner->score, match->score_limit, next.text);
    show(old, RKT_BANNER, line_of("%s takes the round", winner->name).text, detail.text)->about =
        match->winner;
    struct hud_item *theirs = show(old, RKT_BANNER, "The round is yours", detail.text);
    theirs->to = theirs->about = match->winner;
}

static void show_rounds(const struct old_match *old) {
    const struct match_record *match = old->match;
    const struct line round = line_of("Round %d", match->round);
    int standing = 0;
    for (int i = 0; i < match->player_count; i++) {
        standing += match->players[i].wizard != 0;
    }
    show(old, RKT_COUNTER, round.text,
         line_of("%d standing. First to %d", standing, match->score_limit).text)
        ->icon = rkt_intern(old->world, "icon-crown");
    if (match->phase == MATCH_PLAYING && match->has_safe_area) {
        show(old, RKT_LINE, "The storm is closing in. Stay out of it!", "");
    } else if (match->phase == MATCH_COUNTDOWN && match->round > 1) {
        show(old, RKT_BANNER, round.text, "");
    } else if (match->phase == MATCH_INTERVAL) {
        show_who_took_the_round(old);
    }
}

static void show_graves(const struct old_match *old) {
    for (int i = 0; i < old->match->player_count; i++) {
        if (!old->graves[i]) {
            continue;
        }
        const bool is_reviving = old->revivals[i] > 0;
        struct hud_item *waiting = show(old, RKT_WAITING, "Waiting to be revived",
                                        is_reviving ? "Being revived" : "Needs reviving");
        waiting->about = i;
        waiting->entity = old->graves[i];
        if (old->match->phase == MATCH_PLAYING) {
            struct hud_item *marker = show(old, RKT_MARKER, old->match->players[i].name,
                                           is_reviving ? "Reviving" : "Stand here to revive");
            marker->about = i;
            marker->entity = old->graves[i];
            marker->value = old->revivals[i];
        }
    }
}

static void show_boss(const struct old_match *old, const struct snapshot_entity *boss) {
    struct entity_state seen;
    if (unpack_entity_state(&seen, boss->words, old->name_map) && seen.look.max_health > 0) {
        show(old, RKT_BAR, rkt_name_text(old->world, seen.look.label), "")->value =
            min_float(1, (float)seen.look.health / (float)seen.look.max_health);
        struct hud_item *marker = show(old, RKT_MARKER, "", "");
        marker->entity = boss->id;
        marker->icon = rkt_intern(old->world, "icon-lich");
    }
}

static void show_monsters(const struct old_match *old) {
    const bool are_few = old->monsters_left > 0 && old->monsters_left <= FEW_MONSTERS;
    for (size_t i = 0; i < old->snapshot->entities.count; i++) {
        const struct snapshot_entity *entity = &old->snapshot->entities.items[i];
        if (!entity->id || entity->gone) {
            continue;
        }
        if (entity->id == old->boss) {
            show_boss(old, entity);
        } else if (are_few && entity->words[WORD_FIGURE] == FIGURE_CREATURE) {
            show(old, RKT_MARKER, "", "")->entity = entity->id;
        }
    }
}

static void show_survival_banner(const struct old_match *old) {
    const struct match_record *match = old->match;
    if (match->phase == MATCH_COUNTDOWN && match->player_count > 1) {
        snprintf(old->match->mode.description, DETAIL_BYTES,
                 "%s Stand on a friend's grave to revive them.", MODES[SURVIVAL].description);
    } else if (match->phase == MATCH_PLAYING &&
               old->snapshot->tick - match->phase_began < WAVE_BANNER_TICKS) {
        struct hud_item *banner = show(old, RKT_BANNER, line_of("WAVE %d", match->round).text, "");
        banner->sound = rkt_intern(old->world, "wave");
        banner->since = match->phase_began;
        banner->until = match->phase_began + WAVE_BANNER_TICKS;
    } else if (match->phase == MATCH_INTERVAL) {
        show(old, RKT_BANNER, line_of("Wave %d cleared", match->round).text,
             next_one(old, "Wave").text)
            ->colour = GOOD_NEWS_COLOUR;
    } else if (match->phase == MATCH_OVER) {
        show(old, RKT_BANNER, line_of("Fallen in wave %d", match->round).text, "");
    }
}

static void show_survival(const struct old_match *old) {
    const int left = old->monsters_left;
    show(old, RKT_COUNTER, line_of("Wave %d", old->match->round).text,
         line_of("%d monster%s left", left, left == 1 ? "" : "s").text)
        ->icon = rkt_intern(old->world, "icon-skull");
    show_survival_banner(old);
    show_graves(old);
    show_monsters(old);
}

bool version_1_unpack_match(struct scene *scene, const struct snapshot *snapshot,
                            const struct name_map *name_map) {
    struct match_record *match = &scene->match;
    struct old_match old = {
        .match = match, .world = scene->world, .snapshot = snapshot, .name_map = name_map};
    struct word_walker walker = {.from = snapshot->match, .name_map = name_map};
    memset(match, 0, sizeof *match);
    read_header(&walker, &old);
    for (int i = 0; i < match->player_count; i++) {
        walker.next = OLD_HEADER_WORDS + i * OLD_PLAYER_WORDS;
        read_player(&walker, &old, i);
    }
    if (old.mode == ROUNDS) {
        show_rounds(&old);
    } else if (old.mode == SURVIVAL) {
        show_survival(&old);
    }
    /* A round's winner was kept where the match's is, and a mode without rounds was in round 0. */
    if (match->phase != MATCH_OVER) {
        match->winner = NO_PLAYER;
        match->departed_winner[0] = '\0';
    }
    match->round = max_int(match->round, 1);
    return !walker.failed;
}
