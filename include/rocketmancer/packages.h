/* A mod among other mods, and from one match to the next: settings and saved data. */
#ifndef ROCKETMANCER_PACKAGES_H
#define ROCKETMANCER_PACKAGES_H

#include "hooks.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether a mod of that name has loaded. To ask while loading, list it as "optional" in mod.json,
 * so that it comes first. */
bool rkt_has_mod(rkt_world *world, const char *name);

/* With `choices` it is one of those, with a `min` or a `max` a number, and otherwise on or off. */
typedef struct rkt_setting_def {
    const char *name;
    const char *title; /* default: the name */
    const char *description;
    double default_value;       /* until the player changes it, in the form that is given back */
    double min, max, step;      /* the default step is 1 */
    const char *const *choices; /* ending with NULL */
    uint64_t reserved[4];
} rkt_setting_def;

/* Puts a setting on the Mods screen, and gives what the player has made it: 0 or 1, the number, or
 * the index of the choice. Call it while loading. */
double rkt_setting(rkt_mod *mod, const rkt_setting_def *def);

/* A mod's own values, which are still there the next time that the game is played. A NULL text
 * forgets the key, whatever it held. */
bool rkt_save_number(rkt_world *world, const char *key, double number);
bool rkt_save_text(rkt_world *world, const char *key, const char *text);

/* These give `otherwise` unless the key holds that type. A text lasts until the next save. */
double rkt_saved_number(rkt_world *world, const char *key, double otherwise);
const char *rkt_saved_text(rkt_world *world, const char *key, const char *otherwise);

#ifdef __cplusplus
}
#endif

#endif
