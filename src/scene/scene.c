#include "scene.h"

#include <stdlib.h>

void scene_free(struct scene *scene) {
    rkt_world_destroy(scene->world);
    free(scene->death_styles.items);
    for (size_t i = 0; i < scene->art.count; i++) {
        free(scene->art.items[i].bytes.data);
    }
    free(scene->art.items);
    free(scene->stand_ins.items);
    free(scene->labels.items);
    free(scene->callbacks.entries.items);
}

/* The entry of that type and name, which is added if it is new. NULL if memory runs out. */
static struct art_entry *listed_art(struct scene *scene, enum art_type type, rkt_name name) {
    for (size_t i = 0; i < scene->art.count; i++) {
        if (scene->art.items[i].type == type && scene->art.items[i].name == name) {
            return &scene->art.items[i];
        }
    }
    const struct art_entry blank = {.type = type, .name = name, .fresh = true};
    return ARRAY_PUSH(&scene->art, blank) ? &scene->art.items[scene->art.count - 1] : NULL;
}

bool scene_add_art(struct scene *scene, struct art_entry entry) {
    struct art_entry *listed = listed_art(scene, entry.type, entry.name);
    if (!listed) {
        free(entry.bytes.data);
        return false;
    }
    listed->fresh =
        listed->fresh || entry.bytes.data || listed->bytes.data || (entry.turns && !listed->turns);
    listed->turns = listed->turns || entry.turns;
    free(listed->bytes.data);
    listed->bytes = entry.bytes;
    listed->frames = entry.frames;
    return true;
}

static rkt_name add_own_art(struct scene *scene, enum art_type type, const char *text) {
    const rkt_name name = text ? rkt_intern(scene->world, text) : 0;
    return name && scene_add_art(scene, (struct art_entry){.type = type, .name = name}) ? name : 0;
}

rkt_name scene_sprite(struct scene *scene, const char *name) {
    return add_own_art(scene, ART_SPRITE, name);
}

rkt_name scene_sound(struct scene *scene, const char *name) {
    return add_own_art(scene, ART_SOUND, name);
}

bool scene_set_death_style(struct scene *scene, struct death_style style) {
    for (size_t i = 0; i < scene->death_styles.count; i++) {
        struct death_style *old = &scene->death_styles.items[i];
        if (old->kind == style.kind && old->cause == style.cause) {
            *old = style;
            return true;
        }
    }
    return ARRAY_PUSH(&scene->death_styles, style);
}

struct death_style scene_death_style(const struct scene *scene, const rkt_death *death) {
    const struct look *look = look_of(scene->world, death->id);
    const rkt_name kind = look && look->deaths ? look->deaths : death->kind;
    struct death_style usual = {0};
    for (size_t i = 0; i < scene->death_styles.count; i++) {
        const struct death_style style = scene->death_styles.items[i];
        if (style.kind == kind && style.cause == death->cause) {
            return style;
        }
        if (style.kind == kind && style.cause == 0) {
            usual = style;
        }
    }
    return usual;
}

void scene_drop_stand_ins(struct scene *scene, uint32_t ticket) {
    size_t kept = 0;
    for (size_t i = 0; i < scene->stand_ins.count; i++) {
        if (scene->stand_ins.items[i].ticket != ticket) {
            scene->stand_ins.items[kept++] = scene->stand_ins.items[i];
        }
    }
    scene->stand_ins.count = kept;
}

void scene_label(struct scene *scene, struct callback_label label) {
    (void)ARRAY_PUSH(&scene->labels, label);
}

bool scene_on_cue(struct scene *scene, cue_fn *fn, void *user) {
    return callbacks_add(&scene->callbacks, &scene->on_cue, 0, (any_fn *)fn, user) != 0;
}

void scene_send_cue(struct scene *scene, const struct cue *cue) {
    struct callback_loop loop = callbacks_loop(&scene->callbacks, scene->on_cue, "on_cue");
    while (callbacks_next(&loop)) {
        ((cue_fn *)loop.fn)(cue, loop.user);
    }
}

void scene_notify(struct scene *scene, bool is_error, const char *text) {
    scene_send_cue(
        scene,
        &(struct cue){.type = CUE_NOTICE, .player = NO_PLAYER, .text = text, .is_error = is_error});
}

void scene_forget(struct scene *scene, const void *user) {
    callbacks_cancel_user(&scene->callbacks, user);
    callbacks_prune(&scene->callbacks, &scene->on_cue);
    rkt_cancel_all(scene->world, user);
}
