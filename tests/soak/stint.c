#include "stint.h"

#include <stdlib.h>

#include "audit.h"
#include "game_state.h"
#include "random.h"
#include "watchers.h"

enum {
    FEWEST_BOTS = 2,
    MOST_BOTS = 8,
    WEAPON_TICKS = TICKS_PER_SECOND,
    RUNE_TICKS = 6 * TICKS_PER_SECOND,
    HUDDLE_TICKS = TICKS_PER_SECOND / 2,
    HUDDLING_TICKS = 8 * TICKS_PER_SECOND, /* and then as long again without */
    TURNOVER_TICKS = 20 * TICKS_PER_SECOND,
    LONGEST_MATCH_TICKS = 4 * 60 * TICKS_PER_SECOND,
    LONGEST_CLIMB_TICKS = 30 * 60 * TICKS_PER_SECOND,
    MOST_RUNE_LEVELS = 24 /* in a build that is dealt at the start of a match */
};

struct table {
    struct options options;
    struct session session;
    struct watchers watchers;
    struct random_stream random;
    char mod_paths[MAX_REPEATS][PATH_BYTES];
    uint32_t match_number, match_began;
};

static void add_example_mods(struct table *table) {
    const struct listing examples = files_list(MODS, "");
    struct repeats *mods = &table->options.mods;
    for (; mods->count < (int)examples.names.count && mods->count < MAX_REPEATS; mods->count++) {
        snprintf(table->mod_paths[mods->count], PATH_BYTES, "%s/%s", MODS,
                 examples.names.items[mods->count].text);
        mods->values[mods->count] = table->mod_paths[mods->count];
    }
    free(examples.names.items);
}

static void choose_options(struct table *table, const struct stint *stint,
                           const struct tally *tally) {
    struct options *options = &table->options;
    *options = options_default();
    options->mode = tally->modes.names[stint->mode].text;
    options->arena = stint->arena == OWN_ROOMS ? NULL : tally_arena_name(tally, stint->arena);
    options->seed = stint->seed;
    options->spectate = true;
    options->bots = random_int(&table->random, FEWEST_BOTS + 2, MOST_BOTS);
    options->friendly_fire = random_int(&table->random, 0, 1);
    options->record = stint->is_watched ? "/dev/null" : NULL;
    for (options->skill_count = 0; options->skill_count < SKILL_COUNT; options->skill_count++) {
        options->skills[options->skill_count] = &SKILLS[options->skill_count];
    }
    if (stint->has_mods) {
        add_example_mods(table);
    }
}

/* Such as a mod's mistake, or a broken budget. */
static void refuse_errors(const struct cue *cue, void *user) {
    (void)user;
    if (cue->type == CUE_NOTICE && cue->is_error) {
        audit_fail("%s", cue->text);
    }
}

static void open_table(struct table *table, const struct stint *stint, struct tally *tally) {
    struct session *session = &table->session;
    struct problem problem;
    choose_options(table, stint, tally);
    if (session_open(session, &table->options, &problem) != EXIT_DONE) {
        audit_fail("%s", problem.text);
    }
    audit_start(session->scene->world,
                line_of("%s in %s", table->options.mode, tally_arena_name(tally, stint->arena)));
    tally_watch(tally, session->game, stint->mode, stint->arena);
    scene_on_cue(session->scene, refuse_errors, NULL);
    if (stint->is_watched) {
        watchers_listen(&table->watchers, session);
    }
    if (!session_start(session, &table->options, &problem)) {
        audit_fail("%s", problem.text);
    }
    if (stint->is_watched) {
        watchers_join(&table->watchers, session);
    }
}

static void hand_out(struct table *table, enum item_type type) {
    struct game *game = table->session.game;
    const struct match_record *match = &game->scene.match;
    struct item item;
    int count = 1; /* the game has every sort built in */
    while (game_item(game, type, count, &item)) {
        count++;
    }
    game_item(game, type, random_int(&table->random, 0, count - 1), &item);
    const int player = random_int(&table->random, 0, match->player_count - 1);
    if (type == ITEM_WIZARD) {
        rkt_set_wizard_sort(game->scene.world, game_ticket(game, player), item.name);
    } else if (rkt_alive(game->scene.world, match->players[player].wizard)) {
        rkt_give(game->scene.world, match->players[player].wizard, item.name);
    }
}

/* The first player stays, since the view is theirs. */
static void turn_over(struct table *table) {
    const int count = table->session.scene->match.player_count;
    if (count > random_int(&table->random, FEWEST_BOTS, MOST_BOTS)) {
        bots_remove_player(table->session.bots, random_int(&table->random, 1, count - 1));
    } else if (count < MOST_BOTS) {
        bots_add(table->session.bots, &SKILLS[random_int(&table->random, 0, SKILL_COUNT - 1)]);
    }
}

/* An attack that remembers only its last victim goes wrong when two stand on one spot. Those who
 * do hold their fire against monsters, or few would live to attack. */
static void huddle(struct scene *scene) {
    const rkt_id leader = scene->match.players[0].wizard;
    for (int i = 0; leader && i < scene->match.player_count; i++) {
        if (scene->match.mode.sides == RKT_COOPERATIVE) {
            scene->match.players[i].reload.until = rkt_tick(scene->world) + HUDDLE_TICKS + 1;
        }
        rkt_teleport(scene->world, scene->match.players[i].wizard,
                     rkt_position(scene->world, leader));
    }
}

static void deal_builds(struct table *table) {
    const int players = table->session.scene->match.player_count;
    for (int i = players * random_int(&table->random, 0, MOST_RUNE_LEVELS); i > 0; i--) {
        hand_out(table, ITEM_RUNE);
    }
}

/* Huddled and holding their fire, bots would seldom live to see a mode's last rooms. */
static void heal_all(struct scene *scene) {
    for (int i = 0; i < scene->match.player_count; i++) {
        const rkt_id wizard = scene->match.players[i].wizard;
        rkt_heal(scene->world, wizard, rkt_max_health(scene->world, wizard));
    }
}

static void stir(struct table *table, uint32_t tick) {
    const struct match_record *match = &table->session.scene->match;
    if (tick % HUDDLE_TICKS == 0 && tick / HUDDLING_TICKS % 2 == 0) {
        huddle(table->session.scene);
    }
    if (tick % WEAPON_TICKS == 0) {
        hand_out(table, ITEM_WEAPON);
    }
    if (tick % RUNE_TICKS == 0) {
        hand_out(table, ITEM_RUNE);
    }
    if (tick % TURNOVER_TICKS == 0) {
        turn_over(table);
        hand_out(table, ITEM_WIZARD);
    }
    const bool climbs = !table->options.arena;
    if (climbs && match->number % 2 == 1 && tick % HUDDLE_TICKS == 0) {
        heal_all(table->session.scene);
    }
    if (match->number != table->match_number) {
        table->match_number = match->number;
        table->match_began = tick;
        deal_builds(table);
    } else if (tick - table->match_began == (climbs ? LONGEST_CLIMB_TICKS : LONGEST_MATCH_TICKS)) {
        game_rematch(table->session.game);
    }
}

/* zstd makes its workspace larger and smaller, by some hundreds of kilobytes, to suit the replay's
 * chunks. That would hide any creep of ours. */
static struct heap_load load_of(const struct session *session, const struct file_name *first) {
    const rkt_stats stats = rkt_world_stats(session->scene->world);
    return (struct heap_load){
        .entities = session->game->actors.live_count,
        .contacts = stats.begins - stats.wall_hits - stats.ends,
        .is_in_first_arena = text_is(first->text, session->arena_file.name.text),
        .left_out = ZSTD_sizeof_CCtx(session->outputs.recordings.asked.context)};
}

static struct table *new_table(void) {
    struct table *table = calloc(1, sizeof *table);
    if (!table) {
        audit_fail("out of memory");
    }
    return table;
}

static void list_modes(struct tally *tally, bool with_mods) {
    struct table *table = new_table();
    table->options = options_default();
    if (with_mods) {
        add_example_mods(table);
    }
    struct problem problem;
    if (session_open(&table->session, &table->options, &problem) != EXIT_DONE) {
        audit_fail("%s", problem.text);
    }
    for (int i = 0; game_mode_at(table->session.game, i); i++) {
        tally_mode(tally, game_mode_at(table->session.game, i)->name);
    }
    session_close(&table->session);
    free(table);
}

void stint_find_modes(struct tally *tally) {
    list_modes(tally, false);
    tally->own_modes = tally->modes.count;
    list_modes(tally, true);
}

struct stint_result stint_play(const struct stint *stint, struct tally *tally) {
    struct table *table = new_table();
    table->random.state = stint->seed;
    open_table(table, stint, tally);

    struct stint_result result = {0};
    const uint32_t first_arena = table->session.scene->match.arena_number;
    const struct file_name first_name = table->session.arena_file.name;
    for (uint32_t tick = 1; tick <= stint->ticks; tick++) {
        stir(table, tick);
        session_step(&table->session);
        if (stint->is_watched) {
            watchers_update(&table->watchers, &table->session);
        }
        heap_watch_tick(&result.heap, load_of(&table->session, &first_name));
    }
    result.matches = table->match_number;
    result.moves = table->session.scene->match.arena_number - first_arena;

    audit_stop();
    if (stint->is_watched) {
        watchers_close(&table->watchers);
    }
    session_close(&table->session);
    free(table);
    return result;
}
