/* What a player's next volley will probably look like, for a guest who runs no mods and wants to
 * show it at once. Callbacks may do anything to a volley, so the best guess is the last one that
 * the player fired from that weapon. Until there has been one, it is the weapon's definition.
 *
 * Nothing in the rules depends on this. */
#ifndef VOLLEYS_H
#define VOLLEYS_H

#include <rocketmancer/hooks.h>

#include "actors.h"

enum {
    REMEMBERED_WEAPONS = 16,
    MOST_FORECAST_SHOTS = 32,
    MOST_FORECAST_PIXELS = 4096 /* of a range or a size, and in a second */
};

struct forecast {
    int count;          /* of shots that are seen to fly from the muzzle */
    float turn, spread; /* radians: from the aim to their middle, and from first to last */
    int speed, range, size;
    bool pierces;
    rkt_name sprite, trail;
    uint32_t glow, tint;
    rkt_name beam; /* if none flies: the sprite of a beam along the aim, or zero */
};

struct past_volley {
    kind_number weapon;
    uint32_t tick;
    rkt_vec muzzle;
    float aim;
    float turn; /* as it really was; only one that comes twice running is forecast */
    struct forecast forecast;
};

void volleys_install(struct game *game);

/* Call before the fire callbacks, and then with each shot once it is in the air. The first gives
 * NULL for a volley that the trigger didn't fire, and the second accepts that. */
struct past_volley *volleys_begin(struct game *game, const struct origin *origin,
                                  const rkt_volley *volley);
void volleys_note_shot(struct past_volley *past, const rkt_volley *volley,
                       const struct actor *shot);

/* For the weapon in their hand. */
struct forecast volleys_forecast(const struct game *game, int player);

#endif
