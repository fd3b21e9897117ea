#include "eyes.h"

#include <stdlib.h>

static void note_cue(const struct cue *cue, void *user) {
    struct eyes *eyes = user;
    if (cue->type == CUE_ANIMATION) {
        assert_true(ARRAY_PUSH(&eyes->animations.serials, rkt_serial(cue->id)));
    } else if (cue->type == CUE_EFFECT && cue->name && rkt_length(cue->direction) > 0) {
        eyes->beams++;
        eyes->last_beam = *cue;
    }
}

struct eyes *eyes_open(struct visitor *visitor) {
    struct eyes *eyes = calloc(1, sizeof *eyes);
    assert_non_null(eyes);
    eyes->visitor = visitor;
    eyes->art.scene = &visitor->client->mirror->scene;
    sprite_manager_start(&eyes->manager, &visitor->client->mirror->scene, &eyes->art);
    scene_on_cue(eyes->manager.scene, note_cue, eyes);
    return eyes;
}

void eyes_close(struct eyes *eyes) {
    scene_forget(eyes->manager.scene, eyes);
    sprite_manager_stop(&eyes->manager);
    art_free(&eyes->art);
    free(eyes->animations.serials.items);
    free(eyes);
}

static void see(struct eyes *eyes, const struct sprite *sprite, const struct look *look) {
    const int player =
        match_find_ticket(&eyes->manager.scene->match, eyes->visitor->client->seats[0].ticket);
    if (look->is_shot && look->figure == FIGURE_FLYING && look->sprite && look->player == player) {
        assert_true(eyes->count < MOST_SEEN);
        eyes->shots[eyes->count++] = *sprite;
    }
}

static void assert_none_is_doubled(const struct scene *scene) {
    for (size_t i = 0; i < scene->stand_ins.count; i++) {
        const rkt_id real = scene->stand_ins.items[i].real;
        assert_true(!real || rkt_alive(scene->world, real));
        for (size_t other = 0; real && other < i; other++) {
            assert_true(scene->stand_ins.items[other].real != real);
        }
    }
}

void eyes_watch(struct eyes *eyes, int ticks) {
    const struct sprite_manager *manager = &eyes->manager;
    for (; ticks > 0; ticks--) {
        hall_beat(1);
        sprite_manager_update(&eyes->manager);
        assert_none_is_doubled(manager->scene);
        eyes->count = eyes->fading = 0;
        for (size_t i = 0; i < manager->sprites.count; i++) {
            const struct sprite *sprite = &manager->sprites.items[i];
            see(eyes, sprite, look_of(manager->scene->world, sprite->id));
        }
        for (size_t i = 0; i < manager->phantoms.count; i++) {
            const struct phantom *phantom = &manager->phantoms.items[i];
            if (phantom->fade > 0) {
                eyes->fading++;
            } else {
                see(eyes, &phantom->sprite, &phantom->look);
            }
        }
    }
}
