#include "watchers.h"

#include <stdlib.h>

#include "audit.h"

/* Painting is slow under the sanitizers, and it is updating that makes and frees things. */
enum {
    PAINT_TICKS = 15 * TICKS_PER_SECOND
};

static struct view *open_view(struct watchers *watchers, struct scene *scene) {
    struct problem problem;
    struct view *view = view_create(scene, &watchers->silence, ASSETS, &problem);
    if (!view) {
        audit_fail("%s", problem.text);
    }
    art_prepare_all(view_stage(view)->art); /* or each new sight would pass for creep */
    return view;
}

void watchers_listen(struct watchers *watchers, struct session *session) {
    *watchers = (struct watchers){.budget.assets = ASSETS};
    watchers->view = open_view(watchers, session->scene);
    view_set_viewers(watchers->view, (struct viewers){{0}, 1});
}

void watchers_join(struct watchers *watchers, const struct session *session) {
    struct problem problem;
    watchers->mirror = mirror_create(writer_bytes(&session->outputs.bundle),
                                     art_check_of(&watchers->budget), &problem);
    if (!watchers->mirror) {
        audit_fail("%s", problem.text);
    }
    watchers->mirrors_view = open_view(watchers, &watchers->mirror->scene);
    watchers->mirrors_arena = session->outputs.arena_number;
    struct writer keyframe = {0};
    snapshot_write_keyframe(&session->outputs.encoder.sent, &keyframe);
    if (!snapshot_read_keyframe(&watchers->mirror->snapshot, writer_bytes(&keyframe)) ||
        !mirror_cut(watchers->mirror)) {
        audit_fail("the mirror refused the keyframe");
    }
    free(keyframe.bytes.items);
}

static void update_view(struct view *view, bool paints) {
    const struct view_controls controls = {.overlay = OVERLAY_PLAY};
    view_update(view, &controls);
    if (paints) {
        view_paint(view, &controls, 0.5F);
        view_picture(view);
    }
}

/* The game changes its arena between two ticks, and the stream follows with the second. */
static void keep_up_with_arena(struct watchers *watchers, const struct session *session) {
    struct problem problem;
    if (watchers->views_arena != session->scene->match.arena_number &&
        !view_load_new_tiles(watchers->view, &problem)) {
        audit_fail("%s", problem.text);
    }
    if (watchers->mirrors_arena != session->outputs.arena_number &&
        (!mirror_change_arena(watchers->mirror, writer_bytes(&session->outputs.bundle), &problem) ||
         !view_load_new_tiles(watchers->mirrors_view, &problem) ||
         !view_load_new_art(watchers->mirrors_view, &problem))) {
        audit_fail("%s", problem.text);
    }
    watchers->views_arena = session->scene->match.arena_number;
    watchers->mirrors_arena = session->outputs.arena_number;
}

void watchers_update(struct watchers *watchers, const struct session *session) {
    keep_up_with_arena(watchers, session);
    if (!mirror_play(watchers->mirror, writer_bytes(&session->outputs.encoder.frame))) {
        audit_fail("the mirror refused a frame");
    }
    const rkt_stats real = rkt_world_stats(session->scene->world);
    const rkt_stats mirrored = rkt_world_stats(watchers->mirror->scene.world);
    /* These are running totals, so the next tick checks what a new arena has just spawned. */
    const bool is_in_step = watchers->views_arena == watchers->mirrors_arena;
    if ((is_in_step && mirrored.spawns != real.spawns) || mirrored.deaths != real.deaths) {
        audit_fail("the mirror's spawns and deaths aren't the game's");
    }
    const uint32_t beat = rkt_tick(session->scene->world) % PAINT_TICKS;
    update_view(watchers->view, beat == 1);
    update_view(watchers->mirrors_view, beat == PAINT_TICKS / 2);
}

void watchers_close(struct watchers *watchers) {
    view_destroy(watchers->mirrors_view);
    mirror_destroy(watchers->mirror);
    view_destroy(watchers->view);
}
