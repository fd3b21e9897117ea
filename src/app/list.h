/* The list command: a name, a tab and a description on each line. */
#ifndef LIST_H
#define LIST_H

#include "options.h"

enum exit_status list_run(const struct options *options, struct problem *problem);

#endif
