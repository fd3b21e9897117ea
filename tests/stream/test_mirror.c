/* A mirror that is fed a game's frames shows what the game does. */
#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "process.h"
#include "random.h"
#include "studio.h"
#include "view.h"

/* Each mode, and an arena for it. */
static const char *const MATCHES[][2] = {{"deathmatch", "library"},
                                         {"teams", "forge"},
                                         {"rounds", "ossuary"},
                                         {"survival", "crypt"},
                                         {"range", "range"}};

static void step(struct session *session, struct mirror *mirror) {
    session_step(session);
    assert_true(mirror_play(mirror, writer_bytes(&session->outputs.encoder.frame)));
}

static void assert_same_name(const struct scene *real, rkt_name theirs, const struct mirror *mirror,
                             rkt_name ours) {
    assert_string_equal(rkt_name_text(real->world, theirs),
                        rkt_name_text(mirror->scene.world, ours));
}

static void assert_same_entities(const struct session *session, const struct mirror *mirror) {
    const rkt_world *world = mirror->scene.world;
    for (size_t i = 0; i < session->game->actors.live_count; i++) {
        const struct actor *actor = session->game->actors.live[i];
        const rkt_id id = mirror_id_of(mirror, (uint32_t)rkt_serial(actor->id));
        assert_true(rkt_alive(world, id) && rkt_serial(id) == rkt_serial(actor->id));
        assert_true(rkt_distance(rkt_position(world, id),
                                 rkt_position(session->scene->world, actor->id)) < 0.75F);
        assert_true(fabsf(rkt_turn_between(rkt_facing(world, id),
                                           rkt_facing(session->scene->world, actor->id))) < 0.07F);
        const struct look *look = look_of(world, id);
        assert_true(look->health == actor->look.health && look->player == actor->look.player &&
                    look->figure == actor->look.figure && look->statuses == actor->look.statuses &&
                    look->glow == actor->look.glow && look->height == actor->look.height &&
                    look->tint == actor->look.tint);
        assert_same_name(session->scene, actor->look.deaths, mirror, look->deaths);
        assert_same_name(session->scene, actor->look.sprite, mirror, look->sprite);
        assert_same_name(session->scene, actor->look.overlays[0], mirror, look->overlays[0]);
    }
}

static void assert_same_match(const struct session *session, const struct mirror *mirror) {
    const struct match_record *real = &session->scene->match;
    const struct match_record *seen = &mirror->scene.match;
    assert_true(seen->phase == real->phase && seen->phase_ends == real->phase_ends &&
                seen->round == real->round && seen->player_count == real->player_count &&
                seen->winner == real->winner);
    for (int i = 0; i < real->player_count; i++) {
        const struct player_record *a = &real->players[i];
        const struct player_record *b = &seen->players[i];
        assert_string_equal(a->name, b->name);
        assert_true(a->score == b->score && a->team == b->team &&
                    a->offer.count == b->offer.count && a->rune_count == b->rune_count &&
                    a->weapons[a->held].ammo == b->weapons[b->held].ammo);
        assert_int_equal(b->wizard, mirror_id_of(mirror, (uint32_t)rkt_serial(a->wizard)));
        for (int card = 0; card < a->offer.count; card++) {
            assert_string_equal(a->offer.cards[card].description, b->offer.cards[card].description);
        }
    }
    assert_string_equal(seen->mode.name, real->mode.name);
    assert_int_equal(seen->hud_count, real->hud_count);
    for (int i = 0; i < real->hud_count; i++) {
        assert_string_equal(seen->hud[i].text, real->hud[i].text);
        assert_same_name(session->scene, real->hud[i].icon, mirror, seen->hud[i].icon);
        assert_int_equal(rkt_serial(seen->hud[i].entity), rkt_serial(real->hud[i].entity));
        assert_true(!rkt_alive(session->scene->world, real->hud[i].entity) ||
                    rkt_alive(mirror->scene.world, seen->hud[i].entity));
    }
}

TEST(in_every_mode_a_late_joiner_sees_the_same_match_and_each_death_from_then_on_once) {
    for (size_t i = 0; i < COUNT_OF(MATCHES); i++) {
        struct session *session =
            studio_open(WORDS("game", "sim", "--bots=6", "--score-limit=3", "--rune=ignite",
                              "--mod=meteor", "--mode", MATCHES[i][0], "--arena", MATCHES[i][1]));
        for (size_t tick = 0; tick < 100 * i; tick++) {
            session_step(session);
        }
        struct obituaries real = {0};
        struct obituaries seen = {0};
        obituaries_start(&real, session->scene->world);
        struct mirror *mirror = studio_join(session, &seen);
        for (int tick = 0; tick < 1200; tick++) {
            step(session, mirror);
            assert_same_entities(session, mirror);
            assert_same_match(session, mirror);
        }
        assert_true(real.serials.count > 20);
        assert_int_equal(seen.serials.count, real.serials.count);
        assert_int_equal(seen.digest, real.digest);
        assert_int_equal(snapshot_digest(&mirror->snapshot),
                         snapshot_digest(&session->outputs.encoder.sent));
        mirror_destroy(mirror);
        studio_close(session);
        free(real.serials.items);
        free(seen.serials.items);
    }
}

static rkt_id spawn_crate(struct session *session) {
    const rkt_kind *crate = game_find_kind(session->game, "crate", ~0U);
    return actor_spawn(session->game, &(struct spawn){.kind = crate, .position = {100, 100}})->id;
}

TEST(what_is_born_and_dies_in_one_tick_still_dies_and_what_is_removed_does_not) {
    struct session *session = studio_open(WORDS("game", "sim", "--bots=0"));
    struct obituaries seen = {0};
    struct mirror *mirror = studio_join(session, &seen);
    const rkt_id mayfly = spawn_crate(session);
    rkt_kill(session->scene->world, mayfly, 0, 0);
    rkt_remove(session->scene->world, spawn_crate(session));
    step(session, mirror);
    game_rematch(session->game);
    step(session, mirror);
    step(session, mirror);
    assert_int_equal(seen.serials.count, 1);
    assert_int_equal(seen.serials.items[0], rkt_serial(mayfly));
    assert_int_equal(mirror->snapshot.entities.count, session->game->actors.live_count);
    mirror_destroy(mirror);
    studio_close(session);
    free(seen.serials.items);
}

TEST(players_can_come_and_go_at_any_tick_of_any_mode) {
    struct random_stream random = {3};
    for (size_t mode = 0; mode < COUNT_OF(MATCHES); mode++) {
        struct session *session =
            studio_open(WORDS("game", "sim", "--bots=8", "--score-limit=3", "--rune=volatile",
                              "--rune=leech", "--arena=ossuary", "--mode", MATCHES[mode][0]));
        struct mirror *mirror = studio_join(session, NULL);
        for (int tick = 0; tick < 1200; tick++) {
            const int players = session->scene->match.player_count;
            if (random_int(&random, 0, 15) == 0 && random_int(&random, 0, 12) < players) {
                bots_remove_player(session->bots, random_int(&random, 0, players - 1));
            } else if (random_int(&random, 0, 30) == 0) {
                bots_add(session->bots, &SKILLS[SKILL_COUNT - 1]);
            }
            step(session, mirror);
            assert_same_match(session, mirror);
            for (int i = 0; i < mirror->scene.match.player_count; i++) {
                const struct look *look =
                    look_of(mirror->scene.world, mirror->scene.match.players[i].wizard);
                assert_true(!look || look->player == i);
            }
        }
        mirror_destroy(mirror);
        studio_close(session);
    }
}

TEST(a_damaged_frame_is_refused_or_is_safe_to_paint) {
    struct session *session = studio_open(WORDS("game", "sim", "--bots=12", "--arena=ossuary"));
    struct problem problem;
    struct mixer silent = {0};
    struct mirror *mirror =
        mirror_create(writer_bytes(&session->outputs.bundle), studio_art_check(), &problem);
    struct view *view = view_create(&mirror->scene, &silent, ASSETS, &problem);
    struct random_stream random = {4};
    struct writer keyframe = {0};
    const struct view_controls controls = {.overlay = OVERLAY_PLAY};
    int refused = 0;
    view_set_viewers(view, (struct viewers){{0}, 1});
    for (int tick = 0; tick < 600; tick++) {
        writer_clear(&keyframe);
        snapshot_write_keyframe(&session->outputs.encoder.sent, &keyframe);
        view_cut(view);
        assert_true(snapshot_read_keyframe(&mirror->snapshot, writer_bytes(&keyframe)) &&
                    mirror_cut(mirror));
        session_step(session);
        byte_array *frame = &session->outputs.encoder.frame.bytes;
        frame->items[random_int(&random, 0, (int)frame->count - 1)] = (uint8_t)random_bits(&random);
        const bool accepted = mirror_play(mirror, reader_of(frame->items, frame->count));
        refused += !accepted;
        view_update(view, &controls);
        if (tick % 8 == 0) {
            view_paint(view, &controls, 1);
        }
    }
    assert_in_range(refused, 100, 550);
    view_destroy(view);
    mirror_destroy(mirror);
    studio_close(session);
    free(keyframe.bytes.items);
}

TEST(the_name_of_a_piece_of_art_never_leads_out_of_its_folder) {
    struct problem problem;
    const struct art_check judge = studio_art_check();
    const struct art_entry own = {.type = ART_SPRITE};
    unsigned char junk[] = "not a picture";
    assert_int_equal(judge.fn("rocket", &own, judge.user, &problem), ART_GOOD);
    assert_int_equal(judge.fn("../arenas/crypt", &own, judge.user, &problem), ART_MISSING);
    assert_int_equal(judge.fn("mod/junk", &(struct art_entry){.bytes = {junk, sizeof junk}},
                              judge.user, &problem),
                     ART_BAD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            in_every_mode_a_late_joiner_sees_the_same_match_and_each_death_from_then_on_once),
        cmocka_unit_test(what_is_born_and_dies_in_one_tick_still_dies_and_what_is_removed_does_not),
        cmocka_unit_test(players_can_come_and_go_at_any_tick_of_any_mode),
        cmocka_unit_test(a_damaged_frame_is_refused_or_is_safe_to_paint),
        cmocka_unit_test(the_name_of_a_piece_of_art_never_leads_out_of_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
