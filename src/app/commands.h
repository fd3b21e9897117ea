/* The command line, and the commands that have no window. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include <stdio.h>

#include "options.h"

bool options_parse(int argc, char **argv, struct options *options, struct problem *problem);
void options_print_help(FILE *out);

enum exit_status sim_run(const struct options *options, struct problem *problem);
enum exit_status serve_run(const struct options *options, struct problem *problem);
enum exit_status list_run(const struct options *options, struct problem *problem);
enum exit_status mod_new_run(const struct options *options, struct problem *problem);
enum exit_status mod_pack_run(const struct options *options, struct problem *problem);
enum exit_status mod_enable_run(const struct options *options, struct problem *problem);
enum exit_status mod_disable_run(const struct options *options, struct problem *problem);
enum exit_status mod_check_run(const struct options *options, struct problem *problem);
enum exit_status arena_check_run(const struct options *options, struct problem *problem);
enum exit_status arena_render_run(const struct options *options, struct problem *problem);

#endif
