#include "mirror.h"

#include <stdlib.h>

#include "internals.h"
#include "version_1.h"

static int compare_serial(const void *serial, const void *entity) {
    const uint32_t wanted = *(const uint32_t *)serial;
    const uint32_t found = ((const struct snapshot_entity *)entity)->serial;
    return (wanted > found) - (wanted < found);
}

rkt_id mirror_id_of(const struct mirror *mirror, uint32_t serial) {
    const struct snapshot *snapshot = &mirror->snapshot;
    const struct snapshot_entity *entity =
        serial && snapshot->entities.count > 0
            ? bsearch(&serial, snapshot->entities.items, snapshot->entities.count, sizeof *entity,
                      compare_serial)
            : NULL;
    return entity && entity->id ? entity->id : world_stale_id(serial);
}

static rkt_id id_for_name_map(const void *mirror, uint32_t serial) {
    return mirror_id_of(mirror, serial);
}

static struct name_map name_map_of(const struct mirror *mirror) {
    return (struct name_map){mirror->names, mirror->name_count, id_for_name_map, mirror};
}

static void learn_names(struct mirror *mirror) {
    const struct snapshot *snapshot = &mirror->snapshot;
    while (mirror->name_count < snapshot->names.count) {
        const char *text = snapshot->names.items[mirror->name_count].text;
        mirror->names[++mirror->name_count] = rkt_intern(mirror->scene.world, text);
    }
}

static void learn_styles(struct mirror *mirror) {
    const struct snapshot *snapshot = &mirror->snapshot;
    mirror->scene.death_styles.count = 0;
    for (size_t i = 0; i < snapshot->styles.count; i++) {
        const struct death_style theirs = snapshot->styles.items[i];
        const struct death_style ours = {mirror->names[theirs.kind], mirror->names[theirs.cause],
                                         mirror->names[theirs.animation],
                                         mirror->names[theirs.sound]};
        mirror->failed |= !ARRAY_PUSH(&mirror->scene.death_styles, ours);
    }
}

static void spawn(struct mirror *mirror, struct snapshot_entity *entity,
                  const struct entity_state *seen) {
    entity->look = mirror->spare_count > 0 ? mirror->spare_looks[--mirror->spare_count]
                                           : &mirror->looks[mirror->looks_used++];
    *entity->look = seen->look;
    world_set_next_serial(mirror->scene.world, entity->serial);
    entity->id = rkt_spawn(mirror->scene.world, &(rkt_entity_def){.kind = seen->kind,
                                                                  .layer = seen->layer,
                                                                  .position = seen->position,
                                                                  .size = seen->size,
                                                                  .facing = seen->facing,
                                                                  .data = entity->look});
    mirror->failed |= !entity->id;
}

static void reflect_entities(struct mirror *mirror) {
    rkt_world *world = mirror->scene.world;
    const struct name_map name_map = name_map_of(mirror);
    for (size_t i = 0; i < mirror->snapshot.entities.count && !mirror->failed; i++) {
        struct snapshot_entity *entity = &mirror->snapshot.entities.items[i];
        struct entity_state seen;
        mirror->failed = !unpack_entity_state(&seen, entity->words, &name_map);
        if (mirror->version == 1) {
            version_1_convert_look(&seen.look, mirror->scene.world);
        }
        if (!mirror->failed && !entity->look) {
            spawn(mirror, entity, &seen);
        }
        if (!mirror->failed) {
            *entity->look = seen.look;
            rkt_move(world, entity->id, seen.position);
            rkt_set_velocity(world, entity->id, seen.velocity);
            rkt_set_facing(world, entity->id, seen.facing);
        }
    }
}

static void reflect_match(struct mirror *mirror) {
    const struct name_map name_map = name_map_of(mirror);
    struct match_record *match = &mirror->scene.match;
    mirror->failed |= mirror->version == 1
                          ? !version_1_unpack_match(&mirror->scene, &mirror->snapshot, &name_map)
                          : !unpack_match(match, mirror->snapshot.match, &name_map) ||
                                !unpack_hud(match, &mirror->snapshot.hud, &name_map);
}

/* Whoever hears of a wizard's spawn may want its player's name, so the match record comes first.
 * But that holds the ids of wizards, so after any spawns it has to be read again. So it does in
 * every tick of version 1, whose HUD is worked out from the entities. */
static void reflect(struct mirror *mirror, unsigned parts) {
    learn_names(mirror);
    if (parts & PART_STYLES) {
        learn_styles(mirror);
    }
    if (parts & (PART_MATCH | PART_HUD)) {
        reflect_match(mirror);
    }
    reflect_entities(mirror);
    if (parts & PART_SPAWNS || mirror->version == 1) {
        reflect_match(mirror);
    }
}

static void send_cues(struct mirror *mirror) {
    const struct name_map name_map = name_map_of(mirror);
    for (size_t i = 0; i < mirror->snapshot.cues.count && !mirror->failed; i++) {
        const struct snapshot_cue *sent = &mirror->snapshot.cues.items[i];
        struct cue cue;
        mirror->failed = !unpack_cue(&cue, sent->words, &name_map);
        cue.text = sent->text;
        if (!mirror->failed && (!mirror->filter || mirror->filter(&cue, mirror->filter_user))) {
            scene_send_cue(&mirror->scene, &cue);
        }
    }
}

static void see_off(struct mirror *mirror, const struct departure *departure) {
    const struct snapshot_entity *entity = &mirror->snapshot.entities.items[departure->entity];
    if (departure->died) {
        rkt_kill(mirror->scene.world, entity->id, mirror->names[departure->cause],
                 mirror_id_of(mirror, departure->killer));
    } else {
        rkt_remove(mirror->scene.world, entity->id);
    }
    /* Its on-die callbacks can still read the look, as nothing is spawned until the next tick. */
    mirror->spare_looks[mirror->spare_count++] = entity->look;
}

/* The mirror's one rule. The world then settles the deaths, as it would anybody's. */
static void follow_frame(rkt_world *world, void *user) {
    (void)world;
    struct mirror *mirror = user;
    reflect(mirror, mirror->snapshot.parts);
    send_cues(mirror);
    for (size_t i = 0; i < mirror->snapshot.departures.count && !mirror->failed; i++) {
        see_off(mirror, &mirror->snapshot.departures.items[i]);
    }
}

bool mirror_play(struct mirror *mirror, struct reader frame) {
    snapshot_advance(&mirror->snapshot);
    mirror->failed = mirror->failed || !snapshot_read_frame(&mirror->snapshot, frame);
    if (!mirror->failed) {
        rkt_step(mirror->scene.world);
    }
    return !mirror->failed;
}

bool mirror_cut(struct mirror *mirror) {
    struct snapshot *snapshot = &mirror->snapshot;
    world_restart(mirror->scene.world, snapshot->tick);
    mirror->looks_used = mirror->spare_count = 0;
    mirror->scene.stand_ins.count = 0;
    mirror->name_count = 0;
    mirror->failed = false;
    size_t kept = 0;
    for (size_t i = 0; i < snapshot->entities.count; i++) {
        struct snapshot_entity entity = snapshot->entities.items[i];
        entity.id = 0;
        entity.look = NULL;
        snapshot->entities.items[kept] = entity;
        kept += !entity.gone;
    }
    snapshot->entities.count = kept;
    snapshot->cues.count = snapshot->departures.count = 0;
    reflect(mirror, ALL_PARTS);
    return !mirror->failed;
}

static struct mirror *create_empty(int version) {
    struct mirror *mirror = calloc(1, sizeof *mirror);
    if (!mirror) {
        return NULL;
    }
    mirror->version = version;
    mirror->scene.arena = &mirror->arena;
    mirror->scene.match.winner = NO_PLAYER;
    mirror->scene.world = rkt_world_create(NULL);
    if (!mirror->scene.world || !rkt_watch_ticks(mirror->scene.world, follow_frame, mirror)) {
        mirror_destroy(mirror);
        return NULL;
    }
    return mirror;
}

struct mirror *mirror_create_beside(int version, const struct scene *scene) {
    struct mirror *mirror = create_empty(version);
    if (!mirror) {
        return NULL;
    }
    mirror->scene.arena = scene->arena;
    for (rkt_name name = 1; *rkt_name_text(scene->world, name); name++) {
        if (rkt_intern(mirror->scene.world, rkt_name_text(scene->world, name)) != name) {
            mirror_destroy(mirror);
            return NULL;
        }
    }
    return mirror;
}

struct mirror *mirror_create(struct reader bundle, struct art_check check,
                             struct problem *problem) {
    return mirror_create_for_version(STREAM_VERSION, bundle, check, problem);
}

struct mirror *mirror_create_for_version(int version, struct reader bundle, struct art_check check,
                                         struct problem *problem) {
    struct mirror *mirror = create_empty(version);
    if (!mirror) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    mirror->check = check;
    if (!bundle_unpack(version, bundle, check, &mirror->arena, &mirror->scene, problem)) {
        mirror_destroy(mirror);
        return NULL;
    }
    if (version == 1) {
        version_1_list_art(&mirror->scene);
    }
    return mirror;
}

bool mirror_change_arena(struct mirror *mirror, struct reader bundle, struct problem *problem) {
    struct arena fresh = {0};
    if (!bundle_unpack(mirror->version, bundle, mirror->check, &fresh, &mirror->scene, problem)) {
        arena_free(&fresh);
        return false;
    }
    arena_free(&mirror->arena);
    mirror->arena = fresh;
    mirror->has_new_arena = true;
    return true;
}

bool mirror_take_new_arena(struct mirror *mirror) {
    const bool is_new = mirror->has_new_arena;
    mirror->has_new_arena = false;
    return is_new;
}

void mirror_destroy(struct mirror *mirror) {
    if (mirror) {
        scene_free(&mirror->scene);
        snapshot_free(&mirror->snapshot);
        arena_free(&mirror->arena);
        free(mirror);
    }
}
