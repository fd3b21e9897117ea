/* Shows a guest's own shot with its flash, a round trip before the server's can be heard of.
 *
 * A foreseen shot is only a picture, a stand-in, and never an entity: so it can't hurt, die or be
 * recorded. When the server's shot comes, that is drawn in the stand-in's place, and only that one
 * dies. If none comes, the stand-in fades.
 *
 * The guest's wizard is shown in the server's future and all else in its past, so the real shot
 * starts well behind its stand-in. The stand-in gives up that lead by flying slowly, and brakes for
 * whatever is in its way, so that the two arrive together and the explosion is where it is seen. */
#ifndef FORESEEN_SHOTS_H
#define FORESEEN_SHOTS_H

#include "mirror.h"
#include "volleys.h"

enum {
    REMEMBERED_FLASHES = 32,
    MAX_FORESEEN_SHOTS = 128 /* any more are shown where and when the server has them */
};

/* A volley that we have shown, and that the server has yet to answer with its own. */
struct flash {
    uint32_t tick; /* in which the server should fire it; zero once it has */
    rkt_name beam; /* zero if it had none */
    rkt_vec beam_span;
};

enum shot_stage {
    SHOT_AWAITED,
    SHOT_ANSWERED, /* its volley is in the frame that is being played */
    SHOT_LEADING,  /* it stands in for a real one */
    SHOT_FADING
};

struct foreseen_shot {
    struct shot_stand_in shown;
    enum shot_stage stage;
    uint32_t fired_at; /* as in its flash */
    int age;           /* in the guest's ticks */
    float flown;       /* in ticks at full speed */
    float range;       /* in the same */
    float size;
    bool pierces;
};

/* The wizard whose shots these are. */
struct shooter {
    rkt_id id; /* zero if the mirror has none */
    int player;
    rkt_vec shown_at;
};

struct foreseen_shots {
    struct mirror *mirror;
    uint32_t ticket;
    struct foreseen_shot all[MAX_FORESEEN_SHOTS];
    int count;
    struct flash flashes[REMEMBERED_FLASHES];
    size_t flash_count;

    uint32_t seen_serial;  /* any entity after this is new */
    uint32_t arena_number; /* that they are flying in */
    struct cue fired;      /* the server's latest volley, and the flash that it answered */
    uint32_t fired_tick;
    struct flash answered;
    box_array bodies; /* that would stop a shot */
};

/* It must start out zeroed, and be freed before its mirror is. */
void foreseen_shots_start(struct foreseen_shots *shots, struct mirror *mirror, uint32_t ticket);
void foreseen_shots_free(struct foreseen_shots *shots);

/* Call once in each of the guest's ticks, before it fires. */
void foreseen_shots_fly(struct foreseen_shots *shots);

/* Shows a flash, which is a CUE_FIRE, and the volley that the server should fire in that tick. The
 * forecast has the mirror's names. */
void foreseen_shots_fire(struct foreseen_shots *shots, const struct cue *flash, uint32_t tick,
                         const struct forecast *forecast);

/* False for a cue of the server's that has been shown already, or has now been shown in a better
 * place. */
bool foreseen_shots_is_news(struct foreseen_shots *shots, struct shooter shooter,
                            const struct cue *cue);

/* Takes in the server's new shots, and hands the stand-ins to the scene. Call it after each frame,
 * while the wizard is still where the server put it, and at the end of each tick. */
void foreseen_shots_show(struct foreseen_shots *shots, struct shooter shooter);

#endif
