/* What each version has recorded still plays, and shows what it did. The files in `kept` were made
 * by those versions, and must never be recorded again. */
#include <stdlib.h>
#include <string.h>

#include "replay.h"
#include "studio.h"

static struct replay replay;
static struct obituaries deaths;

static const struct match_record *open_kept(const char *name) {
    struct problem problem;
    FILE *file = fopen(name, "rb");
    assert_true(replay_open(&replay, file, name, studio_art_check(), &problem));
    obituaries_start(&deaths, replay.mirror->scene.world);
    assert_true(replay_seek(&replay, 0));
    return &replay.mirror->scene.match;
}

static int close_kept(void **state) {
    (void)state;
    replay_close(&replay);
    free(deaths.serials.items);
    replay = (struct replay){0};
    deaths = (struct obituaries){0};
    return 0;
}

static void play_to(uint32_t tick) {
    assert_true(tick <= replay.last_tick);
    while (replay_tick(&replay) < tick) {
        assert_true(replay_step(&replay));
    }
}

/* It must be on show. */
static const struct hud_item *shown(rkt_hud_type type, const char *text) {
    const struct match_record *match = &replay.mirror->scene.match;
    for (int i = 0; i < match->hud_count; i++) {
        if (match->hud[i].type == type && strcmp(match->hud[i].text, text) == 0) {
            return &match->hud[i];
        }
    }
    fail_msg("\"%s\" isn't shown at tick %u", text, replay_tick(&replay));
    return match->hud;
}

/* It must be listed too, or the view wouldn't have loaded it. */
static void assert_art(rkt_name name, const char *text) {
    const struct scene *scene = &replay.mirror->scene;
    assert_string_equal(rkt_name_text(scene->world, name), text);
    bool is_listed = false;
    for (size_t i = 0; i < scene->art.count; i++) {
        is_listed = is_listed || scene->art.items[i].name == name;
    }
    assert_true(is_listed);
}

TEST(version_1_rounds_has_its_counter_storm_banners_cards_and_flames) {
    const struct match_record *match = open_kept(KEPT "/version-1-rounds.rkt");
    assert_string_equal(match->mode.name, "rounds");
    assert_string_equal(match->mode.score_name, "Rounds");
    play_to(1334);
    assert_string_equal(shown(RKT_COUNTER, "Round 1")->detail, "2 standing. First to 2");
    assert_art(shown(RKT_COUNTER, "Round 1")->icon, "icon-crown");
    assert_true(match->hud_count == 1 && !match->has_safe_area);
    play_to(1335);
    shown(RKT_LINE, "The storm is closing in. Stay out of it!");
    assert_true(match->has_safe_area && match->safe.max.x > match->safe.min.x);

    play_to(1495);
    assert_string_equal(shown(RKT_BANNER, "Morwen takes the round")->detail,
                        "That is 1 of 2. Round 2 in 12");
    assert_int_equal(shown(RKT_BANNER, "The round is yours")->to, 0);
    assert_int_equal(match->winner, NO_PLAYER);
    const struct offer *offer = &match->players[1].offer;
    assert_true(match->players[0].offer.count == 0 && offer->count == 3);
    assert_string_equal(offer->cards[0].note, "New");
    assert_true(offer->cards[2].title[0] && offer->cards[2].description[0] && offer->cards[2].icon);
    play_to(1615);
    shown(RKT_BANNER, "Round 2");
    assert_true(match->players[1].rune_count == 1 && match->players[1].runes[0].level == 1);

    play_to(2322);
    const struct look *first = look_of(replay.mirror->scene.world, match->players[0].wizard);
    const struct look *second = look_of(replay.mirror->scene.world, match->players[1].wizard);
    assert_art(first->overlays[0] ? first->overlays[0] : second->overlays[0], "burning");
    play_to(4320);
    assert_string_equal(match_winners_name(match), "Fizzwick");
    assert_int_equal(deaths.serials.count, 268);
}

TEST(version_1_survival_has_its_waves_boss_and_graves) {
    const struct match_record *match = open_kept(KEPT "/version-1-survival.rkt");
    const rkt_world *world = replay.mirror->scene.world;
    assert_true(match->mode.sides == RKT_COOPERATIVE && !match->mode.score_name[0]);
    assert_string_equal(match->mode.music, "survival");
    play_to(135);
    assert_art(shown(RKT_BANNER, "WAVE 1")->sound, "wave");
    assert_art(shown(RKT_COUNTER, "Wave 1")->icon, "icon-skull");
    play_to(491);
    assert_string_equal(shown(RKT_COUNTER, "Wave 1")->detail, "8 monsters left");
    assert_int_equal(look_of(world, shown(RKT_MARKER, "")->entity)->figure, FIGURE_CREATURE);
    play_to(913);
    assert_string_equal(shown(RKT_BANNER, "Wave 1 cleared")->detail, "Wave 2 in 12");

    play_to(4439);
    assert_true(shown(RKT_BAR, "The Lich")->value == 1);
    assert_art(shown(RKT_MARKER, "")->icon, "icon-lich");
    play_to(4948);
    const struct hud_item *waiting = shown(RKT_WAITING, "Waiting to be revived");
    const struct hud_item *grave = shown(RKT_MARKER, match->players[waiting->about].name);
    assert_string_equal(waiting->detail, "Being revived");
    assert_true(grave->value > 0 && grave->entity == waiting->entity);
    assert_art(look_of(world, grave->entity)->sprite, "grave");
    const float health = shown(RKT_BAR, "The Lich")->value;
    assert_true(health > 0 && health < 1);

    play_to(5200);
    shown(RKT_BANNER, "Fallen in wave 5");
    assert_int_equal(deaths.serials.count, 1039);
    assert_true(replay_seek(&replay, 4948));
    assert_true(shown(RKT_BAR, "The Lich")->value == health);
}

static size_t bytes_of_sprite(const char *name) {
    const struct scene *scene = &replay.mirror->scene;
    for (size_t i = 0; i < scene->art.count; i++) {
        const struct art_entry *entry = &scene->art.items[i];
        if (entry->type == ART_SPRITE &&
            strcmp(rkt_name_text(scene->world, entry->name), name) == 0) {
            return entry->bytes.size;
        }
    }
    return 0;
}

/* Of a mod's mode that shows every type of item, with another mod that replaces some art. */
TEST(version_2_has_a_mods_mode_hud_cards_art_and_two_arenas) {
    const struct match_record *match = open_kept(KEPT "/version-2.rkt");
    assert_string_equal(match->mode.name, "pageant");
    assert_string_equal(match->mode.description, "All that a mode can show.");
    assert_string_equal(match->mode.score_name, "Hats");
    assert_string_equal(match->mode.music, "survival");
    assert_true(match->mode.sides == RKT_TEAMS && match->score_limit == 40);
    assert_true(bytes_of_sprite("barrel") > 0 && bytes_of_sprite("crate") == 0);

    play_to(200);
    const struct hud_item *banner = shown(RKT_BANNER, "Zoë's parade");
    assert_true(banner->since == 200 && banner->until == 320);
    assert_art(banner->sound, "wave");
    assert_int_equal(shown(RKT_LINE, "For one")->to, 0);
    assert_string_equal(shown(RKT_COUNTER, "Act 2")->detail, "of 7");
    assert_art(shown(RKT_COUNTER, "Act 2")->icon, "icon-crown");
    const struct hud_item *bar = shown(RKT_BAR, "Applause");
    assert_true(bar->value == 0.25F && bar->colour == 0x4FB4F0);
    const struct hud_item *zone = shown(RKT_ZONE, "");
    assert_true(zone->position.x == 200 && zone->position.y == 120 && zone->radius == 40.5F);
    assert_int_equal(shown(RKT_WAITING, "Backstage")->about, 2);
    assert_int_equal(shown(RKT_MARKER, "Lead")->entity, match->players[0].wizard);
    assert_int_equal(look_of(replay.mirror->scene.world, match->players[0].wizard)->tint, 0x80FF80);
    assert_art(match->players[0].runes[0].icon, "icon-ignite");

    const struct offer *offer = &match->players[1].offer;
    assert_string_equal(offer->title, "Which door?");
    assert_string_equal(offer->cards[0].description, "Spend it");
    assert_string_equal(offer->cards[0].note, "5 gold");
    assert_string_equal(offer->cards[3].title, "Vault");
    assert_true(offer->count == 4 && offer->cards[3].is_locked && !offer->cards[2].is_locked);

    play_to(400);
    assert_string_equal(replay.mirror->arena.name, "range");
    play_to(401);
    assert_string_equal(replay.mirror->arena.name, "ossuary");
    play_to(780);
    assert_int_equal(deaths.serials.count, 123);
    assert_string_equal(match->players[3].name, "Grizelda");
    assert_true(match->players[3].career.kills == 1 && match->players[3].career.deaths == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(version_1_rounds_has_its_counter_storm_banners_cards_and_flames,
                                  close_kept),
        cmocka_unit_test_teardown(version_1_survival_has_its_waves_boss_and_graves, close_kept),
        cmocka_unit_test_teardown(version_2_has_a_mods_mode_hud_cards_art_and_two_arenas,
                                  close_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
