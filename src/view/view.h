/* Turns a scene into a picture and sound. It only listens and reads: a match goes the same way
 * whether or not anyone is watching. */
#ifndef VIEW_H
#define VIEW_H

#include "mixer.h"
#include "overlays.h"
#include "sprite_manager.h"

struct view;

/* What the person at the screen is doing. */
struct view_controls {
    rkt_vec pointer; /* on the canvas */
    bool paused;
    bool wants_scores;
    bool inspecting; /* the inspector needs the top and the sides of the screen */
    struct key_labels keys;
};

/* Make it before the match starts, so that it hears of every spawn. The scene, the mixer and
 * `assets` must outlive it. `viewer` is a player, or NO_PLAYER for a spectator. NULL if an asset is
 * bad. */
struct view *view_create(struct scene *scene, struct mixer *mixer, int viewer, const char *assets,
                         struct problem *problem);
void view_destroy(struct view *view);

/* Call after a mod has been reloaded. It also takes the old errors off the screen. */
bool view_load_new_art(struct view *view, struct problem *problem);

/* Shows a line, as a CUE_NOTICE would. */
void view_notify(struct view *view, bool is_error, const char *text);

/* Call after each tick. */
void view_update(struct view *view, const struct view_controls *controls);

/* Paints the moment `between` the last two ticks, from 0 to 1. The view owns the picture. */
struct image view_paint(struct view *view, const struct view_controls *controls, float between);

/* The spot in the world that was under a point of the canvas in the last picture. */
rkt_vec view_to_world(const struct view *view, rkt_vec point);

void view_sound_pause(struct view *view);

/* That picture and what it was painted with, for painting more on top. */
const struct stage *view_stage(const struct view *view);

#endif
