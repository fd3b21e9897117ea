/* The commands that make a mod, and that switch the player's mods on and off. */
#ifndef MOD_COMMANDS_H
#define MOD_COMMANDS_H

#include "options.h"

enum exit_status mod_new_run(const struct options *options, struct problem *problem);
enum exit_status mod_enable_run(const struct options *options, struct problem *problem);
enum exit_status mod_disable_run(const struct options *options, struct problem *problem);

#endif
