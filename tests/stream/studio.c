#include "studio.h"

#include "commands.h"

#include <stdlib.h>

#include "random.h"
#include "world_state.h"

struct studio {
    struct session session; /* first, so that one pointer serves for both */
    struct options options;
    struct line words[32];
};

struct session *studio_open(const char *const *words) {
    struct studio *studio = calloc(1, sizeof *studio);
    char *argv[COUNT_OF(studio->words)] = {NULL};
    int argc = 0;
    for (; words[argc]; argc++) {
        studio->words[argc] = line_of("%s", words[argc]);
        argv[argc] = studio->words[argc].text;
    }
    struct problem problem;
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    const bool parsed = options_parse(argc, argv, &studio->options, &problem);
    studio->options.record = studio->options.record ? studio->options.record : "/dev/null";
    if (!parsed || session_open(&studio->session, &studio->options, &problem) != EXIT_DONE ||
        !session_start(&studio->session, &studio->options, &problem)) {
        fail_msg("%s", problem.text);
    }
    return &studio->session;
}

void studio_close(struct session *session) {
    session_close(session);
    free(session);
}

struct art_check studio_art_check(void) {
    static struct art_budget budget;
    budget = (struct art_budget){.assets = ASSETS};
    return art_check_of(&budget);
}

struct mirror *studio_join(const struct session *session, struct obituaries *deaths) {
    struct problem problem;
    struct mirror *mirror =
        mirror_create(writer_bytes(&session->outputs.bundle), studio_art_check(), &problem);
    assert_non_null(mirror);
    if (deaths) {
        obituaries_start(deaths, mirror->scene.world);
    }
    struct writer keyframe = {0};
    snapshot_write_keyframe(&session->outputs.encoder.sent, &keyframe);
    assert_true(snapshot_read_keyframe(&mirror->snapshot, writer_bytes(&keyframe)) &&
                mirror_cut(mirror));
    free(keyframe.bytes.items);
    return mirror;
}

static uint64_t stir_text(uint64_t digest, const char *text) {
    for (; *text; text++) {
        digest = random_mix(digest + (uint8_t)*text);
    }
    return digest;
}

static void note_death(const rkt_death *death, void *user) {
    struct obituaries *deaths = user;
    assert_true(ARRAY_PUSH(&deaths->serials, rkt_serial(death->id)));
    deaths->digest = random_mix(deaths->digest + rkt_serial(death->id) +
                                (rkt_serial(death->killer) << 20) + ((uint64_t)death->tick << 40));
    deaths->digest = stir_text(stir_text(deaths->digest, rkt_name_text(death->world, death->kind)),
                               rkt_name_text(death->world, death->cause));
}

static void note_spawn(rkt_world *world, rkt_id id, void *user) {
    rkt_inject_on_die(world, id, note_death, user);
}

void obituaries_start(struct obituaries *deaths, rkt_world *world) {
    rkt_watch_spawns(world, note_spawn, deaths);
    for (uint32_t slot = 0; slot < world->store.bodies.count; slot++) {
        note_spawn(world, world->store.bodies.items[slot].id, deaths);
    }
}

uint64_t snapshot_digest(const struct snapshot *snapshot) {
    uint64_t digest = snapshot->tick;
    for (int i = 0; i < MATCH_WORDS; i++) {
        digest = digest * 31 + (uint32_t)snapshot->match[i];
    }
    for (uint32_t i = 0; i < snapshot->hud.count * HUD_WORDS; i++) {
        digest = digest * 31 + (uint32_t)snapshot->hud.items[i / HUD_WORDS][i % HUD_WORDS];
    }
    for (size_t i = 0; i < snapshot->entities.count; i++) {
        for (int word = 0; word < ENTITY_WORDS && !snapshot->entities.items[i].gone; word++) {
            digest = random_mix(digest + (uint32_t)snapshot->entities.items[i].words[word]);
        }
    }
    return digest;
}
