/* A world with no rules, which does whatever the frames say.
 *
 * Its entities are ordinary ones. When a frame says that one died, the mirror calls rkt_kill, and
 * the on-die callbacks that the view injected run as they always do. So the view can't tell a
 * mirror from a game. */
#ifndef MIRROR_H
#define MIRROR_H

#include "bundle.h"
#include "snapshot.h"

/* False keeps a cue from the scene. */
typedef bool cue_filter_fn(const struct cue *cue, void *user);

struct mirror {
    int version; /* of the stream */
    struct art_check check;
    struct arena arena;
    bool has_new_arena;
    struct scene scene;
    struct snapshot snapshot;
    rkt_name names[RKT_MAX_NAMES + 1]; /* ours, for each of the stream's */
    uint32_t name_count;
    bool failed;

    struct look looks[MAX_STREAM_ENTITIES];
    struct look *spare_looks[MAX_STREAM_ENTITIES];
    size_t looks_used, spare_count;

    cue_filter_fn *filter; /* optional */
    void *filter_user;
};

/* Its scene has an arena and art, and nothing in it yet, so a view can begin to listen. */
struct mirror *mirror_create(struct reader bundle, struct art_check check, struct problem *problem);

/* The same, from a replay that may be of an earlier version. */
struct mirror *mirror_create_for_version(int version, struct reader bundle, struct art_check check,
                                         struct problem *problem);

/* One for another time in that scene's stream. It borrows the arena, and has the same number for
 * each name, so the art that was loaded for the scene serves it too. NULL if memory runs out. */
struct mirror *mirror_create_beside(int version, const struct scene *scene);
void mirror_destroy(struct mirror *mirror);

/* Puts the bundle's arena in place of the one that it has, at the same address, and adds any new
 * art. Call it just before the frame or the cut that needs it. If it fails the arena stays. */
bool mirror_change_arena(struct mirror *mirror, struct reader bundle, struct problem *problem);

/* True once after each change. A view must then load its tiles and art before it is next used. */
bool mirror_take_new_arena(struct mirror *mirror);

/* Shows the snapshot as it now is, after whatever reading the caller has done into it. What was
 * there before is removed, so nothing dies and no cue is sent. */
bool mirror_cut(struct mirror *mirror);

/* One tick. This and mirror_cut are false if the stream is bad. */
bool mirror_play(struct mirror *mirror, struct reader frame);

/* An entity that it doesn't have gets a stale id, which still has the right serial number. */
rkt_id mirror_id_of(const struct mirror *mirror, uint32_t serial);

#endif
