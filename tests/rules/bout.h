/* A match in a small arena that is drawn as text, one character for each 16-pixel tile:
 *
 *     # wall     ~ lava     O pit       B barrel    C crate    + potion    S spawn point
 *     D dummy    W weapon pickup        R rune pickup
 *     T teleporter, to the next T    J jump pad, to the next J or X (after the last, the first)
 *     < > spawn points of the blue and the red team
 *     0 to 9: where that player stands  A: an archmage bot, who is the last player
 *
 * Beyond the drawing it is all wall. A bout opens with the countdown over and no shields up, and a
 * referee checks every tick of it. */
#ifndef BOUT_H
#define BOUT_H

#include "bots.h"
#include "game_state.h"
#include "referee.h"
#include "testing.h"

#define EAST 0.0F
#define SOUTH (RKT_PI / 2)
#define WEST RKT_PI

enum {
    MODE_COUNT = 6,
    MOST_DUMMIES = 32
};

/* The names of those that are built in. */
extern const char *const MODES[MODE_COUNT];

struct bout_def {
    const char *map;            /* with a newline between rows; NULL for the crypt */
    const char *file;           /* an arena to load in place of the crypt */
    rkt_vec tile_size;          /* of a drawn arena, if not 16 pixels */
    const char *mode;           /* default "deathmatch" */
    void (*init)(rkt_mod *mod); /* of a mod to load before the start; it may add the mode */
    struct game_rules rules;
    int bots; /* more of them, of each skill in turn */

    /* Without any of these three the rocket is the only weapon, and never runs out. */
    bool arsenal;       /* every built-in weapon and rune is in play, with the usual loadout */
    const char *weapon; /* the same, but everybody has only this one */
    const char *wizard; /* the same as `arsenal`, but everybody is this, and not a rocketeer */
    bool deals_wizards; /* with those, bots are dealt their sorts, as they are in the game */
};

struct bout {
    struct arena arena;
    struct game *game;
    rkt_world *world;
    const struct match_record *match;
    struct bots *bots;
    struct referee referee;
    rkt_weapon *rocket;
    rkt_id dummies[MOST_DUMMIES];
    int cues[CUE_KILL + 1];
    struct cue last_cue[CUE_KILL + 1];
    struct problem last_notice; /* a copy, since a cue's text doesn't last */
};

/* A test that is handed `bout`. After its name come the map and any other fields of a bout_def. */
#define BOUT_TEST(name, ...)                                                  \
    static void name##_body(struct bout *bout);                               \
    TEST(name) {                                                              \
        struct bout *bout = bout_open((struct bout_def){.map = __VA_ARGS__}); \
        name##_body(bout);                                                    \
        bout_close(bout);                                                     \
    }                                                                         \
    static void name##_body(struct bout *bout)

struct bout *bout_open(struct bout_def def);
void bout_close(struct bout *bout);

void play(struct bout *bout, int ticks);

/* Plays until there is another cue of that type, which must come in time. Gives the ticks taken. */
int play_until(struct bout *bout, enum cue_type type, int most_ticks);

/* Gives a command, which then holds, and plays. */
void hold(struct bout *bout, int player, struct command command, int ticks);

/* Pulls the trigger for one tick. */
void fire(struct bout *bout, int player, float aim);

/* Puts a shot in the air to the credit of a player. */
rkt_id launch(struct bout *bout, int player, const rkt_weapon *weapon, rkt_vec from, float aim);

/* A weapon, rune, status or other kind, which must be in play. */
rkt_kind *kind_called(struct bout *bout, const char *name);

/* These two are for every player. */
void choose_weapon(struct bout *bout, const char *name);
void give_rune(struct bout *bout, const char *name, int levels);

/* A weapon that does 10 damage and has no callbacks. */
rkt_weapon *add_dart(struct bout *bout, float speed);

/* Deals a lethal blow, and plays the tick in which the death is settled. */
void slay(struct bout *bout, int killer, int victim);

rkt_vec tile(int x, int y); /* its centre */
rkt_id wizard(const struct bout *bout, int player);
rkt_vec position(const struct bout *bout, int player);
int health(const struct bout *bout, int player); /* zero while dead */
int score(const struct bout *bout, int player);
const char *weapon_in_hand(const struct bout *bout, int player);
int rune_level(const struct bout *bout, int player, rkt_name rune);
int count_alive(const struct bout *bout, const char *kind);
void set_health(struct bout *bout, int player, int amount);

/* Its shield stays up until it fires. */
void make_untouchable(struct bout *bout, int player);

/* Spawns one of that kind, with no parent. */
rkt_id set_down(struct bout *bout, const char *kind, rkt_vec at);

/* "health", "weapon" or "rune" for a pickup, however the map says so; otherwise "". */
const char *pickup_item(const struct arena_object *object);

/* What the mod that added its kind keeps in rkt_state. */
void *own_state(struct bout *bout, rkt_id id);

/* The first item of that type on the HUD that is about that player, or NO_PLAYER; or NULL. */
const struct hud_item *shown(const struct bout *bout, rkt_hud_type type, int about);

/* The first living one of a kind, or zero. */
rkt_id first_alive(const struct bout *bout, const char *kind);

/* The first dummies are numbered as they are read, and too tough to die until they are weakened. */
rkt_id dummy(const struct bout *bout, int number);
void weaken(struct bout *bout, rkt_id id);
int health_lost(const struct bout *bout, rkt_id id);

/* Runs and commits a mod, which must make no mistake. `replaces` may be NULL. */
rkt_mod *load_mod(struct bout *bout, const char *name, void (*init)(rkt_mod *mod),
                  rkt_mod *replaces);

void assert_contains(const char *text, const char *part);

#endif
