/* Everything about a match that can be seen or heard, and nothing about why.
 *
 * The rules (src/game) write a scene and the view (src/view) reads it. Neither knows the other. */
#ifndef SCENE_H
#define SCENE_H

#include <rocketmancer/deaths.h>

#include "arena.h"
#include "callbacks.h"
#include "cue.h"
#include "match_record.h"
#include "ticks.h"

struct death_style {
    rkt_name kind;
    rkt_name cause;     /* zero for any cause that has no row of its own */
    rkt_name animation; /* a sprite */
    rkt_name sound;
};

enum art_type {
    ART_SPRITE,
    ART_SOUND,
    ART_MUSIC
};

enum {
    MAX_SPRITE_FRAMES = 256
};

/* What a sprite's JSON says of the frames, which lie side by side in its picture. */
struct sprite_frames {
    int count;  /* zero if there was no JSON, and then the picture's shape decides */
    bool holds; /* it stops on the last, and doesn't loop */
    uint16_t milliseconds[MAX_SPRITE_FRAMES]; /* all zero for the view's usual pace */
};

/* A piece of art that the rules may ask for, listed so that it can be loaded beforehand. */
struct art_entry {
    enum art_type type;
    rkt_name name;
    bool turns;         /* it is shown at any angle */
    struct bytes bytes; /* a mod's file, which may replace one of the game's own; else empty */
    struct sprite_frames frames;
    bool fresh; /* the view has yet to load it */
};

/* A function pointer has no name, so the game's own callbacks are labelled for the inspector. */
struct callback_label {
    any_fn *fn;
    const char *name, *file;
};

#define LABEL_CALLBACK(scene, fn) \
    scene_label(scene, (struct callback_label){(any_fn *)(fn), #fn, __FILE__})

/* A picture of a guest's own shot, ahead of the server's word. See net/foreseen_shots.h. */
struct shot_stand_in {
    rkt_id real;      /* the entity to paint here, and not where it is; or zero if there is none */
    struct look look; /* while there is none */
    rkt_vec from, to; /* where it was in the guest's last tick, and is now */
    rkt_vec velocity;
    uint32_t born;
    float fade;      /* from 0 for solid to 1 for gone */
    uint32_t ticket; /* of its player */
};

struct scene {
    rkt_world *world;
    const struct arena *arena;
    struct match_record match;
    ARRAY(struct death_style) death_styles;
    ARRAY(struct art_entry) art;
    ARRAY(struct shot_stand_in) stand_ins;
    ARRAY(struct callback_label) labels;
    struct callback_pool callbacks;
    struct callback_list on_cue;
};

/* Frees what the scene holds, including its world but not its arena. */
void scene_free(struct scene *scene);

/* Lists a piece of art, in place of any of the same type and name, and takes over its bytes. */
bool scene_add_art(struct scene *scene, struct art_entry entry);

/* Each of these gives the name of a piece of the game's own art, and lists it. NULL gives zero. */
rkt_name scene_sprite(struct scene *scene, const char *name);
rkt_name scene_sound(struct scene *scene, const char *name);

/* Takes the place of any for the same kind and cause. */
bool scene_set_death_style(struct scene *scene, struct death_style style);

/* The style for this kind and cause, or one that is all zeros. */
struct death_style scene_death_style(const struct scene *scene, const rkt_death *death);

/* Those of one player. */
void scene_drop_stand_ins(struct scene *scene, uint32_t ticket);

void scene_label(struct scene *scene, struct callback_label label);

bool scene_on_cue(struct scene *scene, cue_fn *fn, void *user);
void scene_send_cue(struct scene *scene, const struct cue *cue);

/* A line of text for the player, as a CUE_NOTICE. */
void scene_notify(struct scene *scene, bool is_error, const char *text);

/* Removes all of a listener's callbacks, from the scene and its world. Not from within a cue. */
void scene_forget(struct scene *scene, const void *user);

#endif
