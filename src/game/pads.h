/* The two actors on the floor that send a wizard somewhere else. Each is an entity with a `target`
 * and one callback, on the `begin` of a contact. A contact begins only once, so whoever arrives on
 * a pad can stand there, and has to step off before it will work for them. */
#ifndef PADS_H
#define PADS_H

#include "actors.h"
#include "arena.h"

/* Smaller than its picture, so that the hem of a robe may brush it. */
#define PAD_SIZE 8.0F

/* How far a wizard is from setting off a pad. Less than zero if it is on it. */
static inline float pad_gap(rkt_vec wizard, rkt_vec pad) {
    return max_float(fabsf(wizard.x - pad.x), fabsf(wizard.y - pad.y)) -
           (WIZARD_SIZE + PAD_SIZE) / 2;
}

/* teleporters.c */
void teleporters_install(struct game *game);
void teleporter_place(struct game *game, const struct placement *place);

/* jump_pads.c */
void jump_pads_install(struct game *game);
void jump_pad_place(struct game *game, const struct placement *place);

#endif
