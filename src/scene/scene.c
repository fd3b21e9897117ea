#include "scene.h"

#include <stdlib.h>

void scene_free(struct scene *scene) {
    rkt_world_destroy(scene->world);
    free(scene->death_styles.items);
    free(scene->sprites.items);
    free(scene->turning_sprites.items);
    free(scene->sounds.items);
    free(scene->callbacks.entries.items);
}

rkt_name scene_sprite(struct scene *scene, const char *name) {
    const rkt_name sprite = name ? rkt_intern(scene->world, name) : 0;
    return sprite && ARRAY_PUSH(&scene->sprites, sprite) ? sprite : 0;
}

rkt_name scene_turning_sprite(struct scene *scene, const char *name) {
    const rkt_name sprite = scene_sprite(scene, name);
    return sprite && ARRAY_PUSH(&scene->turning_sprites, sprite) ? sprite : 0;
}

rkt_name scene_sound(struct scene *scene, const char *name) {
    const rkt_name sound = name ? rkt_intern(scene->world, name) : 0;
    return sound && ARRAY_PUSH(&scene->sounds, sound) ? sound : 0;
}

bool scene_add_death_style(struct scene *scene, rkt_name kind, const char *cause,
                           const char *animation, const char *sound) {
    const struct death_style style = {
        .kind = kind,
        .cause = cause ? rkt_intern(scene->world, cause) : 0,
        .animation = scene_sprite(scene, animation),
        .sound = scene_sound(scene, sound),
    };
    return ARRAY_PUSH(&scene->death_styles, style);
}

struct death_style scene_death_style(const struct scene *scene, const rkt_death *death) {
    struct death_style usual = {0};
    for (size_t i = 0; i < scene->death_styles.count; i++) {
        const struct death_style style = scene->death_styles.items[i];
        if (style.kind == death->kind && style.cause == death->cause) {
            return style;
        }
        if (style.kind == death->kind && style.cause == 0) {
            usual = style;
        }
    }
    return usual;
}

bool scene_on_cue(struct scene *scene, cue_fn *fn, void *user) {
    return callbacks_add(&scene->callbacks, &scene->on_cue, 0, (any_fn *)fn, user) != 0;
}

void scene_send_cue(const struct scene *scene, const struct cue *cue) {
    struct callback_loop loop = callbacks_loop(&scene->callbacks, scene->on_cue);
    while (callbacks_next(&loop)) {
        ((cue_fn *)loop.fn)(cue, loop.user);
    }
}

void scene_forget(struct scene *scene, const void *user) {
    callbacks_cancel_user(&scene->callbacks, user);
    rkt_cancel_all(scene->world, user);
}
