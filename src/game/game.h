/* The rules of Rocketmancer, from the outside: make a game, add players, and step it.
 *
 * A game has no clock, screen or keyboard. Commands go in and a scene comes out, so the same seed
 * and commands always give the same match. */
#ifndef GAME_H
#define GAME_H

#include <rocketmancer/mod.h>

#include "command.h"
#include "problem.h"
#include "scene.h"

struct game;

struct game_rules {
    uint64_t seed;
    int score_limit;       /* default: the mode's */
    float time_limit;      /* seconds; default: the mode's */
    bool friendly_fire;    /* in teams */
    int first_round;       /* or wave; default 1 */
    float rematch_after;   /* seconds from the end of a match; default: wait for game_rematch */
    bool has_one_arena;    /* the players asked for it, so a mode shouldn't move on for variety */
    bool opens_in_lobby;   /* and not with a match */
    bool has_no_owner;     /* nobody at this screen is playing, as on a dedicated server */
    int day;               /* since 1970, for mods */
    uint32_t max_entities; /* default 16,384, or twice what the arena places if that is more */
};

/* The arena must outlive the game. It may be empty until game_start, since it is often the mode,
 * and so a mod, that says which to load. NULL if memory runs out. */
struct game *game_create(const struct arena *arena, const struct game_rules *rules);
void game_destroy(struct game *game);

/* Before the start: add weapons, add players, and listen to the scene. This mod is always in play,
 * and is for the program's own use; hosting.h loads others. */
rkt_mod *game_mod(struct game *game);
struct scene *game_scene(struct game *game);

/* Once the mods are loaded: before there are players, or in a lobby. A mod's mode wins over a
 * built-in of the same name. If there is none, the problem lists those that there are. */
const rkt_mode_def *game_find_mode(struct game *game, const char *name, struct problem *problem);
bool game_choose_mode(struct game *game, const char *name, struct problem *problem);

/* The modes that are in play, from 0 and then NULL; and the one that was chosen. Their defaults are
 * filled in, their `icon` is a name in the scene, and they last as long as the game. A limit of
 * zero is one that the mode doesn't have, and it ignores any that the rules ask for. */
const rkt_mode_def *game_mode_at(const struct game *game, int index);
const rkt_mode_def *game_mode(const struct game *game);

/* The new player's index, or NO_PLAYER if the game is full. It may be in mid-match. */
int game_add_player(struct game *game, const char *name, bool bot);

/* Between ticks. Their wizard goes without a death, and the players after them each move up one. */
void game_remove_player(struct game *game, int player);

/* A new player has a colour that nobody else has, and joins the smaller team. Whoever had this
 * colour gets theirs in exchange. */
void game_set_colour(struct game *game, int player, int colour);
void game_set_team(struct game *game, int player, int team);

/* What a wizard spawns with, of the built-ins that have been added: an endless sidearm, and one
 * load of another. Without this call it is only the first weapon that was added. It undoes
 * game_choose_weapon and game_give_rune. */
void game_set_loadout(struct game *game, const char *sidearm, const char *starter);

/* Makes this everyone's only weapon, with endless ammunition and no weapon or rune pickups. */
bool game_choose_weapon(struct game *game, const char *name, struct problem *problem);

/* A new player is the first sort of wizard, or if a bot is dealt one. The first of these changes
 * one player's, from their next spawn; the second makes it everyone's, and then the first does
 * nothing. */
bool game_set_wizard(struct game *game, int player, const char *name, struct problem *problem);
bool game_choose_wizard(struct game *game, const char *name, struct problem *problem);

/* Gives everyone a level of that rune, for good. */
bool game_give_rune(struct game *game, const char *name, struct problem *problem);

/* Fills the arena and begins the first countdown. There must be a mode and an arena by now. If
 * memory runs out it gives false, and the game can only be destroyed. */
bool game_start(struct game *game);

/* A command holds until it is replaced. */
void game_command(struct game *game, int player, struct command command);
void game_step(struct game *game);

/* Starts a new match in the next tick. */
void game_rematch(struct game *game);

/* Between ticks. A lobby is an empty arena in which time stands still for every mod, until
 * game_rematch. Whoever runs the game fills in the vote's candidates, and decides when it ends. */
void game_open_lobby(struct game *game);

/* In a lobby, after any change of mode: takes up the limits and friendly fire from those rules. */
void game_change_rules(struct game *game, const struct game_rules *rules);

/* A wish that is out of range, or comes at any other time than in an open lobby, does nothing. */
void game_grant_wish(struct game *game, int player, struct wish wish);

/* The name that rkt_change_arena has asked for since the last call, or NULL. Whoever runs the game
 * looks after each tick, loads it, and calls game_reload_arena; or says why not. It is a mod's
 * text, so it may name one of the listed arenas, but never a path. */
const char *game_take_wanted_arena(struct game *game);

/* The classes of object that any mod listens for, each once, and then NULL. It lasts until a mod
 * next registers or goes. */
const char *const *game_object_classes(struct game *game);

/* Call it between ticks when the arena has been replaced by another at the same address. With
 * `is_edit`, wizards stay where they are if that is still floor; otherwise they go to spawn points.
 * And all else is laid out afresh. If memory runs out it gives false, and the game can only be
 * destroyed. */
bool game_reload_arena(struct game *game, bool is_edit);

enum {
    MAX_REPORTS = 16
};

/* Something that a mod wants in the summary. */
struct summary_entry {
    char key[NOTE_BYTES];
    double value;
    bool is_flag;
};

/* From 0, and then NULL. */
const struct summary_entry *game_report(const struct game *game, int index);

struct career game_career(const struct game *game, int player);
int game_matches_finished(const struct game *game);

/* A digest of the entities, the scores and the random state. */
uint64_t game_hash(const struct game *game);

#endif
