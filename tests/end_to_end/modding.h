/* Writing small mods in the scratch folder, and reading what the game makes of them. */
#ifndef MODDING_H
#define MODDING_H

#include "process.h"

#define PLAYERS_MODS ".local/share/rocketmancer/mods"

/* These make the folder if need be. The C source gets its #include, and is built. */
void write_lua_mod(const char *folder, const char *source);
void write_c_mod(const char *folder, const char *source);

/* A path and its text by turns, and then NULL. A path that ends in a slash is a folder's. */
void write_zip(const char *path, const char *const *entries);

/* Copies one of the game's own files, such as "sprites/rocket.png", making folders for it. */
void copy_asset(const char *asset, const char *to);

void assert_says(const char *text, const char *part);
void assert_never_says(const char *text, const char *part);

#endif
