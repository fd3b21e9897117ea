/* Turns a scene into a picture and sound. It only listens and reads: a match goes the same way
 * whether or not anyone is watching. */
#ifndef VIEW_H
#define VIEW_H

#include "sounds.h"
#include "text.h"
#include "widgets.h"

struct view;

enum {
    RESULTS_DELAY_TICKS = 50 /* the results wait, so that the winning blow can be seen */
};

/* How much is painted over the arena. */
enum overlay {
    OVERLAY_PLAY,
    OVERLAY_INSPECTOR, /* only the vitals, and the camera keeps to one viewer */
    OVERLAY_MENU,      /* nothing */
    OVERLAY_BACKDROP   /* not even names, and it is barely heard */
};

/* What the people at the screen are doing. The arrays are in the order of the viewers. */
struct view_controls {
    rkt_vec pointer; /* on the canvas */
    bool aims_with_stick[MAX_SEATS];
    int cursors[MAX_SEATS];     /* the card that each is about to choose */
    bool can_choose[MAX_SEATS]; /* until then their cards are faded */
    bool wants_scores;
    enum overlay overlay;
    struct prompts hints; /* for the bottom of the screen */
    struct line footnote; /* for the results */
};

/* Make it before the match starts, so that it hears of every spawn. The scene, the mixer and
 * `assets` must outlive it. NULL if an asset is bad. */
struct view *view_create(struct scene *scene, struct mixer *mixer, const char *assets,
                         struct problem *problem);

/* A view of a scene that has the same arena and names as the lender's. It borrows the art and the
 * sounds, and paints on the lender's canvas, so it costs little to make. NULL without the memory.
 */
struct view *view_create_beside(struct view *lender, struct scene *scene);
void view_destroy(struct view *view);

/* The players who are at this screen. With none it is a spectator's. */
void view_set_viewers(struct view *view, struct viewers viewers);

/* Whose wizard a spectator's camera keeps to, by their ticket. With zero it chooses for itself. */
void view_follow(struct view *view, uint32_t ticket);

/* From then on the camera follows nobody, and keeps to the latest of these. */
void view_close_in(struct view *view, struct close_up close_up);

/* Forgets all that is in motion. Call it just before the scene jumps to another time. */
void view_cut(struct view *view);

/* Each is from 0, for none, to 1. */
void view_set_comfort(struct view *view, float shake, float flashes);

/* Call after a mod has been reloaded. It also takes the old errors off the screen. */
bool view_load_new_art(struct view *view, struct problem *problem);

/* For when the scene's arena has been replaced. If this fails, it keeps the tiles that it had. */
bool view_load_new_tiles(struct view *view, struct problem *problem);

/* Shows a line, as a CUE_NOTICE would. */
void view_notify(struct view *view, bool is_error, const char *text);

/* Paints the notices again, over a menu that has dimmed them or a borrower's picture. */
void view_raise_notices(struct view *view);

/* For when they are being shown somewhere else. */
void view_forget_notices(struct view *view);

void view_sound(struct view *view, enum sound_id id);

/* Call after each tick. */
void view_update(struct view *view, const struct view_controls *controls);

/* Paints the moment `between` the last two ticks, from 0 to 1. More can then be painted on its
 * stage, before the picture is taken. */
void view_paint(struct view *view, const struct view_controls *controls, float between);
const struct stage *view_stage(const struct view *view);

/* As big as the canvas, or twice that when the camera has zoomed. The view owns it. */
struct image view_picture(struct view *view);

/* The spot in the world that was under a point of the canvas in the last picture, as that viewer
 * saw it. */
rkt_vec view_to_world(const struct view *view, int viewer, rkt_vec point);

/* A thumb is less exact than a mouse, so a stick's aim is eased toward an enemy that it is near. */
float view_assist_aim(const struct view *view, int player, float aim);

#endif
