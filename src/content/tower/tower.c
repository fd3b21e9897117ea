/* The Tower: a run that can be won. Its on-tick callback is a state machine, which goes round the
 * same phases in every room:
 *
 *     travel -> fight -> prize -> cards -> doors -> travel ...
 *
 * A quiet room skips the fight, and a shop the prize too. On the roof the prize is the ending. */
#include "tower.h"

#include "modes/parts.h"
#include "monsters/monster.h"

enum {
    ELITES_FOR_DEED = 2
};

static const float LOST_ROOM_SECONDS = 3;  /* then its map won't load, and this one must do */
static const float LOST_BOTS_SECONDS = 25; /* then bots on their own are handed the prize */
static const float LESSON_HEALING = 1000;
static const float PRIZE_SECONDS = 0.6F;  /* before it can be taken, so that it is seen */
static const float LINGER_SECONDS = 0.3F; /* so that the last to choose sees what they got */

static void enter_phase(rkt_world *world, enum phase phase) {
    tower_of(world)->phase = phase;
    tower_of(world)->phase_began = rkt_tick(world);
}

static enum reward reward_here(const struct run *run) {
    return run->route[run->stop].reward;
}

static void record_progress(rkt_world *world, enum progress progress) {
    run_of(world)->progress = progress;
    saves_write(world);
    deeds_write_records(world);
}

/* ---- The doors ---- */

static void travel(rkt_world *world) {
    struct tower *tower = tower_of(world);
    const char *room = tower->run.route[tower->run.stop].room;
    tower->is_laid_out = false;
    enter_phase(world, PHASE_TRAVEL);
    if (*room || *rkt_this_match(world).arena) {
        rkt_change_arena(world, *room ? room : rkt_this_match(world).arena);
    }
}

static void lay_curses(rkt_world *world) {
    const struct roster roster = roster_of(world);
    struct dice dice = dice_for(run_of(world), run_of(world)->stop, FOR_CURSES, 0);
    for (int i = 0; i < roster.count; i++) {
        const char *const none = NULL;
        party_give(world, roster.players[i],
                   rewards_draw_rune(world, roster.players[i], POOL_CURSED, &dice, &none));
    }
}

static void go_through_door(rkt_world *world, enum reward reward) {
    struct tower *tower = tower_of(world);
    struct run *run = &tower->run;
    tower->rooms += reward_here(run) == REWARD_SHOP;
    if (room_has_tag(world, run->route[run->stop].room, "start")) {
        party_heal(world, LESSON_HEALING); /* a lesson costs nothing */
    }
    if (run->climb >= CLIMB_DOOM && step_of(run->stop) == 0) {
        lay_curses(world);
    }
    run->stop++;
    run->route[run->stop].reward = reward;
    run->route[run->stop].room = route_deal_room(world);
    record_progress(world, ROOM_ENTERED);
    travel(world);
}

static void open_doors(rkt_world *world) {
    enter_phase(world, PHASE_DOORS);
    doors_open(world);
}

/* ---- The prize ---- */

static void lay_prize(rkt_world *world) {
    struct tower *tower = tower_of(world);
    const struct sign *sign = &SIGNS[reward_here(&tower->run)];
    const rkt_vec position = room_point(world, "reward", 0);
    tower->prize =
        rkt_spawn_child(world, &(rkt_child_def){.kind = "tower-prize", .position = position});
    rkt_set_sprite(world, tower->prize, words("tower-prize-%s", sign->name).text);
    rkt_set_glow(world, tower->prize, sign->colour);
    rkt_effect(world, &(rkt_effect_def){.position = position, .sprite = "summon"});
}

static void touch_prize(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    if (rkt_layer_of(world, contact->b) == RKT_WIZARD && party_is_led_by(world, contact->b) &&
        rkt_age(world, contact->a) > PRIZE_SECONDS) {
        rkt_kill(world, contact->a, rkt_intern(world, "taken"), contact->b);
    }
}

static void win(rkt_world *world) {
    struct tower *tower = tower_of(world);
    tower->has_won = true;
    deeds_count(world, "wins");
    const int harder = (int)tower->run.climb + 1;
    tower->has_opened_climb = deeds_raise(world, "open-climb", harder) && harder < CLIMB_COUNT;
    deeds_do(world, DEED_WIN);
    saves_erase(world);
    rkt_set_music(world, "ending");
    enter_phase(world, PHASE_ENDING);
}

static void take_prize(rkt_world *world) {
    struct tower *tower = tower_of(world);
    const enum reward reward = reward_here(&tower->run);
    const struct roster roster = roster_of(world);
    tower->rooms += !route_has_fight(world, tower->run.stop);
    if (reward == REWARD_CROWN) {
        win(world);
        return;
    }
    enter_phase(world, PHASE_CARDS);
    if (room_has_tag(world, tower->run.route[tower->run.stop].room, "start")) {
        /* The gate pays as a fight does, or the first shop would have no rune within reach. */
        coins_drop(world, room_point(world, "reward", 0), TUNING.room_coins);
    }
    if (reward == REWARD_COINS) {
        coins_drop(world, room_point(world, "reward", 0), TUNING.purse_coins);
        return;
    }
    for (int i = 0; i < roster.count; i++) {
        rewards_offer(world, roster.players[i], reward);
    }
    if (party_waits_for_cards(world)) {
        rkt_begin_interval(world, RKT_FOREVER);
    }
}

/* The first room's lesson may have monsters of its own, and they come before the prize. */
static void wait_for_prize(rkt_world *world) {
    struct tower *tower = tower_of(world);
    rkt_id monsters[MOST_MONSTERS];
    const bool are_bots_lost = party_people(world) == 0 && phase_seconds(world) > LOST_BOTS_SECONDS;
    if (!tower->prize && (are_bots_lost || portal_roll_call(world, monsters) == 0)) {
        lay_prize(world);
    }
    if (!tower->prize) {
        party_free_bots(world);
    } else if (rkt_alive(world, tower->prize) && !are_bots_lost) {
        party_send_bots(world, rkt_position(world, tower->prize));
        rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER,
                                       .entity = tower->prize,
                                       .detail = SIGNS[reward_here(&tower->run)].prize,
                                       .colour = SIGNS[reward_here(&tower->run)].colour});
    } else {
        rkt_remove(world, tower->prize);
        take_prize(world);
    }
}

/* True once everybody has chosen, and play has gone on. */
static bool wait_for_cards(rkt_world *world) {
    const rkt_match match = rkt_this_match(world);
    if (match.stage == RKT_INTERVAL && !party_waits_for_cards(world) &&
        match.seconds_left > LINGER_SECONDS) {
        rkt_begin_interval(world, LINGER_SECONDS);
    }
    return match.stage == RKT_PLAYING && !party_waits_for_cards(world);
}

/* ---- The fight ---- */

static void note_deeds(rkt_world *world) {
    const struct tower *tower = tower_of(world);
    const struct run *run = &tower->run;
    int elites = 0;
    for (int i = 0; i <= run->stop; i++) {
        elites += run->route[i].reward == REWARD_ELITE;
    }
    if (elites >= ELITES_FOR_DEED) {
        deeds_do(world, DEED_ELITES);
    }
    if (!tower->fight.was_hurt) {
        deeds_do(world, DEED_UNHURT);
    }
    if (floor_of(run->stop) == 1 && route_has_horde(world, run->stop)) {
        deeds_do(world, DEED_HORDE);
    }
    if (is_boss_stop(run->stop) && floor_of(run->stop) <= 1) {
        deeds_do(world, floor_of(run->stop) == 0 ? DEED_CRYPT : DEED_LIBRARY);
    }
}

static void clear_room(rkt_world *world) {
    struct tower *tower = tower_of(world);
    const struct run *run = &tower->run;
    const bool was_boss = is_boss_stop(run->stop);
    tower->rooms++;
    fight_end(world);
    party_raise(world, TUNING.revived_share);
    coins_drop(world, room_point(world, "reward", 0),
               (was_boss ? TUNING.boss_coins : TUNING.room_coins) - tower->fight.coins_dropped);
    if (was_boss && run->climb < CLIMB_FAMINE) {
        party_heal(world, TUNING.boss_healing);
    }
    rkt_set_music(world, FLOORS[floor_of(run->stop)].tag);
    rkt_show(world, &(rkt_hud_def){.type = RKT_LINE,
                                   .text = was_boss ? "The way up is clear" : "Room cleared",
                                   .colour = GREEN,
                                   .sound = "wave-cleared",
                                   .seconds = 2});
    note_deeds(world);
    record_progress(world, ROOM_CLEARED);
    enter_phase(world, PHASE_PRIZE);
}

/* ---- Arriving ---- */

/* A lay-out has usually done this already, but not if the room couldn't be loaded. */
static void clear_away(rkt_world *world, rkt_id *ids, int count) {
    for (int i = 0; i < count; i++) {
        rkt_remove(world, ids[i]);
        ids[i] = 0;
    }
}

static void set_up_room(rkt_world *world) {
    struct tower *tower = tower_of(world);
    struct run *run = &tower->run;
    tower->is_laid_out = false;
    run->coins += tower->loose_coins;
    tower->loose_coins = 0;
    shop_close(world);
    clear_away(world, tower->doors, MOST_DOORS);
    clear_away(world, &tower->prize, 1);
    party_raise(world, 1);
    party_free_bots(world);
    doors_place(world);
    if (reward_here(run) == REWARD_SHOP) {
        shop_open(world);
        open_doors(world);
    } else if (run->progress == ROOM_LOOTED) {
        open_doors(world);
    } else if (run->progress == ROOM_ENTERED && route_has_fight(world, run->stop)) {
        enter_phase(world, PHASE_FIGHT);
        fight_begin(world);
    } else {
        enter_phase(world, PHASE_PRIZE);
    }
    story_announce_room(world);
}

static void note_lay_out(rkt_object *object, void *user) {
    (void)user;
    tower_of(object->world)->is_laid_out = true;
}

/* ---- Beginning and ending a run ---- */

static void continue_run(rkt_world *world) {
    struct tower *tower = tower_of(world);
    const struct run *run = &tower->run;
    const struct roster roster = roster_of(world);
    const bool has_counted = route_has_fight(world, run->stop) ? run->progress >= ROOM_CLEARED
                                                               : run->progress == ROOM_LOOTED;
    tower->rooms = run->stop + has_counted;
    for (int i = 0; i < roster.count; i++) {
        party_catch_up(world, roster.players[i]);
    }
}

static void deal_run(rkt_world *world) {
    struct tower *tower = tower_of(world);
    struct run *run = &tower->run;
    const struct roster roster = roster_of(world);
    run->deeds = run->day ? (1U << DEED_COUNT) - 1 : deeds_done(world);
    run->seed = run->day ? MOST_SEED + (uint32_t)run->day : run->seed;
    if (tower->starts_here) {
        route_start_here(world);
    } else {
        run->route[0].room = route_deal_room(world);
    }
    saves_erase(world);
    deeds_count(world, "runs");
    for (int i = 0; i < roster.count; i++) {
        if (!rkt_is_bot(world, roster.players[i])) {
            deeds_meet(world, rkt_wizard_sort(world, roster.players[i]));
        }
    }
    deeds_write_records(world);
}

/* The wizards are taken away, to be made afresh as what has been chosen or was saved. */
static void begin_run(rkt_world *world) {
    struct tower *tower = tower_of(world);
    const struct roster roster = roster_of(world);
    struct words reason;
    if (!tower->is_continued) {
        deal_run(world);
    } else if (saves_read(world, &tower->run, &reason)) {
        continue_run(world);
    } else { /* a mod has gone in the moment since it was chosen */
        tower->run = (struct run){.seed = 1};
        tower->is_continued = false;
        enter_phase(world, PHASE_EMPTY);
        return;
    }
    for (int i = 0; i < roster.count; i++) {
        if (!tower->is_continued) {
            climber_of(world, roster.players[i])->weapon = NULL;
        }
        rkt_remove(world, rkt_wizard_of(world, roster.players[i]));
    }
    if (strcmp(tower->run.route[tower->run.stop].room, rkt_this_match(world).arena) == 0) {
        enter_phase(world, PHASE_TRAVEL);
        tower->is_laid_out = true;
    } else {
        travel(world);
    }
}

static bool has_any_rune(rkt_world *world, rkt_player player) {
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        if (rkt_carried(world, player, rkt_list(world, RKT_RUNES, i))) {
            return true;
        }
    }
    return false;
}

static void open_tower(rkt_world *world) {
    struct tower *tower = tower_of(world);
    tower->is_trial = tower->starts_here || rkt_this_match(world).has_one_weapon ||
                      has_any_rune(world, party_leader(world));
    tower->keeps_records = deeds_can_be_kept(world) && !tower->is_trial && party_people(world) > 0;
    tower->keeps_run = tower->keeps_records;
    enter_phase(world, PHASE_OPENING);
    if (!opening_ask(world)) {
        begin_run(world);
        return;
    }
    rkt_begin_interval(world, RKT_FOREVER);
    if (!room_has_tag(world, rkt_this_match(world).arena, "start") && *route_deal_room(world)) {
        rkt_change_arena(world, route_deal_room(world)); /* away from where the last run ended */
    }
}

/* If whoever was choosing for everybody has left, the next in line is asked from the start. */
static void wait_for_opening(rkt_world *world) {
    const rkt_player chooser = tower_of(world)->chooser;
    if (chooser && !rkt_is_choosing(world, chooser)) {
        tower_of(world)->chooser = 0;
        enter_phase(world, PHASE_EMPTY);
        rkt_begin_interval(world, 0);
    } else if (!chooser && wait_for_cards(world)) {
        begin_run(world);
    }
}

static void finish(rkt_world *world) {
    deeds_write_records(world);
    rkt_end_match(world, tower_of(world)->has_won ? party_leader(world) : 0);
}

/* Death ends the saved run. Everybody leaving doesn't, and nor does the last one standing. */
static void note_death(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    struct tower *tower = tower_of(world);
    if (!kill->victim || tower->phase <= PHASE_OPENING) {
        return;
    }
    tower->killed_by = *kill->by ? kill->by : kill->cause;
    if (is_listed(world, RKT_KINDS, kill->by) &&
        rkt_definition(world, kill->by).layer == RKT_MONSTER) {
        deeds_meet(world, kill->by);
    }
    if (roster_of(world).standing == 0) {
        saves_erase(world);
    }
}

/* ---- The state machine ---- */

static void play_room(rkt_world *world) {
    struct tower *tower = tower_of(world);
    enum reward chosen;
    int monsters_left = 0;
    if (tower->phase != PHASE_FIGHT && rkt_this_match(world).stage == RKT_PLAYING) {
        party_raise(world, TUNING.revived_share); /* nobody lies in a grave between fights */
    }
    if (tower->phase == PHASE_FIGHT) {
        monsters_left = fight_tick(world);
        if (monsters_left == 0) {
            clear_room(world);
        }
    } else if (tower->phase == PHASE_PRIZE) {
        wait_for_prize(world);
    } else if (tower->phase == PHASE_CARDS && wait_for_cards(world)) {
        record_progress(world, ROOM_LOOTED);
        open_doors(world);
    } else if (tower->phase == PHASE_DOORS && doors_tick(world, &chosen)) {
        go_through_door(world, chosen);
    }
    tower->run.ticks += rkt_this_match(world).stage == RKT_PLAYING;
    story_show_status(world, monsters_left);
    deeds_announce(world);
}

static void play(rkt_world *world) {
    const struct tower *tower = tower_of(world);
    const bool is_playing = rkt_this_match(world).stage == RKT_PLAYING;
    if (tower->phase == PHASE_EMPTY) {
        if (is_playing && roster_of(world).count > 0) {
            open_tower(world);
        }
    } else if (tower->phase == PHASE_OPENING) {
        wait_for_opening(world);
    } else if (tower->phase == PHASE_ENDING) {
        if (!story_tell_ending(world)) {
            finish(world);
        }
    } else if (tower->phase == PHASE_TRAVEL) {
        if (tower->is_laid_out || phase_seconds(world) > LOST_ROOM_SECONDS) {
            set_up_room(world);
        }
    } else if (roster_of(world).standing == 0) {
        finish(world);
    } else if (tower->is_laid_out && is_playing && tower->phase != PHASE_CARDS) {
        set_up_room(world); /* its map has been edited */
    } else {
        play_room(world);
    }
}

static void tick(rkt_world *world, rkt_id none, void *user) {
    (void)none;
    (void)user;
    const struct tower *tower = tower_of(world);
    if (rkt_this_match(world).stage != RKT_OVER) {
        play(world);
    }
    if (rkt_this_match(world).stage == RKT_OVER) {
        story_show_results(world);
    }
    rkt_report_flag(world, "won", tower->has_won);
    rkt_report(world, "rooms", tower->rooms);
    rkt_report(world, "seconds", floor((double)tower->run.ticks / TICK_RATE));
}

/* Only a match that opens in some other arena is a trial of it; a rematch opens wherever the last
 * run ended. */
static void on_stage(rkt_world *world, void *user) {
    (void)user;
    const rkt_match match = rkt_this_match(world);
    if (match.stage == RKT_COUNTDOWN) {
        tower_of(world)->starts_here =
            rkt_tick(world) == 0 && !room_has_tag(world, match.arena, "start");
    }
    story_mark_stage(world);
}

void add_tower(rkt_mod *mod) {
    const rkt_mode_def def = {
        .name = "tower",
        .description = "Climb three floors, build your spell, and win on the roof.",
        .icon = "mode-tower",
        .music = "crypt",
        .arena = "crypt-gate",
        .score_name = "",
        .sides = RKT_COOPERATIVE,
        .one_life = true,
        .keeps_runes = true,
        .own_weapons = true,
        .no_countdown = true,
    };
    const rkt_kind_def prize = {
        .name = "tower-prize",
        .layer = RKT_PICKUP,
        .size = 20,
        .pose = RKT_STANDING,
        .sprite = "tower-prize-rune",
        .death_animation = "sparkle",
        .death_sound = "sparkle",
    };
    rkt_kind *mode = rkt_add_mode(mod, &def);
    rkt_on_tick(mode, tick, NULL);
    rkt_on_stage(mode, on_stage, NULL);
    rkt_on_kill(mode, note_death, NULL);
    rkt_on_touch(rkt_add_kind(mod, &prize), RKT_STAY, touch_prize, NULL);
    static const char *const POINTS[] = {"spawn", "door", "reward", "stall"};
    for (size_t i = 0; i < sizeof POINTS / sizeof *POINTS; i++) {
        rkt_on_object(mod, POINTS[i], note_lay_out, NULL);
    }
    graves_add(mode);
    party_add(mode);
    fights_add(mod, mode);
    doors_add(mod);
    shop_add(mod);
    story_add(mod);
}
