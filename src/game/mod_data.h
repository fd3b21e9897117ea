/* Mods' settings and saved data, and their calls to each other.
 *
 * The data goes by a mod's name and belongs to the game, so it outlasts a reload. The rules touch
 * no file: unless the program hands them a reader, every mod starts with nothing. */
#ifndef MOD_DATA_H
#define MOD_DATA_H

#include "game.h"
#include "store.h"

enum {
    MAX_MOD_SETTINGS = 30,
    MAX_SETTING_CHOICES = 16,
    MAX_SETTING_STEPS = 1000,
    SETTING_LABEL_BYTES = 32
};

/* One that a mod has declared. */
struct mod_setting {
    char name[MAX_KEY_BYTES + 1];
    char title[SETTING_LABEL_BYTES];
    char description[128];
    double value, initial; /* as rkt_setting gives them */
    double min, max, step; /* the step is zero unless it is a number */
    char choices[MAX_SETTING_CHOICES][SETTING_LABEL_BYTES];
    int choice_count;
};

struct mod_data {
    char mod[64];
    struct store settings, saved;
    bool has_changed;     /* `saved` has; whoever writes it clears this... */
    struct store written; /* ...and may note here what the file then had */
    struct mod_data *next;
};

/* Fills in the stores of a mod, the first time that it wants them. */
typedef void mod_data_read_fn(struct mod_data *data, void *user);

void game_read_mod_data_by(struct game *game, mod_data_read_fn *read, void *user);

/* The first of a list, of the mods that have wanted theirs. */
struct mod_data *game_mod_data(const struct game *game);

void mod_data_free(struct game *game);

/* The running mod's saved values, of any type. */
bool game_save(rkt_world *world, const char *key, struct stored value);
struct stored game_saved(rkt_world *world, const char *key);

/* A mod's settings, in the order that it declared them. NULL past the last. */
const struct mod_setting *game_mod_setting(const rkt_mod *mod, int index);

/* A value of that setting, as it is stored. A choice goes by its text, as the list may change. */
struct stored mod_setting_stored(const struct mod_setting *setting, double value);

/* Lets other mods reach this one, through a pointer that means nothing to the engine. */
void game_set_exports(rkt_mod *mod, void *exports);

/* Calls `fn` as the version of that mod that is in play now, with its pointer, which may be NULL.
 * So it pays for what it does, and owns what it makes. Nothing is called if there is no such mod,
 * or if calls are nested too deep. */
void game_call_mod(rkt_world *world, const char *name, void (*fn)(void *exports, void *user),
                   void *user);

#endif
