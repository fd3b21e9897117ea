/* The parts that several modes are built from. */
#ifndef PARTS_H
#define PARTS_H

#include "content.h"

/* ---- deathmatch.c ---- */

/* A spawn callback, which gives the wizard two at random. */
void deal_runes(rkt_world *world, rkt_id wizard, void *user);

/* ---- rune_offers.c ---- */

/* Begins an interval in which everybody but one, who may be nobody, chooses a rune. */
void rune_offers_begin(rkt_world *world, rkt_player left_out);

/* Call it in each tick of that interval, which it cuts short once all have chosen. */
void rune_offers_hurry(rkt_world *world);

/* ---- storm.c ---- */

/* Starts the arena closing in. The storm blows over by itself when play stops. */
rkt_id storm_gather(rkt_world *world);

/* ---- graves.c, which keeps each player's grave in their state ---- */

void graves_add(rkt_kind *mode);

/* Gives a dead player a wizard with that share of its health, at their grave if they have one. */
void graves_raise(rkt_world *world, rkt_player player, float share);

/* ---- waves.c ---- */

enum {
    MOST_BREEDS = 64 /* in one wave */
};

struct wave {
    struct breed {
        const char *kind;
        int to_come;
        int16_t pack;
        bool is_boss;
    } breeds[MOST_BREEDS];
    int breed_count;
    float toughness;
    float seconds_per_monster;
    float next_at, last_arrival; /* seconds into the wave */
    const char *newcomer;        /* a kind that no earlier wave has had, or NULL */
};

/* The kinds that the seed has drawn so far in a match. */
struct acquaintance {
    rkt_name kinds[MOST_BREEDS];
    int count;
};

/* From the kinds whose definitions have a `wave`, whichever mods they are from. */
void wave_plan(rkt_world *world, struct wave *wave, struct acquaintance *met);

/* Opens the portals that are due, for no more than `room` monsters. */
void wave_send(rkt_world *world, struct wave *wave, int room);

int wave_count_to_come(const struct wave *wave);

#endif
