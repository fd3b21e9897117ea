/* A match with the inspector open, worked by the same events as in a window. */
#ifndef INSPECTING_H
#define INSPECTING_H

#include "panels.h"
#include "sessions.h"
#include "view.h"

extern struct session session;
extern struct view *view;
extern struct inspector *inspector;

void start(const char *mode, const char *weapon, int bots);
void finish(void);
void open_inspector(void);

/* Offers that many ticks, as the main loop does, and gives the number that were run. */
int offer_ticks(int ticks);

void press(SDL_Scancode key);
void click(struct point at);

/* These two are for the range. */
rkt_id nearest_dummy(void);
void fire_at_the_dummies(void);

/* The place in the log of the first line from `from` on that has that text and note, or -1. */
int logged(int from, const char *text, const char *note);

#endif
