/* Where the frames of a match go: to the recording that was asked for, to the one that is kept
 * unasked, and if the game is running here, to its server. */
#ifndef OUTPUTS_H
#define OUTPUTS_H

#include "options.h"
#include "replay.h"
#include "server.h"

struct recordings {
    struct reader bundle; /* it must outlive them */
    struct recorder asked;
    struct recorder kept;
    bool keeps;
    uint32_t kept_match; /* its number */
};

/* They must start out zeroed. `path` may be NULL. */
bool recordings_open(struct recordings *recordings, const char *path, bool keeps,
                     struct reader bundle, const struct scene *scene,
                     const struct snapshot *snapshot, struct problem *problem);

/* After each frame. A disk that fills up is one line in the scene, and the match goes on. */
void recordings_add(struct recordings *recordings, struct scene *scene,
                    const struct snapshot *snapshot, struct reader frame);

/* The snapshot has jumped ahead, over frames that never came. */
void recordings_cut(struct recordings *recordings, struct scene *scene,
                    const struct snapshot *snapshot);

/* Before the first frame that is played in a new arena. */
void recordings_change_arena(struct recordings *recordings, struct reader bundle);

/* False if the one that was asked for isn't whole. Closing them twice is harmless. */
bool recordings_close(struct recordings *recordings, struct problem *problem);

struct outputs {
    struct encoder encoder;
    bool broken;
    struct writer bundle;
    uint32_t arena_number; /* of the one in the bundle */
    struct recordings recordings;
    struct server *server; /* NULL unless it is being served */
};

/* Before the game starts. If nothing is to be served or recorded, they cost nothing. They must
 * start out zeroed, stay where they are, and be closed whatever happens. */
void outputs_listen(struct outputs *outputs, struct scene *scene, const struct options *options);

/* Just after the game starts. It leaves the recordings to be opened once nothing else can fail. The
 * options must outlive them. */
bool outputs_open(struct outputs *outputs, struct game *game, struct bots *bots, const char *assets,
                  const struct options *options, struct problem *problem);

/* See server_is_waiting. */
bool outputs_are_waiting(const struct outputs *outputs);

void outputs_before_tick(struct outputs *outputs);
void outputs_after_tick(struct outputs *outputs);

/* For when the art or the arena has been reloaded, which a served game's never is. */
void outputs_repack(struct outputs *outputs);

/* Before the game is destroyed. */
void outputs_close(struct outputs *outputs);

#endif
