/* Shows what the callbacks are doing: boxes and contacts over the match, and a log beside it.
 *
 * It is one more listener. Opening it registers its callbacks and closing it cancels them, so while
 * it is closed there is nothing of it in the game. docs/inspector.md is the guide. */
#ifndef INSPECTOR_H
#define INSPECTOR_H

#include <SDL.h>

#include "bots.h"
#include "stage.h"

struct inspector;

/* Open and close it between ticks. All three must outlive it. NULL if memory runs out. */
struct inspector *inspector_open(struct game *game, const struct bots *bots,
                                 const struct stage *stage);

/* Also puts once-per-contact back on. NULL is harmless. */
void inspector_close(struct inspector *inspector);

/* True if the event was meant for the inspector alone. `pointer` is on the canvas. */
bool inspector_handle(struct inspector *inspector, const SDL_Event *event, rkt_vec pointer);

/* A finger's tap. True if it was on "Exit", and the inspector should be closed. */
bool inspector_tap(struct inspector *inspector, rkt_vec finger);

void inspector_pause(struct inspector *inspector);

/* Ask for each tick that is due. It says no while it is paused, and to most in slow motion. */
bool inspector_allows_tick(struct inspector *inspector);

/* Put these round the bots' thinking and the step. */
void inspector_before_tick(struct inspector *inspector);
void inspector_after_tick(struct inspector *inspector);

/* Paints over the view's picture, which took that long to make. */
void inspector_paint(struct inspector *inspector, double view_seconds);

#endif
