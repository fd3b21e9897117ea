/* The Tower, played by a cheat who slays every monster as it comes and steps straight to each prize
 * and door. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game_state.h"
#include "modding.h"
#include "scratch.h"
#include "session.h"

#define SAVES "rocketmancer/mod-saves/tower.json"
#define VALUE(key, value) "{\"key\": \"" key "\", \"value\": " value "},"
#define TEXT(key, text) VALUE(key, "\"" text "\"")
#define FILE_OF(values) \
    "{\"version\": 1, \"values\": [" values "{\"key\": \"runs\", \"value\": 3}]}"
#define RUN_IN(version, climb, progress, runes, route) \
    VALUE("run.version", version)                      \
    VALUE("run.seed", "77")                            \
    VALUE("run.climb", climb)                          \
    VALUE("run.day", "0")                              \
    VALUE("run.deeds", "0")                            \
    VALUE("run.coins", "70")                           \
    VALUE("run.ticks", "7500")                         \
    VALUE("run.progress", progress)                    \
    TEXT("run.1.wizard", "witch")                      \
    TEXT("run.1.weapon", "lance")                      \
    VALUE("run.1.health", "77") VALUE("run.1.extra-health", "20") TEXT("run.1.runes.1", runes) route
#define RUN_AT(route) FILE_OF(RUN_IN("1", "0", "0", "seek=2,bounce=2", TEXT("run.route.1", route)))

/* As version 1 has it. This must always open whole. */
static const char KEPT_RUN[] = RUN_AT("crypt-gate=0,crypt-well=1");

#define STEP_UNTIL(condition, action)              \
    for (int waited = 0; !(condition); waited++) { \
        assert_true(waited < 40000);               \
        action;                                    \
    }

static struct options options;
static struct session session;
static struct match_record *match;
static rkt_world *world;
static struct problem complaints;

static void hear(const struct cue *cue, void *user) {
    (void)user;
    if (cue->type == CUE_NOTICE) {
        problem_append(&complaints, "%s\n", cue->text);
    }
}

static void step(int ticks) {
    for (; ticks > 0; ticks--) {
        session_step(&session);
    }
}

/* `saves` may be NULL, to leave the file as it is. */
static void prepare(const char *saves) {
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    if (saves) {
        assert_true(files_make_folders("rocketmancer/mod-saves", &complaints));
        write_file(SAVES, saves);
    }
    options = options_default();
    options.is_quiet = options.keeps_mod_data = true;
    options.mode = "tower";
    options.bots = 0;
}

static void start_opened(void) {
    complaints.text[0] = '\0';
    match = &session.scene->match;
    world = session.scene->world;
    scene_on_cue(session.scene, hear, NULL);
    assert_true(session_start(&session, &options, &complaints));
    step(5);
}

static void start(void) {
    if (session_open(&session, &options, &complaints) != EXIT_DONE) {
        fail_msg("%s", complaints.text);
    }
    start_opened();
}

static void finish(void) {
    session_close(&session);
    assert_string_equal(complaints.text, "");
}

static const struct offer *offer(void) {
    return &match->players[0].offer;
}

static rkt_id wizard(void) {
    return match->players[0].wizard;
}

static void take(int player, int card) {
    game_command(session.game, player, (struct command){.choice = card + 1});
    step(1);
}

static void choose(const char *title) {
    int card = 0;
    while (strcmp(offer()->cards[card].title, title) != 0) {
        assert_true(++card < offer()->count);
    }
    take(0, card);
}

static void resume(const char *saves) {
    prepare(saves);
    start();
    choose("Continue");
    step(30);
}

static rkt_id find(const char *kind, int number) {
    rkt_id all[2048];
    const int count = rkt_find_all(world, ~0U, all, COUNT_OF(all));
    for (int i = 0; i < count; i++) {
        if (strcmp(rkt_kind_name(world, all[i]), kind) == 0 && number-- == 0) {
            return all[i];
        }
    }
    return 0;
}

static void go_to(rkt_id id) {
    rkt_teleport(world, wizard(), rkt_position(world, id));
    step(1);
}

static int slay_monsters(void) {
    rkt_id all[2048];
    const int count = rkt_find_all(world, RKT_LAYER_BIT(RKT_MONSTER), all, COUNT_OF(all));
    int slain = 0;
    for (int i = 0; i < count; i++) {
        slain += rkt_side_of(world, all[i]) == RKT_MONSTERS && rkt_slay(world, all[i], 0, NULL);
    }
    return slain;
}

static void cheat(void) {
    const rkt_id prize = find("tower-prize", 0);
    slay_monsters();
    rkt_heal(world, wizard(), 100);
    if (offer()->count > 0) {
        take(0, offer()->cards[0].is_locked);
    } else if (prize || find("tower-door", 0)) {
        go_to(prize ? prize : find("tower-door", 0));
    }
    step(4);
}

static double reported(const char *key) {
    for (int i = 0; game_report(session.game, i); i++) {
        if (strcmp(game_report(session.game, i)->key, key) == 0) {
            return game_report(session.game, i)->value;
        }
    }
    fail();
    return 0;
}

static struct stored saved(const char *key) {
    struct mod_data *data = game_mod_data(session.game);
    while (strcmp(data->mod, "tower") != 0) {
        data = data->next;
    }
    return store_get(&data->saved, key);
}

static const struct hud_item *shown(rkt_hud_type type, const char *text) {
    for (int i = 0; i < match->hud_count; i++) {
        if (match->hud[i].type == type && strstr(match->hud[i].text, text)) {
            return &match->hud[i];
        }
    }
    return NULL;
}

static bool status_says(const char *part) {
    const struct hud_item *status = shown(RKT_COUNTER, "");
    return status && strstr(status->detail, part);
}

static bool is_in(const char *room) {
    return strcmp(session.arena.name, room) == 0;
}

static void assert_file_says(const char *part, bool says) {
    char *text = read_file(SAVES, NULL);
    assert_int_equal(strstr(text, part) != NULL, says);
    free(text);
}

TEST(a_first_climb_asks_nothing_has_no_room_twice_and_can_be_won) {
    char rooms[32][64] = {"crypt-gate"};
    int count = 1;
    prepare(NULL);
    start();
    assert_int_equal(offer()->count, 0);
    assert_true(is_in("crypt-gate") && saved("locked.witch").text);
    while (match->phase != MATCH_OVER) {
        cheat();
        assert_true(rkt_tick(world) < 60000);
        if (!is_in(rooms[count - 1])) {
            for (int i = 0; i < count; i++) {
                assert_false(is_in(rooms[i]));
            }
            snprintf(rooms[count++], sizeof *rooms, "%s", session.arena.name);
        }
    }
    assert_int_equal(count, 22);
    assert_true(reported("won") == 1 && reported("rooms") == 22);
    assert_true(shown(RKT_STEP, "Roof") && shown(RKT_FACT, "Time") && shown(RKT_FACT, "Unlocked"));
    assert_string_equal(shown(RKT_FACT, "New harder climb")->detail, "Champions");
    assert_true(saved("wins").number == 1 && saved("best-rooms").number == 22);
    assert_true(saved("met.lich").number == 1 && saved("met.imp").number > 1);
    assert_int_equal(saved("locked.witch").type, STORED_NOTHING);
    assert_int_equal(saved("run.version").type, STORED_NOTHING);

    game_rematch(session.game);
    step(90);
    assert_true(is_in("crypt-gate"));
    choose("Harder climb");
    assert_true(!offer()->cards[0].is_locked && offer()->cards[1].is_locked);
    finish();
}

static struct problem next_rooms_and_cards(int dawdling) {
    struct problem seen = {""};
    resume(KEPT_RUN);
    for (int i = 0; i < dawdling; i++) {
        rkt_random(world);
    }
    while (reported("rooms") < 3 || offer()->count == 0) {
        for (int i = 0; i < offer()->count; i++) {
            problem_append(&seen, "%s %s,", session.arena.name, offer()->cards[i].title);
        }
        assert_true(rkt_tick(world) < 20000);
        cheat();
    }
    problem_append(&seen, "%s %s", session.arena.name, offer()->cards[0].title);
    finish();
    return seen;
}

TEST(rooms_and_offers_do_not_depend_on_what_happens_in_the_fights) {
    assert_string_equal(next_rooms_and_cards(0).text, next_rooms_and_cards(1234).text);
}

TEST(a_saved_run_of_version_1_opens_whole_and_death_ends_it) {
    resume(KEPT_RUN);
    assert_true(is_in("crypt-well"));
    assert_true(rkt_health(world, wizard()) == 77 && rkt_max_health(world, wizard()) == 120);
    assert_string_equal(rkt_wizard_sort(world, wizard()), "witch");
    assert_int_equal(rkt_carried(world, wizard(), "lance"), RKT_ENDLESS);
    assert_string_equal(rkt_weapon_name(world, wizard()), "lance");
    assert_int_equal(rkt_carried(world, wizard(), "frost"), 0);
    assert_int_equal(rkt_carried(world, wizard(), "seek"), 2);
    assert_true(shown(RKT_COUNTER, "70") && reported("seconds") == 125 && reported("rooms") == 1);
    STEP_UNTIL(find("imp", 0), step(1));
    rkt_slay(world, wizard(), find("imp", 0), NULL);
    step(3);
    assert_string_equal(shown(RKT_FACT, "Killed by")->detail, "Imp");
    assert_file_says("run.version", false);
    finish();
}

TEST(spaces_in_a_saved_list_change_nothing) {
    resume(FILE_OF(RUN_IN("1", "0", "0", " seek = 2 , bounce=1 ",
                          TEXT("run.route.1", "crypt-gate=0, crypt-well=1"))));
    assert_true(is_in("crypt-well") && rkt_carried(world, wizard(), "seek") == 2);
    assert_int_equal(rkt_carried(world, wizard(), "bounce"), 1);
    finish();
}

TEST(the_spellbook_goes_on_counting_in_a_run_that_is_continued) {
    resume(RUN_AT("crypt-gate=0,crypt-garden=5"));
    rkt_set_spellbook(world, wizard(), NULL,
                      (rkt_tally){.fired = 11, .hits = 22, .deaths = 33, .damage = 4400});
    rkt_set_spellbook(world, wizard(), "seek", (rkt_tally){.fired = 5, .damage = 600});
    STEP_UNTIL(saved("run.progress").number == 2, cheat());
    finish();

    resume(NULL);
    const rkt_tally whole = rkt_spellbook(world, wizard(), NULL);
    const rkt_tally seek = rkt_spellbook(world, wizard(), "seek");
    assert_true(whole.fired == 11 && whole.hits == 22 && whole.deaths == 33);
    assert_true(whole.damage == 4400 && seek.fired == 5 && seek.damage == 600);
    assert_true(rkt_spellbook(world, wizard(), "bounce").fired == 0);
    finish();
}

TEST(the_gate_pays_as_a_fight_does) {
    prepare(NULL);
    start();
    STEP_UNTIL(saved("run.progress").number == 2, cheat());
    assert_true(saved("run.coins").number > 0);
    finish();
}

TEST(there_is_a_choice_of_doors_even_when_a_floor_has_had_one_of_everything) {
    resume(RUN_AT("crypt-gate=0,a=6,b=3,c=4,crypt-garden=5"));
    assert_true(find("tower-door", 1));
    finish();
}

TEST(a_run_goes_on_after_the_program_is_killed) {
    const pid_t child = fork();
    if (child == 0) {
        prepare(NULL);
        start();
        STEP_UNTIL(!is_in("crypt-gate"), cheat());
        step(2 * TICKS_PER_SECOND);
        write_file("room", session.arena.name);
        write_file("rune", rkt_name_text(world, match->players[0].runes[0].name));
        raise(SIGKILL);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    resume(NULL);
    char *room = read_file("room", NULL);
    char *rune = read_file("rune", NULL);
    assert_true(is_in(room));
    assert_int_equal(rkt_carried(world, wizard(), rune), 1);
    free(room);
    free(rune);
    finish();
}

TEST(a_run_that_cannot_be_continued_is_explained_and_outlives_a_new_one) {
    static const char *const CASES[][2] = {
        {FILE_OF(RUN_IN("1", "0", "0", "gone=2", TEXT("run.route.1", "crypt-gate=0"))), "\"gone\""},
        {FILE_OF(RUN_IN("2", "0", "0", "seek=2", TEXT("run.route.1", "crypt-gate=0"))), "later"},
        {RUN_AT("crypt-gate=0,crypt-well=99"), "damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        prepare(CASES[i][0]);
        start();
        assert_true(offer()->cards[0].is_locked);
        assert_says(offer()->cards[0].description, CASES[i][1]);
        choose("New climb");
        choose("Keep it");
        assert_true(offer()->cards[1].is_locked);
        choose("Rocketeer");
        step(30);
        rkt_slay(world, wizard(), 0, NULL);
        step(3);
        assert_int_equal(match->phase, MATCH_OVER);
        assert_true(saved("run.seed").number == 77 && saved("runs").number == 4);
        finish();
    }
}

TEST(a_shop_sells_only_what_can_be_paid_for_and_a_third_level_fuses) {
    resume(RUN_AT("crypt-gate=0,crypt-well=4"));
    go_to(find("tower-stall", 0));
    step(2);
    const bool is_bounce = strcmp(offer()->cards[0].title, "Bounce") == 0;
    take(0, 0);
    assert_int_equal(rkt_carried(world, wizard(), is_bounce ? "bounce" : "seek"), 3);
    assert_int_equal(rkt_carried(world, wizard(), is_bounce ? "prism" : "lance"), RKT_ENDLESS);
    assert_non_null(shown(RKT_COUNTER, "10")); /* of 70, after a rune at 60 */
    go_to(find("tower-stall", 1));
    step(2);
    assert_true(offer()->cards[0].is_locked);
    go_to(find("tower-door", 0));
    step(3);
    assert_int_equal(offer()->count, 0);
    finish();
}

TEST(blood_is_a_real_price_and_cards_wait_for_a_lone_person) {
    resume(RUN_AT("crypt-gate=0,crypt-well=6"));
    STEP_UNTIL(offer()->count > 0, go_to(find("tower-prize", 0)));
    assert_true(offer()->until - offer()->since > 3600 * TICKS_PER_SECOND);
    choose("Pay in blood");
    take(0, 0);
    take(0, 0);
    step(30);
    assert_true(rkt_max_health(world, wizard()) == 100 && match->players[0].rune_count > 2);
    assert_true(saved("deed.bargain").number == 1 && shown(RKT_LINE, "Warlock"));
    finish();
}

/* It is marked only in the tick after it comes, so newcomers are spared for a moment. */
static void fight_until_the_elite(void) {
    for (int waited = 0; !shown(RKT_MARKER, "Elite"); waited++) {
        rkt_id all[2048];
        const int count = rkt_find_all(world, RKT_LAYER_BIT(RKT_MONSTER), all, COUNT_OF(all));
        for (int i = 0; i < count; i++) {
            if (rkt_age(world, all[i]) > 0.05F) {
                rkt_slay(world, all[i], 0, NULL);
            }
        }
        assert_true(waited < 40000);
        step(1);
    }
}

static void rest_and(const char *card) {
    resume(RUN_AT("crypt-gate=0,crypt-garden=5"));
    STEP_UNTIL(offer()->count > 0, go_to(find("tower-prize", 0)));
    choose(card);
}

TEST(a_rest_heals_or_raises_a_rune_or_toughens) {
    rest_and("Sleep");
    assert_true(rkt_health(world, wizard()) > 100 && rkt_max_health(world, wizard()) == 120);
    finish();

    rest_and("Study");
    assert_int_equal(offer()->count, 2); /* only those that are carried */
    choose("Seek");
    assert_true(rkt_carried(world, wizard(), "seek") == 3 && rkt_health(world, wizard()) == 77);
    finish();

    rest_and("Train");
    step(30);
    assert_true(rkt_health(world, wizard()) == 90 && rkt_max_health(world, wizard()) == 140);
    assert_true(saved("run.1.extra-health").number == 40);
    finish();
}

#define CLIMB_AT(climb, route) \
    FILE_OF(RUN_IN("1", climb, "0", "seek=2", TEXT("run.route.1", route)))
#define TO_THE_BOSS "a=0,b=0,c=0,d=0,e=0,f=0,crypt-throne=7"

static float health_after_the_boss(const char *saves) {
    resume(saves);
    STEP_UNTIL(find("tower-prize", 0), (slay_monsters(), step(1)));
    const float health = rkt_health(world, wizard());
    finish();
    return health;
}

static const char *last_ware(const char *saves) {
    static char title[64];
    resume(saves);
    go_to(find("tower-stall", 3));
    step(2);
    assert_true(offer()->count > 0);
    snprintf(title, sizeof title, "%s", offer()->cards[0].title);
    finish();
    return title;
}

TEST(the_card_that_continues_a_harder_climb_names_it) {
    prepare(CLIMB_AT("2", "crypt-gate=0"));
    start();
    assert_string_equal(offer()->cards[0].note, "Famine");
    finish();
}

TEST(in_famine_a_boss_does_not_heal_and_a_shop_has_no_potion) {
    assert_true(health_after_the_boss(CLIMB_AT("1", TO_THE_BOSS)) > 77);
    assert_true(health_after_the_boss(CLIMB_AT("2", TO_THE_BOSS)) == 77);
    assert_string_equal(last_ware(CLIMB_AT("1", "a=0,crypt-pedlar=4")), "Potion");
    assert_string_not_equal(last_ware(CLIMB_AT("2", "a=0,crypt-pedlar=4")), "Potion");
}

TEST(an_elite_is_marked_and_gives_up_its_rune) {
    resume(RUN_AT("crypt-gate=0,crypt-well=3"));
    fight_until_the_elite();
    const rkt_id elite = shown(RKT_MARKER, "Elite")->entity;
    assert_true(rkt_max_health(world, elite) >
                2 * rkt_definition(world, rkt_kind_name(world, elite)).health);
    STEP_UNTIL(!shown(RKT_MARKER, "Elite"), (slay_monsters(), step(2)));
    assert_int_equal(match->players[0].rune_count, 3);
    finish();
}

TEST(a_fight_has_one_potion_for_whoever_is_nearly_dead) {
    resume(KEPT_RUN);
    for (int time = 0; time < 2; time++) {
        assert_int_equal(find("health", 0), 0);
        actor_of(world, wizard())->look.health = 30;
        step(2);
        assert_int_equal(find("health", 0) != 0, time == 0);
        rkt_remove(world, find("health", 0));
        step(1);
    }
    finish();
}

TEST(a_horde_comes_in_hundreds_and_has_an_escort) {
    resume(RUN_AT("crypt-gate=0,crypt-well=0,crypt-tombs=3,crypt-catacombs=0"));
    int slain = 0;
    bool had_escort = false;
    while (!find("tower-prize", 0)) {
        assert_true(rkt_tick(world) < 4000);
        had_escort = had_escort || find("imp", 0) || find("rattler", 0) || find("bloater", 0);
        slain += slay_monsters();
        step(10);
    }
    assert_true(had_escort);
    assert_in_range(slain, 400, 500);
    finish();
}

TEST(the_hardest_climb_has_the_rules_of_them_all) {
    resume(FILE_OF(RUN_IN("1", "4", "2", "seek=2", TEXT("run.route.1", "crypt-well=0"))));
    STEP_UNTIL(!is_in("crypt-well"), go_to(find("tower-door", 0)));
    assert_int_equal(match->players[0].rune_count, 2);
    const struct rune_slot *runes = match->players[0].runes;
    assert_true(rkt_has_tag(world, rkt_name_text(world, runes[0].name), "cursed") ||
                rkt_has_tag(world, rkt_name_text(world, runes[1].name), "cursed"));
    finish();

    resume(FILE_OF(RUN_IN("1", "4", "0", "seek=2", TEXT("run.route.1", "a=0,crypt-well=0"))));
    STEP_UNTIL(find("tower-spite", 0), (slay_monsters(), step(2)));
    fight_until_the_elite();
    STEP_UNTIL(offer()->count > 0, cheat());
    assert_true(offer()->count == 2 && match->players[0].rune_count == 1);
    finish();
}

TEST(the_daily_climb_is_the_same_whatever_the_seed) {
    double seeds[2];
    for (int i = 0; i < 2; i++) {
        prepare(KEPT_RUN);
        options.seed = 5 + (uint64_t)i;
        options.wizard = "witch";
        assert_int_equal(session_open(&session, &options, &complaints), EXIT_DONE);
        session.game->rules.day = 20000;
        start_opened();
        choose("Daily climb");
        choose("Give it up");
        STEP_UNTIL(saved("run.day").number == 20000, cheat());
        assert_string_equal(saved("run.1.wizard").text, "witch");
        seeds[i] = saved("run.seed").number;
        finish();
    }
    assert_true(seeds[0] == seeds[1] && seeds[0] != 77);
}

TEST(an_idle_friend_is_taken_along_and_a_latecomer_gets_a_build) {
    resume(FILE_OF(RUN_IN("1", "0", "2", "seek=2", TEXT("run.route.1", "a=0,crypt-well=0"))));
    const int friend = game_add_player(session.game, "Ann", false);
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        go_to(find("tower-door", 0));
    }
    assert_true(is_in("crypt-well"));
    assert_int_equal(rkt_carried(world, match->players[friend].wizard, "seek"), 2);
    step(3 * TICKS_PER_SECOND);
    assert_false(is_in("crypt-well"));
    rkt_slay(world, match->players[friend].wizard, 0, NULL);
    step(2);
    assert_true(find("grave", 0) && saved("run.2.wizard").text);
    game_remove_player(session.game, friend);
    step(2);
    assert_true(!find("grave", 0) && match->phase == MATCH_PLAYING);
    finish();
}

TEST(a_friend_who_joins_while_cards_are_up_gets_cards_too) {
    resume(FILE_OF(RUN_IN("1", "0", "1", "seek=2", TEXT("run.route.1", "a=0,crypt-well=0"))));
    STEP_UNTIL(offer()->count > 0, go_to(find("tower-prize", 0)));
    const int friend = game_add_player(session.game, "Ann", false);
    step(2);
    assert_int_equal(match->players[friend].offer.count, 3);
    take(0, 0);
    take(friend, 0);
    STEP_UNTIL(saved("run.progress").number == 2, step(1));
    assert_true(saved("run.2.runes.1").text && strcmp(saved("run.2.runes.1").text, "seek=2") != 0);
    finish();
}

TEST(a_trial_leaves_the_saved_run_alone) {
    prepare(KEPT_RUN);
    options.arena = "crypt";
    start();
    assert_true(is_in("crypt") && offer()->count == 0 && find("tower-door", 1));
    rkt_slay(world, wizard(), 0, NULL);
    step(3);
    assert_true(saved("run.seed").number == 77 && saved("runs").number == 3);
    finish();
}

static void with_mod(const char *source) {
    write_lua_mod("extra", source);
    options.mods = (struct repeats){{"extra"}, 1};
    start();
    choose("Continue");
    step(30);
}

TEST(a_mods_monster_and_rune_join_by_their_tags) {
    prepare(RUN_AT("crypt-gate=0,crypt-well=3"));
    with_mod("rkt.add_kind{name = 'slime', layer = 'monster', health = 9, walks = true,\n"
             "  sprite = 'imp', wave = {first = 1}}\n"
             "for i = 1, 200 do rkt.add_rune{name = 'goo' .. i, tags = 'elite'} end");
    STEP_UNTIL(find("slime", 0), (slay_monsters(), step(1)));
    STEP_UNTIL(offer()->count > 0, cheat());
    assert_says(offer()->cards[1].title, "Goo");
    finish();
}

/* The only room that is left for the crypt's boss is the mod's. */
TEST(a_mods_room_joins_and_monsters_that_cannot_be_hurt_do_not_stall_a_run) {
    prepare(FILE_OF(RUN_IN("1", "0", "2", "seek=2",
                           TEXT("run.route.1", "a=0,b=0,c=0,d=0,crypt-throne=0,crypt-well=0"))));
    copy_asset("arenas/rooms/crypt-well.tmx", "extra/arenas/rooms/den.tmx");
    copy_asset("arenas/crypt.tsx", "extra/arenas/crypt.tsx");
    copy_asset("arenas/crypt.png", "extra/arenas/crypt.png");
    with_mod("rkt.add_arena{name = 'den', tags = 'crypt boss'}");
    STEP_UNTIL(!is_in("crypt-well"), cheat());
    assert_true(is_in("den"));
    finish();

    prepare(KEPT_RUN);
    with_mod("rkt.on_hurt(rkt.find_kind('wizard'), function(harm) harm.amount = 0 end)");
    STEP_UNTIL(status_says("wave 2"), step(10));
    assert_in_range(rkt_tick(world), 30 * TICKS_PER_SECOND, 90 * TICKS_PER_SECOND);
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_first_climb_asks_nothing_has_no_room_twice_and_can_be_won),
        IN_SCRATCH(rooms_and_offers_do_not_depend_on_what_happens_in_the_fights),
        IN_SCRATCH(a_saved_run_of_version_1_opens_whole_and_death_ends_it),
        IN_SCRATCH(spaces_in_a_saved_list_change_nothing),
        IN_SCRATCH(the_spellbook_goes_on_counting_in_a_run_that_is_continued),
        IN_SCRATCH(the_gate_pays_as_a_fight_does),
        IN_SCRATCH(there_is_a_choice_of_doors_even_when_a_floor_has_had_one_of_everything),
        IN_SCRATCH(a_run_goes_on_after_the_program_is_killed),
        IN_SCRATCH(a_run_that_cannot_be_continued_is_explained_and_outlives_a_new_one),
        IN_SCRATCH(a_shop_sells_only_what_can_be_paid_for_and_a_third_level_fuses),
        IN_SCRATCH(blood_is_a_real_price_and_cards_wait_for_a_lone_person),
        IN_SCRATCH(a_rest_heals_or_raises_a_rune_or_toughens),
        IN_SCRATCH(the_card_that_continues_a_harder_climb_names_it),
        IN_SCRATCH(in_famine_a_boss_does_not_heal_and_a_shop_has_no_potion),
        IN_SCRATCH(an_elite_is_marked_and_gives_up_its_rune),
        IN_SCRATCH(a_fight_has_one_potion_for_whoever_is_nearly_dead),
        IN_SCRATCH(a_horde_comes_in_hundreds_and_has_an_escort),
        IN_SCRATCH(the_hardest_climb_has_the_rules_of_them_all),
        IN_SCRATCH(the_daily_climb_is_the_same_whatever_the_seed),
        IN_SCRATCH(an_idle_friend_is_taken_along_and_a_latecomer_gets_a_build),
        IN_SCRATCH(a_friend_who_joins_while_cards_are_up_gets_cards_too),
        IN_SCRATCH(a_trial_leaves_the_saved_run_alone),
        IN_SCRATCH(a_mods_monster_and_rune_join_by_their_tags),
        IN_SCRATCH(a_mods_room_joins_and_monsters_that_cannot_be_hurt_do_not_stall_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
