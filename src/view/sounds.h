/* Decides what is heard, and from where. Like the sprite manager, it listens for cues and spawns,
 * and injects an on-die callback of its own into every entity. */
#ifndef SOUNDS_H
#define SOUNDS_H

#include "camera.h"
#include "mixer.h"

/* The sounds that the view uses of its own accord. The rules ask for the rest by name. */
enum sound_id {
    SOUND_SUMMON,
    SOUND_DASH,
    SOUND_HIT_CONFIRM,
    SOUND_KILL,
    SOUND_COUNTDOWN,
    SOUND_FIGHT,
    SOUND_VICTORY,
    SOUND_DEFEAT,
    SOUND_PAUSE,
    SOUND_INTERVAL,
    SOUND_JOIN,
    SOUND_MENU_MOVE,
    SOUND_MENU_SELECT,
    SOUND_MENU_BACK,
    SOUND_COUNT
};

/* The sound of a HUD item. An item has no id, but these two are enough to know it again. */
struct item_sound {
    rkt_name sound;
    uint32_t since;
};

struct sounds {
    struct scene *scene;
    struct mixer *mixer;
    const struct camera *camera; /* where the listener is */
    bool muffled;                /* the match is only a backdrop */
    struct sounds *library;      /* whose recordings it plays: its own, unless they are borrowed */
    struct sound own[SOUND_COUNT];
    struct sound *named[RKT_MAX_NAMES + 1]; /* by rkt_name */
    struct sound *replaced[SOUND_COUNT];    /* where among those a mod's is, in place of our own */
    struct item_sound heard[MAX_HUD_ITEMS]; /* those of the items at the last update */
    int heard_count;
};

/* `sounds` must start out zeroed, and be stopped even if this fails. `assets` must outlive it. */
bool sounds_start(struct sounds *sounds, struct mixer *mixer, const struct camera *camera,
                  const char *assets, struct problem *problem);

/* For another scene with the same names. It borrows the recordings, and needs no updating. */
void sounds_start_beside(struct sounds *sounds, struct sounds *library,
                         const struct camera *camera);
void sounds_stop(struct sounds *sounds);

/* Loads the sounds that the scene has gained or changed. */
bool sounds_load_new(struct sounds *sounds, const char *assets, struct problem *problem);

/* Call after each tick. */
void sounds_update(struct sounds *sounds);

/* Plays a sound that is not in the arena, and is always heard. */
void sounds_announce(struct sounds *sounds, enum sound_id id);

#endif
