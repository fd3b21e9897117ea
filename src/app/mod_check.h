/* The mod check command. Most mistakes hide in a callback until it runs, so loading a mod proves
 * little: we also have bots fight with each weapon and rune that it adds, play every mode, and seek
 * out each kind that it has a callback on. */
#ifndef MOD_CHECK_H
#define MOD_CHECK_H

#include "options.h"

enum exit_status mod_check_run(const struct options *options, struct problem *problem);

#endif
