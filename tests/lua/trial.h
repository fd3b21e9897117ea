/* One Lua mod on trial in an empty room, with two wizards who stand 100 pixels apart. Its
 * map has two spawn points, and one triangle of the class "market-stall".
 *
 * The script is called mod.lua and the mod "trial". Before its first line come the locals `left`
 * and `right`, which are the wizards' ids. A script can check things itself with assert, since
 * closing a trial fails the test if there is a mistake that nobody has looked at. */
#ifndef TRIAL_H
#define TRIAL_H

#include "bots.h"
#include "hosting.h"
#include "lua_mod.h"
#include "testing.h"

/* A weapon that the left wizard fires at the right one. It takes up no line of the script. */
#define DART                                                   \
    "local dart = rkt.add_weapon{name = 'dart', damage = 10} " \
    "rkt.after(left, 0, function() rkt.fire(left, 'dart') end) "

struct trial {
    struct lua_mod *script;
    struct arena arena;
    struct game *game;
    rkt_world *world;
    const struct match_record *match;
    struct bots *bots;
    const char *folder; /* of its own art */
    rkt_mod *mod;
    rkt_id left, right;
    struct problem printed; /* each line ends with a semicolon */
    struct problem mistakes;
};

struct trial *trial_open(const char *source);
struct trial *trial_open_bytes(const char *source, size_t size); /* without the two locals */

/* The script adds a mode called "test", and the match has only just started. No locals. */
struct trial *trial_open_mode(const char *source);

struct trial_match {
    const char *folder, *mode, *weapon;
    const struct arena_object *object; /* to add to the arena */
    int people, bots;
};

/* The same, but a real match: in the crypt, with all of the game's content. */
struct trial *trial_open_match(const char *source, struct trial_match match);

void trial_close(struct trial *trial);

void trial_play(struct trial *trial, int ticks);

/* There must have been a mistake with this in its message. Then all are forgotten. */
void trial_expect_mistake(struct trial *trial, const char *part);

/* A whole file, with a terminator. The caller frees it. */
char *trial_read(const char *path, size_t *size);

/* Whole trials, of a second's play. */
void assert_prints(const char *source, const char *printed);
void assert_mistake(const char *source, const char *part);

#endif
